"""Measures of a position, each positive when it favours RED and scaled to suit any pack."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.rules.geometry.plane import distance
from fireteam.games.arena.rules.odds import hit_chance, mean_damage
from fireteam.games.arena.rules.pending import AwaitingAim, AwaitingDamage, DamageRoll
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.targets import may_attack
from fireteam.games.arena.tactics.scoring.threat import (
    firepower_of,
    rough_removal_chance,
    threats_of,
)
from fireteam.games.arena.tactics.tables.unit_lookups import locator_of

NAMES: Final = [
    "strength",
    "health",
    "firepower",
    "units",
    "to_play",
    "strength_after_volley",
    "strength_after_reply",
]
AFTER_MOVING: Final = 0.85
"""The share of a shot to expect from a unit that must first move into line."""


class _Shot:
    """A shot that one unit has at another, or could move to get. Units are given by index."""

    def __init__(self, shooter: int, target: int, damage: float, needs_move: bool) -> None:
        self.shooter: Final = shooter
        self.target: Final = target
        self.damage: Final = damage
        self.needs_move: Final = needs_move


class _Shots:
    """Every shot in a position. They hold while nobody moves, so for all outcomes of a roll."""

    def __init__(self, state: ArenaState) -> None:
        locator = locator_of(state.config)
        teams = [threats_of(state, locator, 0), threats_of(state, locator, 1)]
        self.config: Final = state.config
        self.units: Final = [unit.copy() for unit in state.units]
        self.shots: Final[list[_Shot]] = []
        for target in teams[0] + teams[1]:
            site = target.at.site
            for shooter in teams[1 - target.unit.side]:
                damage = shooter.damage_at(site, AFTER_MOVING)
                if damage > 0.0:
                    needs_move = not shooter.at.has_shot_at(site.real_x, site.real_y, site.node)
                    self.shots.append(
                        _Shot(shooter.unit.index, target.unit.index, damage, needs_move)
                    )

    def holds(self, state: ArenaState) -> bool:
        if state.config is not self.config:
            return False
        for then in self.units:
            now = state.units[then.index]
            if now.on_table and not (then.on_table and now.x == then.x and now.y == then.y):
                return False
        return True


_LATEST: Final[list[_Shots | None]] = [None]


def _shots_in(state: ArenaState) -> list[_Shot]:
    known = _LATEST[0]
    if known is None or not known.holds(state):
        known = _LATEST[0] = _Shots(state)
    return known.shots


class _Forecast:
    """A position's health and chance of standing, by unit, as expected damage is taken off."""

    def __init__(self, state: ArenaState) -> None:
        self.state: Final = state
        self.objectives: Final = state.mode.lead(state)
        self.firepower: Final = firepower_of(state.config)
        self.health: Final = [
            float(unit.health - unit.burning) if unit.on_table or state.is_deploying() else 0.0
            for unit in state.units
        ]
        self.standing: Final = [1.0 if health > 0.0 else 0.0 for health in self.health]

    def hit(self, index: int, damage: float) -> None:
        health = self.health[index]
        self.standing[index] *= 1.0 - rough_removal_chance(damage, health)
        self.health[index] = max(health - damage, 0.15 * health)

    def count_pending_damage(self) -> None:
        """Count the damage that is declared or half rolled."""
        state = self.state
        for pending in state.stack:
            if isinstance(pending, AwaitingDamage):
                roll = pending.roll
                for index in roll.victims:
                    self.health[index] -= pending.total
                    if self.health[index] <= 0.0:
                        self.standing[index] = 0.0
                self.count_roll(roll, pending.dice / roll.dice)
            elif isinstance(pending, AwaitingAim):
                attacker = state.units[pending.attacker]
                for roll in pending.rolls:
                    self.count_roll(roll, hit_chance(attacker, attacker.finished))

    def count_roll(self, roll: DamageRoll, share: float) -> None:
        for index in roll.victims:
            self.hit(index, share * mean_damage(self.state, roll))

    def count_shots(self, shots: list[_Shot], side: int, is_now: bool) -> None:
        """Each unit of the side takes the shot that does most to the enemy's firepower."""
        for shooter in self.state.team(side):
            if is_now and not may_attack(self.state, shooter):
                continue
            best: _Shot | None = None
            most = 0.0
            for shot in shots:
                if shot.shooter != shooter.index or (shooter.moved and shot.needs_move):
                    continue
                target = shot.target
                if self.standing[target] > 0.0:
                    share = min(shot.damage / self.health[target], 1.0) * self.standing[target]
                    if share * self.firepower[target].rating > most:
                        best, most = shot, share * self.firepower[target].rating
            if best is not None:
                self.hit(best.target, best.damage * self.standing[shooter.index])

    def totals(self, side: int) -> tuple[float, float, float]:
        """Health, firepower and units."""
        health = power = units = 0.0
        for unit in self.state.units:
            if unit.side == side:
                standing = self.standing[unit.index]
                health += max(self.health[unit.index], 0.0) * math.sqrt(standing)
                power += self.firepower[unit.index].rating * standing
                units += standing
        return health, power, units

    def strength(self) -> float:
        """Lanchester's law: a side is as strong as its health times its firepower.

        The lead in the mode's objectives is added.
        """
        red, blu = self.totals(0), self.totals(1)
        fight = _lead(math.sqrt(red[0] * red[1]), math.sqrt(blu[0] * blu[1]))
        return fight + self.objectives


def _lead(red: float, blu: float) -> float:
    return (red - blu) / (red + blu + 1.0)


def features(state: ArenaState) -> list[float]:
    forecast = _Forecast(state)
    forecast.count_pending_damage()
    red, blu = forecast.totals(0), forecast.totals(1)
    measures = [forecast.strength(), _lead(red[0], blu[0]), _lead(red[1], blu[1])]
    measures.append(_lead(red[2], blu[2]))
    if state.is_deploying():
        return [*measures, 0.0, measures[0], measures[0]]
    measures.append(-1.0 if state.turn else 1.0)
    shots = _shots_in(state)
    forecast.count_shots(shots, state.turn, True)
    measures.append(forecast.strength())
    forecast.count_shots(shots, 1 - state.turn, False)
    measures.append(forecast.strength())
    share = _draw_discount(state)
    return [share * measure for measure in measures]


def _draw_discount(state: ArenaState) -> float:
    """A5: what is left of a lead as a draw nears. It shrinks with distance, so leaders advance."""
    limit = state.mode.quiet_limit
    if limit == 0 or state.harm_done or 3 * state.quiet_turns < limit:
        return 1.0
    apart = 1.0
    for red in state.team(0):
        for blu in state.team(1):
            reach = 2.0 * float(max(red.kind.longest_move, blu.kind.longest_move))
            away = distance(red.x, red.y, blu.x, blu.y)
            apart = min(apart, away / (away + reach))
    return 1.0 - apart * math.pow(state.quiet_turns / limit, 3.0)
