"""A sample of the points at which one unit's move might end, and the legal move to each."""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.arena.paths.course import Effort, UnitObstacles
from fireteam.games.arena.paths.finder import shortest_detour
from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.paths.vectors import unit_vector
from fireteam.games.arena.rules.classes import MoveType
from fireteam.games.arena.rules.geometry.plane import Path, squared
from fireteam.games.arena.rules.movement import is_leg_clear
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.tactics.tables.located import LocatedUnit, Locator

_TOLERANCE: Final = 0.03
"""A bot's path may be this much longer than the shortest, which saves corners and time."""
_SEARCH_BUDGET: Final = 200_000
"""For all the routes of one unit together."""
_COMPASS: Final = [number * math.pi / 8.0 for number in [*range(0, 16, 2), *range(1, 16, 2)]]
_COSINES: Final = vec[float]([math.cos(angle) for angle in _COMPASS])
_SINES: Final = vec[float]([math.sin(angle) for angle in _COMPASS])

_UNTRIED: Final = 0
_UNREACHABLE: Final = 1
_STRAIGHT: Final = 2
_DETOUR: Final = 3


class DestinationSampler:
    """Collects `sites` for one unit and one way of moving. None is on terrain."""

    def __init__(self, state: ArenaState, locator: Locator, unit: Unit, way: MoveType) -> None:
        here, tables = locator.locate(unit).site, locator.tables
        self.state: Final = state
        self.roadmap: Final = tables.roadmap
        self.unit: Final = unit
        self.way: Final = way
        self._is_walk: Final = way is unit.kind.walk
        self.here: Final = here
        self.longest: Final[i64] = way.distance
        self.moves: Final = tables.move_range(here.node, self.longest, way.crosses_terrain)
        self.sites = vec[Site](capacity=60)

    def add_key_points(self, enemies: vec[LocatedUnit]) -> None:
        """The limit of its move all round, the distances that matter to each enemy, and corners."""
        here, longest = self.here, float(self.longest)
        for number in range(len(_COSINES)):
            self.add_offset(longest * _COSINES[number], longest * _SINES[number])
        touching, reach = float(2 * self.state.board.radius), float(self.unit.kind.attack.range)
        for enemy in enemies:
            gap = enemy.distance_to(here) - touching
            # The edge of its range, and base contact, each with two hundredths for rounding.
            self._add_towards(enemy.site, gap - reach + 2.0, longest)
            self._add_towards(enemy.site, gap - 2.0, longest)
        self.add_nodes(self.moves.corners)

    def add_all_nodes(self, density: int) -> None:
        """All the nodes in reach, and for a `density` above 1 that many times as many points."""
        self.add_nodes(self.moves.sites)
        extra: int = (density - 1) * len(self.sites)
        for number in range(extra):
            # A Fibonacci spiral covers a disc evenly.
            away, angle = float(self.longest) * math.sqrt((number + 1) / extra), 2.399963 * number
            self.add_offset(away * math.cos(angle), away * math.sin(angle))

    def add_nodes(self, nodes: vec[Site]) -> None:
        if not self.roadmap.has_real_nodes:
            return
        sites = self.sites
        for site in nodes:
            is_near = 0 < self.here.squared_distance_to(site) <= self.longest * self.longest
            if is_near and (self._is_walk or self._is_beyond_walk(site.x, site.y)):
                sites = append(sites, site)
        self.sites = sites

    def add_offset(self, dx: float, dy: float) -> None:
        """The point that far from the unit, rounded towards it."""
        board, here = self.state.board, self.here
        x, y = here.x + i64(dx), here.y + i64(dy)
        if (
            board.is_on_table(x, y)
            and (x != here.x or y != here.y)
            and (self._is_walk or self._is_beyond_walk(x, y))
            and not board.is_on_terrain(x, y)
        ):
            self.sites = append(self.sites, self.roadmap.site_at(x, y))

    def _add_towards(self, site: Site, run: float, longest: float) -> None:
        if abs(run) < longest:
            dx, dy = unit_vector(site.real_x - self.here.real_x, site.real_y - self.here.real_y)
            self.add_offset(dx * run, dy * run)

    def _is_beyond_walk(self, x: i64, y: i64) -> bool:
        """Another way of moving may cost health, so it goes only where a straight walk cannot."""
        board, here, walk = self.state.board, self.here, self.unit.kind.walk
        return (
            squared(x - here.x, y - here.y) > walk.distance * walk.distance
            or (self.way.crosses_enemies and not walk.crosses_enemies)
            or board.terrain.swept(here.x, here.y, x, y, board.radius) is not None
        )


class Destinations:
    """A finished sample, by number. The way to each is sought only when it is asked for.

    Unless it `minds_allies`, a move may end on one.
    """

    def __init__(self, sampler: DestinationSampler, minds_allies: bool) -> None:
        self.sites: Final = sampler.sites
        self._sampler: Final = sampler
        self._minds_allies: Final = minds_allies
        self._status: Final = vec[u8]([_UNTRIED] * len(sampler.sites))
        self._tried = vec[Site](capacity=16)
        self._detours: _Detours | None = None

    def is_reachable(self, number: i64) -> bool:
        """Of two at one point only the first to be asked about is, so no move is listed twice."""
        if self._status[number] == _UNTRIED:
            self._status[number] = self._try(number)
        return self._status[number] != _UNREACHABLE

    def move_to(self, number: i64) -> Move:
        """For one that `is_reachable`."""
        sampler, site, detours = self._sampler, self.sites[number], self._detours
        is_bent = self._status[number] == _DETOUR
        path = detours.paths[number] if is_bent and detours is not None else ((site.x, site.y),)
        return Move(sampler.unit.id, path, sampler.way.jump, sampler.unit.index)

    def _try(self, number: i64) -> u8:
        sampler, site = self._sampler, self.sites[number]
        state, unit, here = sampler.state, sampler.unit, sampler.here
        for tried in self._tried:
            if tried.x == site.x and tried.y == site.y:
                return _UNREACHABLE
        if self._is_occupied(site):
            return _UNREACHABLE
        self._tried = append(self._tried, site)
        if is_leg_clear(state, unit, here.x, here.y, site.x, site.y, sampler.way.jump):
            return _STRAIGHT
        is_at_limit = here.distance_to(site) > float(sampler.longest) - 2.0
        if is_at_limit or not sampler.moves.includes[site.node]:
            return _UNREACHABLE
        if self._detours is None:
            self._detours = _Detours(sampler)
        return _DETOUR if self._detours.find(number, site) else _UNREACHABLE

    def _is_occupied(self, site: Site) -> bool:
        state, unit = self._sampler.state, self._sampler.unit
        touching = squared(2 * state.board.radius, 0)
        for other in state.units:
            if (
                squared(other.x - site.x, other.y - site.y) < touching
                and other.on_table
                and (other.side != unit.side or (self._minds_allies and other is not unit))
            ):
                return True
        return False


class _Detours:
    """The paths that bend, by destination. They share their obstacles and a search budget."""

    def __init__(self, sampler: DestinationSampler) -> None:
        self.paths: Final[dict[int, Path]] = {}
        self._start: Final = sampler.here
        self._limit: Final = float(sampler.longest)
        self._obstacles: Final = UnitObstacles(
            sampler.state, sampler.unit, sampler.way, self._limit
        )
        self._budget: Final = Effort(_SEARCH_BUDGET)

    def find(self, number: i64, site: Site) -> bool:
        start, goal = (self._start.x, self._start.y), (site.x, site.y)
        path = shortest_detour(self._obstacles, start, goal, self._limit, _TOLERANCE, self._budget)
        if path is not None:
            self.paths[number] = path
        return path is not None
