"""Polygons that may be concave, touch or overlap, with their edges in a tree of boxes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.plane import Path, cross, passes_within, turn

_EDGES_IN_A_LEAF: Final = 6
_STRIP: Final = 200
"""The width of the upright strips by which pieces are looked up, in hundredths."""


class Edge:
    """From a to b: side number `place` of the polygon number `piece`."""

    def __init__(self, ax: i64, ay: i64, bx: i64, by: i64, piece: int, place: int) -> None:
        self.ax: Final = ax
        self.ay: Final = ay
        self.bx: Final = bx
        self.by: Final = by
        self.piece: Final = piece
        self.place: Final = place

    def is_within(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> bool:
        """Whether it comes strictly nearer than `reach` to the segment ab."""
        return (
            passes_within(self.ax, self.ay, self.bx, self.by, bx, by, reach)
            or passes_within(ax, ay, bx, by, self.ax, self.ay, reach)
            or passes_within(ax, ay, bx, by, self.bx, self.by, reach)
            or passes_within(self.ax, self.ay, self.bx, self.by, ax, ay, reach)
            or cross(ax, ay, bx, by, self.ax, self.ay, self.bx, self.by)
        )


class Box:
    """The bounds of some edges."""

    def __init__(self, edges: list[Edge]) -> None:
        self.left: Final[i64] = min([min(edge.ax, edge.bx) for edge in edges])
        self.right: Final[i64] = max([max(edge.ax, edge.bx) for edge in edges])
        self.top: Final[i64] = min([min(edge.ay, edge.by) for edge in edges])
        self.bottom: Final[i64] = max([max(edge.ay, edge.by) for edge in edges])


class Piece:
    """One polygon."""

    def __init__(self, corners: Path, number: int) -> None:
        edges = []
        for place in range(len(corners)):
            ax, ay = corners[place]
            bx, by = corners[(place + 1) % len(corners)]
            edges.append(Edge(ax, ay, bx, by, number, place))
        self.corners: Final = corners
        self.number: Final = number
        self.edges: Final = edges
        self.box: Final = Box(edges)

    def surrounds(self, x: i64, y: i64) -> bool:
        """Whether the point is inside. On the outline, either answer may come."""
        box = self.box
        if x < box.left or x > box.right or y < box.top or y > box.bottom:
            return False
        inside = False
        for edge in self.edges:
            downward = edge.by > y
            if (edge.ay > y) != downward and (
                turn(edge.ax, edge.ay, edge.bx, edge.by, x, y) > 0
            ) == downward:
                inside = not inside
        return inside


class _Branch:
    """A box that holds either a few edges or two smaller branches."""

    def __init__(self, edges: list[Edge]) -> None:
        box = Box(edges)
        halves: list[_Branch] = []
        if len(edges) > _EDGES_IN_A_LEAF:
            is_wide = box.right - box.left > box.bottom - box.top
            ordered = sorted(edges, key=_middle_x if is_wide else _middle_y)
            half = len(ordered) // 2
            halves = [_Branch(ordered[:half]), _Branch(ordered[half:])]
        self.box: Final = box
        self.halves: Final = halves
        self.edges: Final[list[Edge]] = [] if halves else edges

    def is_far(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> bool:
        """True only if the whole box is further than `reach` from the segment ab."""
        box = self.box
        left, right = box.left - reach, box.right + reach
        if (ax < left and bx < left) or (ax > right and bx > right):
            return True
        top, bottom = box.top - reach, box.bottom + reach
        if (ay < top and by < top) or (ay > bottom and by > bottom):
            return True
        if (bx > ax) == (by > ay):
            return turn(ax, ay, bx, by, left, bottom) * turn(ax, ay, bx, by, right, top) > 0
        return turn(ax, ay, bx, by, left, top) * turn(ax, ay, bx, by, right, bottom) > 0

    def first(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> Edge | None:
        if self.is_far(ax, ay, bx, by, reach):
            return None
        for edge in self.edges:
            if edge.is_within(ax, ay, bx, by, reach):
                return edge
        for half in self.halves:
            found = half.first(ax, ay, bx, by, reach)
            if found is not None:
                return found
        return None

    def gather(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64, found: list[Edge]) -> None:
        if self.is_far(ax, ay, bx, by, reach):
            return
        for edge in self.edges:
            found.append(edge)
        for half in self.halves:
            half.gather(ax, ay, bx, by, reach, found)


def _middle_x(edge: Edge) -> int:
    return edge.ax + edge.bx


def _middle_y(edge: Edge) -> int:
    return edge.ay + edge.by


class Terrain:
    """Immutable. A disc may touch it; every answer is exact, for any radius above 0."""

    def __init__(self, polygons: list[Path]) -> None:
        pieces = [Piece(corners, number) for number, corners in enumerate(polygons)]
        edges = [edge for piece in pieces for edge in piece.edges]
        strips: dict[int, list[Piece]] = {}
        for piece in pieces:
            for strip in range(int(piece.box.left) // _STRIP, int(piece.box.right) // _STRIP + 1):
                strips.setdefault(strip, []).append(piece)
        self.pieces: Final = pieces
        self._strips: Final = strips
        self._tree: Final = _Branch(edges) if edges else None

    def edges_near(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> list[Edge]:
        """Every edge within `reach` of the segment ab, and some that are further."""
        found: list[Edge] = []
        if self._tree is not None:
            self._tree.gather(ax, ay, bx, by, reach, found)
        return found

    def swept(self, ax: i64, ay: i64, bx: i64, by: i64, radius: i64) -> Edge | None:
        """An edge that a disc would cut on its way from a to b, or None."""
        return None if self._tree is None else self._tree.first(ax, ay, bx, by, radius)

    def surrounding(self, x: i64, y: i64) -> Piece | None:
        """A piece that the point is inside, or None."""
        pieces = self._strips.get(int(x) // _STRIP)
        if pieces is not None:
            for piece in pieces:
                if piece.surrounds(x, y):
                    return piece
        return None

    def under(self, x: i64, y: i64, radius: i64) -> Piece | None:
        """A piece that a disc overlaps, or None."""
        edge = self.swept(x, y, x, y, radius)
        return self.surrounding(x, y) if edge is None else self.pieces[edge.piece]

    def holds(self, x: i64, y: i64, radius: i64) -> bool:
        """Whether a disc lies wholly inside a piece, and cuts no edge."""
        return self.swept(x, y, x, y, radius) is None and self.surrounding(x, y) is not None

    def self_crossing(self) -> Edge | None:
        """An edge that crosses another edge of the outline, or None."""
        for piece in self.pieces:
            for one in piece.edges:
                for two in self.edges_near(one.ax, one.ay, one.bx, one.by, 0):
                    if cross(one.ax, one.ay, one.bx, one.by, two.ax, two.ay, two.bx, two.by):
                        return one
        return None
