"""A game, as the rest of Fireteam finds it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, cast

if TYPE_CHECKING:
    from fireteam.kernel.encoding import Encoding
    from fireteam.kernel.errors import Fault
    from fireteam.kernel.events import Json
    from fireteam.kernel.offers import Offers
    from fireteam.kernel.picture import Drawing
    from fireteam.kernel.state import State
    from fireteam.kernel.studio import Studio
    from fireteam.kernel.tactics import Tactics
    from fireteam.kernel.validation import Model


class Content(Protocol):
    """How a game reads its packs and set-ups. `values` is always an instance of `pack_model`."""

    @property
    def pack_model(self) -> type[Model]:
        """A whole pack, without the keys that every pack has. It has `maps` and `options`."""
        ...

    @property
    def setup_keys(self) -> tuple[str, ...]:
        """The game file keys that `start` reads, such as `map`, `position` and `options`."""
        ...

    def faults(self, values: Any, is_new: bool) -> list[Fault]:
        """What makes well-formed values unplayable. Quick: it runs whenever a pack is read.

        Only values for new games, unlike those in a saved game, must let play start.
        """
        ...

    def warnings(self, values: Any) -> list[Fault]:
        """Flaws of design in a playable pack, such as sight from spawn to spawn. May be slow."""
        ...

    def start(self, values: Any, keys: Json, is_new: bool) -> State:
        """The opening position, or `BadFile` with every fault in `keys`.

        `keys["map"]` is a table or the id of one of the pack's maps; the first is the default.
        """
        ...

    def used(self, values: Any, keys: Json) -> tuple[Model, Json]:
        """For a game that has started: the values without what it never reads, and its keys.

        Both are as validation left them, so the pack's limits bound their size.
        """
        ...


@dataclass(frozen=True)
class Ruleset:
    """A game's name and parts. Each part is a module of its package, imported when first used."""

    id: str
    title: str
    sides: tuple[str, str]
    package: str
    has_dice: bool = False

    def other(self, side: str) -> str:
        return self.sides[1 - self.sides.index(side)]

    @cached_property
    def folder(self) -> Path:
        """Where the game keeps its data: `packs/`, `lesson.toml`, `rules.md`."""
        return Path(str(files(self.package)))

    @cached_property
    def content(self) -> Content:
        return cast("Content", self._part("content"))

    @cached_property
    def offers(self) -> Offers:
        return cast("Offers", self._part("offers"))

    @cached_property
    def drawing(self) -> Drawing:
        return cast("Drawing", self._part("drawing"))

    @cached_property
    def tactics(self) -> Tactics:
        return cast("Tactics", self._part("tactics"))

    @cached_property
    def encoding(self) -> Encoding:
        return cast("Encoding", self._part("encoding"))

    @cached_property
    def studio(self) -> Studio:
        return cast("Studio", self._part("studio"))

    def _part(self, name: str) -> object:
        return getattr(import_module(f"{self.package}.{name}"), name.upper())

    def __reduce__(self) -> tuple[object, ...]:
        return Ruleset, (self.id, self.title, self.sides, self.package, self.has_dice)
