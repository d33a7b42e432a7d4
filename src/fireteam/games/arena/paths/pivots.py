"""The discs that a taut path bends round, and the tangent legs between them.

A base's centre keeps one radius from every terrain corner, and two from an enemy's centre. So a
shortest path is a chain of tangents to those circles, joined by arcs.
"""

from __future__ import annotations

import math
from typing import Final

GRACE: Final = 1e-9


class Pivot:
    """A circle that a centre stays out of. A path's own two ends are pivots of radius 0."""

    def __init__(self, x: int, y: int, radius: int) -> None:
        self.x: Final = float(x)
        self.y: Final = float(y)
        self.radius: Final = float(radius)

    def is_open_towards(self, out_x: float, out_y: float) -> bool:
        """Whether a path can touch the circle on the side that this unit vector points to."""
        return True


class Corner(Pivot):
    """A convex terrain corner, whose two edges cover the rest of its circle."""

    def __init__(
        self, before: tuple[int, int], at: tuple[int, int], after: tuple[int, int], radius: int
    ) -> None:
        super().__init__(at[0], at[1], radius)
        self.back: Final = heading(float(before[0] - at[0]), float(before[1] - at[1]))
        self.ahead: Final = heading(float(after[0] - at[0]), float(after[1] - at[1]))

    def is_open_towards(self, out_x: float, out_y: float) -> bool:
        return (
            out_x * self.back[0] + out_y * self.back[1] <= GRACE
            and out_x * self.ahead[0] + out_y * self.ahead[1] <= GRACE
        )


class Leg:
    """A straight run along `(dx, dy)` that arrives on a pivot's circle.

    `hand` is 1 or -1, the way that the path then turns. `before` is the leg ahead of it in the
    path, `bend` the angle turned since that one, and `length` the whole path's so far.
    """

    def __init__(self, pivot: Pivot, hand: float, dx: float, dy: float) -> None:
        self.pivot: Final = pivot
        self.hand: Final = hand
        self.dx: Final = dx
        self.dy: Final = dy
        self.before: Leg | None = None
        self.bend = 0.0
        self.length = 0.0

    def rim(self, angle: float, beyond: float = 0.0) -> tuple[float, float]:
        """The point `beyond` the circle, after turning `angle` round it from this leg's end."""
        cos, sin = math.cos(angle), math.sin(angle)
        reach = self.pivot.radius + beyond
        return (
            self.pivot.x + reach * (self.hand * self.dy * cos + self.dx * sin),
            self.pivot.y + reach * (self.dy * sin - self.hand * self.dx * cos),
        )

    def angle_to(self, dx: float, dy: float) -> float:
        """How far to turn to head along `(dx, dy)`; negative if that is against the hand."""
        across = self.dx * dy - self.dy * dx
        return math.atan2(self.hand * across, self.dx * dx + self.dy * dy)

    def onward(self, pivot: Pivot, hand: float) -> Leg | None:
        """The tangent from this leg's pivot to another, if a taut path can take it."""
        own = self.pivot
        x, y = pivot.x - own.x, pivot.y - own.y
        shift = hand * pivot.radius - self.hand * own.radius
        square = x * x + y * y
        if square == 0.0 or square < shift * shift:
            return None
        run = math.sqrt(square - shift * shift)
        dx, dy = (run * x + shift * y) / square, (run * y - shift * x) / square
        if not own.is_open_towards(self.hand * dy, -self.hand * dx):
            return None
        if not pivot.is_open_towards(hand * dy, -hand * dx):
            return None
        bend = 0.0 if self.before is None else self.angle_to(dx, dy)
        if bend < -GRACE:
            if isinstance(own, Corner):
                return None
            bend += 2.0 * math.pi
        leg = Leg(pivot, hand, dx, dy)
        leg.before = self
        leg.bend = bend if bend > GRACE else 0.0
        leg.length = self.length + leg.bend * own.radius + run
        return leg


def span(dx: float, dy: float) -> float:
    """A vector's length. Unlike `math.hypot`, it compiles to three instructions."""
    return math.sqrt(dx * dx + dy * dy)


def heading(dx: float, dy: float) -> tuple[float, float]:
    length = span(dx, dy)
    return (dx / length, dy / length) if length else (1.0, 0.0)


def whole(value: float) -> int:
    """The nearest hundredth of an inch."""
    return math.floor(value + 0.5)


def corners_of(outline: list[tuple[int, int]], radius: int) -> list[Corner]:
    """A polygon's convex corners, whichever way round it is written."""
    ring = [point for index, point in enumerate(outline) if point != outline[index - 1]]
    area = sum([ring[i - 1][0] * y - x * ring[i - 1][1] for i, (x, y) in enumerate(ring)])
    corners = []
    for index, after in enumerate(ring):
        before, at = ring[index - 2], ring[index - 1]
        turn = (at[0] - before[0]) * (after[1] - at[1]) - (at[1] - before[1]) * (after[0] - at[0])
        if turn * area > 0:
            corners.append(Corner(before, at, after, radius))
    return corners
