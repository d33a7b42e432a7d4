"""All of one map's tables, filled as they are asked for.

They heed terrain only, and whatever they suggest is then put to the rules. Every entry depends on
the map alone, so play is the same whether the tables are empty or full.
"""

from __future__ import annotations

from bisect import bisect_left
from functools import lru_cache
from math import floor, sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.paths.roadmap import NO_LIMIT, PathTree, Roadmap
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.rules.geometry.plane import Path, distance
from fireteam.games.arena.tactics.listed.move_range import MoveRange
from fireteam.games.arena.tactics.listed.visibility import (
    NO,
    UNKNOWN,
    YES,
    Visibility,
    answer_in,
    new_row,
    set_answer,
)

MOST_BYTES: Final = 16_000_000
"""A map's move ranges, threat zones and path trees are dropped when they take about this much.

A process may hold the tables of its last eight set-ups, and must stay under 200 MB.
"""


class ThreatZone:
    """The nodes that a unit could have in sight and within `reach`, after one move."""

    def __init__(self, visibility: Visibility, moves: MoveRange, reach: i64) -> None:
        roadmap = visibility.roadmap
        diagonal = distance(0, 0, roadmap.board.width, roadmap.board.height)
        self._visibility: Final = visibility
        self._vantage_points: Final = moves.vantage_points
        self._too_far: Final[float] = _least_square_beyond(reach + roadmap.spacing, diagonal / 250)
        self._row: Final = new_row(len(roadmap.sites))

    def covers(self, node: i64) -> bool:
        known = answer_in(self._row, node)
        if known != UNKNOWN:
            return known == YES
        is_covered = self._work_out(node)
        set_answer(self._row, node, is_covered)
        return is_covered

    def _work_out(self, node: i64) -> bool:
        """Any vantage point will do, so sight is tested only if none is known to have it."""
        visibility, in_doubt = self._visibility, i64(0)
        row, xs, ys = visibility.rows[node], visibility.roadmap.xs, visibility.roadmap.ys
        points, x, y = self._vantage_points, xs[node], ys[node]
        for number in range(len(points)):
            point = i64(points[number])
            known = answer_in(row, point)
            if known != NO:
                dx, dy = xs[point] - x, ys[point] - y
                if dx * dx + dy * dy < self._too_far:
                    if known == YES:
                        return True
                    in_doubt |= 1 << number
        while in_doubt:
            if visibility.sees(node, i64(points[lowest_bit(in_doubt)])):
                return True
            in_doubt &= in_doubt - 1
        return False


@lru_cache(256)
def _least_square_beyond(reach: int, resolution: float) -> float:
    """The least squared distance whose root, rounded down by `resolution`, is beyond `reach`."""

    def is_beyond(square: int) -> bool:
        away = sqrt(square)
        return away > reach and floor(away / resolution) * resolution > reach

    return float(bisect_left(range(1 << 30), True, key=is_beyond))


class MapTables:
    """A kind of mover has an array of move ranges by node, and a kind of shooter one of zones."""

    def __init__(self, board: Board) -> None:
        self.roadmap: Final = Roadmap(board)
        self.visibility: Final = Visibility(self.roadmap)
        self._nodes: Final = len(self.roadmap.sites)
        self._move_ranges: Final[dict[int, vec[MoveRange | None]]] = {}
        self._threat_zones: Final[dict[int, vec[ThreatZone | None]]] = {}
        self._path_trees = vec[PathTree | None]([None] * len(self.roadmap.sites))
        self._bytes: i64 = 0

    def move_range(self, node: i64, length: i64, over_terrain: bool) -> MoveRange:
        kind = 2 * length + (1 if over_terrain else 0)
        by_node = self._move_ranges.get(kind)
        if by_node is None:
            self._make_room(8 * self._nodes)
            by_node = self._move_ranges[kind] = vec[MoveRange | None]([None] * self._nodes)
        moves = by_node[node]
        if moves is None:
            moves = MoveRange(self.roadmap, self.roadmap.sites[node], length, over_terrain)
            by_node[node] = moves
            self._make_room(3 * len(moves.nodes) + 500)
        return moves

    def threat_zone(self, node: i64, length: i64, over_terrain: bool, reach: i64) -> ThreatZone:
        kind = 2 * (length << 20 | reach) + (1 if over_terrain else 0)
        by_node = self._threat_zones.get(kind)
        if by_node is None:
            self._make_room(8 * self._nodes)
            by_node = self._threat_zones[kind] = vec[ThreatZone | None]([None] * self._nodes)
        zone = by_node[node]
        if zone is None:
            zone = ThreatZone(self.visibility, self.move_range(node, length, over_terrain), reach)
            by_node[node] = zone
            self._make_room(self._nodes // 4 + 400)
        return zone

    def paths_to(self, node: i64) -> PathTree:
        """The shortest paths from everywhere to the node's hub."""
        tree = self._path_trees[node]
        if tree is None:
            hub = self.roadmap.hub_of(node)
            tree = self.roadmap.paths_from(hub, NO_LIMIT) if hub == node else self.paths_to(hub)
            self._make_room(9 * self._nodes if hub == node else 0)
            self._path_trees[node] = tree
        return tree

    def _make_room(self, size: i64) -> None:
        self._bytes += size
        if self._bytes > MOST_BYTES:
            self._bytes = size
            self._move_ranges.clear()
            self._threat_zones.clear()
            self._path_trees = vec[PathTree | None]([None] * self._nodes)


def tables_of(board: Board) -> MapTables:
    """Every set-up builds its own board, but those of one map share their tables."""
    outlines = tuple([piece.corners for piece in board.terrain.pieces])
    return _tables_of_shape(board.width, board.height, board.radius, outlines)


@lru_cache(4)
def _tables_of_shape(width: int, height: int, radius: int, outlines: tuple[Path, ...]) -> MapTables:
    return MapTables(Board(width, height, radius, list(outlines), []))
