"""How a game checks its packs, and makes an opening position from one."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from typing_extensions import TypedDict

from fireteam.engine.errors import Fault
from fireteam.engine.events import Json
from fireteam.engine.state import State

if TYPE_CHECKING:
    from pydantic import BaseModel


class DrawChoices(TypedDict):
    """What a new game's `draw` can ask of a pack."""

    heroes: dict[str, str]
    """Their names, by id."""
    most_heroes: int
    top_level: int


class Content(Protocol):
    """How a game reads its packs and set-ups. `values` is always an instance of `pack_model`."""

    @property
    def pack_model(self) -> type[BaseModel]:
        """A whole pack, without the keys that every pack has. It has `maps` and `options`."""
        ...

    @property
    def setup_keys(self) -> tuple[str, ...]:
        """The game file keys that `start` reads, such as `map`, `position` and `options`."""
        ...

    def expanded(self, data: Json) -> Json:
        """A pack's unchecked tables, with what one entry inherits from another written in.

        It never raises.
        """
        ...

    def faults(self, values: Any, is_new: bool) -> list[Fault]:
        """What makes well-formed values unplayable. Quick: it runs whenever a pack is read.

        Only values for new games, unlike those in a saved game, must let play start.
        """
        ...

    def warnings(self, values: Any) -> list[Fault]:
        """Flaws of design in a playable pack, such as sight from spawn to spawn. May be slow."""
        ...

    def options_in_use(self, values: Any) -> Json:
        """The pack's house rules, without those that can change nothing in its games."""
        ...

    def draw_choices(self, values: Any) -> DrawChoices | None:
        """None if no mission can be drawn from the pack."""
        ...

    def random_pack(self, rng: Random) -> Json:
        """The tables of a playable pack with one map, such as a designer might make."""
        ...

    def start(self, values: Any, keys: Json, is_new: bool) -> State:
        """The opening position, or `BadFile` with every fault in `keys`.

        `keys["map"]` is a table or the id of one of the pack's maps; the first is the default.
        """
        ...

    def used(self, values: Any, keys: Json) -> tuple[BaseModel, Json]:
        """For a game that has started: the values without what it never reads, and its keys.

        Both are as validation left them, so the pack's limits bound their size.
        """
        ...
