"""Places to deploy: berths that never overlap, so taking one leaves all the others free."""

from __future__ import annotations

import math
from functools import lru_cache

from fireteam.games.arena.paths.room import ENOUGH_BERTHS, free_places, spawn_bounds
from fireteam.games.arena.rules.config import Board
from fireteam.games.arena.rules.geometry.plane import INCH, Point, distance, squared
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Place


@lru_cache(32)
def berths(board: Board, side: int) -> list[Point]:
    """Room for bases in a side's spawn area, ordered so that the first few are spread widely."""
    return _spread_out(free_places(board, side, [], ENOUGH_BERTHS))


def open_berths(state: ArenaState) -> list[Point]:
    """The deploying side's berths, some of which may be taken.

    If the bases on the table have spoilt too many, they are worked out afresh round those bases.
    """
    usual = berths(state.board, state.turn)
    waiting = [unit for unit in state.units if unit.side == state.turn and not unit.on_table]
    free = 0
    for x, y in usual:
        if overlapped(state, waiting[0], x, y) is None:
            free += 1
            if free == len(waiting):
                return usual
    taken = [(unit.x, unit.y) for unit in state.units if unit.on_table]
    return free_places(state.board, state.turn, taken, len(waiting))


def ready_deployment(state: ArenaState, whim: int = 0) -> list[Place]:
    """A sound place for each unit that the deploying side has left. `whim` varies them.

    Short weapons go nearest the enemy, and units stand apart, out of one rocket's splash.
    """
    if not state.is_deploying() or state.result is not None:
        return []
    trial = state.copy()
    waiting = [unit for unit in trial.units if unit.side == trial.turn and not unit.on_table]
    places = []
    offered = open_berths(state)
    for unit in waiting:
        berth = _best_berth(trial, unit, offered, whim)
        if berth is None:
            break
        unit.x, unit.y, unit.on_table = berth[0], berth[1], True
        places.append(Place(unit.id, unit.x, unit.y))
    return places


def _best_berth(state: ArenaState, unit: Unit, offered: list[Point], whim: int) -> Point | None:
    left, top, right, bottom = spawn_bounds(state.board, 1 - unit.side)
    enemy_x, enemy_y = (left + right) // 2, (top + bottom) // 2
    eagerness = 0.2 if unit.kind.range > 12 * INCH else 1.0
    allies = state.team(unit.side)
    best: Point | None = None
    most = -math.inf
    for number, (x, y) in enumerate(offered):
        merit = -eagerness * distance(x, y, enemy_x, enemy_y)
        merit += min([distance(x, y, ally.x, ally.y) for ally in allies] + [2.0 * INCH])
        merit += (whim * (number + 3) * (number + 7 * len(allies) + 5)) % 211
        if merit > most and overlapped(state, unit, x, y) is None:
            best, most = (x, y), merit
    return best


def _spread_out(points: list[Point]) -> list[Point]:
    """Each point in turn is the one furthest from those before it."""
    ordered: list[Point] = []
    room = [1 << 40] * len(points)
    for _ in range(min(len(points), 2 * ENOUGH_BERTHS)):
        x, y = points[room.index(max(room))]
        ordered.append((x, y))
        for index, point in enumerate(points):
            room[index] = min(room[index], int(squared(point[0] - x, point[1] - y)))
    return ordered
