"""From a map's rows and walls to a board."""

from collections import defaultdict
from collections.abc import Iterator

from fireteam.engine.errors import Fault, quoted
from fireteam.games.strike_teams.content.models import Map, StrikePack
from fireteam.games.strike_teams.rules.board import Board, Material
from fireteam.games.strike_teams.rules.squares import (
    MOST_SQUARES_ACROSS,
    NOWHERE,
    ROW,
    column_of,
    row_of,
    square_at,
    square_name,
    square_named,
)

FLOOR, SOLID, GREEN, WHITE, CONTROL = ".", "#", "g", "w", "x"
FIXED_SYMBOLS = (FLOOR, SOLID, GREEN, WHITE, CONTROL)
_MOST_FAULTS = 20


def squares_by_symbol(layout: Map) -> dict[str, list[int]]:
    """The squares of each lower-case symbol, in reading order."""
    squares = defaultdict(list)
    for y, row in enumerate(layout.rows):
        for x, symbol in enumerate(row):
            squares[symbol.lower()].append(square_at(x, y))
    return squares


def square_pair(text: str) -> tuple[int, int]:
    """The two squares of a wall or a tile; one that cannot be read is `NOWHERE`."""
    first, _, second = text.partition("-")
    return square_named(first), square_named(second)


def is_on(layout: Map, square: int) -> bool:
    inside = row_of(square) < len(layout.rows) and column_of(square) < len(layout.rows[0])
    return square != NOWHERE and inside


def map_faults(layout: Map, pack: StrikePack, key: str) -> list[Fault]:
    """What keeps the map from being a board."""
    faults = drawing_faults(layout, pack, key)
    if GREEN not in "".join(layout.rows).lower():
        faults.append(Fault(f"{key}.rows", "has no green point; add a G"))
    return faults


def drawing_faults(layout: Map, pack: StrikePack, key: str) -> list[Fault]:
    """Those in the rows and walls of a map, or of a tile."""
    width = len(layout.rows[0])
    if not 0 < width <= MOST_SQUARES_ACROSS:
        message = f"has {width} squares; the limit is 1 to {MOST_SQUARES_ACROSS} in a row"
        return [Fault(f"{key}.rows.0", message)]
    ragged = [
        Fault(f"{key}.rows.{y}", f"has {len(row)} squares; make it {width}, like the first row")
        for y, row in enumerate(layout.rows)
        if len(row) != width
    ]
    symbols = [] if ragged else list(_symbol_faults(layout, pack, key))
    return [*ragged, *symbols[:_MOST_FAULTS], *list(_pair_faults(layout, key))[:_MOST_FAULTS]]


def _symbol_faults(layout: Map, pack: StrikePack, key: str) -> Iterator[Fault]:
    letters = [kind.symbol for kind in pack.objects.values()]
    squares = squares_by_symbol(layout)
    for symbol, found in squares.items():
        if symbol not in FIXED_SYMBOLS and symbol not in letters:
            names = tuple(map(square_name, found))
            known = " ".join([*map(str.upper, FIXED_SYMBOLS), *letters])
            message = f"unknown symbol {quoted(symbol)} on {names[0]}; use one of {known}"
            yield Fault(f"{key}.rows.{row_of(found[0])}", message, highlight=names)


def _pair_faults(layout: Map, key: str) -> Iterator[Fault]:
    last = square_name(square_at(len(layout.rows[0]) - 1, len(layout.rows) - 1))
    for field, texts, example in (
        ("walls", layout.walls, "b1-c1"),
        ("tiles", layout.tiles, "a1-d4"),
    ):
        for index, text in enumerate(texts):
            first, second = square_pair(text)
            if NOWHERE in (first, second):
                why = f'should be two squares, such as "{example}"'
            elif not (is_on(layout, first) and is_on(layout, second)):
                why = f"is off the map, which ends at {last}"
            elif field == "walls" and not _share_an_edge(first, second):
                why = f'should be two squares that share an edge, such as "{example}"'
            else:
                continue
            marks = tuple(square_name(each) for each in (first, second) if is_on(layout, each))
            yield Fault(f"{key}.{field}.{index}", f"{quoted(text)} {why}", highlight=marks)


def _share_an_edge(first: int, second: int) -> bool:
    apart = abs(first - second)
    return apart == ROW or (apart == 1 and row_of(first) == row_of(second))


def board_of(layout: Map, pack: StrikePack, corners_block: bool) -> Board:
    """The board for a map that has no faults."""
    squares = squares_by_symbol(layout)
    objects = {}
    for ident, kind in pack.objects.items():
        material = Material(ident, kind.name, kind.strength)
        objects.update(dict.fromkeys(squares[kind.symbol], material))
    return Board(
        width=len(layout.rows[0]),
        height=len(layout.rows),
        solid=squares[SOLID],
        walls=[square_pair(wall) for wall in layout.walls],
        objects=dict(sorted(objects.items())),
        green=squares[GREEN],
        white=squares[WHITE],
        control=squares[CONTROL],
        corners_block=corners_block,
    )
