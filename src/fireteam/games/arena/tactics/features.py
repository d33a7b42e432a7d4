"""Measures of a position, each positive when it favours RED and scaled to suit any pack."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.routes.survey import survey_of
from fireteam.games.arena.rules.odds import hit_chance, mean_damage
from fireteam.games.arena.rules.pending import AwaitingAim, AwaitingDamage, Volley
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.targets import may_attack
from fireteam.games.arena.tactics.menace import Menace, arms_of, menaces_of
from fireteam.games.arena.tactics.outlook import rough_removal

NAMES: Final = [
    "strength",
    "health",
    "firepower",
    "units",
    "to_play",
    "strength_after_volley",
    "strength_after_reply",
]


class _Force:
    """A position's health and chance of standing, by unit, as blows are foreseen."""

    def __init__(self, state: ArenaState) -> None:
        self.state: Final = state
        self.arms: Final = arms_of(state.fixtures)
        self.health: Final = [
            float(unit.health - unit.burning) if unit.on_table or state.is_deploying() else 0.0
            for unit in state.units
        ]
        self.standing: Final = [1.0 if health > 0.0 else 0.0 for health in self.health]

    def hit(self, index: int, damage: float) -> None:
        health = self.health[index]
        self.standing[index] *= 1.0 - rough_removal(damage, health)
        self.health[index] = max(health - damage, 0.15 * health)

    def settle_dice(self) -> None:
        """Count the damage that is declared or half rolled."""
        state = self.state
        for pending in state.stack:
            if isinstance(pending, AwaitingDamage):
                volley = pending.volley
                for index in volley.victims:
                    self.health[index] -= pending.total
                    if self.health[index] <= 0.0:
                        self.standing[index] = 0.0
                self.land(volley, pending.dice / volley.dice)
            elif isinstance(pending, AwaitingAim):
                attacker = state.units[pending.attacker]
                for volley in pending.volleys:
                    self.land(volley, hit_chance(attacker, attacker.finished))

    def land(self, volley: Volley, share: float) -> None:
        for index in volley.victims:
            self.hit(index, share * mean_damage(self.state, volley))

    def exchange(self, shooters: list[Menace], targets: list[Menace], is_now: bool) -> None:
        """Each shooter takes the shot that does most to the enemy's firepower."""
        stops = [target.stop() for target in targets]
        for shooter in shooters:
            unit = shooter.unit
            if is_now and not may_attack(self.state, unit):
                continue
            best, most, dealt = -1, 0.0, 0.0
            for number, stop in enumerate(stops):
                index = targets[number].unit.index
                if self.standing[index] > 0.0:
                    damage = shooter.damage_at(stop, 0.0 if is_now and unit.moved else 0.85)
                    gain = min(damage / self.health[index], 1.0) * self.standing[index]
                    if gain * self.arms[index].power > most:
                        best, most, dealt = index, gain * self.arms[index].power, damage
            if best >= 0:
                self.hit(best, dealt * self.standing[unit.index])

    def totals(self, side: int) -> tuple[float, float, float]:
        """Health, firepower and units."""
        health = power = units = 0.0
        for unit in self.state.units:
            if unit.side == side:
                standing = self.standing[unit.index]
                health += max(self.health[unit.index], 0.0) * math.sqrt(standing)
                power += self.arms[unit.index].power * standing
                units += standing
        return health, power, units

    def strength(self) -> float:
        """Lanchester's law: a side is as strong as its health times its firepower."""
        red, blu = self.totals(0), self.totals(1)
        return _lead(math.sqrt(red[0] * red[1]), math.sqrt(blu[0] * blu[1]))


def _lead(red: float, blu: float) -> float:
    return (red - blu) / (red + blu + 1.0)


def features(state: ArenaState) -> list[float]:
    force = _Force(state)
    force.settle_dice()
    red, blu = force.totals(0), force.totals(1)
    measures = [force.strength(), _lead(red[0], blu[0]), _lead(red[1], blu[1])]
    measures.append(_lead(red[2], blu[2]))
    if state.is_deploying():
        return [*measures, 0.0, measures[0], measures[0]]
    measures.append(-1.0 if state.turn else 1.0)
    survey = survey_of(state.board)
    playing = menaces_of(state, survey, state.turn)
    waiting = menaces_of(state, survey, 1 - state.turn)
    force.exchange(playing, waiting, True)
    measures.append(force.strength())
    force.exchange(waiting, playing, False)
    measures.append(force.strength())
    return measures
