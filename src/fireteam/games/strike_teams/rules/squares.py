"""Squares as integers, the same on every map, with spreadsheet names: `a1` is top left."""

from string import ascii_lowercase
from typing import Final

MOST_SQUARES_ACROSS: Final = 64
ROW: Final = MOST_SQUARES_ACROSS
"""Add this to a square to go one row down."""
NOWHERE: Final = -1

_COLUMNS: Final = [first + second for first in ("", "a", "b") for second in ascii_lowercase][
    :MOST_SQUARES_ACROSS
]
_NAMES: Final = [f"{column}{row + 1}" for row in range(MOST_SQUARES_ACROSS) for column in _COLUMNS]
_SQUARES: Final = {name: square for square, name in enumerate(_NAMES)}


def square_at(column: int, row: int) -> int:
    return row * ROW + column


def column_of(square: int) -> int:
    return square & 63


def row_of(square: int) -> int:
    return square >> 6


def column_name(column: int) -> str:
    return _COLUMNS[column]


def square_name(square: int) -> str:
    return _NAMES[square]


def square_named(name: str) -> int:
    """The square with this lower-case name, or `NOWHERE`."""
    return _SQUARES.get(name, NOWHERE)


def centre(square: int) -> tuple[float, float]:
    """In squares from the map's top left corner."""
    return column_of(square) + 0.5, row_of(square) + 0.5


def distance(first: int, second: int) -> int:
    """S9: the larger of the column and row differences."""
    return max(abs(column_of(first) - column_of(second)), abs(row_of(first) - row_of(second)))


def sign(number: int) -> int:
    return 1 if number > 0 else -1 if number < 0 else 0
