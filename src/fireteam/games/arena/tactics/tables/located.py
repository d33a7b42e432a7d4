"""A unit where it stands, with the rows of the map's tables that answer questions about it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.arena.paths.roadmap import NO_NODE, PathTree, Site
from fireteam.games.arena.rules.config import GameConfig
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.tactics.tables.map_tables import MapTables, tables_of
from fireteam.games.arena.tactics.tables.visibility import UNKNOWN, YES


class LocatedUnit:
    """It depends only on the unit's class and point, so it serves any position that has those."""

    def __init__(self, tables: MapTables, unit: Unit) -> None:
        kind, site = unit.kind, tables.roadmap.site_at(unit.x, unit.y)
        reach: i64 = kind.attack.range + 2 * tables.roadmap.board.radius
        self.index: Final[i64] = unit.index
        self.kind: Final = kind
        self.site: Final = site
        # From centre to centre: its range from where it stands, and after a move.
        self.reach: Final = reach
        self.reach_after_move: Final[i64] = reach + kind.longest_move
        self._tables: Final = tables
        self._sight: Final = tables.visibility.row(site.node)
        self._zone: Final = tables.threat_zone(
            site.node, kind.longest_move, kind.can_cross_terrain, reach
        )
        self._near: Final = float(4 * tables.roadmap.spacing)
        self._paths: PathTree | None = None

    def distance_to(self, site: Site) -> float:
        """From centre to centre."""
        return self.site.distance_to(site)

    def sees(self, site: Site) -> bool:
        known = self._sight[site.node]
        if known == UNKNOWN:
            return self._tables.visibility.sees(self.site.node, site.node)
        return known == YES

    def has_shot_at(self, site: Site) -> bool:
        """From where it stands."""
        return self.site.squared_distance_to(site) <= self.reach * self.reach and self.sees(site)

    def threatens(self, site: Site) -> bool:
        """Whether it could shoot there in its next turn, after a move if need be."""
        if self.site.squared_distance_to(site) > self.reach_after_move * self.reach_after_move:
            return False
        return self._zone.covers(site.node) or self.has_shot_at(site)

    def walk_from(self, site: Site) -> float:
        """About how far a walk to it is. Where there is no way, the straight distance."""
        straight = self.site.distance_to(site)
        # Paths end at a hub, so the last stretch is better measured directly.
        if straight < self._near and self.sees(site):
            return straight
        paths = self._paths
        if paths is None:
            paths = self._paths = self._tables.paths_to(self.site.node)
        via = i64(paths.previous[site.node])
        if via == NO_NODE:
            return straight
        return max(straight, site.distance_to(self._tables.roadmap.sites[via]) + paths.lengths[via])


class Locator:
    """A set-up's tables, and where each of its units was last found."""

    def __init__(self, config: GameConfig) -> None:
        self.tables: Final = tables_of(config.board)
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
