"""Places to deploy: berths that never overlap, so taking one leaves all the others free."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final

from fireteam.games.arena.rules.fixtures import Board
from fireteam.games.arena.rules.geometry.plane import INCH, Point, distance, squared
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.notation import Place
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.turn import can_place

ENOUGH_BERTHS: Final = 24
MOST_TRIALS: Final = 20_000
"""Points tried in one sweep of a spawn area."""


@lru_cache(32)
def berths(board: Board, side: int) -> list[Point]:
    """Room for bases in a side's spawn area, ordered so that the first few are spread widely."""
    best: list[Point] = []
    for spacing in _spacings(board, side):
        packed: list[Point] = []
        for x, y in _sweep(board, side, spacing):
            if all(squared(x - at[0], y - at[1]) >= squared(2 * board.radius, 0) for at in packed):
                packed.append((x, y))
        if len(packed) > len(best):
            best = packed
        if len(best) >= ENOUGH_BERTHS:
            break
    return _spread_out(best)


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
    left, top, right, bottom = _bounds(state.board, 1 - unit.side)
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
    for spacing in _spacings(state.board, unit.side):
        for x, y in _sweep(state.board, unit.side, spacing):
            if can_place(state, unit, x, y):
                return x, y
    return None


def _bounds(board: Board, side: int) -> tuple[int, int, int, int]:
    """Left, top, right and bottom for the centre of a base in the spawn area."""
    box, radius = board.spawns[side].pieces[0].box, board.radius
    left, top = max(int(box.left), 0), max(int(box.top), 0)
    right, bottom = min(int(box.right), board.width), min(int(box.bottom), board.height)
    return left + radius, top + radius, right - radius, bottom - radius


def _spacings(board: Board, side: int) -> list[int]:
    """From coarse to fine. One is a base's width, so an area that fits exactly is filled."""
    left, top, right, bottom = _bounds(board, side)
    width, height = max(right - left, 0), max(bottom - top, 0)
    spacing = 2 * board.radius
    while spacing < max(width, height):
        spacing *= 2
    spacings = []
    while spacing >= 5 and (width // spacing + 1) * (height // spacing + 1) <= MOST_TRIALS:
        spacings.append(spacing)
        spacing //= 2
    return spacings


def _sweep(board: Board, side: int, spacing: int) -> list[Point]:
    """Grid points with room for a base. BLU's run backwards, to match on a symmetric map."""
    left, top, right, bottom = _bounds(board, side)
    points = []
    for across in range(0, right - left + 1, spacing):
        for down in range(0, bottom - top + 1, spacing):
            x, y = (right - across, bottom - down) if side else (left + across, top + down)
            if board.spawns[side].holds(x, y, board.radius) and not board.is_on_terrain(x, y):
                points.append((x, y))
    return points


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
