"""Polygons that may be concave, touch or overlap, indexed by their edges' bounding boxes."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.boxes import Box, bounding_box, indexes_of, lowest_bit
from fireteam.games.arena.rules.geometry.plane import Path, orientation, passes_within, squared

_EDGES_IN_A_LEAF: Final = 6


class Edge:
    """From a to b: side number `index` of the polygon number `piece`."""

    def __init__(self, ax: i64, ay: i64, bx: i64, by: i64, piece: i64, index: i64) -> None:
        self.ax: Final = ax
        self.ay: Final = ay
        self.bx: Final = bx
        self.by: Final = by
        self.piece: Final = piece
        self.index: Final = index
        self.box: Final = Box(min(ax, bx), min(ay, by), max(ax, bx), max(ay, by))

    def side_of(self, x: i64, y: i64) -> i64:
        """The point's signed distance from the edge's line, times the edge's length."""
        return orientation(self.ax, self.ay, self.bx, self.by, x, y)

    def is_near(self, x: i64, y: i64, reach: i64) -> bool:
        """Whether it comes strictly nearer than `reach` to the point."""
        return passes_within(self.ax, self.ay, self.bx, self.by, x, y, reach)

    def crosses(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether it crosses the segment ab. Touching is not crossing."""
        return (
            self.side_of(ax, ay) * self.side_of(bx, by) < 0
            and orientation(ax, ay, bx, by, self.ax, self.ay)
            * orientation(ax, ay, bx, by, self.bx, self.by)
            < 0
        )

    def separates(self, ax: i64, ay: i64, bx: i64, by: i64, radius: i64) -> bool:
        """Whether it runs between discs at a and b, clear of both and past both outer tangents."""
        one = orientation(ax, ay, bx, by, self.ax, self.ay)
        two = orientation(ax, ay, bx, by, self.bx, self.by)
        if not _are_either_side(one, two, radius * radius * squared(bx - ax, by - ay)):
            return False
        clearance = radius * radius * squared(self.bx - self.ax, self.by - self.ay)
        return _are_either_side(self.side_of(ax, ay), self.side_of(bx, by), clearance)

    def is_near_segment(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> bool:
        """Whether it comes strictly nearer than `reach` to the segment ab."""
        # Most edges are ruled out by lying wholly to one side of the segment's line.
        one, two = (
            orientation(ax, ay, bx, by, self.ax, self.ay),
            orientation(ax, ay, bx, by, self.bx, self.by),
        )
        if min(one * two, min(one * one, two * two)) > reach * reach * squared(bx - ax, by - ay):
            return False
        return (
            self.crosses(ax, ay, bx, by)
            or self.is_near(bx, by, reach)
            or passes_within(ax, ay, bx, by, self.ax, self.ay, reach)
            or passes_within(ax, ay, bx, by, self.bx, self.by, reach)
            or self.is_near(ax, ay, reach)
        )


def _are_either_side(one: i64, two: i64, square: i64) -> bool:
    """Whether the two have opposite signs, and the square of each is more than `square`."""
    return one * two < 0 and min(one * one, two * two) > square


class Piece:
    """One polygon."""

    def __init__(self, corners: Path, number: int) -> None:
        edges = []
        for index in range(len(corners)):
            ax, ay = corners[index]
            bx, by = corners[(index + 1) % len(corners)]
            edges.append(Edge(ax, ay, bx, by, number, index))
        self.corners: Final = corners
        self.number: Final = number
        self.edges: Final = vec[Edge](edges)
        self.box: Final = bounding_box([edge.box for edge in edges])

    def surrounds(self, x: i64, y: i64) -> bool:
        """Whether the point is inside, by ray casting. On the outline, either answer may come."""
        inside = False
        for edge in self.edges:
            downward = edge.by > y
            if (edge.ay > y) != downward and (edge.side_of(x, y) > 0) == downward:
                inside = not inside
        return inside


def _in_kd_order(edges: list[Edge]) -> list[Edge]:
    """As the leaves of a k-d tree would list them, so that neighbours come together."""
    if len(edges) <= _EDGES_IN_A_LEAF:
        return edges
    box = bounding_box([edge.box for edge in edges])
    is_wide = box.right - box.left > box.bottom - box.top
    ordered, half = sorted(edges, key=_middle_x if is_wide else _middle_y), len(edges) // 2
    return _in_kd_order(ordered[:half]) + _in_kd_order(ordered[half:])


def _middle_x(edge: Edge) -> int:
    return edge.ax + edge.bx


def _middle_y(edge: Edge) -> int:
    return edge.ay + edge.by


class Terrain:
    """Immutable. A disc may touch it; every answer is exact, for any radius above 0."""

    def __init__(self, polygons: list[Path]) -> None:
        pieces = [Piece(corners, number) for number, corners in enumerate(polygons)]
        edges = _in_kd_order([edge for piece in pieces for edge in piece.edges])
        self.pieces: Final = pieces
        self.edges: Final = vec[Edge](edges)
        self.edge_indexes: Final = indexes_of([edge.box for edge in edges])
        self._piece_indexes: Final = indexes_of([piece.box for piece in pieces])

    def edges_near(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> list[Edge]:
        """Every edge within `reach` of the segment ab, and some that are further."""
        found = []
        for index in self.edge_indexes:
            near = index.near(ax, ay, bx, by, reach)
            while near:
                found.append(self.edges[index.first + lowest_bit(near)])
                near &= near - 1
        return found

    def edge_in_the_way(self, ax: i64, ay: i64, bx: i64, by: i64, radius: i64) -> Edge | None:
        """An edge that a disc would cut on its way from a to b, or None."""
        for index in self.edge_indexes:
            near = index.near(ax, ay, bx, by, radius)
            while near:
                edge = self.edges[index.first + lowest_bit(near)]
                if edge.is_near_segment(ax, ay, bx, by, radius):
                    return edge
                near &= near - 1
        return None

    def _edge_under(self, x: i64, y: i64, radius: i64) -> Edge | None:
        """An edge that a disc at rest cuts, or None."""
        for index in self.edge_indexes:
            near = index.near(x, y, x, y, radius)
            while near:
                edge = self.edges[index.first + lowest_bit(near)]
                if edge.is_near(x, y, radius):
                    return edge
                near &= near - 1
        return None

    def piece_around(self, x: i64, y: i64) -> Piece | None:
        """A piece that the point is inside, or None."""
        for index in self._piece_indexes:
            near = index.near(x, y, x, y, 0)
            while near:
                piece = self.pieces[index.first + lowest_bit(near)]
                if piece.surrounds(x, y):
                    return piece
                near &= near - 1
        return None

    def piece_under(self, x: i64, y: i64, radius: i64) -> Piece | None:
        """A piece that a disc overlaps, or None."""
        edge = self._edge_under(x, y, radius)
        return self.piece_around(x, y) if edge is None else self.pieces[edge.piece]

    def contains_disc(self, x: i64, y: i64, radius: i64) -> bool:
        """Whether a disc lies wholly inside a piece, and cuts no edge."""
        return self._edge_under(x, y, radius) is None and self.piece_around(x, y) is not None

    def self_crossing(self) -> Edge | None:
        """An edge that crosses another edge of the outline, or None."""
        for piece in self.pieces:
            for edge in piece.edges:
                for other in self.edges_near(edge.ax, edge.ay, edge.bx, edge.by, 0):
                    if other.crosses(edge.ax, edge.ay, edge.bx, edge.by):
                        return edge
        return None
