"""From a pointed spot to the legal move that gets nearest to it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, dist

import shapely
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.paths.areas.ground import open_ground, polygons_in
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.paths.obstacles import SearchBudget
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.geometry.plane import Path, Point
from fireteam.games.arena.rules.movement import can_use, may_move, path_refusal
from fireteam.games.arena.rules.placement import can_stand
from fireteam.games.arena.rules.state import ArenaState, Unit, with_unit_at
from fireteam.games.arena.rules.steps import Move

_ROUNDING = sorted(product(range(-2, 3), repeat=2), key=lambda offset: dist(offset, (0, 0)))
"""Offsets in hundredths, the smallest first, to try round a point on the edge of legal ground."""


def is_free_to_move(state: ArenaState, unit: Unit) -> bool:
    return not (state.stack or state.is_deploying() or state.result) and may_move(state, unit)


def best_move(state: ArenaState, unit: Unit, points: list[Point], jump: bool) -> Move:
    """The move through the points, or as far along their route as the rules allow.

    It is a walk unless `jump`, or unless only a Rocket Jump arrives. It is illegal only if the
    unit can get no nearer.
    """
    move = whole_route(state, unit, points, jump)
    if not path_refusal(state, unit, move.corners, jump):
        return move
    if not jump and can_use(unit, unit.kind.jump):
        by_jump = whole_route(state, unit, points, True)
        if not path_refusal(state, unit, by_jump.corners, True):
            return by_jump
    return next(shortened(state, unit, move), move)


def whole_route(
    state: ArenaState, unit: Unit, points: list[Point], jump: bool, gap: float = 0
) -> Move:
    """The shortest way through the points, however long. If none is found, it goes straight.

    Each point is first moved to the nearest spot where the unit could stand, `gap` from others.
    """
    path: list[Point] = []
    start, budget = (unit.x, unit.y), SearchBudget()
    for point in points:
        end = nearest_spot(state, unit, point, jump, gap)
        if end != start:
            path += route(*with_unit_at(state, unit, *start), *end, jump, budget=budget) or [end]
        start = end
    return Move(unit.id, tuple(path) or (start,), jump)


def shortened(state: ArenaState, unit: Unit, move: Move) -> Iterator[Move]:
    """The legal moves that follow this one's path and stop on it, the longest first."""
    corners: Path = ((unit.x, unit.y), *move.corners)
    stops: list[Path] = []
    left = float(unit.kind.move_type(move.jump).distance)
    for number, (start, end) in enumerate(pairwise(corners)):
        if left <= 0 or not state.board.is_on_table(*end):
            break
        leg = Leg(start, end)
        last = min(leg.last, ceil(leg.last * left / max(leg.length, 1)))
        stops += [(*move.corners[:number], leg.point(point)) for point in range(1, last + 1)]
        left -= leg.length
    for path in reversed(stops):
        if not path_refusal(state, unit, path, move.jump):
            yield Move(unit.id, path, move.jump)


def nearest_spot(state: ArenaState, unit: Unit, point: Point, jump: bool, gap: float = 0) -> Point:
    """The nearest point where the unit could stand, after any number of moves."""
    way = unit.kind.move_type(jump)
    others = [each for each in state.units if each.on_table and each is not unit]
    ground = _ground_for(
        state.board,
        None if way.crosses_terrain else (unit.x, unit.y),
        tuple((u.x, u.y) for u in others if u.side != unit.side and not way.crosses_enemies),
        tuple((u.x, u.y) for u in others),
        gap,
    )
    return nearest_legal(ground, point, lambda x, y: can_stand(state, unit, x, y))


def nearest_legal(
    ground: BaseGeometry, point: Point, is_legal: Callable[[int, int], bool]
) -> Point:
    """The nearest point of the ground that the rules accept, or else the point itself."""
    if ground.is_empty:
        return point
    line = shapely.shortest_line(ground, shapely.Point(point))
    x, y = (round(value) for value in shapely.get_coordinates(line)[0])
    near = ((x + right, y + down) for right, down in _ROUNDING)
    return next((spot for spot in near if is_legal(*spot)), point)


@lru_cache(32)
def _ground_for(
    board: Board, start: Point | None, blockers: Path, bases: Path, gap: float
) -> BaseGeometry:
    """Where a base can stand among `bases`. With a `start`, only where it can walk from there."""
    ground = open_ground(board)
    if start is not None:
        parts = polygons_in(ground.difference(discs(blockers, 2 * float(board.radius) - 0.1)))
        ground = min(parts, key=shapely.Point(start).distance, default=ground)
    return ground.difference(discs(bases, 2 * float(board.radius) + gap))


def discs(centres: Path, radius: float) -> BaseGeometry:
    return shapely.union_all([shapely.Point(centre).buffer(radius) for centre in centres])
