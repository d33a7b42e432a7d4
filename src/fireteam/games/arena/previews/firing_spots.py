"""Where a unit could attack from after one move, whoever else stands in the way of that move."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.paths.areas.ground import polygons_in
from fireteam.games.arena.paths.areas.reach import reachable
from fireteam.games.arena.rules.geometry.plane import INCH, Point
from fireteam.games.arena.rules.movement import is_worthwhile
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import can_hit, range_against

_ROUNDING = 1.5
"""In hundredths: how far inside the outline a point must be, to be legal once it is rounded."""
_MOST_POINTS = 300


class Mover:
    """A unit, equal to any that has the same ground within one move, so that this can be cached."""

    def __init__(self, state: ArenaState, unit: Unit) -> None:
        self.state, self.index = state, unit.index
        ways = [] if unit.kind.is_built else unit.kind.moves
        self.jumps = tuple(way.jump for way in ways if is_worthwhile(unit, way))
        self._key = state.config, unit.index, unit.x, unit.y, self.jumps

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mover) and self._key == other._key


@lru_cache(128)
def ground_in_reach(mover: Mover) -> BaseGeometry:
    """In hundredths: where its centre could end a move, if it were alone on the table."""
    alone = mover.state.copy()
    unit = alone.units[mover.index]
    for other in alone.units:
        other.on_table = other is unit
    parts = [
        shapely.Polygon(outer, holes).buffer(0)
        for jump in mover.jumps
        for outer, *holes in reachable(alone, unit, jump)
    ]
    ground = shapely.transform(shapely.union_all(parts), lambda points: points * INCH)
    return ground.buffer(-_ROUNDING, join_style="mitre")


def points_round(ground: BaseGeometry, spacing: float, most: int) -> NDArray[np.float64]:
    """Evenly along all its outlines: `spacing` apart, or more if that would give too many."""
    if ground.is_empty:
        return np.empty((0, 2))
    outline = shapely.MultiLineString(
        [shapely.LineString(ring.coords) for ring in shapely.get_rings(polygons_in(ground))]
    )
    along = np.arange(0, outline.length, max(spacing, outline.length / most))
    return shapely.get_coordinates(shapely.line_interpolate_point(outline, along))


@lru_cache(128)
def _outline(mover: Mover) -> NDArray[np.float64]:
    return points_round(ground_in_reach(mover), float(mover.state.board.radius) / 3, _MOST_POINTS)


def firing_spots(state: ArenaState, unit: Unit, target: Unit) -> Iterator[Point]:
    """A7, A8: a sample of those from which it would have the target, the furthest from it first.

    Whatever can be seen from inside the ground in reach can be seen from its outline, unless the
    target is inside too. So the sample is that outline, the nearest point, and rings round it.
    """
    mover, at = Mover(state, unit), (target.x, target.y)
    ground = ground_in_reach(mover)
    if ground.is_empty:
        return
    touching = 2 * float(state.board.radius)
    reach = float(range_against(unit, target)) + touching
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    rings = np.vstack([at + circle * (reach - _ROUNDING), at + circle * (touching + _ROUNDING)])
    nearest = shapely.get_coordinates(shapely.shortest_line(ground, shapely.Point(at)))[:1]
    inside = rings[shapely.contains_xy(ground, rings[:, 0], rings[:, 1])]
    points = np.vstack([_outline(mover), nearest, inside]).round()
    away = np.hypot(*(points - at).T)
    order = np.argsort(-away)
    for x, y in points[order[(away[order] <= reach) & (away[order] >= touching)]].tolist():
        if can_hit(state, unit, int(x), int(y), target, *at):
            yield int(x), int(y)
