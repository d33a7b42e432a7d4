"""The shortest chain of tangents and arcs between two points, by A* on a lazy tangent graph.

Tangents are made only from circles that the search reaches, only towards circles that a short
enough path could touch, and are tested against obstacles only when they come first in the queue.
"""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.arena.paths.heap import Heap
from fireteam.games.arena.paths.obstacles import Obstacles, SearchBudget
from fireteam.games.arena.paths.tangents import (
    EPSILON,
    ObstacleCircle,
    Tangent,
    Vector,
    common_tangent,
)
from fireteam.games.arena.paths.vectors import norm, round_half_up

ARC_STEP: Final = 0.25
"""Radians between the points at which an arc is tested."""
_COST_OF_A_TEST: Final = 10
"""A collision test is charged to the budget as this many tangents."""


def shortest_tangents(
    obstacles: Obstacles,
    start: ObstacleCircle,
    goal: ObstacleCircle,
    limit: float,
    banned: list[Tangent],
    budget: SearchBudget,
) -> list[Tangent]:
    """The tangents of the shortest path no longer than `limit`, in order; none if none is found.

    It searches an ellipse round the two ends, and widens that until it holds a path.
    """
    straight = norm(goal.x - start.x, goal.y - start.y)
    detour = 8.0 * obstacles.radius + 0.05 * straight
    while True:
        bound = min(straight + detour, limit)
        circles = vec[ObstacleCircle]()
        for circle in obstacles.circles:
            there = norm(circle.x - start.x, circle.y - start.y)
            if there + norm(goal.x - circle.x, goal.y - circle.y) - 2.0 * circle.radius <= bound:
                circles = append(circles, circle)
        if len(circles) == len(obstacles.circles):
            bound = limit
        tangents = _AStar(obstacles, circles, goal, bound, banned).run(start, budget)
        if tangents or bound == limit or budget.tangents <= 0:
            return tangents
        detour *= 3.0


class _AStar:
    def __init__(
        self,
        obstacles: Obstacles,
        circles: vec[ObstacleCircle],
        goal: ObstacleCircle,
        bound: float,
        banned: list[Tangent],
    ) -> None:
        self.obstacles: Final = obstacles
        self.circles: Final = circles
        self.goal: Final = goal
        self.bound: Final = bound
        self.banned: Final = banned
        # The queue holds places in `queued`.
        self.queue: Final = Heap()
        self.queued = vec[Tangent](capacity=8)
        self.arrivals: Final[dict[ObstacleCircle, list[Tangent]]] = {}

    def run(self, start: ObstacleCircle, budget: SearchBudget) -> list[Tangent]:
        self.expand(Tangent(start, 1.0, 1.0, 0.0), budget)
        while self.queue.size and budget.tangents > 0:
            budget.tangents -= _COST_OF_A_TEST
            tangent = self.queued[self.queue.pop()]
            if self.is_dominated(tangent) or not self.is_passable(tangent):
                continue
            if tangent.circle is self.goal:
                return _chain(tangent)
            self.arrivals.setdefault(tangent.circle, []).append(tangent)
            self.expand(tangent, budget)
        return []

    def expand(self, last: Tangent, budget: SearchBudget) -> None:
        budget.tangents -= 2 * len(self.circles)
        self.enqueue(last, self.goal, 1.0)
        for circle in self.circles:
            self.enqueue(last, circle, 1.0)
            self.enqueue(last, circle, -1.0)

    def enqueue(self, last: Tangent, circle: ObstacleCircle, winding: float) -> None:
        """The tangent from the last one's circle to this, if it could be on a short enough path."""
        dx, dy, run = common_tangent(last.circle, last.winding, circle, winding)
        if run < 0.0:
            return
        x, y = circle.x + circle.radius * winding * dy, circle.y - circle.radius * winding * dx
        remaining = norm(self.goal.x - x, self.goal.y - y)
        if last.length + run + remaining > self.bound:
            return
        bend = 0.0 if last.before is None else last.angle_to(dx, dy)
        if bend < -EPSILON:
            if last.circle.is_corner:
                return
            bend += 2.0 * math.pi
        bend = bend if bend > EPSILON else 0.0
        length = last.length + bend * last.circle.radius + run
        if length + remaining <= self.bound:
            tangent = Tangent(circle, winding, dx, dy)
            tangent.before, tangent.bend, tangent.length = last, bend, length
            self.queue.push(length + remaining, len(self.queued))
            self.queued = append(self.queued, tangent)

    def is_dominated(self, tangent: Tangent) -> bool:
        """Whether an earlier arrival could slide round the circle to this one's end sooner."""
        earlier = self.arrivals.get(tangent.circle)
        if earlier is None:
            return False
        for rival in earlier:
            if rival.winding == tangent.winding:
                angle = rival.angle_to(tangent.dx, tangent.dy)
                slid = rival.length + abs(angle) * tangent.circle.radius
                if slid <= tangent.length + 1e-6 and self.is_arc_clear(rival, angle):
                    return True
        return False

    def is_passable(self, tangent: Tangent) -> bool:
        before = tangent.before
        assert before is not None
        for ban in self.banned:
            if ban.circle is tangent.circle and ban.dx == tangent.dx and ban.dy == tangent.dy:
                return False
        start, end = before.arc_point(tangent.bend), tangent.arc_point(0.0)
        return self.is_clear(start, end) and self.is_arc_clear(before, tangent.bend)

    def is_arc_clear(self, tangent: Tangent, angle: float) -> bool:
        steps: i64 = math.ceil(abs(angle) / ARC_STEP)
        for step in range(1, steps):
            point = tangent.arc_point(angle * float(step) / float(steps))
            if not self.is_clear(point, point):
                return False
        return True

    def is_clear(self, a: Vector, b: Vector) -> bool:
        ax, ay = round_half_up(a[0]), round_half_up(a[1])
        return self.obstacles.is_nearly_clear(ax, ay, round_half_up(b[0]), round_half_up(b[1]))


def _chain(last: Tangent) -> list[Tangent]:
    tangents = []
    tangent = last
    while (before := tangent.before) is not None:
        tangents.append(tangent)
        tangent = before
    tangents.reverse()
    return tangents
