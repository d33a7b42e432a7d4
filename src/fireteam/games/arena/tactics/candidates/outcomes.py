"""A few positions that stand for all the ways in which some rolls can fall.

A victim is either removed, or left with the health that it keeps on average when it survives.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireteam.engine.state import State
from fireteam.games.arena.rules.damage import take_damage
from fireteam.games.arena.rules.ending import check_end
from fireteam.games.arena.rules.odds import delayed_damage
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import NOBODY, ArenaState
from fireteam.games.arena.tactics.combat.damage import Vitals
from fireteam.games.arena.tactics.combat.profiles import Dice

NEGLIGIBLE: Final = 0.02
"""A result with less chance than this gets no position of its own."""
_MOST_IN_DOUBT: Final = 2
"""So many victims of one candidate are tried both ways. Any others meet their likelier end."""


class _Wound(Vitals):
    """A victim's vitals, as they will be once it has burned."""

    def __init__(self, victim: i64, health: i64, burning: i64) -> None:
        super().__init__(health - burning)
        self.victim: Final = victim
        self.burning = burning
        self.lit_by: i64 = NOBODY

    def doubt(self) -> float:
        return min(self.alive, 1.0 - self.alive)

    def inflict(self, state: ArenaState, survives: bool) -> None:
        unit = state.units[self.victim]
        left = min(self.whole + self.burning, unit.health) if survives else 0
        if self.lit_by != NOBODY:
            unit.burning, unit.lit_by = self.burning, self.lit_by
        take_damage(state, unit, unit.health - left, "", NOBODY, None)
        check_end(state, None)


class Wounds:
    """The rolls that have yet to be taken off a position's units."""

    def __init__(self, dice: Dice) -> None:
        self.dice: Final = dice
        self.each: Final[list[_Wound]] = []

    def add(self, state: ArenaState, roll: DamageRoll) -> None:
        odds = self.dice.odds(roll.dice, roll.critical_from)
        for victim in roll.victims:
            wound = self._of(state, victim)
            extra = max(delayed_damage(state, roll, state.units[victim]) - wound.burning, 0)
            wound.hit(odds, 1.0, extra)
            if extra:
                wound.burning, wound.lit_by = wound.burning + extra, roll.attacker

    def _of(self, state: ArenaState, victim: i64) -> _Wound:
        for wound in self.each:
            if wound.victim == victim:
                return wound
        unit = state.units[victim]
        self.each.append(_Wound(victim, unit.health, unit.burning))
        return self.each[-1]


class Outcomes:
    """Positions and their chances, which add up to 1. Worse dice for the roller come first."""

    def __init__(self) -> None:
        self.positions: Final[list[State]] = []
        self.chances: Final[list[float]] = []

    def add(self, state: ArenaState, wounds: Wounds, chance: float) -> None:
        """Share the chance among the ways that the wounds may end. It takes the position over."""
        if chance > 0.0:
            ranked = wounds.each
            if len(ranked) > 1:
                ranked = sorted(ranked, key=_doubt_of, reverse=True)
            self._branch(state, ranked, 0, chance)

    def add_removal(self, state: ArenaState, wounds: Wounds, chance: float) -> float:
        """For wounds to one unit: add its removal, leave it hurt, and return the chance left."""
        if not wounds.each or chance == 0.0:
            return chance
        wound = wounds.each[0]
        survival = wound.alive if wound.doubt() >= NEGLIGIBLE else float(wound.alive > 0.5)
        if survival < 1.0:
            removed = state.copy()
            wound.inflict(removed, False)
            self.positions.append(removed)
            self.chances.append(chance * (1.0 - survival))
        wound.inflict(state, True)
        return chance * survival

    def _branch(self, state: ArenaState, wounds: list[_Wound], first: int, chance: float) -> None:
        for number in range(first, len(wounds)):
            wound = wounds[number]
            if number < _MOST_IN_DOUBT and wound.doubt() >= NEGLIGIBLE:
                survived = state.copy()
                wound.inflict(survived, True)
                self._branch(survived, wounds, number + 1, chance * wound.alive)
                wound.inflict(state, False)
                chance *= 1.0 - wound.alive
            else:
                wound.inflict(state, wound.alive > 0.5)
        self.positions.append(state)
        self.chances.append(chance)


def _doubt_of(wound: _Wound) -> float:
    return wound.doubt()
