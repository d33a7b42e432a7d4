"""Places to deploy: berths that never overlap, so taking one leaves all the others free."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final

from fireteam.games.arena.routes.room import free_places, spacings_for, spawn_bounds, sweep
from fireteam.games.arena.rules.fixtures import Board
from fireteam.games.arena.rules.geometry.plane import INCH, Point, distance, squared
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.notation import Place
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.turn import can_place

ENOUGH_BERTHS: Final = 24


@lru_cache(32)
def berths(board: Board, side: int) -> list[Point]:
    """Room for bases in a side's spawn area, ordered so that the first few are spread widely."""
    return _spread_out(free_places(board, side, [], ENOUGH_BERTHS))


def ready_deployment(state: ArenaState, whim: int = 0) -> list[Place]:
    """A sound place for each unit that the deploying side has left. `whim` varies them.

    Short weapons go nearest the enemy, and units stand apart, out of one rocket's splash.
    """
    if not state.is_deploying() or state.result is not None:
        return []
    trial = state.copy()
    waiting = [unit for unit in trial.units if unit.side == trial.turn and not unit.on_table]
    places = []
    for unit in waiting:
        berth = _best_berth(trial, unit, whim) or last_room(trial, unit)
        if berth is None:
            break
        unit.x, unit.y, unit.on_table = berth[0], berth[1], True
        places.append(Place(unit.id, unit.x, unit.y))
    return places


def _best_berth(state: ArenaState, unit: Unit, whim: int) -> Point | None:
    left, top, right, bottom = spawn_bounds(state.board, 1 - unit.side)
    enemy_x, enemy_y = (left + right) // 2, (top + bottom) // 2
    eagerness = 0.2 if unit.kind.range > 12 * INCH else 1.0
    allies = state.team(unit.side)
    best: Point | None = None
    most = -math.inf
    for number, (x, y) in enumerate(berths(state.board, unit.side)):
        merit = -eagerness * distance(x, y, enemy_x, enemy_y)
        merit += min([distance(x, y, ally.x, ally.y) for ally in allies] + [2.0 * INCH])
        merit += (whim * (number + 3) * (number + 7 * len(allies) + 5)) % 211
        if merit > most and overlapped(state, unit, x, y) is None:
            best, most = (x, y), merit
    return best


def last_room(state: ArenaState, unit: Unit) -> Point | None:
    """Somewhere to place the unit when bases set down by hand have spoilt every berth."""
    for spacing in spacings_for(state.board, unit.side):
        for x, y in sweep(state.board, unit.side, spacing):
            if can_place(state, unit, x, y):
                return x, y
    return None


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
