"""A19: the fixed points of a path, at which a move can be interrupted."""

from math import ceil, floor, sqrt
from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.plane import Point, distance

_SPACING: Final = 10.0


class Leg:
    """A straight stretch. Its points are numbered from 0, the start, to `last`, the end."""

    def __init__(self, start: Point, end: Point) -> None:
        length = distance(start[0], start[1], end[0], end[1])
        self.start: Final = start
        self.end: Final = end
        self.length: Final = length
        self.last: Final = ceil(length / _SPACING)
        self._dx: Final = float(end[0] - start[0])
        self._dy: Final = float(end[1] - start[1])

    def point(self, number: int) -> Point:
        """Every tenth of an inch along the leg, rounded half up."""
        if number >= self.last:
            return self.end
        along = _SPACING * float(number)
        # Dividing last keeps a true half exact.
        return (
            self.start[0] + floor(along * self._dx / self.length + 0.5),
            self.start[1] + floor(along * self._dy / self.length + 0.5),
        )

    def points_near(self, x: i64, y: i64, reach: i64) -> tuple[int, int]:
        """The first and last number of a run that has every point within `reach` of (x, y)."""
        if self.last == 0:
            return 0, 0
        to_x, to_y = float(x - self.start[0]), float(y - self.start[1])
        along = (to_x * self._dx + to_y * self._dy) / self.length
        across = (to_x * self._dy - to_y * self._dx) / self.length
        rounded_reach = float(reach) + 1.0
        half_squared = rounded_reach * rounded_reach - across * across
        if half_squared < 0.0:
            return 0, -1
        half = sqrt(half_squared)
        first, last = floor((along - half) / _SPACING), ceil((along + half) / _SPACING)
        return max(first, 0), min(last, self.last)
