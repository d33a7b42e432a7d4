"""Putting a position's values between 0 and 1, for an observation."""

from librt.vecs import append, vec
from mypy_extensions import i64


class Observation:
    """Values written in order, into an array that NumPy reads as one block.

    `size` is how many are expected. The array grows if more come.
    """

    def __init__(self, size: i64) -> None:
        self.values = vec[float]([0.0] * size)
        self._written: i64 = 0

    def add(self, value: float) -> None:
        if self._written == len(self.values):
            self.values = append(self.values, value)
        else:
            self.values[self._written] = value
        self._written += 1


def flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def share(part: int, whole: int) -> float:
    """Clipped at both ends; 0 of nothing."""
    if part <= 0 or whole <= 0:
        return 0.0
    return 1.0 if part >= whole else float(part) / float(whole)
