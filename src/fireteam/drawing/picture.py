"""A board as plain shapes, from which notebooks, reports, print-outs and pixels are drawn."""

from dataclasses import dataclass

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
class Segment:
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


Shape = Polygon | Disc | Segment | Label


@dataclass(frozen=True)
class Picture:
    """Shapes in painting order, in inches from the top left; a square is an inch.

    Colours are `#rrggbb`.
    """

    width: float
    height: float
    ground: tuple[Shape, ...]
    pieces: tuple[Shape, ...]
