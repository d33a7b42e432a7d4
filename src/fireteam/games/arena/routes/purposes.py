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
"""Out of the sight of an enemy that sees it now, by a short move."""
COVER: Final = 3
"""Seen by fewer enemies than now."""
RETREAT: Final = 4
"""Further from the nearest enemy."""
HEAD: Final = 5
"""Far in one of eight directions, clockwise from the right of the table."""

HEADINGS: Final = [(10, 0), (7, 7), (0, 10), (-7, 7), (-10, 0), (-7, -7), (0, -10), (7, -7)]
_TRIES: Final = 4
_NONE: Final = -math.inf


class Errand:
    """A move and its purpose. `about` is an enemy's index, or one of `HEADINGS`, or else 0."""

    def __init__(self, purpose: int, about: int, move: Move, stop: Stop) -> None:
        self.purpose: Final = purpose
        self.about: Final = about
        self.move: Final = move
        self.x: Final = stop.x
        self.y: Final = stop.y


def errands(state: ArenaState, unit: Unit) -> list[Errand]:
    """In order of purpose, walks before jumps. Several may share a move.

    They heed terrain and enemies only, so they last while allies move, and may end on one.
    """
    survey = survey_of(state.board)
    enemies = marks_of(state, survey, 1 - unit.side)
    found = _Planner(Fan(state, survey, unit, False), enemies).plan()
    if can_jump(unit) and not crosses_terrain(unit, False):
        found.extend(_Planner(Fan(state, survey, unit, True), enemies).plan())
    return found


class _Planner:
    """Each method gives every stop its merit for one purpose, and then settles on one."""

    def __init__(self, fan: Fan, enemies: list[Mark]) -> None:
        self.fan: Final = fan
        self.enemies: Final = enemies
        self.found: Final[list[Errand]] = []

    def plan(self) -> list[Errand]:
        self.fan.add_landmarks(self.enemies)
        if self.fan.stops:
            for enemy in self.enemies:
                self.engage(enemy)
            for enemy in self.enemies:
                self.approach(enemy)
            watchers = [enemy for enemy in self.enemies if enemy.sees(self.fan.here)]
            for enemy in watchers:
                self.hide(enemy)
            self.cover(len(watchers))
            self.retreat()
            for number in range(len(HEADINGS)):
                self.head(number)
        return self.found

    def engage(self, enemy: Mark) -> None:
        state, kind, here = self.fan.state, self.fan.unit.kind, self.fan.here
        if is_within(state, here.x, here.y, enemy.x, enemy.y, kind.range + kind.stride):
            for stop in self.fan.stops:
                in_range = is_within(state, stop.x, stop.y, enemy.x, enemy.y, kind.range)
                stop.merit = enemy.away(stop) if in_range and enemy.sees(stop) else _NONE
            self.settle(ENGAGE, enemy.unit.index)

    def approach(self, enemy: Mark) -> None:
        now = enemy.walk_from(self.fan.here)
        for stop in self.fan.stops:
            walk = enemy.walk_from(stop)
            stop.merit = -walk if walk < now else _NONE
        self.settle(APPROACH, enemy.unit.index)

    def hide(self, enemy: Mark) -> None:
        here = self.fan.here
        for stop in self.fan.stops:
            steps = float(abs(stop.x - here.x) + abs(stop.y - here.y))
            stop.merit = _NONE if enemy.sees(stop) else -steps
        self.settle(HIDE, enemy.unit.index)

    def cover(self, watchers: int) -> None:
        if watchers:
            for stop in self.fan.stops:
                seen_by = 0
                for enemy in self.enemies:
                    seen_by += int(enemy.sees(stop))
                stop.merit = self.room(stop) - 1e6 * seen_by if seen_by < watchers else _NONE
            self.settle(COVER, 0)

    def retreat(self) -> None:
        now = self.room(self.fan.here)
        for stop in self.fan.stops:
            room = self.room(stop)
            stop.merit = room if room > now else _NONE
        self.settle(RETREAT, 0)

    def head(self, number: int) -> None:
        dx, dy = HEADINGS[number]
        here = self.fan.here
        for stop in self.fan.stops:
            x, y = stop.x - here.x, stop.y - here.y
            ahead, aside = x * dx + y * dy, abs(x * dy - y * dx)
            stop.merit = float(ahead - aside) if 2 * aside < ahead else _NONE
        self.settle(HEAD, number)

    def room(self, stop: Stop) -> float:
        least = 1e6
        for enemy in self.enemies:
            least = min(least, enemy.away(stop))
        return least

    def settle(self, purpose: int, about: int) -> None:
        for _ in range(_TRIES):
            stop = self.fan.take_best()
            if stop is None:
                return
            if purpose in (ENGAGE, HIDE) and self.is_seen(stop, about) != (purpose == ENGAGE):
                continue
            move = self.fan.move_to(stop)
            if move is not None:
                self.found.append(Errand(purpose, about, move, stop))
                return

    def is_seen(self, stop: Stop, index: int) -> bool:
        """Exactly, where the tables only knew of the nearest spots."""
        state = self.fan.state
        enemy = state.units[index]
        return sight_through_units(state, stop.x, stop.y, enemy.x, enemy.y).is_clear()
