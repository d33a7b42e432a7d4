"""Describing positions as tables of numbers, for a network to read."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MAX_INPUT: Final = 8.0
INPUT_SCALE: Final = 256
"""Every input is a whole number divided by this."""
MAX_ROWS: Final = 32
"""The rows that one position may add to one table."""
# Adding this leaves a float with no bits for anything finer than 1 / `INPUT_SCALE`.
_ROUNDER: Final = 1.5 * 2.0**52 / 256.0


class InputTable:
    """Rows of inputs, written value by value, in an array that NumPy reads as one block."""

    def __init__(self, rows: i64, columns: i64) -> None:
        self.values: Final = vec[float]([0.0] * (rows * columns))
        self.columns: Final = columns
        self.written: i64 = 0

    def add(self, value: float) -> None:
        """Write the next value, clipped and rounded. Networks learn best from those near 1."""
        clipped = MAX_INPUT if value > MAX_INPUT else -MAX_INPUT if value < -MAX_INPUT else value
        self.values[self.written] = clipped + _ROUNDER - _ROUNDER
        self.written += 1

    def add_flag(self, holds: bool) -> None:
        self.values[self.written] = 1.0 if holds else 0.0
        self.written += 1

    def add_empty_row(self) -> None:
        """A row of zeros has no effect, so it stands for something that is absent."""
        for _ in range(self.columns):
            self.add_flag(False)
