"""Turns an ideal path of tangents and arcs into straight legs with corners in whole hundredths.

Each arc becomes part of a polygon circumscribed about it. Every leg is put to the rules' own
collision test, so a route is never refused for an obstacle.
"""

from __future__ import annotations

import math
from typing import Final

from fireteam.engine import limits
from fireteam.games.arena.paths.obstacles import Obstacles
from fireteam.games.arena.paths.tangents import Tangent
from fireteam.games.arena.paths.vectors import round_half_up
from fireteam.games.arena.rules.geometry.plane import Path, Point, distance, path_length

WIDEST_TURN: Final = 0.8
FINEST_TURN: Final = 0.08


class _Vertex:
    """A corner of the polygon round an arc: `angle` along it, and `beyond` outside it.

    `cause` is the tangent to ban if the corner does not fit.
    """

    def __init__(self, tangent: Tangent, angle: float, beyond: float, cause: Tangent) -> None:
        self.tangent: Final = tangent
        self.angle: Final = angle
        self.beyond: Final = beyond
        self.cause: Final = cause

    def rounded(self, margin: float) -> Point:
        x, y = self.tangent.arc_point(
            self.angle, self.beyond + min(margin, self.tangent.circle.radius)
        )
        return round_half_up(x), round_half_up(y)


class _PartialPath:
    """A legal path in whole hundredths, from its last corner back."""

    def __init__(self, point: Point, length: float, before: _PartialPath | None) -> None:
        self.point: Final = point
        self.length: Final = length
        self.before: Final = before

    def corners(self) -> Path:
        points = []
        path = self
        while (before := path.before) is not None:
            if path.point != before.point:
                points.append(path.point)
            path = before
        return tuple(reversed(points))


class PolylineFitter:
    """Turns one ideal path into corners. After a failure, `blocked` is the tangent to blame."""

    def __init__(
        self, obstacles: Obstacles, start: Point, goal: Point, tangents: list[Tangent]
    ) -> None:
        self.obstacles: Final = obstacles
        self.start: Final = start
        self.goal: Final = goal
        self.tangents: Final = tangents
        self.blocked = tangents[-1]

    def path(self, limit: float, tolerance: float) -> Path | None:
        ideal = self.tangents[-1].length
        arcs = 1.0
        for index in range(1, len(self.tangents)):
            arcs += self.tangents[index].bend * self.tangents[index - 1].circle.radius
        # A polygon that turns by t at each corner is t²/12 longer than its arc.
        turn = min(math.sqrt(4.0 * tolerance * ideal / arcs), WIDEST_TURN)
        vertices = self.vertices(turn)
        while len(vertices) >= limits.PATH and turn < 0.5 * math.pi:
            turn *= 1.1
            vertices = self.vertices(turn)
        rounded_path = tuple([vertex.rounded(0.8) for vertex in vertices] + [self.goal])
        longest = min(limit, ideal * (1.0 + tolerance))
        if path_length(self.start[0], self.start[1], rounded_path) <= longest and self.is_legal(
            rounded_path
        ):
            return rounded_path
        # A coarse polygon's corners stand out from the arc, and may not fit a narrow gap.
        while len(vertices) < limits.PATH:
            path = self.snapped(vertices)
            if path is not None or turn <= FINEST_TURN:
                return path
            turn *= 0.5
            vertices = self.vertices(turn)
        return None

    def vertices(self, turn: float) -> list[_Vertex]:
        vertices = []
        for index in range(1, len(self.tangents)):
            arriving, leaving = self.tangents[index - 1], self.tangents[index]
            radius = arriving.circle.radius
            count = math.ceil(leaving.bend / (turn if radius else math.pi))
            for number in range(count):
                each = leaving.bend / count
                beyond = radius / math.cos(0.5 * each) - radius
                cause = leaving if number else arriving
                vertices.append(_Vertex(arriving, (number + 0.5) * each, beyond, cause))
        return vertices

    def is_legal(self, path: Path) -> bool:
        x, y = self.start
        for point in path:
            if point == (x, y) or not self.obstacles.is_clear(x, y, point[0], point[1]):
                return False
            x, y = point
        return len(path) <= limits.PATH

    def snapped(self, vertices: list[_Vertex]) -> Path | None:
        """The shortest legal path with each corner on one of the nine points nearest it."""
        paths = [_PartialPath(self.start, 0.0, None)]
        for vertex in vertices:
            x, y = vertex.rounded(0.3)
            nearby = [(x + dx, y + dy) for dx in range(-1, 2) for dy in range(-1, 2)]
            paths = self.extended(paths, nearby)
            if not paths:
                self.blocked = vertex.cause
                return None
        self.blocked = self.tangents[-1]
        paths = self.extended(paths, [self.goal])
        return paths[0].corners() if paths else None

    def extended(self, paths: list[_PartialPath], points: list[Point]) -> list[_PartialPath]:
        """For each point that one of the paths can run on to, the shortest that does."""
        longer = []
        for x, y in points:
            if not self.obstacles.is_clear(x, y, x, y):
                continue
            best: _PartialPath | None = None
            for path in paths:
                from_x, from_y = path.point
                length = path.length + distance(from_x, from_y, x, y)
                shorter = best is None or length < best.length - 1e-9
                if shorter and self.obstacles.is_clear(from_x, from_y, x, y):
                    best = _PartialPath((x, y), length, path)
            if best is not None:
                longer.append(best)
        return longer
