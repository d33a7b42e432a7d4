"""The route finder: the shortest legal path to a point, with corners in whole hundredths."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.paths.obstacles import Obstacles, SearchBudget, UnitObstacles
from fireteam.games.arena.paths.polylines import PolylineFitter
from fireteam.games.arena.paths.tangent_graph import shortest_tangents
from fireteam.games.arena.paths.tangents import Tangent, whole_circle
from fireteam.games.arena.rules.geometry.plane import Path, Point, distance, path_length
from fireteam.games.arena.rules.state import ArenaState, Unit

TOLERANCE: Final = 0.004
"""The share by which a route may exceed the ideal length; a third goes on straightening arcs."""
RETRIES: Final = 16


def route(
    state: ArenaState,
    unit: Unit,
    x: int,
    y: int,
    jump: bool = False,
    limit: float = math.inf,
    budget: SearchBudget | None = None,
) -> Path | None:
    """The corners of the unit's shortest path to a point, or None if none is within `limit`.

    It heeds neither the unit's move distance nor an ally standing at the point. Routes that share
    a `budget` give up together.
    """
    board = state.board
    if not board.is_on_table(x, y) or board.is_on_terrain(x, y):
        return None
    obstacles = UnitObstacles(state, unit, unit.kind.move_type(jump), limit)
    return shortest_path(obstacles, (unit.x, unit.y), (x, y), limit, budget)


def shortest_path(
    obstacles: Obstacles,
    start: Point,
    goal: Point,
    limit: float = math.inf,
    budget: SearchBudget | None = None,
) -> Path | None:
    """The corners after `start`, or None if no path within `limit` hundredths reaches `goal`."""
    if start == goal or distance(start[0], start[1], goal[0], goal[1]) > limit:
        return None
    if obstacles.is_clear(start[0], start[1], goal[0], goal[1]):
        return (goal,)
    if not obstacles.is_clear(goal[0], goal[1], goal[0], goal[1]):
        return None
    return shortest_detour(obstacles, start, goal, limit, TOLERANCE, budget or SearchBudget())


def shortest_detour(
    obstacles: Obstacles,
    start: Point,
    goal: Point,
    limit: float,
    tolerance: float,
    budget: SearchBudget,
) -> Path | None:
    """The same, for a caller who knows that the goal is free and the straight way is not."""
    origin, end = whole_circle(start[0], start[1], 0), whole_circle(goal[0], goal[1], 0)
    banned: list[Tangent] = []
    while len(banned) < RETRIES and budget.tangents > 0:
        tangents = shortest_tangents(obstacles, origin, end, limit, banned, budget)
        if not tangents:
            return None
        fitter = PolylineFitter(obstacles, start, goal, tangents)
        path = fitter.path(limit, tolerance)
        if path is not None:
            return path if path_length(start[0], start[1], path) <= limit else None
        # The ideal path took a gap too tight for whole hundredths.
        banned.append(fitter.blocked)
    return None
