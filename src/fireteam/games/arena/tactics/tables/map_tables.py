"""All of one map's tables, filled as they are asked for.

They heed terrain only, and whatever they suggest is then put to the rules. Every entry depends on
the map alone, so play is the same whether the tables are empty or full.
"""

from __future__ import annotations

from functools import lru_cache
from math import floor, inf
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.arena.paths.roadmap import PathTree, Roadmap
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import Path, distance
from fireteam.games.arena.tactics.tables.move_range import MoveRange
from fireteam.games.arena.tactics.tables.visibility import NO, UNKNOWN, YES, Visibility

MOST_BYTES: Final = 24_000_000
"""A map's move ranges, threat zones and path trees are dropped when they take about this much."""


class ThreatZone:
    """The nodes that a unit could have in sight and within `reach`, after one move."""

    def __init__(self, visibility: Visibility, moves: MoveRange, reach: i64) -> None:
        board = visibility.roadmap.board
        self._visibility: Final = visibility
        self._vantage_points: Final = moves.vantage_points
        self._reach: Final = float(reach + visibility.roadmap.spacing)
        # Distances are rounded down to a multiple of this.
        self._resolution: Final = distance(0, 0, board.width, board.height) / 250.0
        self._known: Final = vec[u8]([UNKNOWN] * len(moves.includes))

    def covers(self, node: i64) -> bool:
        known = self._known[node]
        return self._work_out(node) if known == UNKNOWN else known == YES

    def _work_out(self, node: i64) -> bool:
        target, resolution = self._visibility.roadmap.sites[node], self._resolution
        for point in self._vantage_points:
            away = float(floor(point.distance_to(target) / resolution)) * resolution
            if away <= self._reach and self._visibility.sees(point.node, node):
                self._known[node] = YES
                return True
        self._known[node] = NO
        return False


class MapTables:
    def __init__(self, board: Board) -> None:
        self.roadmap: Final = Roadmap(board)
        self.visibility: Final = Visibility(self.roadmap)
        self._nodes: Final[i64] = len(self.roadmap.sites)
        self._move_ranges: Final[dict[int, MoveRange]] = {}
        self._threat_zones: Final[dict[int, ThreatZone]] = {}
        self._path_trees: Final[dict[int, PathTree]] = {}
        self._bytes: i64 = 0

    def move_range(self, node: i64, length: i64, over_terrain: bool) -> MoveRange:
        key = _key(node, length, over_terrain)
        moves = self._move_ranges.get(key)
        if moves is None:
            moves = MoveRange(self.roadmap, self.roadmap.sites[node], length, over_terrain)
            self._make_room(self._nodes + 8 * len(moves.sites) + 1200)
            self._move_ranges[key] = moves
        return moves

    def threat_zone(self, node: i64, length: i64, over_terrain: bool, reach: i64) -> ThreatZone:
        key = _key(node, length, over_terrain) * 100_003 + reach
        zone = self._threat_zones.get(key)
        if zone is None:
            zone = ThreatZone(self.visibility, self.move_range(node, length, over_terrain), reach)
            self._make_room(self._nodes + 400)
            self._threat_zones[key] = zone
        return zone

    def paths_to(self, node: i64) -> PathTree:
        """The shortest paths from everywhere to the node's hub."""
        tree = self._path_trees.get(node)
        if tree is None:
            hub = self.roadmap.hub_of(node)
            tree = self._path_trees.get(hub)
            if tree is None:
                tree = self.roadmap.paths_from(hub, inf)
                self._make_room(20 * self._nodes)
            self._path_trees[node] = self._path_trees[hub] = tree
        return tree

    def _make_room(self, size: i64) -> None:
        self._bytes += size
        if self._bytes > MOST_BYTES:
            self._bytes = size
            self._move_ranges.clear()
            self._threat_zones.clear()
            self._path_trees.clear()


def _key(node: i64, length: i64, over_terrain: bool) -> i64:
    """No map has 100,003 nodes, and no weapon reaches that far."""
    return (2 * length + (1 if over_terrain else 0)) * 100_003 + node


def tables_of(board: Board) -> MapTables:
    """Every set-up builds its own board, but those of one map share their tables."""
    outlines = tuple([piece.corners for piece in board.terrain.pieces])
    return _tables_of_shape(board.width, board.height, board.radius, outlines)


@lru_cache(4)
def _tables_of_shape(width: int, height: int, radius: int, outlines: tuple[Path, ...]) -> MapTables:
    return MapTables(Board(width, height, radius, list(outlines), []))
