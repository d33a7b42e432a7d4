"""For each reason that a unit has to move, the move that serves it best."""

from __future__ import annotations

from math import inf
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from fireteam.games.arena.rules.movement import is_worthwhile
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.tactics.candidates.destinations import Destinations, DestinationSampler
from fireteam.games.arena.tactics.tables.located import LocatedUnit, Locator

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

HEADINGS: Final = 8
_NONE: Final = -1
_COST_OF_A_DIE: Final = 1e6
"""One die that an enemy could roll outweighs any distance."""


@mypyc_attr(acyclic=True)
class Candidate:
    """A move and its purpose. `about` is an enemy's index, or a heading's number, or else 0."""

    def __init__(self, purpose: i64, about: i64, move: Move, end: Site) -> None:
        self.purpose: Final = purpose
        self.about: Final = about
        self.move: Final = move
        self.x: Final = end.x
        self.y: Final = end.y


def candidate_moves(
    state: ArenaState, locator: Locator, unit: Unit, for_person: bool
) -> vec[Candidate]:
    """In order of purpose, walks before jumps.

    For a person, a move is given for each purpose that it serves, and none ends on an ally.
    Otherwise it is given once, and allies are ignored, so that the answer holds while they move.
    """
    found, enemies = vec[Candidate](capacity=16), locator.team(state, 1 - unit.side)
    for way in unit.kind.moves:
        if is_worthwhile(unit, way):
            sampler = DestinationSampler(state, locator, unit, way)
            found = _Selector(sampler, enemies, for_person).add_to(found)
    return found


class _Selector:
    """Each method gives the number of the best destination for one purpose, or `_NONE`.

    It asks the cheapest question first, and seeks the way only to a destination that leads so far.
    The key points serve every purpose; the other nodes are tried only to engage and for cover.
    """

    def __init__(
        self, sampler: DestinationSampler, enemies: vec[LocatedUnit], for_person: bool
    ) -> None:
        sampler.add_key_points(enemies)
        key_points = len(sampler.sites)
        sampler.add_nodes(sampler.moves.sample)
        self.state: Final = sampler.state
        self.here: Final = sampler.here
        self.longest: Final = sampler.longest
        self.range: Final[i64] = sampler.unit.kind.attack.range
        self.enemies: Final = enemies
        self.for_person: Final = for_person
        self.key_points: Final = key_points
        self.sites: Final = sampler.sites
        self.destinations: Final = Destinations(sampler, for_person)
        self.is_listed: Final = vec[bool]([False] * len(sampler.sites))
        # By destination: the cost of the dice that could be turned on it.
        self.exposure: Final = vec[float]([0.0] * len(sampler.sites))

    def add_to(self, found: vec[Candidate]) -> vec[Candidate]:
        if len(self.sites) == 0 or len(self.enemies) == 0:
            return found
        for enemy in self.enemies:
            self.add_exposure(enemy)
        for enemy in self.enemies:
            found = self.add(found, ENGAGE, enemy.index, self.engage(enemy))
        for enemy in self.enemies:
            found = self.add(found, APPROACH, enemy.index, self.approach(enemy))
        for enemy in self.enemies:
            found = self.add(found, HIDE, enemy.index, self.hide(enemy))
        found = self.add(found, COVER, 0, self.cover())
        found = self.add(found, RETREAT, 0, self.retreat())
        furthest = self.furthest_by_heading()
        for heading in range(len(furthest)):
            found = self.add(found, HEADING, heading, furthest[heading])
        return found

    def add(self, found: vec[Candidate], purpose: i64, about: i64, number: i64) -> vec[Candidate]:
        if number == _NONE or (self.is_listed[number] and not self.for_person):
            return found
        self.is_listed[number] = True
        move = self.destinations.move_to(number)
        return append(found, Candidate(purpose, about, move, self.sites[number]))

    def add_exposure(self, enemy: LocatedUnit) -> None:
        if enemy.distance_to(self.here) <= float(enemy.reach_after_move + self.longest + 1):
            cost = _COST_OF_A_DIE * float(enemy.kind.attack.dice)
            for number in range(len(self.sites)):
                if enemy.threatens(self.sites[number]):
                    self.exposure[number] += cost

    def engage(self, enemy: LocatedUnit) -> i64:
        best, least = i64(_NONE), inf
        state, here, x, y = self.state, self.here, enemy.site.x, enemy.site.y
        if is_within(state, here.x, here.y, x, y, self.range + self.longest):
            for number in range(len(self.sites)):
                site = self.sites[number]
                cost = self.exposure[number] - enemy.distance_to(site)
                if (
                    cost < least
                    and is_within(state, site.x, site.y, x, y, self.range)
                    and enemy.sees(site)
                    and self.destinations.is_reachable(number)
                    and self.is_in_sight(enemy, site)
                ):
                    best, least = number, cost
        return best

    def approach(self, enemy: LocatedUnit) -> i64:
        best, shortest = i64(_NONE), enemy.walk_from(self.here)
        for number in range(self.key_points):
            site = self.sites[number]
            if enemy.distance_to(site) < shortest:
                walk = enemy.walk_from(site)
                if walk < shortest and self.destinations.is_reachable(number):
                    best, shortest = number, walk
        return best

    def hide(self, enemy: LocatedUnit) -> i64:
        if enemy.sees(self.here):
            for number in range(self.key_points):
                site = self.sites[number]
                if (
                    not enemy.sees(site)
                    and self.destinations.is_reachable(number)
                    and not self.is_in_sight(enemy, site)
                ):
                    return number
        return _NONE

    def cover(self) -> i64:
        here, nearest, exposure = self.here, self.enemies[0], 0.0
        for enemy in self.enemies:
            if enemy.distance_to(here) < nearest.distance_to(here):
                nearest = enemy
            if enemy.threatens(here):
                exposure += _COST_OF_A_DIE * float(enemy.kind.attack.dice)
        best, least = i64(_NONE), exposure + nearest.walk_from(here)
        for number in range(len(self.sites)):
            site = self.sites[number]
            if self.exposure[number] + nearest.distance_to(site) < least:
                cost = self.exposure[number] + nearest.walk_from(site)
                if cost < least and self.destinations.is_reachable(number):
                    best, least = number, cost
        return best

    def retreat(self) -> i64:
        best, most = i64(_NONE), self.squared_clearance(self.here)
        for number in range(self.key_points):
            clearance = self.squared_clearance(self.sites[number])
            if clearance > most and self.destinations.is_reachable(number):
                best, most = number, clearance
        return best

    def squared_clearance(self, site: Site) -> i64:
        """The square of the distance to the nearest enemy."""
        least: i64 = 1 << 40
        for enemy in self.enemies:
            least = min(least, enemy.site.squared_distance_to(site))
        return least

    def furthest_by_heading(self) -> vec[i64]:
        """For each heading, the destination within 22.5° that is furthest ahead and least aside."""
        best, most = vec[i64]([_NONE] * HEADINGS), vec[float]([-inf] * HEADINGS)
        for number in range(self.key_points):
            site = self.sites[number]
            x, y = site.real_x - self.here.real_x, site.real_y - self.here.real_y
            long, short = max(abs(x), abs(y)), min(abs(x), abs(y))
            heading: i64
            if short > 0.41421 * long:
                heading = (1 if x > 0.0 else 3) if y > 0.0 else (7 if x > 0.0 else 5)
                progress = 1.41421 * short
            else:
                heading = (0 if x > 0.0 else 4) if abs(x) == long else (2 if y > 0.0 else 6)
                progress = long - short
            if progress > most[heading] and self.destinations.is_reachable(number):
                best[heading], most[heading] = number, progress
        return best

    def is_in_sight(self, enemy: LocatedUnit, site: Site) -> bool:
        """By the rules, where the tables know only of the nearest nodes."""
        return sight_through_units(
            self.state, site.x, site.y, enemy.site.x, enemy.site.y
        ).is_clear()
