"""A map at true scale, cut into sheets, after a page that shows how they fit together."""

from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from fireteam.drawing.picture import Disc, Label, Picture, Polygon, Segment, Shape
from fireteam.engine.errors import BadFile
from fireteam.files.packs import Pack
from fireteam.files.setups import set_up
from fireteam.workshop.printing.document import (
    BLACK,
    GREY,
    HAIRLINE,
    HEIGHT,
    WHITE,
    WIDTH,
    Document,
    rectangle,
)

_INSTRUCTIONS = (
    'Print at 100%, or "actual size". The two bars at the foot of every page should measure '
    "1 inch and 5 cm.",
    "Cut each map page along its corner marks, and join them as shown.",
)
_OVERVIEW_TOP = 1.24

_Bounds = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Sheet:
    """The part of a map that one page holds."""

    name: str
    left: float
    top: float
    width: float
    height: float

    def overlaps(self, bounds: _Bounds) -> bool:
        left, top, right, bottom = bounds
        across = left <= self.left + self.width and right >= self.left
        return across and top <= self.top + self.height and bottom >= self.top


def print_map(document: Document, pack: Pack, map_id: str) -> None:
    picture = _picture(pack, map_id)
    _print_overview(document, pack, pack.data["maps"][map_id].get("name", map_id), picture)
    bounded = [(shape, _bounds(shape)) for shape in picture.ground]
    for sheet in _sheets(picture):
        with document.page(f"Map {map_id}, sheet {sheet.name}"):
            with document.clipped((0, 0), (sheet.width, sheet.height), (-sheet.left, -sheet.top)):
                for shape, bounds in bounded:
                    # Or each page of a large map would carry all of it.
                    if sheet.overlaps(bounds):
                        document.draw(shape)
            _draw_corner_marks(document, sheet)


def _picture(pack: Pack, map_id: str) -> Picture:
    """The map, set up for the first mission that fits on it."""
    for mission in pack.data.get("missions", ()):
        with suppress(BadFile):
            setup = set_up(pack, {"map": map_id, "mission": mission})
            break
    else:
        setup = set_up(pack, {"map": map_id})
    return pack.ruleset.drawing.picture(setup.opening)


def _sheets(picture: Picture) -> list[_Sheet]:
    return [
        _Sheet(
            f"{ascii_uppercase[column]}{row + 1}",
            column * WIDTH,
            row * HEIGHT,
            min(WIDTH, picture.width - column * WIDTH),
            min(HEIGHT, picture.height - row * HEIGHT),
        )
        for row in range(ceil(picture.height / HEIGHT))
        for column in range(ceil(picture.width / WIDTH))
    ]


def _print_overview(document: Document, pack: Pack, title: str, picture: Picture) -> None:
    with document.page("How the map's sheets fit together"):
        document.write((0, 0.3), title, document.size_to_fit(title, WIDTH, 0.32, True), bold=True)
        # The pack's name comes last, since one that reads from the right would reorder the size.
        size = f"{picture.width:g} by {picture.height:g} in"
        document.write((0, 0.56), f"{pack.ruleset.title}  ·  {size}  ·  {pack.name}", 0.14, GREY)
        for y, line in zip((0.82, 1), _INSTRUCTIONS, strict=True):
            document.write((0, y), line, 0.13)
        scale = min(WIDTH / picture.width, (HEIGHT - _OVERVIEW_TOP) / picture.height, 1)
        top_left = 0, _OVERVIEW_TOP
        extent = picture.width * scale, picture.height * scale
        with document.clipped(top_left, extent, top_left, scale):
            for shape in picture.ground:
                document.draw(shape)
            for sheet in _sheets(picture):
                corners = rectangle(sheet.left, sheet.top, sheet.width, sheet.height)
                radius = min(0.17 / scale, 2.5, sheet.width / 2, sheet.height / 2)
                centre = sheet.left + sheet.width / 2, sheet.top + sheet.height / 2
                document.draw(Polygon(corners, None, "#d9480f", 0.015 / scale))
                document.draw(Disc(centre, radius, BLACK))
                document.draw(Label(centre, sheet.name, WHITE, 0.85 * radius))


def _draw_corner_marks(document: Document, sheet: _Sheet) -> None:
    for x, y in rectangle(0, 0, sheet.width, sheet.height):
        across, down = (1 if x else -1), (1 if y else -1)
        document.draw(Segment((x + 0.04 * across, y), (x + 0.2 * across, y), BLACK, HAIRLINE))
        document.draw(Segment((x, y + 0.04 * down), (x, y + 0.2 * down), BLACK, HAIRLINE))


def _bounds(shape: Shape) -> _Bounds:
    """The left, top, right and bottom of a box that is sure to hold the shape."""
    match shape:
        case Polygon(corners=points, width=margin):
            pass
        case Segment(start, end, width=margin):
            points = start, end
        case Disc(centre, radius, width=width):
            points, margin = (centre,), radius + width
        case Label(centre, text, size=size):
            points, margin = (centre,), size * len(text)
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
