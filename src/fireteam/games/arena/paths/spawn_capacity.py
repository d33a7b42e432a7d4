"""A3: packing bases into a spawn area, and whether the other side can crowd them out."""

from __future__ import annotations

from typing import Final

from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import Point, squared

ENOUGH_PLACES: Final = 24
MOST_TRIALS: Final = 20_000
"""Points in the finest grid that is laid over a spawn area."""
_SAMPLE: Final = 250
"""Points that stand for an area in the search for a blocking deployment."""
_STARTS: Final = 30
"""Places for the first base that the search starts from."""
_SAFE_FACTOR: Final = 2
"""If one good attempt leaves room for this many times the roster, no other is made."""


def free_places(board: Board, side: int, taken: list[Point], wanted: int) -> list[Point]:
    """Places for bases that overlap neither each other nor those `taken`.

    They are sought on ever finer grids until one gives at least `wanted`, or else the most found.
    """
    best: list[Point] = []
    for spacing in _spacings(board, side):
        packed: list[Point] = []
        for point in _grid_points(board, side, spacing):
            if _is_free(board, point, taken) and _is_free(board, point, packed):
                packed.append(point)
        if len(packed) > len(best):
            best = packed
        if len(best) >= wanted:
            break
    return best


def blocking_deployment(board: Board, first: int, units: int, enemies: int) -> list[Point]:
    """Places for some of the first side's `units` that leave too little room for its `enemies`.

    Empty if none is found. There are too many to try them all, so it tries a few dozen good ones.
    """
    left, top, right, bottom = spawn_bounds(board, first)
    their_left, their_top, their_right, their_bottom = spawn_bounds(board, 1 - first)
    gap = max(left - their_right, their_left - right, top - their_bottom, their_top - bottom)
    radius = board.radius
    if gap >= 2 * radius:
        return []
    theirs = _sample(board, 1 - first)
    shared = [
        point for point in theirs if board.spawns[first].contains_disc(point[0], point[1], radius)
    ]
    # The second list has the places that bots choose among.
    for ours in [shared + _sample(board, first), free_places(board, first, [], ENOUGH_PLACES)]:
        blocker = _GreedyBlocker(board, ours, theirs)
        for start in [-1, *range(0, len(ours), len(ours) // _STARTS + 1)]:
            taken, capacity = blocker.worst(units, start)
            if capacity >= _SAFE_FACTOR * enemies:
                break
            if capacity < enemies and len(free_places(board, 1 - first, taken, enemies)) < enemies:
                return taken
    return []


class _GreedyBlocker:
    """Places for each side's bases. A set of `theirs` is an integer with a bit for each."""

    def __init__(self, board: Board, ours: list[Point], theirs: list[Point]) -> None:
        self.board: Final = board
        self.ours: Final = ours
        self.all_theirs: Final = (1 << len(theirs)) - 1
        self.clear_of_ours: Final = [_clear_of(board, point, theirs) for point in ours]
        self.clear_of_theirs: Final = [_clear_of(board, point, theirs) for point in theirs]
        self._capacities: Final[dict[int, int]] = {0: 0}

    def worst(self, units: int, start: int) -> tuple[list[Point], int]:
        """Greedily placed bases, from `start` unless it is -1, and how many of theirs then fit."""
        taken: list[Point] = []
        free = self.all_theirs
        for _ in range(units):
            best = self._most_blocking(free, taken) if taken or start < 0 else start
            if best < 0:
                break
            taken.append(self.ours[best])
            free &= self.clear_of_ours[best]
        return taken, self._capacity(free)

    def _most_blocking(self, free: int, taken: list[Point]) -> int:
        """The place that leaves room for the fewest bases, and then the fewest points; or -1."""
        best, least = -1, self._capacity(free) * (_SAMPLE + 1) + free.bit_count()
        for number, point in enumerate(self.ours):
            after = free & self.clear_of_ours[number]
            if after != free and _is_free(self.board, point, taken):
                size = self._capacity(after) * (_SAMPLE + 1) + after.bit_count()
                if size < least:
                    best, least = number, size
        return best

    def _capacity(self, free: int) -> int:
        """How many bases fit, each on the first point that is still free."""
        if free not in self._capacities:
            first = (free & -free).bit_length() - 1
            self._capacities[free] = 1 + self._capacity(free & self.clear_of_theirs[first])
        return self._capacities[free]


def _clear_of(board: Board, base: Point, points: list[Point]) -> int:
    return sum([1 << n for n, point in enumerate(points) if not _overlap(board, base, point)])


def _sample(board: Board, side: int) -> list[Point]:
    """At most `_SAMPLE` places for a base, from all over the side's area."""
    points: list[Point] = []
    for spacing in _spacings(board, side):
        finer = _grid_points(board, side, spacing)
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


def _spacings(board: Board, side: int) -> list[int]:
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


def _grid_points(board: Board, side: int, spacing: int) -> list[Point]:
    """Grid points with room for a base. BLU's run backwards, to match on a symmetric map."""
    left, top, right, bottom = spawn_bounds(board, side)
    points = []
    for across in range(0, right - left + 1, spacing):
        for down in range(0, bottom - top + 1, spacing):
            x, y = (right - across, bottom - down) if side else (left + across, top + down)
            if board.spawns[side].contains_disc(x, y, board.radius) and not board.is_on_terrain(
                x, y
            ):
                points.append((x, y))
    return points
