"""A roadmap: a graph of places where a base can stand, for rough distances over one map.

A grid of nodes covers the open ground, and a node off each terrain corner keeps narrow doors open.
"""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64, u8

from fireteam.games.arena.paths.heap import Heap
from fireteam.games.arena.paths.tangents import ObstacleCircle, convex_corners
from fireteam.games.arena.paths.vectors import norm, round_half_up, unit_vector
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import INCH, distance, squared

MOST_GRID_NODES: Final = 1200
NO_NODE: Final = -1
NO_LIMIT: Final = 1 << 24

# The table is also cut into pixels, 32 hundredths wide, that remember where a base can stand.
_PIXEL_BITS: Final = 5
_UNKNOWN: Final = 0
_FREE: Final = 1
_BLOCKED: Final = 2
_MIXED: Final = 3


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

    def squared_distance_to(self, x: float, y: float) -> float:
        return (x - self.real_x) * (x - self.real_x) + (y - self.real_y) * (y - self.real_y)


class _Link:
    """A straight way to a neighbour. It is tested for terrain only once a path would gain by it."""

    def __init__(self, to: i64, length: i64) -> None:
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
    """Shortest paths from a source: the node before each (or `NO_NODE`), and how far that is."""

    def __init__(self, count: i64) -> None:
        self.reached: Final[list[Site]] = []
        self.previous: Final = vec[i16]([NO_NODE] * count)
        self.length_to_previous: Final = vec[i32]([0] * count)


def _nearest_of(sites: list[Site], x: i64, y: i64) -> Site:
    best = sites[0]
    for site in sites:
        if squared(site.x - x, site.y - y) < squared(best.x - x, best.y - y):
            best = site
    return best


class Roadmap:
    """By node, `sites` has its site, and `xs` and `ys` its coordinates again for inner loops."""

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
        self._grid_nodes: Final = vec[i16]([NO_NODE] * (columns * rows))
        self._cells: Final = vec[vec[Site]]([vec[Site]() for _ in range(columns * rows)])
        self._nodes: Final[list[_Node]] = []
        across, down = (board.width >> _PIXEL_BITS) + 1, (board.height >> _PIXEL_BITS) + 1
        self._pixels_across: Final = across
        self._pixels: Final = vec[u8]([_UNKNOWN] * (across * down))
        self.sites = vec[Site]()
        self._add_grid()
        self._add_corridors()
        for piece in board.terrain.pieces:
            self._add_corners(convex_corners(list(piece.corners), board.radius))
        # On a map too cramped for any node, one stands in for all of it, and may be on terrain.
        self.has_real_nodes: Final[bool] = len(self.sites) > 0
        if not self.has_real_nodes:
            self._add(self._left, self._top, False, False)
        self.xs: Final = vec[float]([site.real_x for site in self.sites])
        self.ys: Final = vec[float]([site.real_y for site in self.sites])

    def node_at(self, x: i64, y: i64) -> i64:
        """The node that stands for a point on the table: a near one, on its side of any wall."""
        column, row, touching = self._column(x), self._row(y), squared(2 * self.board.radius, 0)
        # Two bases that overlap have no wall between them.
        node = i64(self._grid_nodes[row * self._columns + column])
        dx, dy = self._left + column * self.spacing - x, self._top + row * self.spacing - y
        if node != NO_NODE and squared(dx, dy) < touching:
            return node
        for site in self._cells[row * self._columns + column]:
            if squared(site.x - x, site.y - y) < touching:
                return site.node
        untried = self.within(x, y, 2 * self.spacing)
        fallback = _nearest_of(untried or list(self.sites), x, y)
        while untried:
            site = _nearest_of(untried, x, y)
            if self.board.terrain.edge_in_the_way(x, y, site.x, site.y, 1) is None:
                return site.node
            untried.remove(site)
        return fallback.node

    def within(self, x: i64, y: i64, reach: i64) -> list[Site]:
        """The nodes no further than `reach` in a straight line."""
        found = []
        first, last = self._column(x - reach), self._column(x + reach)
        for row in range(self._row(y - reach), self._row(y + reach) + 1):
            for cell in range(row * self._columns + first, row * self._columns + last + 1):
                for site in self._cells[cell]:
                    if squared(site.x - x, site.y - y) <= reach * reach:
                        found.append(site)
        return found

    def is_corner(self, node: i64) -> bool:
        return self._nodes[node].is_corner

    def hub_of(self, node: i64) -> i64:
        """The nearest hub that is one link away, or else the node itself."""
        hub, least = node, i64(0 if self._nodes[node].is_hub else NO_LIMIT)
        for link in self._links_of(node):
            if self._nodes[link.to].is_hub and link.length < least and self._is_open(node, link):
                hub, least = link.to, link.length
        return hub

    def paths_from(self, source: i64, limit: i64) -> PathTree:
        """Dijkstra's algorithm, as far as `limit`. The source is its own previous node."""
        count = len(self.sites)
        tree, queue = PathTree(count), Heap()
        lengths, is_settled = vec[i32]([i32(limit + 1)] * count), vec[bool]([False] * count)
        lengths[source], tree.previous[source] = 0, i16(source)
        queue.push(0.0, source)
        while queue.size:
            node = queue.pop()
            if is_settled[node]:
                continue
            is_settled[node], so_far = True, lengths[node]
            tree.reached.append(self.sites[node])
            for link in self._links_of(node):
                length = so_far + i32(link.length)
                if length < lengths[link.to] and self._is_open(node, link):
                    lengths[link.to] = length
                    tree.previous[link.to], tree.length_to_previous[link.to] = i16(node), so_far
                    queue.push(float(length), link.to)
        return tree

    def is_straight(self, start: Site, x: i64, y: i64) -> bool:
        """Whether terrain lets a base slide from the site to the point."""
        return self.board.terrain.edge_in_the_way(start.x, start.y, x, y, self.board.radius) is None

    def is_free(self, x: i64, y: i64) -> bool:
        """Whether a base there is on the table and off the terrain."""
        if not self.board.is_on_table(x, y):
            return False
        pixel = (y >> _PIXEL_BITS) * self._pixels_across + (x >> _PIXEL_BITS)
        if self._pixels[pixel] == _UNKNOWN:
            self._pixels[pixel] = self._pixel_at(x, y)
        state = self._pixels[pixel]
        return not self.board.is_on_terrain(x, y) if state == _MIXED else state == _FREE

    def _pixel_at(self, x: i64, y: i64) -> u8:
        """Whether a base is free, or on terrain, wherever its centre is in this point's pixel."""
        terrain, radius, half = self.board.terrain, self.board.radius, i64(1 << (_PIXEL_BITS - 1))
        x, y, margin = (x & -2 * half) + half, (y & -2 * half) + half, half * 3 // 2
        if terrain.piece_under(x, y, radius + margin) is None:
            return _FREE
        is_blocked = radius > margin and terrain.piece_under(x, y, radius - margin) is not None
        return _BLOCKED if is_blocked else _MIXED

    def _is_open(self, node: i64, link: _Link) -> bool:
        if not link.is_tested:
            link.is_open = self.is_straight(
                self.sites[node], self.sites[link.to].x, self.sites[link.to].y
            )
            link.is_tested = True
        return link.is_open

    def _links_of(self, number: i64) -> vec[_Link]:
        node = self._nodes[number]
        if len(node.links) == 0:
            site, links = self.sites[number], vec[_Link]()
            # As far as a knight's move: a path is then at most 3% longer than a straight line.
            for other in self.within(site.x, site.y, self.spacing * 23 // 10) + node.along_outline:
                if other is not site:
                    length = round_half_up(site.distance_to(other))
                    links = append(links, _Link(other.node, length))
            node.links = links
        return node.links

    def _column(self, x: i64) -> i64:
        return min(max(x - self._left + (self.spacing >> 1), 0) // self.spacing, self._columns - 1)

    def _row(self, y: i64) -> i64:
        return min(max(y - self._top + (self.spacing >> 1), 0) // self.spacing, self._rows - 1)

    def _add(self, x: i64, y: i64, is_corner: bool, is_hub: bool) -> Site:
        site, cell = Site(x, y, len(self.sites)), self._row(y) * self._columns + self._column(x)
        self.sites = append(self.sites, site)
        self._cells[cell] = append(self._cells[cell], site)
        self._nodes.append(_Node(is_corner, is_hub))
        return site

    def _add_grid(self) -> None:
        for row in range(self._rows):
            for column in range(self._columns):
                x, y = self._left + column * self.spacing, self._top + row * self.spacing
                if self.is_free(x, y):
                    site = self._add(x, y, False, column % 3 == 1 and row % 3 == 1)
                    self._grid_nodes[row * self._columns + column] = i16(site.node)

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
                    if blocked[beyond] and self.is_free(half_x, half_y):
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
            if not is_crowded and self.is_free(x, y):
                ring.append(self._add(x, y, True, False))
        for index, site in enumerate(ring):
            self._nodes[site.node].along_outline.append(ring[index - 1])
            self._nodes[ring[index - 1].node].along_outline.append(site)
