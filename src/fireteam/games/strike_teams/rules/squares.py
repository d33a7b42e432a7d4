"""Squares as integers, the same on every map, with spreadsheet names: `a1` is top left."""

from string import ascii_lowercase
from typing import Final

from mypy_extensions import i64

from fireteam.engine.errors import NOTATION, IllegalStep, quoted

MOST_SQUARES_ACROSS: Final = 64
ROW: Final = MOST_SQUARES_ACROSS
"""Add this to a square to go one row down."""
NOWHERE: Final = -1

_COLUMNS: Final = [first + second for first in ("", "a", "b") for second in ascii_lowercase][
    :MOST_SQUARES_ACROSS
]
_NAMES: Final = [f"{column}{row + 1}" for row in range(MOST_SQUARES_ACROSS) for column in _COLUMNS]
_SQUARES: Final = {name: square for square, name in enumerate(_NAMES)}


def square_at(column: i64, row: i64) -> i64:
    return row * ROW + column


def column_of(square: i64) -> i64:
    return square & 63


def row_of(square: i64) -> i64:
    return square >> 6


def column_name(column: i64) -> str:
    return _COLUMNS[column]


def square_name(square: i64) -> str:
    return _NAMES[square]


def square_named(name: str) -> i64:
    """The square with this lower-case name, or `NOWHERE`."""
    return _SQUARES.get(name, NOWHERE)


def read_square(name: str) -> i64:
    """The square that a step names, or `IllegalStep`."""
    square = square_named(name)
    if square == NOWHERE:
        raise IllegalStep(NOTATION, f"{quoted(name)} is not a square; write one like c3")
    return square


def centre(square: i64) -> tuple[float, float]:
    """In squares from the map's top left corner."""
    return int(column_of(square)) + 0.5, int(row_of(square)) + 0.5


def distance(first: i64, second: i64) -> i64:
    """S9: the larger of the column and row differences."""
    across, down = column_of(first) - column_of(second), row_of(first) - row_of(second)
    return max(max(across, -across), max(down, -down))


def sign(number: i64) -> i64:
    return i64(number > 0) - i64(number < 0)


def direction(origin: i64, target: i64) -> i64:
    """What to add to a square to go one step in the nearest of the eight directions."""
    across = column_of(target) - column_of(origin)
    down = row_of(target) - row_of(origin)
    sideways = sign(across) if 2 * abs(across) >= abs(down) else i64(0)
    downwards = sign(down) if 2 * abs(down) >= abs(across) else i64(0)
    return square_at(sideways, downwards)
