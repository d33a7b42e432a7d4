"""A roadmap: a graph of places where a base can stand, for rough distances over one map.

A grid of nodes covers the open ground, and a node off each terrain corner keeps narrow doors open.
"""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr

from fireteam.games.arena.paths.heap import Heap
from fireteam.games.arena.paths.tangents import ObstacleCircle, convex_corners
from fireteam.games.arena.paths.vectors import norm, round_half_up, unit_vector
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import INCH, distance, squared

MOST_GRID_NODES: Final = 1200
NO_NODE: Final = -1


@mypyc_attr(acyclic=True)
class Site:
    """A point, and the number of the roadmap node that stands for it in the map's tables."""

    def __init__(self, x: i64, y: i64, node: i64) -> None:
        self.x: Final = x
        self.y: Final = y
        self.node: Final = node
        # Compiled code is slow to turn an integer into a float, so that is done once.
        self.real_x: Final = float(x)
        self.real_y: Final = float(y)

    def distance_to(self, other: Site) -> float:
        return norm(other.real_x - self.real_x, other.real_y - self.real_y)

    def squared_distance_to(self, other: Site) -> i64:
        return squared(other.x - self.x, other.y - self.y)


@mypyc_attr(acyclic=True)
class _Link:
    """A straight way to a neighbour. It is tested for terrain only once a path would gain by it."""

    def __init__(self, to: i64, length: float) -> None:
        self.to: Final = to
        self.length: Final = length
        self.is_tested = False
        self.is_open = False


class _Node:
    def __init__(self, is_corner: bool, is_hub: bool) -> None:
        self.is_corner: Final = is_corner
        # One grid node in nine. Long paths are measured to hubs only, so few tables serve all.
        self.is_hub: Final = is_hub
        self.along_outline: Final[list[Site]] = []
        self.links = vec[_Link]()


class PathTree:
    """Shortest paths from one node: by node, the length and the node before it, or `NO_NODE`."""

    def __init__(self, count: i64) -> None:
        self.reached: Final[list[Site]] = []
        self.lengths: Final = vec[float]([math.inf] * count)
        self.previous: Final = vec[i32]([NO_NODE] * count)


def _nearest_of(sites: list[Site], x: i64, y: i64) -> Site:
    best = sites[0]
    for site in sites:
        if squared(site.x - x, site.y - y) < squared(best.x - x, best.y - y):
            best = site
    return best


class Roadmap:
    """`sites` has each node's own site, by number."""

    def __init__(self, board: Board) -> None:
        area = board.width * board.height
        spacing = max(INCH, math.ceil(math.sqrt(area / MOST_GRID_NODES)))
        columns = max(board.width - 2 * board.radius, 0) // spacing + 1
        rows = max(board.height - 2 * board.radius, 0) // spacing + 1
        self.board: Final = board
        self.spacing: Final[i64] = spacing
        self._columns: Final[i64] = columns
        self._rows: Final[i64] = rows
        # Centred, so that a symmetric map has symmetric nodes.
        self._left: Final[i64] = (board.width - (columns - 1) * spacing) // 2
        self._top: Final[i64] = (board.height - (rows - 1) * spacing) // 2
        self._column_at: Final = _nearest_lines(self._left, spacing, columns, board.width)
        self._row_at: Final = _nearest_lines(self._top, spacing, rows, board.height)
        self._cells: Final = vec[vec[Site]]([vec[Site]() for _ in range(columns * rows)])
        self._nodes: Final[list[_Node]] = []
        self.sites = vec[Site]()
        self._add_grid()
        self._add_corridors()
        for piece in board.terrain.pieces:
            self._add_corners(convex_corners(list(piece.corners), board.radius))
        # On a map too cramped for any node, one stands in for all of it, and may be on terrain.
        self.has_real_nodes: Final[bool] = len(self.sites) > 0
        if not self.has_real_nodes:
            self._add(self._left, self._top, False, False)

    def site_at(self, x: i64, y: i64) -> Site:
        """A point on the table, with a node near it and on its side of any wall."""
        for site in self._cells[self._cell_at(x, y)]:
            # Two bases that overlap have no wall between them.
            if squared(site.x - x, site.y - y) < squared(2 * self.board.radius, 0):
                return site if site.x == x and site.y == y else Site(x, y, site.node)
        untried = self.within(x, y, 2 * self.spacing)
        fallback = _nearest_of(untried or list(self.sites), x, y)
        while untried:
            site = _nearest_of(untried, x, y)
            if self.board.terrain.swept(x, y, site.x, site.y, 1) is None:
                return Site(x, y, site.node)
            untried.remove(site)
        return Site(x, y, fallback.node)

    def within(self, x: i64, y: i64, reach: i64) -> list[Site]:
        """The nodes no further than `reach` in a straight line."""
        found = []
        first, last = _clamped(self._column_at, x - reach), _clamped(self._column_at, x + reach)
        top, bottom = _clamped(self._row_at, y - reach), _clamped(self._row_at, y + reach)
        for row in range(top, bottom + 1):
            for cell in range(row * self._columns + first, row * self._columns + last + 1):
                for site in self._cells[cell]:
                    if squared(site.x - x, site.y - y) <= reach * reach:
                        found.append(site)
        return found

    def is_corner(self, node: i64) -> bool:
        return self._nodes[node].is_corner

    def hub_of(self, node: i64) -> i64:
        """The nearest hub that is one link away, or else the node itself."""
        hub, least = node, 0.0 if self._nodes[node].is_hub else math.inf
        for link in self._links_of(node):
            if self._nodes[link.to].is_hub and link.length < least and self._is_open(node, link):
                hub, least = link.to, link.length
        return hub

    def paths_from(self, source: i64, limit: float) -> PathTree:
        """Dijkstra's algorithm, as far as `limit`. The source is its own previous node."""
        tree, queue = PathTree(len(self.sites)), Heap()
        lengths, previous, is_settled = (
            tree.lengths,
            tree.previous,
            vec[bool]([False] * len(self.sites)),
        )
        lengths[source], previous[source] = 0.0, i32(source)
        queue.push(0.0, source)
        while queue.size:
            node = queue.pop()
            if is_settled[node]:
                continue
            is_settled[node] = True
            tree.reached.append(self.sites[node])
            for link in self._links_of(node):
                length = lengths[node] + link.length
                if length < lengths[link.to] and length <= limit and self._is_open(node, link):
                    lengths[link.to], previous[link.to] = length, i32(node)
                    queue.push(length, link.to)
        return tree

    def is_straight(self, a: Site, b: Site) -> bool:
        """Whether terrain lets a base slide from one to the other."""
        return self.board.terrain.swept(a.x, a.y, b.x, b.y, self.board.radius) is None

    def _is_open(self, node: i64, link: _Link) -> bool:
        if not link.is_tested:
            link.is_open = self.is_straight(self.sites[node], self.sites[link.to])
            link.is_tested = True
        return link.is_open

    def _links_of(self, number: i64) -> vec[_Link]:
        node = self._nodes[number]
        if len(node.links) == 0:
            site, links = self.sites[number], vec[_Link]()
            # As far as a knight's move: a path is then at most 3% longer than a straight line.
            for other in self.within(site.x, site.y, self.spacing * 23 // 10) + node.along_outline:
                if other is not site:
                    length = float(round_half_up(site.distance_to(other)))
                    links = append(links, _Link(other.node, length))
            node.links = links
        return node.links

    def _cell_at(self, x: i64, y: i64) -> i64:
        return _clamped(self._row_at, y) * self._columns + _clamped(self._column_at, x)

    def _is_free(self, x: i64, y: i64) -> bool:
        return self.board.is_on_table(x, y) and not self.board.is_on_terrain(x, y)

    def _add(self, x: i64, y: i64, is_corner: bool, is_hub: bool) -> Site:
        site, cell = Site(x, y, len(self.sites)), self._cell_at(x, y)
        self.sites = append(self.sites, site)
        self._cells[cell] = append(self._cells[cell], site)
        self._nodes.append(_Node(is_corner, is_hub))
        return site

    def _add_grid(self) -> None:
        for row in range(self._rows):
            for column in range(self._columns):
                x, y = self._left + column * self.spacing, self._top + row * self.spacing
                if self._is_free(x, y):
                    self._add(x, y, False, column % 3 == 1 and row % 3 == 1)

    def _add_corridors(self) -> None:
        """Nodes half way between two blocked grid points, where a corridor runs between them."""
        blocked = [len(cell) == 0 for cell in self._cells]
        for cell in range(len(blocked)):
            row, column = cell // self._columns, cell % self._columns
            x, y = self._left + column * self.spacing, self._top + row * self.spacing
            for across, down in [(1, 0), (0, 1)]:
                if blocked[cell] and column + across < self._columns and row + down < self._rows:
                    half_x, half_y = x + across * self.spacing // 2, y + down * self.spacing // 2
                    beyond = cell + across + down * self._columns
                    if blocked[beyond] and self._is_free(half_x, half_y):
                        self._add(half_x, half_y, False, False)

    def _add_corners(self, corners: list[ObstacleCircle]) -> None:
        """A node off each corner, where the lines that skirt its two edges meet."""
        ring: list[Site] = []
        for corner in corners:
            back, ahead = corner.back, corner.ahead
            out_x, out_y = unit_vector(-back[0] - ahead[0], -back[1] - ahead[1])
            away = (corner.radius + 1.0) / max(abs(out_x * back[1] - out_y * back[0]), 0.3)
            x, y = round_half_up(corner.x + out_x * away), round_half_up(corner.y + out_y * away)
            is_crowded = bool(ring) and distance(x, y, ring[-1].x, ring[-1].y) < corner.radius
            if not is_crowded and self._is_free(x, y):
                ring.append(self._add(x, y, True, False))
        for index, site in enumerate(ring):
            self._nodes[site.node].along_outline.append(ring[index - 1])
            self._nodes[ring[index - 1].node].along_outline.append(site)


def _nearest_lines(first: int, spacing: int, count: int, extent: int) -> vec[i32]:
    """For each coordinate from 0 to `extent`, the number of the nearest of `count` grid lines."""
    lines = [(at - first + spacing // 2) // spacing for at in range(extent + 1)]
    return vec[i32]([min(max(line, 0), count - 1) for line in lines])


def _clamped(table: vec[i32], at: i64) -> i64:
    return i64(table[min(max(at, 0), len(table) - 1)])
