"""What the workshop needs from a game: maps made from sketches, and components to print."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from shapely import LineString, Point, Polygon

    from fireteam.engine.events import Json

SOLID = "solid"
"""The kind of area that every game has: nothing walks or sees through it."""


@dataclass
class MapSketch:
    """Another program's map, in inches from the top left. Shapes may reach past its edges.

    `areas` holds valid shapes by kind: `SOLID`, or one of the game's `area_words`.
    `notes` tell the user what was left behind, changed or made up on the way.
    """

    width: float
    height: float
    walls: list[LineString] = field(default_factory=list)
    areas: dict[str, list[Polygon | Point]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class CardLine:
    """A line of a card. `keys` are the dotted keys of the values that it shows."""

    label: str
    text: str
    keys: tuple[str, ...] = ()


@dataclass(frozen=True)
class Card:
    title: str
    subtitle: str
    colour: str
    entries: tuple[CardLine, ...]


@dataclass(frozen=True)
class Token:
    """A disc to cut out; `diameter` is in inches."""

    label: str
    colour: str
    diameter: float = 0.9


class WorkshopSupport(Protocol):
    """A game's side of the workshop. `values` is always an instance of its pack model."""

    @property
    def longest_map_side(self) -> int:
        """The longest side that a map may have, in inches."""
        ...

    @property
    def references(self) -> Mapping[str, tuple[str, ...]]:
        """The keys that hold ids, such as `cards.*.owner`, each with the tables that they name.

        One that ends in `.<id>` is for a table whose own keys are such ids.
        """
        ...

    def for_one_side(self, values: Any, side: str, changes: Mapping[str, float]) -> Json:
        """Tables to merge with the pack, so that these dotted keys change for one side alone.

        `FireteamError` if a key is not of something that the side plays with.
        """
        ...

    def area_words(self, values: Any) -> Mapping[str, str]:
        """The words that another program's map can label an area with, each with its kind."""
        ...

    def map_from(self, sketch: MapSketch, values: Any) -> Json:
        """A playable map table, or `FireteamError`. It adds to the sketch's notes."""
        ...

    def cards(self, values: Any) -> list[Card]: ...

    def tokens(self, values: Any, map_ids: Sequence[str]) -> list[Token]:
        """Enough figures and markers to play on those maps."""
        ...
