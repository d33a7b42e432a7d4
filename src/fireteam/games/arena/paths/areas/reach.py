"""The area that a unit can end its move in, for the table to shade."""

import math
from functools import lru_cache

import shapely
from shapely import MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.paths.areas.ground import (
    buffered,
    clear_of,
    open_ground,
    polygons_in,
    table_area,
)
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import INCH
from fireteam.games.arena.rules.state import ArenaState, Unit

Ring = list[tuple[float, float]]
_TOLERANCE = 0.3
"""How far an outline may move when it is simplified, in hundredths."""
_MOST_WORK = 120_000
"""Steps of growth times the corners of the ground that they grow over."""
_FEWEST_STEPS, _MOST_STEPS = 4, 125


def reachable(state: ArenaState, unit: Unit, jump: bool = False) -> list[list[Ring]]:
    """Where its centre can end, to about 0.05 in: polygons in inches, each outer ring first."""
    board, way, start = state.board, unit.kind.move_type(jump), Point(unit.x, unit.y)
    ground = _simplified_ground(board)
    enemies = [] if way.crosses_enemies else state.team(1 - unit.side)
    reached = clear_of(start.buffer(way.distance, quad_segs=32), enemies, board.radius)
    if not (way.crosses_enemies and way.crosses_terrain):
        parts = polygons_in(
            reached.intersection(table_area(board) if way.crosses_terrain else ground)
        )
        passable = min(parts, key=start.distance, default=Polygon())
        reached = _flooded(start, passable, way.distance, board.radius)
        ground = ground if way.crosses_terrain else passable
    others = [other for other in state.units if other.on_table and other is not unit]
    ends = ground.intersection(clear_of(reached, others, board.radius).simplify(_TOLERANCE))
    return [[_in_inches(ring) for ring in shapely.get_rings(part)] for part in polygons_in(ends)]


@lru_cache(8)
def _simplified_ground(board: Board) -> BaseGeometry:
    return open_ground(board).simplify(_TOLERANCE)


def _in_inches(ring: BaseGeometry) -> Ring:
    xs, ys = (shapely.get_coordinates(ring)[:-1] / INCH).round(2).T.tolist()
    return list(zip(xs, ys, strict=True))


def _flooded(start: Point, passable: Polygon, length: int, radius: int) -> BaseGeometry:
    """Grow a wavefront in steps too short to cut a corner by much, or to cross a wall.

    A long move among very many corners gets longer steps, which cut corners but cross no wall.
    Only the obstacles on the front are cut out, so the result covers those that it has passed.
    """
    if passable.is_empty:
        return passable
    holes = shapely.get_rings(passable)[1:]
    index = shapely.STRtree([Polygon(hole) for hole in holes])
    free = min(start.distance(passable.boundary), length)
    reached: BaseGeometry = start.buffer(max(free, 2 * _TOLERANCE), quad_segs=24)
    affordable = _MOST_WORK // int(shapely.get_num_coordinates(passable))
    wanted = math.ceil((length - free) / (0.8 * radius))
    steps = min(wanted, max(affordable, _FEWEST_STEPS), _MOST_STEPS)
    for _ in range(steps):
        step = (length - free) / steps
        wider = (
            buffered([reached], step, 8) if steps < wanted else reached.buffer(step, quad_segs=8)
        )
        on_front = holes[index.query(wider.boundary, predicate="intersects")]
        parts = polygons_in(wider.intersection(Polygon(passable.exterior, on_front.tolist())))
        # What lies just across a gap too narrow to pass is not joined on.
        joined = MultiPolygon([part for part in parts if part.intersects(reached)])
        if joined.area <= reached.area:
            break
        reached = joined.simplify(0.15, preserve_topology=False)
    return reached
