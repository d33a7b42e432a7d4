"""For each reason that a unit has to move, the move that serves it best."""

from __future__ import annotations

from math import inf, sqrt
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.rules.measuring import sight_through_units
from fireteam.games.arena.rules.movement import is_worthwhile
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.tactics.listed.destinations import Destinations
from fireteam.games.arena.tactics.listed.unit_lookups import LocatedUnit, Locator

ENGAGE: Final = 0
"""In range and sight of an enemy, where the fewest dice can answer, and then furthest off."""
APPROACH: Final = 1
"""As near to an enemy as it can get."""
HIDE: Final = 2
"""Out of the sight of an enemy that sees it now."""
COVER: Final = 3
"""Where the fewest dice can be turned on it next turn, and then nearest the enemy."""
RETREAT: Final = 4
"""Further from the nearest enemy."""
HEADING: Final = 5
"""Far in one of eight directions, clockwise from the right of the table."""
GOAL: Final = 6
"""Onto one of `Locator.goals`, or as near to it as it can get."""

HEADINGS: Final = 8
_NONE: Final = -1
_UNKNOWN: Final = -1.0
_COST_OF_A_DIE: Final = 1e6
"""One die that an enemy could roll outweighs any distance."""


class Candidate:
    """A move and its purpose. `about` is an enemy's index, a heading's or goal's number, or 0."""

    def __init__(self, purpose: i64, about: i64, move: Move) -> None:
        self.purpose: Final = purpose
        self.about: Final = about
        self.move: Final = move
        self.x: Final[i64] = move.corners[-1][0]
        self.y: Final[i64] = move.corners[-1][1]


class Selection:
    """A unit's candidates as columns, which are quicker to make. `select` gives their order."""

    def __init__(self) -> None:
        self.moves: Final[list[Move]] = []
        self.purposes = vec[u8](capacity=32)
        self.abouts = vec[u8](capacity=32)


def select(
    state: ArenaState, locator: Locator, unit: Unit, enemies: vec[LocatedUnit], for_person: bool
) -> Selection:
    """Walks before jumps, and each in order of purpose.

    For a person, a move is given for each purpose that it serves, and none ends on an ally.
    Otherwise it is given once, and allies are ignored, so that the answer holds while they move.
    """
    found = Selection()
    for way in unit.kind.moves:
        if len(enemies) > 0 and is_worthwhile(unit, way):
            sample = Destinations(state, locator, unit, way, for_person)
            _Selector(state, unit, sample, enemies, locator.goals, for_person).add_to(found)
    return found


def candidate_moves(
    state: ArenaState, locator: Locator, unit: Unit, enemies: vec[LocatedUnit], for_person: bool
) -> list[Candidate]:
    """The same, as a record for each move."""
    found = select(state, locator, unit, enemies, for_person)
    return [
        Candidate(i64(found.purposes[number]), i64(found.abouts[number]), move)
        for number, move in enumerate(found.moves)
    ]


class _Selector:
    """A method for each purpose gives the number of its best destination, or `_NONE`.

    Each asks the cheapest question first, and seeks the way only to a destination that leads so
    far. Key points serve every purpose; the rest of the ground is tried to engage and for cover.
    """

    def __init__(
        self,
        state: ArenaState,
        unit: Unit,
        sample: Destinations,
        enemies: vec[LocatedUnit],
        goals: vec[LocatedUnit],
        for_person: bool,
    ) -> None:
        sample.add_key_points(enemies)
        sample.add_goals(goals)
        key_points = sample.count
        sample.add_ground()
        count = sample.count
        self.state: Final = state
        self.sample: Final = sample
        self.enemies: Final = enemies
        self.goals: Final = goals
        self.for_person: Final = for_person
        self.reach: Final = float(unit.kind.attack.range + 2 * state.board.radius)
        self.longest_move: Final = float(unit.kind.longest_move)
        self.key_points: Final = key_points
        self.count: Final = count
        self.is_listed: Final = vec[bool]([False] * count)
        self.threats: Final = _threats_near(enemies, sample.here, float(unit.kind.longest_move))
        # By destination: the cost of the dice that could be turned on it, once that is known.
        self.exposures: Final = vec[float]([_UNKNOWN] * count)

    def add_to(self, found: Selection) -> None:
        for enemy in self.enemies:
            self.add(found, ENGAGE, enemy.index, self.engage(enemy))
        for enemy in self.enemies:
            self.add(found, APPROACH, enemy.index, self.approach(enemy))
        for enemy in self.enemies:
            self.add(found, HIDE, enemy.index, self.hide(enemy))
        self.add(found, COVER, 0, self.cover())
        self.add(found, RETREAT, 0, self.retreat())
        furthest = self.furthest_by_heading()
        for heading in range(len(furthest)):
            self.add(found, HEADING, heading, furthest[heading])
        for goal in range(len(self.goals)):
            self.add(found, GOAL, goal, self.approach(self.goals[goal]))

    def add(self, found: Selection, purpose: i64, about: i64, number: i64) -> None:
        if number != _NONE and (self.for_person or not self.is_listed[number]):
            self.is_listed[number] = True
            found.moves.append(self.sample.move_to(number))
            found.purposes = append(found.purposes, u8(purpose))
            found.abouts = append(found.abouts, u8(about))

    def exposure(self, number: i64, too_much: float) -> float:
        """The cost of the dice that could be turned on it. Counting stops at `too_much`."""
        sample, cost = self.sample, self.exposures[number]
        if cost == _UNKNOWN:
            x, y, node, cost = sample.xs[number], sample.ys[number], i64(sample.nodes[number]), 0.0
            for enemy in self.threats:
                if enemy.threatens(x, y, node):
                    cost += _COST_OF_A_DIE * enemy.dice
                    if cost >= too_much:
                        return cost
            self.exposures[number] = cost
        return cost

    def engage(self, enemy: LocatedUnit) -> i64:
        sample, best, least = self.sample, i64(_NONE), inf
        if enemy.site.distance_to(sample.here) <= self.reach + self.longest_move:
            for number in range(self.count):
                square = enemy.site.squared_distance_to(sample.xs[number], sample.ys[number])
                if square <= self.reach * self.reach and enemy.sees(i64(sample.nodes[number])):
                    cost = self.exposure(number, least + self.reach + 1.0) - sqrt(square)
                    if (
                        cost < least
                        and sample.is_reachable(number)
                        and self.is_in_sight(enemy, number)
                    ):
                        best, least = number, cost
        return best

    def approach(self, enemy: LocatedUnit) -> i64:
        sample, best, shortest = self.sample, i64(_NONE), enemy.walk_from_site(self.sample.here)
        for number in range(self.key_points):
            x, y = sample.xs[number], sample.ys[number]
            if _may_be_within(enemy.site.squared_distance_to(x, y), shortest):
                walk = enemy.walk_from(x, y, i64(sample.nodes[number]))
                if walk < shortest and sample.is_reachable(number):
                    best, shortest = number, walk
        return best

    def hide(self, enemy: LocatedUnit) -> i64:
        sample = self.sample
        if enemy.sees(sample.here.node):
            for number in range(self.key_points):
                if (
                    not enemy.sees(i64(sample.nodes[number]))
                    and sample.is_reachable(number)
                    and not self.is_in_sight(enemy, number)
                ):
                    return number
        return _NONE

    def cover(self) -> i64:
        sample, here, nearest, exposure = self.sample, self.sample.here, self.enemies[0], 0.0
        for enemy in self.enemies:
            if enemy.site.distance_to(here) < nearest.site.distance_to(here):
                nearest = enemy
            if enemy.threatens(here.real_x, here.real_y, here.node):
                exposure += _COST_OF_A_DIE * enemy.dice
        best, least = i64(_NONE), exposure + nearest.walk_from_site(here)
        for number in range(self.count):
            x, y = sample.xs[number], sample.ys[number]
            square = nearest.site.squared_distance_to(x, y)
            if (
                _may_be_within(square, least)
                and (exposure := self.exposure(number, least)) < least
                and _may_be_within(square, least - exposure)
            ):
                cost = exposure + nearest.walk_from(x, y, i64(sample.nodes[number]))
                if cost < least and sample.is_reachable(number):
                    best, least = number, cost
        return best

    def retreat(self) -> i64:
        sample, here = self.sample, self.sample.here
        best, most = i64(_NONE), self.squared_clearance(here.real_x, here.real_y, 0.0)
        for number in range(self.key_points):
            clearance = self.squared_clearance(sample.xs[number], sample.ys[number], most)
            if clearance > most and sample.is_reachable(number):
                best, most = number, clearance
        return best

    def squared_clearance(self, x: float, y: float, too_near: float) -> float:
        """The square of the distance to the nearest enemy, or to the first that is `too_near`."""
        least = inf
        for enemy in self.enemies:
            least = min(least, enemy.site.squared_distance_to(x, y))
            if least <= too_near:
                break
        return least

    def furthest_by_heading(self) -> vec[i64]:
        """For each heading, the destination within 22.5° that is furthest ahead and least aside."""
        sample, here = self.sample, self.sample.here
        best, most = vec[i64]([_NONE] * HEADINGS), vec[float]([-inf] * HEADINGS)
        for number in range(self.key_points):
            x, y = sample.xs[number] - here.real_x, sample.ys[number] - here.real_y
            long, short = max(abs(x), abs(y)), min(abs(x), abs(y))
            heading: i64
            if short > 0.41421 * long:
                heading = (1 if x > 0.0 else 3) if y > 0.0 else (7 if x > 0.0 else 5)
                progress = 1.41421 * short
            else:
                heading = (0 if x > 0.0 else 4) if abs(x) == long else (2 if y > 0.0 else 6)
                progress = long - short
            if progress > most[heading] and sample.is_reachable(number):
                best[heading], most[heading] = number, progress
        return best

    def is_in_sight(self, enemy: LocatedUnit, number: i64) -> bool:
        """By the rules, where the tables know only of the nearest nodes."""
        x, y = i64(self.sample.xs[number]), i64(self.sample.ys[number])
        return sight_through_units(self.state, x, y, enemy.site.x, enemy.site.y).is_clear()


def _may_be_within(square: float, walk: float) -> bool:
    """False only if the straight line with this square, and so any walk, is longer than `walk`."""
    return square < walk * walk + 1.0


def _threats_near(enemies: vec[LocatedUnit], here: Site, move: float) -> vec[LocatedUnit]:
    """The enemies that might threaten some point within a move of here."""
    threats = vec[LocatedUnit](capacity=len(enemies))
    for enemy in enemies:
        if enemy.site.distance_to(here) <= enemy.reach_after_move + move + 1.0:
            threats = append(threats, enemy)
    return threats
