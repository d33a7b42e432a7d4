"""Where the centre of a base can be, as Shapely shapes in hundredths: for overlays and checks."""

from collections.abc import Iterable
from functools import lru_cache

import shapely
from shapely import Point, Polygon
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.rules.fixtures import Board
from fireteam.games.arena.rules.state import Unit

HAIR = 0.02
"""Bases are shrunk by this much, so that a gap which one just fits stays open."""


def table_of(board: Board) -> Polygon:
    """On the table."""
    edge = board.radius - HAIR
    return shapely.box(edge, edge, board.width - edge, board.height - edge)


@lru_cache(8)
def open_ground(board: Board) -> BaseGeometry:
    """On the table and off the terrain."""
    if min(board.width, board.height) < 2 * board.radius:
        return Polygon()
    pieces = [shapely.make_valid(Polygon(piece.corners)) for piece in board.terrain.pieces]
    blocked = shapely.union_all(shapely.buffer(pieces, board.radius - HAIR, quad_segs=16))
    return table_of(board).difference(blocked)


def clear_of(ground: BaseGeometry, units: Iterable[Unit], radius: int) -> BaseGeometry:
    """That ground, without where a base would overlap one of the units."""
    bases = [Point(unit.x, unit.y).buffer(2 * radius - HAIR) for unit in units]
    return ground.difference(shapely.union_all(bases))


def polygons_in(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shape)
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]
