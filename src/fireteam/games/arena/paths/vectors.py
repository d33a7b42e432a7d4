"""Vectors with real coordinates, and the way back to whole hundredths."""

import math

from mypy_extensions import i64


def norm(dx: float, dy: float) -> float:
    """A vector's length. Unlike `math.hypot`, it compiles to a few instructions."""
    return math.sqrt(dx * dx + dy * dy)


def unit_vector(dx: float, dy: float) -> tuple[float, float]:
    length = norm(dx, dy)
    return (dx / length, dy / length) if length else (1.0, 0.0)


def round_half_up(value: float) -> i64:
    return math.floor(value + 0.5)
