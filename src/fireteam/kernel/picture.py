"""A board as plain shapes, from which notebooks, reports, print-outs and pixels are drawn."""

from dataclasses import dataclass
from typing import Protocol

from fireteam.kernel.state import State

Point = tuple[float, float]


@dataclass(frozen=True)
class Polygon:
    corners: tuple[Point, ...]
    fill: str | None
    stroke: str | None = None
    width: float = 0.03


@dataclass(frozen=True)
class Disc:
    centre: Point
    radius: float
    fill: str | None
    stroke: str | None = None
    width: float = 0.03


@dataclass(frozen=True)
class Line:
    start: Point
    end: Point
    stroke: str
    width: float = 0.03


@dataclass(frozen=True)
class Label:
    centre: Point
    text: str
    fill: str
    size: float = 0.4


Shape = Polygon | Disc | Line | Label


@dataclass(frozen=True)
class Picture:
    """Shapes in painting order, in inches from the top left; a square is an inch.

    Colours are `#rrggbb`.
    """

    width: float
    height: float
    ground: tuple[Shape, ...]
    pieces: tuple[Shape, ...]


class Drawing(Protocol):
    """A game's board outside the browser."""

    def picture(self, position: State) -> Picture: ...

    def text(self, position: State) -> str:
        """The board, its key and everyone's standing, as plain text."""
        ...

    def notation(self) -> list[tuple[str, str]]:
        """An example of each kind of step, with its meaning."""
        ...
