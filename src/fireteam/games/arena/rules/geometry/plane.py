"""Exact tests on points and segments.

Coordinates are whole hundredths of an inch, from `LOWEST` to `HIGHEST`. There a cross product is
below 10^9, so its square fits the 64 bits that compiled code gives it.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

Point = tuple[int, int]
Path = tuple[Point, ...]

INCH: Final = 100
LOWEST: Final = -50 * INCH
HIGHEST: Final = 250 * INCH


def squared(dx: i64, dy: i64) -> i64:
    return dx * dx + dy * dy


def distance(ax: i64, ay: i64, bx: i64, by: i64) -> float:
    return sqrt(float(squared(bx - ax, by - ay)))


def path_length(x: i64, y: i64, path: Path) -> float:
    """From (x, y) through each corner. Exact whenever the true length is a whole number."""
    length = 0.0
    for to_x, to_y in path:
        length += distance(x, y, to_x, to_y)
        x, y = to_x, to_y
    return length


def orientation(ax: i64, ay: i64, bx: i64, by: i64, x: i64, y: i64) -> i64:
    """Twice the signed area of a, b and (x, y): its sign is the point's side of the line ab."""
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax)


def passes_within(ax: i64, ay: i64, bx: i64, by: i64, x: i64, y: i64, reach: i64) -> bool:
    """Whether the segment ab comes strictly nearer than `reach` to (x, y)."""
    along = (x - ax) * (bx - ax) + (y - ay) * (by - ay)
    if along <= 0:
        return squared(x - ax, y - ay) < reach * reach
    length = squared(bx - ax, by - ay)
    if along >= length:
        return squared(x - bx, y - by) < reach * reach
    across = orientation(ax, ay, bx, by, x, y)
    return across * across < reach * reach * length
