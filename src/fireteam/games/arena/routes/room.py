"""A3: how many bases a spawn area holds, and whether the other side can take that room."""

from __future__ import annotations

from typing import Final

from fireteam.games.arena.rules.fixtures import Board
from fireteam.games.arena.rules.geometry.plane import Point, squared

MOST_TRIALS: Final = 20_000
"""Points tried in one sweep of a spawn area."""
_SAMPLE: Final = 250
"""Points that stand for an area in the search for a blocking deployment."""


def free_places(board: Board, side: int, taken: list[Point], wanted: int) -> list[Point]:
    """Places for bases that overlap neither each other nor those `taken`.

    They are sought on ever finer grids until one gives at least `wanted`, or else the most found.
    """
    best: list[Point] = []
    for spacing in spacings_for(board, side):
        packed: list[Point] = []
        for point in sweep(board, side, spacing):
            if _is_free(board, point, taken) and _is_free(board, point, packed):
                packed.append(point)
        if len(packed) > len(best):
            best = packed
        if len(best) >= wanted:
            break
    return best


def blocking_deployment(board: Board, first: int, units: int, enemies: int) -> list[Point]:
    """Places for some of the first side's `units` that leave too little room for its `enemies`.

    Each base in turn covers the most of what is left of their area. Empty if that leaves enough.
    """
    left, top, right, bottom = spawn_bounds(board, first)
    their_left, their_top, their_right, their_bottom = spawn_bounds(board, 1 - first)
    gap = max(left - their_right, their_left - right, top - their_bottom, their_top - bottom)
    if gap >= 2 * board.radius:
        return []
    theirs = _sample(board, 1 - first)
    ours = [
        point for point in theirs if board.spawns[first].holds(point[0], point[1], board.radius)
    ]
    ours += _sample(board, first)
    covers = [
        {number for number, other in enumerate(theirs) if _overlap(board, point, other)}
        for point in ours
    ]
    taken: list[Point] = []
    covered: set[int] = set()
    for _ in range(units):
        gains = [
            len(cover - covered) if _is_free(board, point, taken) else 0
            for point, cover in zip(ours, covers, strict=True)
        ]
        if not any(gains):
            break
        best = gains.index(max(gains))
        taken.append(ours[best])
        covered |= covers[best]
    return taken if len(free_places(board, 1 - first, taken, enemies)) < enemies else []


def _sample(board: Board, side: int) -> list[Point]:
    """At most `_SAMPLE` places for a base, from all over the side's area."""
    points: list[Point] = []
    for spacing in spacings_for(board, side):
        finer = sweep(board, side, spacing)
        if len(finer) > _SAMPLE:
            return points or finer[:: len(finer) // _SAMPLE + 1]
        points = finer or points
    return points


def _overlap(board: Board, one: Point, other: Point) -> bool:
    return squared(one[0] - other[0], one[1] - other[1]) < squared(2 * board.radius, 0)


def _is_free(board: Board, point: Point, bases: list[Point]) -> bool:
    for base in bases:  # noqa: SIM110 - a generator is slow when compiled
        if _overlap(board, point, base):
            return False
    return True


def spawn_bounds(board: Board, side: int) -> tuple[int, int, int, int]:
    """Left, top, right and bottom for the centre of a base in the spawn area."""
    box, radius = board.spawns[side].pieces[0].box, board.radius
    left, top = max(int(box.left), 0), max(int(box.top), 0)
    right, bottom = min(int(box.right), board.width), min(int(box.bottom), board.height)
    return left + radius, top + radius, right - radius, bottom - radius


def spacings_for(board: Board, side: int) -> list[int]:
    """From coarse to fine. One is a base's width, so an area that fits exactly is filled."""
    left, top, right, bottom = spawn_bounds(board, side)
    width, height = max(right - left, 0), max(bottom - top, 0)
    spacing = 2 * board.radius
    while spacing < max(width, height):
        spacing *= 2
    spacings = []
    while spacing >= 5 and (width // spacing + 1) * (height // spacing + 1) <= MOST_TRIALS:
        spacings.append(spacing)
        spacing //= 2
    return spacings


def sweep(board: Board, side: int, spacing: int) -> list[Point]:
    """Grid points with room for a base. BLU's run backwards, to match on a symmetric map."""
    left, top, right, bottom = spawn_bounds(board, side)
    points = []
    for across in range(0, right - left + 1, spacing):
        for down in range(0, bottom - top + 1, spacing):
            x, y = (right - across, bottom - down) if side else (left + across, top + down)
            if board.spawns[side].holds(x, y, board.radius) and not board.is_on_terrain(x, y):
                points.append((x, y))
    return points
