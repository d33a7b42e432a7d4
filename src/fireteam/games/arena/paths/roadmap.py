"""A roadmap: a graph of places where a base can stand, for rough distances over one map.

A grid of nodes covers the open ground, and a node off each terrain corner keeps narrow doors open.
"""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64, u8

from fireteam.games.arena.paths.heap import Heap
from fireteam.games.arena.paths.passages import passage_points
from fireteam.games.arena.paths.tangents import ObstacleCircle, convex_corners
from fireteam.games.arena.paths.vectors import norm, round_half_up, unit_vector
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import INCH, distance, squared

MOST_GRID_NODES: Final = 1200
NO_NODE: Final = -1
NO_LIMIT: Final = 1 << 24
_LOW_BITS: Final = 15

# The table is also cut into pixels, 32 hundredths wide, that remember where a base can stand.
_PIXEL_BITS: Final = 5
# What is known of a pixel or a link.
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


class _Links:
    """The straight ways from a node. Each is tested for terrain only once a path would gain by it.

    They are kept in arrays because a map crowded with corners has millions.
    """

    def __init__(self, start: Site, ends: list[Site]) -> None:
        self.ends: Final = vec[i16]([i16(end.node) for end in ends])
        self.lengths: Final = vec[i16]([i16(round_half_up(start.distance_to(end))) for end in ends])
        self.states: Final = vec[u8]([_UNKNOWN] * len(ends))


class _Node:
    def __init__(self, is_hub: bool) -> None:
        # One grid node in nine. Long paths are measured to hubs only, so few tables serve all.
        self.is_hub: Final = is_hub
        self.along_outline: Final[list[Site]] = []
        self.links: _Links | None = None


class PathTree:
    """Shortest paths from a source to the nodes `reached`, which are listed nearest first."""

    def __init__(self, reached: vec[i16], previous: vec[i16], lengths: vec[i32]) -> None:
        is_long = lengths[i64(reached[-1])] >= 1 << _LOW_BITS
        high_count: i64 = len(previous) if is_long else 0
        pairs = vec[i16]([NO_NODE] * (2 * len(previous)))
        high_bits = vec[i16]([0] * high_count)
        for each in reached:
            node = i64(each)
            length = i64(lengths[i64(previous[node])])
            pairs[2 * node], pairs[2 * node + 1] = previous[node], i16(length % (1 << _LOW_BITS))
            if is_long:
                high_bits[node] = i16(length >> _LOW_BITS)
        self.reached: Final = reached
        # By node, the one before it and the low bits of the length to that. Trees are read so
        # often that they must be small enough for the processor's cache.
        self._pairs: Final = pairs
        self._high_bits: Final = high_bits

    def previous(self, node: i64) -> i64:
        """The node before this one on its path, or `NO_NODE`."""
        return i64(self._pairs[2 * node])

    def length_to_previous(self, node: i64) -> i64:
        low = i64(self._pairs[2 * node + 1])
        return low + (i64(self._high_bits[node]) << _LOW_BITS) if len(self._high_bits) else low


def _nearest_of(sites: list[Site], x: i64, y: i64) -> Site:
    best = sites[0]
    for site in sites:
        if squared(site.x - x, site.y - y) < squared(best.x - x, best.y - y):
            best = site
    return best


class Roadmap:
    """By node, `sites` has its site, and `xs` and `ys` its coordinates again for inner loops.

    With `has_passages`, there are also nodes through every gap that a base only just fits.
    """

    def __init__(self, board: Board, has_passages: bool = False) -> None:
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
        self._nodes = vec[_Node]()
        across, down = (board.width >> _PIXEL_BITS) + 1, (board.height >> _PIXEL_BITS) + 1
        self._pixels_across: Final = across
        self._pixels: Final = vec[u8]([_UNKNOWN] * (across * down))
        self.sites = vec[Site]()
        self._add_grid()
        self._add_corridors()
        self._first_corner: Final[i64] = len(self.sites)
        for piece in board.terrain.pieces:
            self._add_corners(convex_corners(list(piece.corners), board.radius))
        if has_passages:
            for x, y in passage_points(board, spacing):
                self._add(x, y, False)
        # On a map too cramped for any node, one stands in for all of it, and may be on terrain.
        self.has_real_nodes: Final[bool] = len(self.sites) > 0
        if not self.has_real_nodes:
            self._add(self._left, self._top, False)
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
        return node >= self._first_corner

    def hub_of(self, node: i64) -> i64:
        """The nearest hub that is one link away, or else the node itself."""
        hub, least = node, i64(0 if self._nodes[node].is_hub else NO_LIMIT)
        links = self._links_of(node)
        for link in range(len(links.ends)):
            end, length = i64(links.ends[link]), i64(links.lengths[link])
            if self._nodes[end].is_hub and length < least and self._is_open(node, links, link):
                hub, least = end, length
        return hub

    def paths_from(self, source: i64, limit: i64) -> PathTree:
        """Dijkstra's algorithm, as far as `limit`. The source is its own previous node."""
        count, queue = len(self.sites), Heap()
        reached, previous = vec[i16](capacity=32), vec[i16]([NO_NODE] * count)
        lengths, is_settled = vec[i32]([i32(limit + 1)] * count), vec[bool]([False] * count)
        lengths[source], previous[source] = 0, i16(source)
        queue.push(0.0, source)
        while queue.size:
            node = queue.pop()
            if is_settled[node]:
                continue
            is_settled[node], so_far = True, lengths[node]
            reached, links = append(reached, i16(node)), self._links_of(node)
            for link in range(len(links.ends)):
                end, length = i64(links.ends[link]), so_far + i32(links.lengths[link])
                if length < lengths[end] and self._is_open(node, links, link):
                    lengths[end], previous[end] = length, i16(node)
                    queue.push(float(length), end)
        return PathTree(reached, previous, lengths)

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

    def _is_open(self, node: i64, links: _Links, link: i64) -> bool:
        if links.states[link] == _UNKNOWN:
            end = self.sites[i64(links.ends[link])]
            is_open = self.is_straight(self.sites[node], end.x, end.y)
            links.states[link] = _FREE if is_open else _BLOCKED
        return links.states[link] == _FREE

    def _links_of(self, number: i64) -> _Links:
        node = self._nodes[number]
        links = node.links
        if links is None:
            site = self.sites[number]
            # As far as a knight's move: a path is then at most 3% longer than a straight line.
            near = self.within(site.x, site.y, self.spacing * 23 // 10) + node.along_outline
            links = node.links = _Links(site, [other for other in near if other is not site])
        return links

    def _column(self, x: i64) -> i64:
        return min(max(x - self._left + (self.spacing >> 1), 0) // self.spacing, self._columns - 1)

    def _row(self, y: i64) -> i64:
        return min(max(y - self._top + (self.spacing >> 1), 0) // self.spacing, self._rows - 1)

    def _add(self, x: i64, y: i64, is_hub: bool) -> Site:
        site, cell = Site(x, y, len(self.sites)), self._row(y) * self._columns + self._column(x)
        self.sites = append(self.sites, site)
        self._cells[cell] = append(self._cells[cell], site)
        self._nodes = append(self._nodes, _Node(is_hub))
        return site

    def _add_grid(self) -> None:
        for row in range(self._rows):
            for column in range(self._columns):
                x, y = self._left + column * self.spacing, self._top + row * self.spacing
                if self.is_free(x, y):
                    site = self._add(x, y, column % 3 == 1 and row % 3 == 1)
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
                        self._add(half_x, half_y, False)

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
                ring.append(self._add(x, y, False))
        for index, site in enumerate(ring):
            self._nodes[site.node].along_outline.append(ring[index - 1])
            self._nodes[ring[index - 1].node].along_outline.append(site)
