"""Where the centre of a base can be, as Shapely shapes in hundredths: for overlays and checks."""

from collections.abc import Iterable
from functools import lru_cache

import shapely
from shapely import LineString, Point, Polygon
from shapely.geometry.base import BaseGeometry

from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.state import Unit

SHRINKAGE = 0.02
"""Bases are shrunk by this much, so that a gap which one just fits stays open."""
_LONG_OUTLINE = 200
_SIDES_AT_ONCE = 32


def table_area(board: Board) -> Polygon:
    """Where a base is wholly on the table."""
    edge = float(board.radius) - SHRINKAGE
    return shapely.box(edge, edge, float(board.width) - edge, float(board.height) - edge)


@lru_cache(8)
def open_ground(board: Board) -> BaseGeometry:
    """Where a base is on the table and off the terrain."""
    if min(board.width, board.height) < 2 * board.radius:
        return Polygon()
    pieces = [shapely.make_valid(Polygon(piece.corners)) for piece in board.terrain.pieces]
    return table_area(board).difference(buffered(pieces, float(board.radius) - SHRINKAGE, 16))


def buffered(shapes: Iterable[BaseGeometry], reach: float, quad_segs: int) -> BaseGeometry:
    """Everything within `reach` of the shapes.

    A long outline is buffered a few sides at a time: whole, a jagged one takes Shapely a gigabyte.
    """
    whole, parts = [], []
    for shape in shapes:
        if shapely.get_num_coordinates(shape) <= _LONG_OUTLINE:
            parts.append(shape)
            continue
        whole.append(shape)
        for ring in shapely.get_rings(shapely.get_parts(shapely.get_parts(shape))):
            corners = shapely.get_coordinates(ring)
            starts = range(0, len(corners) - 1, _SIDES_AT_ONCE)
            parts += [LineString(corners[start : start + _SIDES_AT_ONCE + 1]) for start in starts]
    return shapely.union_all([*whole, *shapely.buffer(parts, reach, quad_segs=quad_segs)])


def clear_of(ground: BaseGeometry, units: Iterable[Unit], radius: int) -> BaseGeometry:
    """That ground, without where a base would overlap one of the units."""
    bases = [Point(unit.x, unit.y).buffer(2 * radius - SHRINKAGE) for unit in units]
    return ground.difference(shapely.union_all(bases))


def polygons_in(shape: BaseGeometry) -> list[Polygon]:
    parts = shapely.get_parts(shape)
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]
