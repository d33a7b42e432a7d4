"""Measures of a position, each positive when it favours RED and scaled to suit any pack."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.paths.visibility import survey_of
from fireteam.games.arena.rules.geometry.plane import distance
from fireteam.games.arena.rules.odds import hit_chance, mean_damage
from fireteam.games.arena.rules.pending import AwaitingAim, AwaitingDamage, Volley
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.rules.targets import may_attack
from fireteam.games.arena.tactics.menace import arms_of, menaces_of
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
AFTER_MOVING: Final = 0.85
"""The share of a shot to expect from a unit that must first move into line."""


class _Threat:
    """A shot that one unit has at another, or could move to get. Units are given by index."""

    def __init__(self, shooter: int, target: int, damage: float, needs_move: bool) -> None:
        self.shooter: Final = shooter
        self.target: Final = target
        self.damage: Final = damage
        self.needs_move: Final = needs_move


class _Threats:
    """Every threat in a position. They hold while nobody moves, so for all outcomes of a roll."""

    def __init__(self, state: ArenaState) -> None:
        survey = survey_of(state.board)
        teams = [menaces_of(state, survey, 0), menaces_of(state, survey, 1)]
        self.config: Final = state.config
        self.units: Final = [unit.copy() for unit in state.units]
        self.threats: Final[list[_Threat]] = []
        for target in teams[0] + teams[1]:
            stop = target.stop()
            for shooter in teams[1 - target.unit.side]:
                damage = shooter.damage_at(stop, AFTER_MOVING)
                if damage > 0.0:
                    needs_move = not shooter.has_shot_at(stop)
                    self.threats.append(
                        _Threat(shooter.unit.index, target.unit.index, damage, needs_move)
                    )

    def holds(self, state: ArenaState) -> bool:
        if state.config is not self.config:
            return False
        for then in self.units:
            now = state.units[then.index]
            if now.on_table and not (then.on_table and now.x == then.x and now.y == then.y):
                return False
        return True


_LATEST: Final[list[_Threats | None]] = [None]


def _threats_in(state: ArenaState) -> list[_Threat]:
    known = _LATEST[0]
    if known is None or not known.holds(state):
        known = _LATEST[0] = _Threats(state)
    return known.threats


class _Force:
    """A position's health and chance of standing, by unit, as blows are foreseen."""

    def __init__(self, state: ArenaState) -> None:
        self.state: Final = state
        self.arms: Final = arms_of(state.config)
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

    def exchange(self, threats: list[_Threat], side: int, is_now: bool) -> None:
        """Each unit of the side takes the shot that does most to the enemy's firepower."""
        for shooter in self.state.team(side):
            if is_now and not may_attack(self.state, shooter):
                continue
            best: _Threat | None = None
            most = 0.0
            for threat in threats:
                if threat.shooter != shooter.index or (shooter.moved and threat.needs_move):
                    continue
                target = threat.target
                if self.standing[target] > 0.0:
                    share = min(threat.damage / self.health[target], 1.0) * self.standing[target]
                    if share * self.arms[target].power > most:
                        best, most = threat, share * self.arms[target].power
            if best is not None:
                self.hit(best.target, best.damage * self.standing[shooter.index])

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
    threats = _threats_in(state)
    force.exchange(threats, state.turn, True)
    measures.append(force.strength())
    force.exchange(threats, 1 - state.turn, False)
    measures.append(force.strength())
    share = _undrawn(state)
    return [share * measure for measure in measures]


def _undrawn(state: ArenaState) -> float:
    """A5: what is left of a lead as a draw nears. More if the sides are close, so leaders close."""
    limit = state.options.quiet_turns
    if limit == 0 or state.harm_done or 3 * state.quiet_turns < limit:
        return 1.0
    apart = 1.0
    for red in state.team(0):
        for blu in state.team(1):
            reach = 2.0 * float(max(red.kind.stride, blu.kind.stride))
            away = distance(red.x, red.y, blu.x, blu.y)
            apart = min(apart, away / (away + reach))
    return 1.0 - apart * math.pow(state.quiet_turns / limit, 3.0)
