"""For each reason that a unit has to move, the move that serves it best."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.routes.stops import Fan, Mark, Stop, marks_of
from fireteam.games.arena.routes.survey import survey_of
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from fireteam.games.arena.rules.movement import can_jump, crosses_terrain
from fireteam.games.arena.rules.notation import Move
from fireteam.games.arena.rules.state import ArenaState, Unit

ENGAGE: Final = 0
"""In range and sight of an enemy, and as far from it as that allows."""
APPROACH: Final = 1
"""As near to an enemy as it can get."""
HIDE: Final = 2
"""Out of the sight of an enemy that sees it now."""
COVER: Final = 3
"""Seen by fewer enemies than now."""
RETREAT: Final = 4
"""Further from the nearest enemy."""
HEAD: Final = 5
"""Far in one of eight directions, clockwise from the right of the table."""

HEADINGS: Final = 8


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
        self.fan: Final = fan
        self.enemies: Final = enemies
        self.found: Final[list[Errand]] = []

    def plan(self) -> list[Errand]:
        self.fan.add_landmarks(self.enemies)
        if self.fan.stops:
            for enemy in self.enemies:
                self.add(ENGAGE, enemy.unit.index, self.engaging(enemy))
            for enemy in self.enemies:
                self.add(APPROACH, enemy.unit.index, self.approaching(enemy))
            watchers = [enemy for enemy in self.enemies if enemy.sees(self.fan.here)]
            for enemy in watchers:
                self.add(HIDE, enemy.unit.index, self.hiding(enemy))
            self.add(COVER, 0, self.covered(len(watchers)))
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
        fan, furthest = self.fan, 0.0
        kind, here = fan.unit.kind, fan.here
        if is_within(fan.state, here.x, here.y, enemy.x, enemy.y, kind.range + kind.stride):
            for stop in fan.stops:
                if (
                    enemy.away(stop) > furthest
                    and is_within(fan.state, stop.x, stop.y, enemy.x, enemy.y, kind.range)
                    and enemy.sees(stop)
                    and fan.reaches(stop)
                    and self.truly_sees(enemy, stop)
                ):
                    best, furthest = stop, enemy.away(stop)
        return best

    def approaching(self, enemy: Mark) -> Stop | None:
        best: Stop | None = None
        shortest = enemy.walk_from(self.fan.here)
        for stop in self.fan.stops:
            if enemy.away(stop) < shortest:
                walk = enemy.walk_from(stop)
                if walk < shortest and self.fan.reaches(stop):
                    best, shortest = stop, walk
        return best

    def hiding(self, enemy: Mark) -> Stop | None:
        for stop in self.fan.stops:
            if not enemy.sees(stop) and self.fan.reaches(stop) and not self.truly_sees(enemy, stop):
                return stop
        return None

    def covered(self, watchers: int) -> Stop | None:
        best: Stop | None = None
        fewest = watchers
        for stop in self.fan.stops:
            if fewest == 0:
                break
            seen_by = 0
            for enemy in self.enemies:
                if seen_by < fewest and enemy.sees(stop):
                    seen_by += 1
            if seen_by < fewest and self.fan.reaches(stop):
                best, fewest = stop, seen_by
        return best

    def retreating(self) -> Stop | None:
        best: Stop | None = None
        most = self.room(self.fan.here, 0.0)
        for stop in self.fan.stops:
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
        for stop in self.fan.stops:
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
