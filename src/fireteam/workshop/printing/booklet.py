"""The whole print-out: the cards, the tokens, and each map tiled over pages."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from string import ascii_uppercase

from fireteam.drawing.picture import Disc, Label, Picture, Polygon, Segment, Shape
from fireteam.engine.errors import BadFile, FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.files.packs import Pack
from fireteam.files.setups import set_up
from fireteam.workshop.printing.components import print_cards, print_tokens
from fireteam.workshop.printing.lettering import notes_about, width_of
from fireteam.workshop.printing.sheets import (
    FAINT,
    HAIR,
    HEIGHT,
    INK,
    WHITE,
    WIDTH,
    Paper,
    Sheets,
    rectangle,
)

_ADVICE = (
    'Print at 100%, or "actual size". The two bars at the foot of every page should measure '
    "1 inch and 5 cm. Cut each map page along its corner marks, and join them as shown."
)


@dataclass(frozen=True)
class Booklet:
    pdf: bytes
    pages: int
    notes: list[str]


@dataclass(frozen=True)
class _Tile:
    """The part of a map that one page holds."""

    name: str
    left: float
    top: float
    width: float
    height: float


def print_and_play(pack: Pack, paper: Paper = "a4", maps: Sequence[str] = ()) -> Booklet:
    """The pack's components with the given maps, or else with its first."""
    studio, known = pack.ruleset.workshop, pack.data["maps"]
    chosen = list(dict.fromkeys(map(normalized, maps))) or [next(iter(known))]
    for map_id in chosen:
        if map_id not in known:
            raise FireteamError(unknown("map", map_id, known))
    sheets = Sheets(paper, f"{pack.ruleset.title}: {pack.name}")
    print_cards(sheets, pack)
    print_tokens(sheets, studio.tokens(pack.values, chosen))
    for map_id in chosen:
        picture = _picture(pack, map_id)
        _print_overview(sheets, pack, known[map_id].get("name", map_id), picture)
        for tile in _tiles(picture):
            with sheets.page(f"Map {map_id}, sheet {tile.name}"):
                _draw_tile(sheets, picture, tile)
    return Booklet(sheets.finish(), sheets.pages, notes_about(sheets.texts))


def _picture(pack: Pack, map_id: str) -> Picture:
    """A map may be too small for the usual mission, and meant for another."""
    for mission in pack.data.get("missions", ()):
        with suppress(BadFile):
            setup = set_up(pack, {"map": map_id, "mission": mission})
            break
    else:
        setup = set_up(pack, {"map": map_id})
    return pack.ruleset.drawing.picture(setup.opening)


def _tiles(picture: Picture) -> list[_Tile]:
    return [
        _Tile(
            f"{ascii_uppercase[column]}{row + 1}",
            column * WIDTH,
            row * HEIGHT,
            min(WIDTH, picture.width - column * WIDTH),
            min(HEIGHT, picture.height - row * HEIGHT),
        )
        for row in range(ceil(picture.height / HEIGHT))
        for column in range(ceil(picture.width / WIDTH))
    ]


def _print_overview(sheets: Sheets, pack: Pack, title: str, picture: Picture) -> None:
    with sheets.page("How the map's sheets fit together"):
        sheets.write((0, 0.3), title, min(0.32, WIDTH / width_of(title, 1, True)), bold=True)
        size = f"{picture.width:g} by {picture.height:g} in"
        sheets.write((0, 0.56), f"{pack.ruleset.title}  ·  {pack.name}  ·  {size}", 0.14, FAINT)
        top = sheets.write_within((0, 0.64), WIDTH, _ADVICE, 0.13) + 0.25
        scale = min(WIDTH / picture.width, (HEIGHT - top) / picture.height, 1)
        frame = rectangle(0, top, picture.width * scale, picture.height * scale)
        with sheets.window(frame, frame[0], scale):
            for shape in picture.ground:
                sheets.draw(shape)
            for tile in _tiles(picture):
                corners = rectangle(tile.left, tile.top, tile.width, tile.height)
                radius = min(0.17 / scale, 2.5, tile.width / 2, tile.height / 2)
                centre = tile.left + tile.width / 2, tile.top + tile.height / 2
                sheets.draw(Polygon(corners, None, "#d9480f", 0.015 / scale))
                sheets.draw(Disc(centre, radius, INK))
                sheets.draw(Label(centre, tile.name, WHITE, 0.85 * radius))


def _draw_tile(sheets: Sheets, picture: Picture, tile: _Tile) -> None:
    frame = rectangle(0, 0, tile.width, tile.height)
    with sheets.window(frame, (-tile.left, -tile.top)):
        for shape in picture.ground:
            if _touches(shape, tile):
                sheets.draw(shape)
    for x, y in frame:
        across, down = (1 if x else -1), (1 if y else -1)
        sheets.draw(Segment((x + 0.04 * across, y), (x + 0.2 * across, y), INK, HAIR))
        sheets.draw(Segment((x, y + 0.04 * down), (x, y + 0.2 * down), INK, HAIR))


def _touches(shape: Shape, tile: _Tile) -> bool:
    """Leaving out what is far away keeps a large map's file from growing with its square."""
    match shape:
        case Polygon(corners=points, width=reach):
            pass
        case Segment(start, end, width=reach):
            points = start, end
        case Disc(centre, radius, width=width):
            points, reach = (centre,), radius + width
        case Label(centre, text, size=size):
            points, reach = (centre,), size * len(text)
    xs, ys = zip(*points, strict=True)
    across = min(xs) - reach <= tile.left + tile.width and max(xs) + reach >= tile.left
    return bool(
        across and min(ys) - reach <= tile.top + tile.height and max(ys) + reach >= tile.top
    )
