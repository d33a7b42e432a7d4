"""The ground that each unit could fire on, from where it stands or after a move."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import hypot, tau

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.paths.areas.ground import polygons_in, table_area
from fireteam.games.arena.previews.firing_spots import Mover, ground_in_reach, points_round
from fireteam.games.arena.previews.messages import Area, FireZone, ThreatPreview, ZonesPreview
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.classes import UnitClass
from fireteam.games.arena.rules.geometry.plane import INCH
from fireteam.games.arena.rules.lengths import point_in_inches
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import range_against

_EVEN_RAYS = 72
_MOST_AIMED_RAYS = 600
_MOST_RIM_POINTS = 12
_MOST_POINTS_IN_REACH = 90
_MOST_WORK = 1_000_000
"""For one zone: points on the rim, times rays from each, times edges of terrain."""
_PAST_A_CORNER = 1e-4
"""In radians."""


def zones_preview(state: ArenaState) -> ZonesPreview:
    zones = {
        unit.id: _fire_zone(state, unit, partial(zone_from, state.board, unit.x, unit.y, unit.kind))
        for unit in state.units
        if unit.on_table
    }
    return {"kind": "zones", "zones": zones}


def threat_preview(state: ArenaState, unit: Unit) -> ThreatPreview:
    def area(reach: int) -> Area:
        return _zone_after_moving(Mover(state, unit), reach) if unit.on_table else []

    return {"kind": "threat", "zone": _fire_zone(state, unit, area)}


def _fire_zone(state: ArenaState, unit: Unit, area: Callable[[int], Area]) -> FireZone:
    """`area` gives the ground for a range. A32: a cloak shortens that."""
    cloakers = [enemy.copy() for enemy in state.team(1 - unit.side) if enemy.kind.can_cloak]
    for enemy in cloakers:
        enemy.cloaked = True
    return {
        "at": point_in_inches(unit.x, unit.y),
        "area": area(unit.kind.attack.range),
        "against_cloaked": {enemy.id: area(range_against(unit, enemy)) for enemy in cloakers},
    }


@lru_cache(256)
def zone_from(board: Board, x: int, y: int, kind: UnitClass, attack_range: int) -> Area:
    return _fired_on(board, shapely.Point(x, y), kind, attack_range, _MOST_RIM_POINTS)


@lru_cache(64)
def _zone_after_moving(mover: Mover, attack_range: int) -> Area:
    unit = mover.state.units[mover.index]
    centres = ground_in_reach(mover).union(shapely.Point(unit.x, unit.y))
    return _fired_on(mover.state.board, centres, unit.kind, attack_range, _MOST_POINTS_IN_REACH)


def _fired_on(
    board: Board, centres: BaseGeometry, kind: UnitClass, attack_range: int, most_eyes: int
) -> Area:
    """A7, A8: where the centre of a base would be in range and in sight of one at any of `centres`.

    Sight is sampled from points on the rim. Units in the way are ignored, since they may move.
    A28: a lob needs no sight.
    """
    radius = float(board.radius)
    reach = min(attack_range + 2 * radius, hypot(board.width, board.height))
    in_range = centres.buffer(reach, quad_segs=24)
    table = table_area(board).buffer(radius, join_style="mitre")
    if kind.attack.unseen_dice:
        return outlines(in_range.intersection(table))
    edges = _edges(board)
    low, high = edges.min(axis=1), edges.max(axis=1)
    edges = edges[(low < in_range.bounds[2:]).all(1) & (high > in_range.bounds[:2]).all(1)]
    corners = edges[:, 0] if 2 * len(edges) <= _MOST_AIMED_RAYS else edges[:0, 0]
    even = _EVEN_RAYS if len(corners) == len(edges) else _MOST_AIMED_RAYS
    work = (even + 2 * len(corners)) * max(len(edges), 1)
    bases = centres.buffer(radius - 0.5)
    affordable = _MOST_WORK * most_eyes // (_MOST_RIM_POINTS * work)
    rim = points_round(bases, 0, min(max(affordable, 2), most_eyes))
    views = [_seen_from(eye, edges, corners, even, reach - radius) for eye in rim]
    seen = shapely.union_all([bases, *views]).simplify(1)
    return outlines(seen.buffer(radius, quad_segs=3).intersection(in_range).intersection(table))


def outlines(ground: BaseGeometry) -> Area:
    """From a shape in hundredths."""
    rings = shapely.get_rings(polygons_in(ground.simplify(1)) or [shapely.Polygon()])
    return [
        [(a, b) for a, b in (shapely.get_coordinates(ring)[:-1] / INCH).round(2).tolist()]
        for ring in rings
    ]


@lru_cache(8)
def _edges(board: Board) -> NDArray[np.float64]:
    """Both ends of every edge of the terrain."""
    ends = [(edge.ax, edge.ay, edge.bx, edge.by) for edge in board.terrain.edges]
    return np.array(ends, dtype=np.float64).reshape(-1, 2, 2)


def _directions(angles: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _seen_from(
    eye: NDArray[np.float64],
    edges: NDArray[np.float64],
    corners: NDArray[np.float64],
    even_rays: int,
    reach: float,
) -> shapely.Geometry:
    """Cast rays evenly, and either side of each corner, and join the points where they stop."""
    aimed = np.arctan2(corners[:, 1] - eye[1], corners[:, 0] - eye[0])
    even = np.linspace(0, tau, even_rays, endpoint=False)
    angles = np.concatenate([even, aimed - _PAST_A_CORNER, aimed + _PAST_A_CORNER])
    rays = _directions(np.unique(angles % tau))
    start, along = edges[:, 0] - eye, edges[:, 1] - edges[:, 0]
    with np.errstate(divide="ignore", invalid="ignore"):
        crossing = rays[:, :1] * along[:, 1] - rays[:, 1:] * along[:, 0]
        length = (start[:, 0] * along[:, 1] - start[:, 1] * along[:, 0]) / crossing
        share = (start[:, 0] * rays[:, 1:] - start[:, 1] * rays[:, :1]) / crossing
    is_hit = (length > 0) & (share >= 0) & (share <= 1)
    lengths = np.where(is_hit, length, reach).min(axis=1, initial=reach)
    return shapely.Polygon(eye + rays * lengths[:, None]).simplify(0.5).buffer(0)
