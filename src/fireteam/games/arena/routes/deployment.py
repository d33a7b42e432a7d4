"""Places to deploy: berths that never overlap, so taking one leaves all the others free."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from fireteam.games.arena.rules.fixtures import Board
from fireteam.games.arena.rules.geometry.plane import Point, squared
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
