"""One side's view of a position: what each blow is worth, by exact odds, and what it risks."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.paths.visibility import survey_of
from fireteam.games.arena.rules.odds import defeat_chance, hit_chance, mean_loss
from fireteam.games.arena.rules.pending import Volley
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack
from fireteam.games.arena.rules.targets import ignites, targets_from, volleys
from fireteam.games.arena.tactics.menace import Menace, arms_of, menaces_of
from fireteam.games.arena.tactics.stops import Stop
from fireteam.games.arena.tactics.tastes import Tastes


class Strike:
    """An attack's worth, and by unit index the chance that it removes each victim."""

    def __init__(self, targets: list[Unit], steady: bool) -> None:
        self.targets: Final = targets
        self.steady: Final = steady
        self.worth = 0.0
        self.removals: Final[dict[int, float]] = {}

    def step(self, attacker: Unit) -> Attack:
        return Attack(attacker.id, tuple([target.id for target in self.targets]), self.steady)


NO_STRIKE: Final = Strike([], False)


class Outlook:
    def __init__(self, state: ArenaState, tastes: Tastes, deadline: float = math.inf) -> None:
        survey = survey_of(state.board)
        limit = state.options.quiet_turns
        patience = min(tastes.patience, 0.7 * limit) if limit else tastes.patience
        self.state: Final = state
        self.tastes: Final = tastes
        self.deadline: Final = deadline
        self.survey: Final = survey
        self.arms: Final = arms_of(state.config)
        self.allies: Final = menaces_of(state, survey, state.turn)
        # An enemy that will burn to death before it acts needs no more thought.
        enemies = menaces_of(state, survey, 1 - state.turn)
        self.enemies: Final = [each for each in enemies if each.unit.health > each.unit.burning]
        # Whoever first walks into range is shot first, so someone must tire of waiting.
        self.impatience: Final = min(state.quiet_turns / patience, 1.0) ** 2
        lead = (_strength(self.allies) + 1.0) / (_strength(self.enemies) + 1.0)
        self.caution: Final = tastes.caution / math.pow(lead, tastes.swagger)
        self.middle: Final = (
            sum([ally.x for ally in self.allies]) // len(self.allies),
            sum([ally.y for ally in self.allies]) // len(self.allies),
        )

    def loss(self, unit: Unit, health: int, damage: float, removal: float) -> float:
        """The worth of taking this much from a unit with this health, and of that chance."""
        tastes = self.tastes
        share = (1.0 - tastes.finishing) * damage / health + tastes.finishing * removal
        return (self.arms[unit.index].power + tastes.presence) * share + tastes.toughness * damage

    def blow(self, volley: Volley, victim: Unit) -> tuple[float, float]:
        """A volley's worth against one victim, and its chance to remove it."""
        state = self.state
        health = victim.health - victim.burning
        if health <= 0:
            return 0.01, 0.0
        attacker = state.units[volley.attacker]
        burn = 0
        if volley.cause == "flame" and ignites(attacker, victim):
            burn = min(max(attacker.kind.burn - victim.burning, 0), health - 1)
        removal = defeat_chance(state, volley, health - burn)
        worth = self.loss(victim, health, burn + mean_loss(state, volley, health - burn), removal)
        whim = self.tastes.target_whim * self.tastes.whim(victim.index, state.turns_begun, 1)
        return worth * (1.0 + whim) / (1.0 + 0.5 * self.tastes.target_whim), removal

    def strike(self, unit: Unit, x: int, y: int, targets: list[Unit], steady: bool) -> Strike:
        strike, hits = Strike(targets, steady), hit_chance(unit, steady)
        for volley in volleys(self.state, unit, x, y, targets, steady):
            for index in volley.victims:
                worth, removal = self.blow(volley, self.state.units[index])
                strike.worth += hits * worth
                strike.removals[index] = hits * removal
        return strike

    def strikes(self, unit: Unit, x: int, y: int, steady: bool) -> list[Strike]:
        """The legal attacks from there. A flame loses nothing by taking every target."""
        targets = targets_from(self.state, unit, x, y)
        if unit.kind.flames and targets:
            return [self.strike(unit, x, y, targets, steady)]
        return [self.strike(unit, x, y, [target], steady) for target in targets]

    def best_strike(self, unit: Unit, steady: bool) -> Strike:
        """From where it stands."""
        best = NO_STRIKE
        for strike in self.strikes(unit, unit.x, unit.y, steady):
            if strike.worth > best.worth:
                best = strike
        return best

    def share_attention(self, unit: Unit) -> int:
        """Prepare `danger` for this unit. Returns how many allies could yet join an attack."""
        joiners = 0
        for enemy in self.enemies:
            enemy.attention = 1.0
        for ally in self.allies:
            if ally.unit is unit:
                continue
            if ally.unit.moved or ally.unit.finished:
                stop = ally.stop()
                for enemy in self.enemies:
                    if enemy.damage_at(stop, 1.0) > 0.0:
                        enemy.attention = 1.0 / (1.0 / enemy.attention + self.tastes.sharing)
            elif any(ally.damage_at(enemy.stop(), 1.0) > 0.0 for enemy in self.enemies):
                joiners += 1
        return joiners

    def danger(self, unit: Unit, health: int, stop: Stop, blows: list[Strike]) -> float:
        """The loss to expect from standing there through the enemy's turn, after these blows."""
        total = aimed = 0.0
        for enemy in self.enemies:
            damage = enemy.damage_at(stop, self.tastes.wariness)
            if damage > 0.0:
                for blow in blows:
                    damage *= 1.0 - blow.removals.get(enemy.unit.index, 0.0)
            total += damage
            aimed += damage * enemy.attention
        if total == 0.0:
            return 0.0
        loss = self.loss(unit, health, min(total, float(health)), rough_removal(total, health))
        # Past what removes the unit, more guns only make it likelier that one is turned on it.
        return loss * min(aimed / min(total, 1.5 * health), 1.0)


def _strength(team: list[Menace]) -> float:
    power = sum([member.arms.power for member in team], 0.0)
    return math.sqrt(power * sum([member.unit.health for member in team]))


def rough_removal(damage: float, health: float) -> float:
    """About the chance that dice with this mean, from several guns, take all this health."""
    return min(max(0.5 + (damage - health + 0.5) / (0.7 * damage + 2.0), 0.0), 1.0)
