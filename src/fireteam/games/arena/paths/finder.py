"""The route finder: the shortest legal path to a point, with corners in whole hundredths.

`taut` finds the ideal path. Here its arcs become a few straight legs each, and every leg is put
to the rules' own clearance test, so a route is never refused for an obstacle.
"""

from __future__ import annotations

import math
from typing import Final

from fireteam.engine import limits
from fireteam.games.arena.paths.course import Course, Effort, UnitCourse
from fireteam.games.arena.paths.pivots import Leg, Pivot, whole
from fireteam.games.arena.paths.taut import shortest_legs
from fireteam.games.arena.rules.geometry.plane import Path, Point, distance, path_length
from fireteam.games.arena.rules.state import ArenaState, Unit

LEEWAY: Final = 0.004
"""The share by which a route may exceed the ideal length; a third goes on straightening arcs."""
WIDEST_TURN: Final = 0.8
FINEST_TURN: Final = 0.08
RETRIES: Final = 16


def route(
    state: ArenaState,
    unit: Unit,
    x: int,
    y: int,
    jump: bool = False,
    limit: float = math.inf,
    leeway: float = LEEWAY,
    effort: Effort | None = None,
) -> Path | None:
    """The corners of the unit's shortest path to a point, or None if none is within `limit`.

    It heeds neither the unit's move distance nor an ally standing at the point. Routes that share
    an `effort` give up together.
    """
    board = state.board
    if not board.has_room_for(x, y) or board.is_on_terrain(x, y):
        return None
    course = UnitCourse(state, unit, jump, limit)
    return shortest_path(course, (unit.x, unit.y), (x, y), limit, leeway, effort)


def shortest_path(
    course: Course,
    start: Point,
    goal: Point,
    limit: float = math.inf,
    leeway: float = LEEWAY,
    effort: Effort | None = None,
) -> Path | None:
    """The corners after `start`, or None if no path within `limit` hundredths reaches `goal`."""
    if start == goal or distance(start[0], start[1], goal[0], goal[1]) > limit:
        return None
    if course.is_clear(start[0], start[1], goal[0], goal[1]):
        return (goal,)
    if not course.is_clear(goal[0], goal[1], goal[0], goal[1]):
        return None
    origin, end = Pivot(start[0], start[1], 0), Pivot(goal[0], goal[1], 0)
    banned: list[Leg] = []
    effort = effort or Effort()
    while len(banned) < RETRIES and effort.legs > 0:
        legs = shortest_legs(course, origin, end, limit, banned, effort)
        if not legs:
            return None
        tracing = _Tracing(course, start, goal, legs)
        path = tracing.path(limit, leeway)
        if path is not None:
            return path if path_length(start[0], start[1], path) <= limit else None
        # The ideal path took a gap too tight for whole hundredths.
        banned.append(tracing.stuck)
    return None


class _Bend:
    """One corner of the polygon drawn round an arc: `angle` along it, `beyond` outside it."""

    def __init__(self, leg: Leg, angle: float, beyond: float, cause: Leg) -> None:
        self.leg: Final = leg
        self.angle: Final = angle
        self.beyond: Final = beyond
        self.cause: Final = cause

    def rounded(self, margin: float) -> Point:
        x, y = self.leg.rim(self.angle, self.beyond + min(margin, self.leg.pivot.radius))
        return whole(x), whole(y)


class _Trail:
    """A legal path in whole hundredths, from its last corner back."""

    def __init__(self, point: Point, length: float, before: _Trail | None) -> None:
        self.point: Final = point
        self.length: Final = length
        self.before: Final = before

    def corners(self) -> Path:
        points = []
        trail = self
        while (before := trail.before) is not None:
            if trail.point != before.point:
                points.append(trail.point)
            trail = before
        return tuple(reversed(points))


class _Tracing:
    """Turns one ideal path into corners. After a failure, `stuck` is the leg to blame."""

    def __init__(self, course: Course, start: Point, goal: Point, legs: list[Leg]) -> None:
        self.course: Final = course
        self.start: Final = start
        self.goal: Final = goal
        self.legs: Final = legs
        self.stuck = legs[-1]

    def path(self, limit: float, leeway: float) -> Path | None:
        ideal = self.legs[-1].length
        arcs = 1.0
        for index in range(1, len(self.legs)):
            arcs += self.legs[index].bend * self.legs[index - 1].pivot.radius
        # A polygon that turns by t at each corner is t²/12 longer than its arc.
        turn = min(math.sqrt(4.0 * leeway * ideal / arcs), WIDEST_TURN)
        bends = self.bends(turn)
        while len(bends) >= limits.PATH and turn < 0.5 * math.pi:
            turn *= 1.1
            bends = self.bends(turn)
        quick = tuple([bend.rounded(0.8) for bend in bends] + [self.goal])
        good = min(limit, ideal * (1.0 + leeway))
        if path_length(self.start[0], self.start[1], quick) <= good and self.is_legal(quick):
            return quick
        # A coarse polygon's corners stand out from the arc, and may not fit a narrow gap.
        while len(bends) < limits.PATH:
            path = self.tightest(bends)
            if path is not None or turn <= FINEST_TURN:
                return path
            turn *= 0.5
            bends = self.bends(turn)
        return None

    def bends(self, turn: float) -> list[_Bend]:
        bends = []
        for index in range(1, len(self.legs)):
            arriving, leaving = self.legs[index - 1], self.legs[index]
            radius = arriving.pivot.radius
            count = math.ceil(leaving.bend / (turn if radius else math.pi))
            for number in range(count):
                each = leaving.bend / count
                beyond = radius / math.cos(0.5 * each) - radius
                cause = leaving if number else arriving
                bends.append(_Bend(arriving, (number + 0.5) * each, beyond, cause))
        return bends

    def is_legal(self, path: Path) -> bool:
        x, y = self.start
        for point in path:
            if point == (x, y) or not self.course.is_clear(x, y, point[0], point[1]):
                return False
            x, y = point
        return len(path) <= limits.PATH

    def tightest(self, bends: list[_Bend]) -> Path | None:
        """The shortest legal path that puts each corner on one of the nine points nearest it."""
        trails = [_Trail(self.start, 0.0, None)]
        for bend in bends:
            x, y = bend.rounded(0.3)
            nearby = [(x + dx, y + dy) for dx in range(-1, 2) for dy in range(-1, 2)]
            trails = self.continued(trails, nearby)
            if not trails:
                self.stuck = bend.cause
                return None
        self.stuck = self.legs[-1]
        trails = self.continued(trails, [self.goal])
        return trails[0].corners() if trails else None

    def continued(self, trails: list[_Trail], points: list[Point]) -> list[_Trail]:
        """For each point that one of the trails can run on to, the shortest that does."""
        longer = []
        for x, y in points:
            if not self.course.is_clear(x, y, x, y):
                continue
            best: _Trail | None = None
            for trail in trails:
                from_x, from_y = trail.point
                length = trail.length + distance(from_x, from_y, x, y)
                shorter = best is None or length < best.length - 1e-9
                if shorter and self.course.is_clear(from_x, from_y, x, y):
                    best = _Trail((x, y), length, trail)
            if best is not None:
                longer.append(best)
        return longer
