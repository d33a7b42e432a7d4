"""Spawn points: places to deploy that never overlap, so taking one leaves the others free."""

from __future__ import annotations

import math
from functools import lru_cache

from fireteam.games.arena.paths.spawn_capacity import ENOUGH_PLACES, free_places, spawn_bounds
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import INCH, Point, distance, squared
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Place


@lru_cache(32)
def spawn_points(board: Board, side: int) -> list[Point]:
    """Places for bases in a side's spawn area, ordered so that the first few are spread widely."""
    return _spread_out(free_places(board, side, [], ENOUGH_PLACES))


def open_spawn_points(state: ArenaState) -> list[Point]:
    """The deploying side's spawn points, some of which may be taken.

    If the bases on the table block too many, they are worked out afresh round those bases.
    """
    usual = spawn_points(state.board, state.turn)
    waiting = state.undeployed(state.turn)
    free = 0
    for x, y in usual:
        if overlapped(state, waiting[0], x, y) is None:
            free += 1
            if free == len(waiting):
                return usual
    taken = [(unit.x, unit.y) for unit in state.units if unit.on_table]
    return free_places(state.board, state.turn, taken, len(waiting))


def ready_deployment(state: ArenaState, seed: int = 0) -> list[Place]:
    """A good place for each unit that the deploying side has left. `seed` varies them.

    Short weapons go nearest the enemy, and units stand apart, so that one attack cannot hit two.
    """
    if not state.is_deploying() or state.is_drafting() or state.result is not None:
        return []
    trial = state.copy()
    waiting = trial.undeployed(trial.turn)
    places = []
    offered = open_spawn_points(state)
    for unit in waiting:
        point = _best_point(trial, unit, offered, seed)
        if point is None:
            break
        unit.x, unit.y, unit.on_table = point[0], point[1], True
        places.append(Place(unit.id, unit.x, unit.y))
    return places


def _best_point(state: ArenaState, unit: Unit, offered: list[Point], seed: int) -> Point | None:
    left, top, right, bottom = spawn_bounds(state.board, 1 - unit.side)
    enemy_x, enemy_y = (left + right) // 2, (top + bottom) // 2
    advance_value = 0.2 if unit.kind.attack.range > 12 * INCH else 1.0
    allies = state.team(unit.side)
    best: Point | None = None
    most = -math.inf
    for number, (x, y) in enumerate(offered):
        value = -advance_value * distance(x, y, enemy_x, enemy_y)
        value += min([distance(x, y, ally.x, ally.y) for ally in allies] + [2.0 * INCH])
        value += (seed * (number + 3) * (number + 7 * len(allies) + 5)) % 211
        if value > most and overlapped(state, unit, x, y) is None:
            best, most = (x, y), value
    return best


def _spread_out(points: list[Point]) -> list[Point]:
    """Farthest-point order: each in turn is the one furthest from those before it."""
    ordered: list[Point] = []
    nearest = [1 << 40] * len(points)
    for _ in range(min(len(points), 2 * ENOUGH_PLACES)):
        x, y = points[nearest.index(max(nearest))]
        ordered.append((x, y))
        for index, point in enumerate(points):
            nearest[index] = min(nearest[index], int(squared(point[0] - x, point[1] - y)))
    return ordered
