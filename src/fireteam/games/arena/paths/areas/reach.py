"""The area that a unit can end its move in, for the table to shade."""

import math

import shapely
from shapely import MultiPolygon, Point
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.paths.areas.ground import (
    HAIR,
    clear_of,
    grown,
    open_ground,
    polygons_in,
    table_of,
)
from fireteam.games.arena.rules.geometry.plane import INCH
from fireteam.games.arena.rules.state import ArenaState, Unit

Ring = list[tuple[float, float]]
_MOST_WORK = 120_000
"""Steps of growth times the corners of the ground that they grow over."""
_FEWEST_STEPS, _MOST_STEPS = 4, 125


def reachable(state: ArenaState, unit: Unit, jump: bool = False) -> list[list[Ring]]:
    """Where its centre can end, to about 0.05 in: polygons in inches, each outer ring first."""
    board, start = state.board, Point(unit.x, unit.y)
    way = unit.kind.move_type(jump)
    others = [other for other in state.units if other.on_table and other is not unit]
    ground = table_of(board) if way.crosses_terrain else open_ground(board)
    passable = ground.intersection(start.buffer(way.distance, quad_segs=32))
    if not way.crosses_enemies:
        passable = clear_of(passable, state.team(1 - unit.side), board.radius)
        passable = _flooded(start, passable, way.distance, board.radius)
    ends = clear_of(passable.intersection(open_ground(board)), others, board.radius)
    return [
        [
            [(round(x / INCH, 2), round(y / INCH, 2)) for x, y in ring.coords[:-1]]
            for ring in (polygon.exterior, *polygon.interiors)
        ]
        for polygon in polygons_in(ends.simplify(0.3))
    ]


def _flooded(start: Point, passable: BaseGeometry, stride: int, radius: int) -> BaseGeometry:
    """Grow from the start in steps too short to cut a corner by much, or to cross a wall.

    A long move among very many corners gets longer steps, which cut corners but cross no wall.
    """
    passable = MultiPolygon(polygons_in(passable))
    if passable.is_empty:
        return passable
    free = min(start.distance(passable.boundary), stride)
    reached: BaseGeometry = start.buffer(max(free, HAIR), quad_segs=24)
    affordable = _MOST_WORK // max(1, int(shapely.get_num_coordinates(passable)))
    most = min(max(affordable, _FEWEST_STEPS), _MOST_STEPS)
    wanted = math.ceil((stride - free) / (0.8 * radius))
    steps = min(wanted, most)
    for _ in range(steps):
        step = (stride - free) / steps
        wider = grown([reached], step, 8) if steps < wanted else reached.buffer(step, quad_segs=8)
        parts = polygons_in(wider.intersection(passable))
        # What lies just across a gap too narrow to pass is not joined on.
        joined = MultiPolygon([part for part in parts if part.intersects(reached)])
        if joined.area <= reached.area:
            break
        reached = joined.simplify(0.15, preserve_topology=False)
    return reached
