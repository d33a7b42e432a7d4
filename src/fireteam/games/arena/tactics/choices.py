"""The finite sample of legal steps that `choices()` lists, each in a slot that names its purpose.

Slots are counted from the side that decides, with n the larger roster's size:

    0, 1, 2        end, fire, pass
    then, for each of the side's n units:
      12           place it on a berth
      n, n, 1      attack an enemy; attack it steady; flame all that it can
      n, n, n      move to engage an enemy; to approach it; to hide from it
      1, 1, 8      move to cover; in retreat; in each heading
      3n + 10      the same moves by a jump

A step that would serve several purposes is listed once, in the first of their slots.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from fireteam.engine.steps import END, PASS, Step
from fireteam.games.arena.rules.config import GameConfig
from fireteam.games.arena.rules.geometry.plane import Point
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.movement import can_jump, may_move
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import FIRE, Attack, Place
from fireteam.games.arena.rules.targets import can_steady, may_attack, targets_from
from fireteam.games.arena.tactics.deployment import open_berths
from fireteam.games.arena.tactics.purposes import COVER, HEADINGS, Errand, errands

BERTH_SLOTS: Final = 12
_SHARED_SLOTS: Final = 3


def choices(state: ArenaState) -> list[Step]:
    return _Listing(state).fill().steps


def slotted(state: ArenaState) -> list[tuple[int, Step]]:
    """The choices with their slots, in rising order."""
    listing = _Listing(state).fill()
    return list(zip(listing.slots, listing.steps, strict=True))


def slot_count(state: ArenaState) -> int:
    """The same throughout a game, and for every map of a pack."""
    layout = _layout_of(state.config)
    return _SHARED_SLOTS + layout.size * layout.per_unit


class _Remembered:
    """A unit's distinct errands, and all that they depend on."""

    def __init__(self, state: ArenaState, unit: Unit) -> None:
        self.errands: Final = [each for each in errands(state, unit, False) if not each.is_repeat]
        self.jumps: Final = can_jump(unit)
        self.watched: Final = [
            other.copy() for other in state.units if other is unit or other.side != unit.side
        ]

    def holds(self, state: ArenaState, unit: Unit) -> bool:
        for then in self.watched:
            now = state.units[then.index]
            if now.x != then.x or now.y != then.y or now.on_table != then.on_table:
                return False
        return self.jumps == can_jump(unit)


class _Layout:
    """A set-up's slot arithmetic, and each unit's latest errands, which last most of a turn."""

    def __init__(self, config: GameConfig) -> None:
        reds = len([member for member in config.members if member.side == 0])
        size = max(reds, len(config.members) - reds)
        self.reds: Final = reds
        self.size: Final = size
        self.before_moves: Final = BERTH_SLOTS + 2 * size + 1
        self.per_gait: Final = 3 * size + 2 + HEADINGS
        self.per_unit: Final = self.before_moves + 2 * self.per_gait
        self.remembered: Final[list[_Remembered | None]] = [None for _ in config.members]

    def rank(self, index: int) -> int:
        """A unit's place in its own side's roster."""
        return index if index < self.reds else index - self.reds

    def move_slot(self, errand: Errand) -> int:
        start = self.before_moves + (self.per_gait if errand.move.jump else 0)
        if errand.purpose < COVER:
            return start + errand.purpose * self.size + self.rank(errand.about)
        return start + 3 * self.size + errand.purpose - COVER + errand.about

    def errands_of(self, state: ArenaState, unit: Unit) -> list[Errand]:
        known = self.remembered[unit.index]
        if known is None or not known.holds(state, unit):
            known = _Remembered(state, unit)
            self.remembered[unit.index] = known
        return known.errands


@lru_cache(64)
def _layout_of(config: GameConfig) -> _Layout:
    return _Layout(config)


class _Listing:
    def __init__(self, state: ArenaState) -> None:
        self.state: Final = state
        self.layout: Final = _layout_of(state.config)
        self.slots: Final[list[int]] = []
        self.steps: Final[list[Step]] = []

    def add(self, slot: int, step: Step) -> None:
        self.slots.append(slot)
        self.steps.append(step)

    def fill(self) -> _Listing:
        state = self.state
        if state.is_reaction():
            self.add(1, FIRE)
            self.add(2, PASS)
        if state.stack or state.result is not None:
            return self
        if not state.is_deploying():
            self.add(0, END)
        berths = open_berths(state) if state.is_deploying() else []
        for unit in state.units:
            start = _SHARED_SLOTS + self.layout.rank(unit.index) * self.layout.per_unit
            if state.is_deploying():
                if unit.side == state.turn and not unit.on_table:
                    self.add_placements(unit, start, berths)
                continue
            if may_attack(state, unit):
                self.add_attacks(unit, start + BERTH_SLOTS)
            if may_move(state, unit):
                for errand in self.layout.errands_of(state, unit):
                    if overlapped(state, unit, errand.x, errand.y) is None:
                        self.add(start + self.layout.move_slot(errand), errand.move)
        return self

    def add_placements(self, unit: Unit, start: int, berths: list[Point]) -> None:
        """On each of the first berths that is free, or failing that on one of the later ones."""
        listed = len(self.steps)
        for number, (x, y) in enumerate(berths):
            if number >= BERTH_SLOTS and len(self.steps) > listed:
                break
            if overlapped(self.state, unit, x, y) is None:
                self.add(start + number % BERTH_SLOTS, Place(unit.id, x, y))

    def add_attacks(self, unit: Unit, start: int) -> None:
        targets, size = targets_from(self.state, unit, unit.x, unit.y), self.layout.size
        for target in targets:
            self.add(start + self.layout.rank(target.index), Attack(unit.id, (target.id,)))
        if can_steady(unit):
            for target in targets:
                slot = start + size + self.layout.rank(target.index)
                self.add(slot, Attack(unit.id, (target.id,), True))
        if unit.kind.flames and len(targets) > 1:
            self.add(start + 2 * size, Attack(unit.id, ()))
