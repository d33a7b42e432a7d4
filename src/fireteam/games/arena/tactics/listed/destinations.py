"""A sample of the points at which one unit's move might end, and the legal move to each."""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i32, i64, u8

from fireteam.games.arena.paths.finder import shortest_detour
from fireteam.games.arena.paths.obstacles import SearchBudget, UnitObstacles
from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.paths.vectors import norm, unit_vector
from fireteam.games.arena.rules.classes import MoveType
from fireteam.games.arena.rules.geometry.plane import Path, squared
from fireteam.games.arena.rules.movement import is_leg_clear
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.tactics.listed.unit_lookups import LocatedUnit, Locator

_MOST_NODES: Final = 64
"""The most nodes of a move's range that a sample takes."""
_TOLERANCE: Final = 0.03
"""A listed path may be this much longer than the shortest, which saves corners and time."""
_SEARCH_BUDGET: Final = 200_000
"""For all the routes of one sample together."""
_COMPASS: Final = [number * math.pi / 8.0 for number in [*range(0, 16, 2), *range(1, 16, 2)]]
_COSINES: Final = vec[float]([math.cos(angle) for angle in _COMPASS])
_SINES: Final = vec[float]([math.sin(angle) for angle in _COMPASS])

_UNTRIED: Final = 0
_UNREACHABLE: Final = 1
_STRAIGHT: Final = 2
_DETOUR: Final = 3


class Destinations:
    """Points for one unit and one way of moving. The way to each is sought only when asked for.

    They are numbered up to `count`, and kept in arrays because a sample is drawn at almost every
    step of a game. None is on terrain. Unless the sample `minds_allies`, a move may end on one.
    """

    def __init__(
        self,
        state: ArenaState,
        locator: Locator,
        unit: Unit,
        way: MoveType,
        minds_allies: bool,
    ) -> None:
        here, tables = locator.locate(unit).site, locator.tables
        moves = tables.move_range(here.node, way.distance, way.crosses_terrain)
        stride = 1 + len(moves.nodes) // _MOST_NODES
        nodes = len(moves.nodes) // stride + 1
        most = len(_COSINES) + 2 * len(state.units) + len(moves.corners) + nodes
        most += len(locator.goals)
        self.here: Final = here
        self.count: i64 = 0
        self.xs: Final = vec[float]([0.0] * most)
        self.ys: Final = vec[float]([0.0] * most)
        self.nodes: Final = vec[i16]([0] * most)
        self._state: Final = state
        self._roadmap: Final = tables.roadmap
        self._moves: Final = moves
        self._unit: Final = unit
        self._way: Final = way
        self._longest: Final = float(way.distance)
        self._is_walk: Final = way is unit.kind.walk
        self._minds_allies: Final = minds_allies
        self._stride: Final[i64] = stride
        self._status: Final = vec[u8]([_UNTRIED] * most)
        self._tried: Final = vec[i32]([0] * most)
        self._tried_count: i64 = 0
        self._detours: _Detours | None = None
        self._is_alone: Final = not is_near_unit(
            state, unit, unit.x, unit.y, way.distance, minds_allies
        )

    def add_key_points(self, enemies: vec[LocatedUnit]) -> None:
        """The limit of its move all round, the distances that matter to each enemy, and corners."""
        for number in range(len(_COSINES)):
            self.add_offset(self._longest * _COSINES[number], self._longest * _SINES[number])
        touching, reach = float(2 * self._state.board.radius), float(self._unit.kind.attack.range)
        for enemy in enemies:
            gap = enemy.site.distance_to(self.here) - touching
            # The edge of its range, and base contact, each with two hundredths for rounding.
            self._add_towards(enemy.site, gap - reach + 2.0)
            self._add_towards(enemy.site, gap - 2.0)
        self._add_nodes(self._moves.corners, 1)

    def add_goals(self, goals: vec[LocatedUnit]) -> None:
        """Each goal that is within a move in a straight line, and else the limit of that line."""
        for goal in goals:
            dx, dy = goal.site.real_x - self.here.real_x, goal.site.real_y - self.here.real_y
            scale = self._longest / max(norm(dx, dy), self._longest)
            self.add_offset(dx * scale, dy * scale)

    def add_ground(self) -> None:
        """Nodes from all over its range."""
        self._add_nodes(self._moves.nodes, self._stride)

    def add_offset(self, dx: float, dy: float) -> None:
        """The point that far from the unit, rounded towards it."""
        here = self.here
        x, y = here.x + i64(dx), here.y + i64(dy)
        if (
            self._roadmap.is_free(x, y)
            and (x != here.x or y != here.y)
            and (self._is_walk or self._is_beyond_walk(x, y))
        ):
            count, node = self.count, self._roadmap.node_at(x, y)
            self.xs[count], self.ys[count], self.nodes[count] = float(x), float(y), i16(node)
            self.count = count + 1

    def is_reachable(self, number: i64) -> bool:
        """Of two at one point only the first to be asked about is, so no move is listed twice."""
        if self._status[number] == _UNTRIED:
            self._status[number] = self._try(number)
        return self._status[number] != _UNREACHABLE

    def move_to(self, number: i64) -> Move:
        """For one that `is_reachable`."""
        if self._detours is not None and self._status[number] == _DETOUR:
            path = self._detours.paths[number]
        else:
            path = ((i64(self.xs[number]), i64(self.ys[number])),)
        return Move(self._unit.id, path, self._way.jump, self._unit.index)

    def _add_nodes(self, nodes: vec[i16], stride: i64) -> None:
        if not self._roadmap.has_real_nodes:
            return
        here, limit, place = self.here, self._longest * self._longest, i64(0)
        xs, ys, count = self._roadmap.xs, self._roadmap.ys, self.count
        while place < len(nodes):
            node = i64(nodes[place])
            x, y = xs[node], ys[node]
            is_near = 0.0 < here.squared_distance_to(x, y) <= limit
            if is_near and (self._is_walk or self._is_beyond_walk(i64(x), i64(y))):
                self.xs[count], self.ys[count], self.nodes[count] = x, y, i16(node)
                count += 1
            place += stride
        self.count = count

    def _add_towards(self, site: Site, run: float) -> None:
        if abs(run) < self._longest:
            dx, dy = unit_vector(site.real_x - self.here.real_x, site.real_y - self.here.real_y)
            self.add_offset(dx * run, dy * run)

    def _is_beyond_walk(self, x: i64, y: i64) -> bool:
        """Another way of moving may cost health, so it goes only where a straight walk cannot."""
        here, walk = self.here, self._unit.kind.walk
        return (
            squared(x - here.x, y - here.y) > walk.distance * walk.distance
            or (self._way.crosses_enemies and not walk.crosses_enemies)
            or not self._roadmap.is_straight(here, x, y)
        )

    def _try(self, number: i64) -> u8:
        real_x, real_y, here = self.xs[number], self.ys[number], self.here
        for place in range(self._tried_count):
            tried = i64(self._tried[place])
            if abs(self.xs[tried] - real_x) + abs(self.ys[tried] - real_y) == 0.0:
                return _UNREACHABLE
        x, y = i64(real_x), i64(real_y)
        if self._is_alone:
            is_clear = self._way.crosses_terrain or self._roadmap.is_straight(here, x, y)
        elif is_near_unit(self._state, self._unit, x, y, 0, self._minds_allies):
            return _UNREACHABLE
        else:
            is_clear = is_leg_clear(self._state, self._unit, here.x, here.y, x, y, self._way.jump)
        self._tried[self._tried_count] = i32(number)
        self._tried_count += 1
        if is_clear:
            return _STRAIGHT
        is_at_limit = norm(real_x - here.real_x, real_y - here.real_y) > self._longest - 2.0
        if is_at_limit or self.nodes[number] not in self._moves.nodes:
            return _UNREACHABLE
        if self._detours is None:
            self._detours = _Detours(self._state, self._unit, self._way)
        return _DETOUR if self._detours.find(number, x, y) else _UNREACHABLE


def is_near_unit(state: ArenaState, unit: Unit, x: i64, y: i64, gap: i64, allies: bool) -> bool:
    """Whether an enemy, or with `allies` any other unit, is nearer than `gap` to a base there."""
    limit = squared(gap + 2 * state.board.radius, 0)
    for other in state.units:
        if (
            (other.side != unit.side or (allies and other is not unit))
            and squared(other.x - x, other.y - y) < limit
            and other.on_table
        ):
            return True
    return False


class _Detours:
    """The paths that bend, by destination. They share their obstacles and a search budget."""

    def __init__(self, state: ArenaState, unit: Unit, way: MoveType) -> None:
        self.paths: Final[dict[int, Path]] = {}
        self._unit: Final = unit
        self._limit: Final = float(way.distance)
        self._obstacles: Final = UnitObstacles(state, unit, way, float(way.distance))
        self._budget: Final = SearchBudget(_SEARCH_BUDGET)

    def find(self, number: i64, x: i64, y: i64) -> bool:
        start = (self._unit.x, self._unit.y)
        path = shortest_detour(
            self._obstacles, start, (x, y), self._limit, _TOLERANCE, self._budget
        )
        if path is not None:
            self.paths[number] = path
        return path is not None
