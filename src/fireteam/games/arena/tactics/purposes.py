"""For each reason that a unit has to move, the move that serves it best."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.paths.visibility import survey_of
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from fireteam.games.arena.rules.movement import can_jump, crosses_terrain
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.tactics.stops import Fan, Mark, Stop, marks_of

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
HEAD: Final = 5
"""Far in one of eight directions, clockwise from the right of the table."""

HEADINGS: Final = 8
MOST_GROUND: Final = 64
"""Spots tried for engaging and for cover, beside the landmarks that serve every purpose."""


class Errand:
    """A move and its purpose. `about` is an enemy's index, or a heading's number, or else 0."""

    def __init__(self, purpose: int, about: int, move: Move, stop: Stop) -> None:
        self.purpose: Final = purpose
        self.about: Final = about
        self.move: Final = move
        # An earlier errand has the same move.
        self.is_repeat: Final = stop.is_taken
        self.x: Final = stop.x
        self.y: Final = stop.y


def errands(state: ArenaState, unit: Unit, minds_allies: bool) -> list[Errand]:
    """In order of purpose, walks before jumps. Several may share a move.

    Those that do not mind allies may end on one, but they stay the same while allies move.
    """
    survey = survey_of(state.board)
    enemies = marks_of(state, survey, 1 - unit.side)
    found = _Planner(Fan(state, survey, unit, False, minds_allies), enemies).plan()
    if can_jump(unit) and not crosses_terrain(unit, False):
        found.extend(_Planner(Fan(state, survey, unit, True, minds_allies), enemies).plan())
    return found


class _Planner:
    """Each method asks the cheapest question first, and routes only a stop that leads so far."""

    def __init__(self, fan: Fan, enemies: list[Mark]) -> None:
        fan.add_landmarks(enemies)
        self.landmarks: Final = fan.stops.copy()
        fan.add_spots(fan.roaming.spots[:: 1 + len(fan.roaming.spots) // MOST_GROUND])
        self.fan: Final = fan
        self.enemies: Final = enemies
        self.found: Final[list[Errand]] = []

    def plan(self) -> list[Errand]:
        if self.fan.stops and self.enemies:
            for enemy in self.enemies:
                self.add(ENGAGE, enemy.unit.index, self.engaging(enemy))
            for enemy in self.enemies:
                self.add(APPROACH, enemy.unit.index, self.approaching(enemy))
            for enemy in self.enemies:
                if enemy.sees(self.fan.here):
                    self.add(HIDE, enemy.unit.index, self.hiding(enemy))
            self.add(COVER, 0, self.covered())
            self.add(RETREAT, 0, self.retreating())
            for number, stop in enumerate(self.headed()):
                self.add(HEAD, number, stop)
        return self.found

    def add(self, purpose: int, about: int, stop: Stop | None) -> None:
        if stop is not None and stop.move is not None:
            self.found.append(Errand(purpose, about, stop.move, stop))
            stop.is_taken = True

    def engaging(self, enemy: Mark) -> Stop | None:
        best: Stop | None = None
        fan, least = self.fan, math.inf
        kind, here = fan.unit.kind, fan.here
        if is_within(fan.state, here.x, here.y, enemy.x, enemy.y, kind.range + kind.stride):
            for stop in fan.stops:
                in_range = is_within(fan.state, stop.x, stop.y, enemy.x, enemy.y, kind.range)
                if in_range and enemy.sees(stop):
                    cost = self.exposure(stop) - enemy.away(stop)
                    if cost < least and fan.reaches(stop) and self.truly_sees(enemy, stop):
                        best, least = stop, cost
        return best

    def approaching(self, enemy: Mark) -> Stop | None:
        best: Stop | None = None
        shortest = enemy.walk_from(self.fan.here)
        for stop in self.landmarks:
            if enemy.away(stop) < shortest:
                walk = enemy.walk_from(stop)
                if walk < shortest and self.fan.reaches(stop):
                    best, shortest = stop, walk
        return best

    def hiding(self, enemy: Mark) -> Stop | None:
        for stop in self.landmarks:
            if not enemy.sees(stop) and self.fan.reaches(stop) and not self.truly_sees(enemy, stop):
                return stop
        return None

    def covered(self) -> Stop | None:
        best: Stop | None = None
        here, nearest = self.fan.here, self.enemies[0]
        for enemy in self.enemies:
            if enemy.away(here) < nearest.away(here):
                nearest = enemy
        least = self.exposure(here) + nearest.walk_from(here)
        for stop in self.fan.stops:
            if nearest.away(stop) < least and self.exposure(stop) < least:
                cost = self.exposure(stop) + nearest.walk_from(stop)
                if cost < least and self.fan.reaches(stop):
                    best, least = stop, cost
        return best

    def exposure(self, stop: Stop) -> float:
        """The dice that could be turned on a stop, each outweighing any distance."""
        if stop.exposure < 0:
            stop.exposure = 0
            for enemy in self.enemies:
                if enemy.could_hit(stop):
                    stop.exposure += enemy.unit.kind.dice
        return 1e6 * stop.exposure

    def retreating(self) -> Stop | None:
        best: Stop | None = None
        most = self.room(self.fan.here, 0.0)
        for stop in self.landmarks:
            room = self.room(stop, most)
            if room > most and self.fan.reaches(stop):
                best, most = stop, room
        return best

    def room(self, stop: Stop, floor: float) -> float:
        """The distance to the nearest enemy, or any that is no more than `floor`."""
        least = math.inf
        for enemy in self.enemies:
            least = min(least, enemy.away(stop))
            if least <= floor:
                break
        return least

    def headed(self) -> list[Stop | None]:
        """For each heading, the stop within 22.5° of it that is furthest ahead and least aside."""
        here = self.fan.here
        best: list[Stop | None] = [None] * HEADINGS
        for stop in self.landmarks:
            x, y = float(stop.x - here.x), float(stop.y - here.y)
            long, short = max(abs(x), abs(y)), min(abs(x), abs(y))
            if short > 0.41421 * long:
                number = (1 if x > 0.0 else 3) if y > 0.0 else (7 if x > 0.0 else 5)
                stop.merit = 1.41421 * short
            else:
                number = (0 if x > 0.0 else 4) if abs(x) == long else (2 if y > 0.0 else 6)
                stop.merit = long - short
            leader = best[number]
            if (leader is None or stop.merit > leader.merit) and self.fan.reaches(stop):
                best[number] = stop
        return best

    def truly_sees(self, enemy: Mark, stop: Stop) -> bool:
        """By the rules, where the tables only know of the nearest spots."""
        return sight_through_units(self.fan.state, stop.x, stop.y, enemy.x, enemy.y).is_clear()
