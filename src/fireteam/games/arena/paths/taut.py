"""The shortest chain of tangents and arcs between two points, by A*.

Legs are made only from pivots that the search reaches, only towards pivots that a short enough
path could touch, and are tested against obstacles only when they come first in the queue.
"""

from __future__ import annotations

import math
from heapq import heappop, heappush
from typing import Final

from fireteam.games.arena.paths.course import Course, Effort
from fireteam.games.arena.paths.pivots import Leg, Pivot, span, whole

ARC_STEP: Final = 0.25
"""Radians between the points at which an arc is tested."""
_COST_OF_A_TEST: Final = 10
"""Testing a leg against the obstacles takes about as long as making this many."""


def shortest_legs(
    course: Course, start: Pivot, goal: Pivot, limit: float, banned: list[Leg], effort: Effort
) -> list[Leg]:
    """The legs of the shortest path no longer than `limit`, in order; none if none is found."""
    straight = span(goal.x - start.x, goal.y - start.y)
    detour = 8.0 * course.radius + 0.05 * straight
    while True:
        bound = min(straight + detour, limit)
        pivots = [pivot for pivot in course.pivots if _least_via(start, pivot, goal) <= bound]
        if len(pivots) == len(course.pivots):
            bound = limit
        legs = _Search(course, pivots, goal, bound, banned).run(start, effort)
        if legs or bound == limit or effort.legs <= 0:
            return legs
        detour *= 3.0


def _least_via(start: Pivot, pivot: Pivot, goal: Pivot) -> float:
    there = span(pivot.x - start.x, pivot.y - start.y)
    return there + span(goal.x - pivot.x, goal.y - pivot.y) - 2.0 * pivot.radius


class _Search:
    def __init__(
        self, course: Course, pivots: list[Pivot], goal: Pivot, bound: float, banned: list[Leg]
    ) -> None:
        self.course: Final = course
        self.pivots: Final = pivots
        self.goal: Final = goal
        self.bound: Final = bound
        self.banned: Final = banned
        self.queue: Final[list[tuple[float, int, Leg]]] = []
        self.queued = 0
        self.arrivals: Final[dict[Pivot, list[Leg]]] = {}

    def run(self, start: Pivot, effort: Effort) -> list[Leg]:
        self.extend(Leg(start, 1.0, 1.0, 0.0))
        effort.legs -= 2 * len(self.pivots)
        while self.queue and effort.legs > 0:
            effort.legs -= _COST_OF_A_TEST
            leg = heappop(self.queue)[2]
            if self.is_beaten(leg) or not self.is_passable(leg):
                continue
            if leg.pivot is self.goal:
                return _chain(leg)
            self.arrivals.setdefault(leg.pivot, []).append(leg)
            self.extend(leg)
            effort.legs -= 2 * len(self.pivots)
        return []

    def extend(self, leg: Leg) -> None:
        self.offer(leg.onward(self.goal, 1.0))
        for pivot in self.pivots:
            self.offer(leg.onward(pivot, 1.0))
            self.offer(leg.onward(pivot, -1.0))

    def offer(self, leg: Leg | None) -> None:
        if leg is None:
            return
        x, y = leg.rim(0.0)
        least = leg.length + span(self.goal.x - x, self.goal.y - y)
        if least <= self.bound:
            self.queued += 1
            heappush(self.queue, (least, self.queued, leg))

    def is_beaten(self, leg: Leg) -> bool:
        """Whether an earlier arrival could slide round the pivot to this one's end sooner."""
        earlier = self.arrivals.get(leg.pivot)
        if earlier is None:
            return False
        for rival in earlier:
            if rival.hand == leg.hand:
                angle = rival.angle_to(leg.dx, leg.dy)
                slid = rival.length + abs(angle) * leg.pivot.radius
                if slid <= leg.length + 1e-6 and self.is_arc_clear(rival, angle):
                    return True
        return False

    def is_passable(self, leg: Leg) -> bool:
        before = leg.before
        assert before is not None
        for ban in self.banned:
            if ban.pivot is leg.pivot and ban.dx == leg.dx and ban.dy == leg.dy:
                return False
        return self.is_clear(before.rim(leg.bend), leg.rim(0.0)) and self.is_arc_clear(
            before, leg.bend
        )

    def is_arc_clear(self, leg: Leg, angle: float) -> bool:
        steps = math.ceil(abs(angle) / ARC_STEP)
        for step in range(1, steps):
            point = leg.rim(angle * step / steps)
            if not self.is_clear(point, point):
                return False
        return True

    def is_clear(self, a: tuple[float, float], b: tuple[float, float]) -> bool:
        return self.course.is_nearly_clear(whole(a[0]), whole(a[1]), whole(b[0]), whole(b[1]))


def _chain(last: Leg) -> list[Leg]:
    legs = []
    leg = last
    while (before := leg.before) is not None:
        legs.append(leg)
        leg = before
    legs.reverse()
    return legs
