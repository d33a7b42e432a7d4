"""The circles that a shortest path bends round, and the tangents between them.

A base's centre keeps one radius from every terrain corner, and two from an enemy's centre. So a
shortest path is a chain of tangents to those circles, joined by arcs.
"""

from __future__ import annotations

from math import atan2, cos, sin, sqrt
from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.paths.vectors import unit_vector
from fireteam.games.arena.rules.geometry.plane import Point, orientation

EPSILON: Final = 1e-9
Vector = tuple[float, float]


class ObstacleCircle:
    """A circle that a base's centre stays out of. A path's own ends are circles of radius 0.

    At a terrain corner, `back` and `ahead` point along its two edges, which cover part of the
    circle. Elsewhere they are zero.
    """

    def __init__(self, x: i64, y: i64, radius: i64, back: Vector, ahead: Vector) -> None:
        self.x: Final = float(x)
        self.y: Final = float(y)
        self.radius: Final = float(radius)
        self.back: Final = back
        self.ahead: Final = ahead
        self.is_corner: Final = back[0] != 0.0 or back[1] != 0.0

    def is_open_towards(self, out_x: float, out_y: float) -> bool:
        """Whether a path can touch the circle on the side that this unit vector points to."""
        return (
            out_x * self.back[0] + out_y * self.back[1] <= EPSILON
            and out_x * self.ahead[0] + out_y * self.ahead[1] <= EPSILON
        )


def whole_circle(x: i64, y: i64, radius: i64) -> ObstacleCircle:
    return ObstacleCircle(x, y, radius, (0.0, 0.0), (0.0, 0.0))


def convex_corners(outline: list[Point], radius: int) -> list[ObstacleCircle]:
    """Those of a polygon, whichever way round it is written."""
    ring = [point for index, point in enumerate(outline) if point != outline[index - 1]]
    area = sum([ring[i - 1][0] * y - x * ring[i - 1][1] for i, (x, y) in enumerate(ring)])
    corners = []
    for index, (next_x, next_y) in enumerate(ring):
        (last_x, last_y), (x, y) = ring[index - 2], ring[index - 1]
        if int(orientation(last_x, last_y, x, y, next_x, next_y)) * area > 0:
            back = unit_vector(float(last_x - x), float(last_y - y))
            ahead = unit_vector(float(next_x - x), float(next_y - y))
            corners.append(ObstacleCircle(x, y, radius, back, ahead))
    return corners


def common_tangent(
    one: ObstacleCircle, one_winding: float, two: ObstacleCircle, two_winding: float
) -> tuple[float, float, float]:
    """Its direction from one to two, and its length: -1 if there is none that a path can take."""
    x, y = two.x - one.x, two.y - one.y
    shift = two_winding * two.radius - one_winding * one.radius
    square = x * x + y * y
    if square == 0.0 or square < shift * shift:
        return 0.0, 0.0, -1.0
    run = sqrt(square - shift * shift)
    dx, dy = (run * x + shift * y) / square, (run * y - shift * x) / square
    can_leave = one.is_open_towards(one_winding * dy, -one_winding * dx)
    can_arrive = two.is_open_towards(two_winding * dy, -two_winding * dx)
    return dx, dy, run if can_leave and can_arrive else -1.0


class Tangent:
    """A straight run along `(dx, dy)` that ends on a circle.

    `winding` is 1 or -1, the way that the path then turns round the circle. `before` is the
    tangent before it in the path, `bend` the angle turned since that one, and `length` the whole
    path's so far.
    """

    def __init__(self, circle: ObstacleCircle, winding: float, dx: float, dy: float) -> None:
        self.circle: Final = circle
        self.winding: Final = winding
        self.dx: Final = dx
        self.dy: Final = dy
        self.before: Tangent | None = None
        self.bend = 0.0
        self.length = 0.0

    def arc_point(self, angle: float, beyond: float = 0.0) -> Vector:
        """The point `beyond` the circle, after turning `angle` round it from this tangent's end."""
        cosine, sine = (cos(angle), sin(angle)) if angle else (1.0, 0.0)
        reach = self.circle.radius + beyond
        return (
            self.circle.x + reach * (self.winding * self.dy * cosine + self.dx * sine),
            self.circle.y + reach * (self.dy * sine - self.winding * self.dx * cosine),
        )

    def angle_to(self, dx: float, dy: float) -> float:
        """How far to turn to head along `(dx, dy)`; negative if that is against the winding."""
        return atan2(self.winding * (self.dx * dy - self.dy * dx), self.dx * dx + self.dy * dy)
