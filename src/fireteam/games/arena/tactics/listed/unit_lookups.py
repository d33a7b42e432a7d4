"""A unit where it stands, with the rows of the map's tables that answer questions about it."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.arena.paths.roadmap import NO_NODE, PathTree, Site
from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.config import GameConfig
from fireteam.games.arena.rules.geometry.plane import squared
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.tactics.listed.map_tables import MapTables, tables_of
from fireteam.games.arena.tactics.listed.visibility import UNKNOWN, YES, answer_in


class LocatedUnit:
    """It depends only on the unit's class and point, so it serves any position that has those.

    A question about a point gives the node that stands for the point as well.
    """

    def __init__(self, tables: MapTables, unit: Unit) -> None:
        kind, roadmap = unit.kind, tables.roadmap
        node, reach = roadmap.node_at(unit.x, unit.y), kind.attack.range + 2 * roadmap.board.radius
        self.index: Final = unit.index
        self.dice: Final = float(kind.attack.dice)
        self.site: Final = Site(unit.x, unit.y, node)
        # From centre to centre: its range from where it stands, and after a move.
        self.reach: Final = float(reach)
        self.reach_after_move: Final = float(reach + kind.longest_move)
        self._tables: Final = tables
        self._sight: Final = tables.visibility.rows[node]
        self._zone: Final = tables.threat_zone(
            node, kind.longest_move, kind.can_cross_terrain, reach
        )
        self._near_square: Final = float(squared(4 * roadmap.spacing, 0))
        self._paths: PathTree | None = None

    def sees(self, node: i64) -> bool:
        known = answer_in(self._sight, node)
        if known == UNKNOWN:
            return self._tables.visibility.sees(self.site.node, node)
        return known == YES

    def has_shot_at(self, x: float, y: float, node: i64) -> bool:
        """From where it stands."""
        return self.site.squared_distance_to(x, y) <= self.reach * self.reach and self.sees(node)

    def threatens(self, x: float, y: float, node: i64) -> bool:
        """Whether it could shoot there in its next turn, after a move if need be."""
        if self.site.squared_distance_to(x, y) > self.reach_after_move * self.reach_after_move:
            return False
        return self.has_shot_at(x, y, node) or self._zone.covers(node)

    def walk_from(self, x: float, y: float, node: i64) -> float:
        """About how far a walk to it is. Where there is no way, the straight distance."""
        square = self.site.squared_distance_to(x, y)
        # Paths end at a hub, so the last stretch is better measured directly.
        if square < self._near_square and self.sees(node):
            return sqrt(square)
        paths = self._paths
        if paths is None:
            paths = self._paths = self._tables.paths_to(self.site.node)
        via, rest = paths.previous(node), float(paths.length_to_previous(node))
        if via == NO_NODE:
            return sqrt(square)
        roadmap = self._tables.roadmap
        return max(sqrt(square), norm(roadmap.xs[via] - x, roadmap.ys[via] - y) + rest)

    def walk_from_site(self, site: Site) -> float:
        return self.walk_from(site.real_x, site.real_y, site.node)


POINT_GOALS: Final = 5
"""The point's centre, and four places on its rim."""


def _goals(tables: MapTables, config: GameConfig) -> vec[LocatedUnit]:
    """Each as a unit that stands there, so that a move can approach it as it would an enemy."""
    board, places = config.board, []
    point = board.point
    if point is not None:
        for dx, dy in [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]:
            places.append((point.x + dx * point.radius, point.y + dy * point.radius))
    places += [(pack.x, pack.y) for pack in board.health_packs]
    goals, marker = vec[LocatedUnit](), Unit(config.roster[0])
    for x, y in places:
        marker.x = min(max(x, board.radius), board.width - board.radius)
        marker.y = min(max(y, board.radius), board.height - board.radius)
        goals = append(goals, LocatedUnit(tables, marker))
    return goals


class Locator:
    """A set-up's tables, and where each of its units was last found.

    Its `goals` are the places worth moving to: the `POINT_GOALS` if any, and then each health pack.
    """

    def __init__(self, config: GameConfig) -> None:
        self.tables: Final = tables_of(config.board)
        self.goals: Final = _goals(self.tables, config)
        self._latest: Final = vec[LocatedUnit | None]([None] * len(config.roster))

    def locate(self, unit: Unit) -> LocatedUnit:
        located = self._latest[unit.index]
        if located is None or located.site.x != unit.x or located.site.y != unit.y:
            located = LocatedUnit(self.tables, unit)
            self._latest[unit.index] = located
        return located

    def team(self, state: ArenaState, side: i64) -> vec[LocatedUnit]:
        """That side's units on the table, in the roster's order."""
        team = vec[LocatedUnit](capacity=len(state.units))
        for unit in state.units:
            if unit.on_table and unit.side == side:
                team = append(team, self.locate(unit))
        return team


@lru_cache(8)
def locator_of(config: GameConfig) -> Locator:
    return Locator(config)
