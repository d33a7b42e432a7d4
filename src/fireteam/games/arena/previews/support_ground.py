"""A29, A31: the ground on which a unit could lay a trap or build, from where it stands."""

from functools import lru_cache, partial

import shapely
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.paths.areas.ground import buffered, clear_of, open_ground
from fireteam.games.arena.previews.routes import discs, nearest_legal
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.building import can_build, has_unit_to_build
from fireteam.games.arena.rules.geometry.plane import Point
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Build, LayTrap
from fireteam.games.arena.rules.traps import can_lay_trap


def trap_ground(state: ArenaState, unit: Unit) -> BaseGeometry:
    traps, base = unit.kind.traps, float(state.board.radius)
    if traps is None:
        return shapely.Polygon()
    enemies = tuple((each.x, each.y) for each in state.team(1 - unit.side))
    in_reach = _bare_ground(state.board).intersection(_round(unit, base + float(traps.reach)))
    return in_reach.difference(discs(enemies, base + float(traps.radius) + 1))


def building_ground(state: ArenaState, unit: Unit) -> BaseGeometry:
    way, board = unit.kind.build, state.board
    if way is None or not has_unit_to_build(state, unit):
        return shapely.Polygon()
    in_reach = open_ground(board).intersection(_round(unit, float(2 * board.radius + way.reach)))
    return clear_of(in_reach, [each for each in state.units if each.on_table], board.radius)


def nearest_trap(state: ArenaState, unit: Unit, point: Point) -> LayTrap:
    is_legal = partial(can_lay_trap, state, unit)
    return LayTrap(unit.id, *nearest_legal(trap_ground(state, unit), point, is_legal))


def nearest_building(state: ArenaState, unit: Unit, point: Point) -> Build:
    is_legal = partial(can_build, state, unit)
    return Build(unit.id, *nearest_legal(building_ground(state, unit), point, is_legal))


def _round(unit: Unit, radius: float) -> BaseGeometry:
    return shapely.Point(unit.x, unit.y).buffer(radius, quad_segs=32)


@lru_cache(8)
def _bare_ground(board: Board) -> BaseGeometry:
    """The table without its terrain."""
    pieces = [shapely.make_valid(shapely.Polygon(piece.corners)) for piece in board.terrain.pieces]
    return shapely.box(0, 0, board.width, board.height).difference(buffered(pieces, 1, 2))
