"""One side's analysis of a position: what each attack is worth, and what each place risks."""

from __future__ import annotations

import math
from typing import Final

from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.rules.odds import defeat_chance, delayed_damage, hit_chance, mean_loss
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack
from fireteam.games.arena.rules.targets import damage_rolls, targets_from
from fireteam.games.arena.tactics.scoring.threat import (
    Threat,
    firepower_of,
    rough_removal_chance,
    threats_of,
)
from fireteam.games.arena.tactics.scoring.weights import Weights
from fireteam.games.arena.tactics.tables.unit_lookups import locator_of


class ScoredAttack:
    """An attack's value by exact odds, and by unit index the chance that it removes each victim."""

    def __init__(self, targets: list[Unit], steady: bool) -> None:
        self.targets: Final = targets
        self.steady: Final = steady
        self.value = 0.0
        self.removals: Final[dict[int, float]] = {}

    def step(self, attacker: Unit) -> Attack:
        return Attack(attacker.id, tuple([target.id for target in self.targets]), self.steady)


NO_ATTACK: Final = ScoredAttack([], False)


class Analysis:
    def __init__(self, state: ArenaState, weights: Weights, deadline: float = math.inf) -> None:
        locator, limit = locator_of(state.config), state.mode.quiet_limit
        patience = min(weights.patience, 0.7 * limit) if limit else weights.patience
        allies = threats_of(state, locator, state.turn)
        self.state: Final = state
        self.weights: Final = weights
        self.deadline: Final = deadline
        self.locator: Final = locator
        self.firepower: Final = firepower_of(state.config)
        self.allies: Final = allies
        # An enemy that will burn to death before it acts needs no more thought.
        enemies = threats_of(state, locator, 1 - state.turn)
        self.enemies: Final = [each for each in enemies if each.unit.health > each.unit.burning]
        # Whoever first walks into range is shot first, so someone must tire of waiting.
        self.impatience: Final = min(state.quiet_turns / patience, 1.0) ** 2
        lead = (_strength(allies) + 1.0) / (_strength(self.enemies) + 1.0)
        self.caution: Final = weights.caution / math.pow(lead, weights.lead_exponent)
        self.team_centre: Final = (
            sum([int(ally.unit.x) for ally in allies]) // len(allies),
            sum([int(ally.unit.y) for ally in allies]) // len(allies),
        )

    def loss(self, unit: Unit, health: int, damage: float, removal: float) -> float:
        """The value of this damage to a unit with this health, with that chance of removing it."""
        weights = self.weights
        share = (1.0 - weights.removal_share) * damage / health + weights.removal_share * removal
        whole = self.firepower[unit.index].rating + weights.unit_value
        return whole * share + weights.health_value * damage

    def score_roll(self, roll: DamageRoll, victim: Unit) -> tuple[float, float]:
        """A roll's value against one victim, and its chance to remove it."""
        state, weights = self.state, self.weights
        health = victim.health - victim.burning
        if health <= 0:
            return 0.01, 0.0
        later = min(max(delayed_damage(state, roll, victim) - victim.burning, 0), health - 1)
        removal = defeat_chance(state, roll, health - later)
        value = self.loss(victim, health, later + mean_loss(state, roll, health - later), removal)
        noise = weights.target_noise * weights.noise(victim.index, state.turns_begun, 1)
        return value * (1.0 + noise) / (1.0 + 0.5 * weights.target_noise), removal

    def add_rolls(self, attack: ScoredAttack, rolls: list[DamageRoll], hits: float) -> ScoredAttack:
        """Count rolls that are made with the chance `hits`."""
        for roll in rolls:
            for index in roll.victims:
                value, removal = self.score_roll(roll, self.state.units[index])
                earlier = attack.removals.get(index, 0.0)
                attack.value += hits * value
                attack.removals[index] = earlier + (1.0 - earlier) * hits * removal
        return attack

    def score_attack(self, unit: Unit, at: Site, targets: list[Unit], steady: bool) -> ScoredAttack:
        rolls = damage_rolls(self.state, unit, at.x, at.y, targets, steady)
        return self.add_rolls(ScoredAttack(targets, steady), rolls, hit_chance(unit, steady))

    def attacks_from(self, unit: Unit, at: Site, steady: bool) -> list[ScoredAttack]:
        """The legal attacks. One that can hit many loses nothing by taking every target."""
        targets = targets_from(self.state, unit, at.x, at.y)
        if unit.kind.attack_type(steady).hits_many and targets:
            return [self.score_attack(unit, at, targets, steady)]
        return [self.score_attack(unit, at, [target], steady) for target in targets]

    def best_attack(self, unit: Unit, steady: bool) -> ScoredAttack:
        """From where it stands."""
        best = NO_ATTACK
        for attack in self.attacks_from(unit, self.locator.locate(unit).site, steady):
            if attack.value > best.value:
                best = attack
        return best

    def share_attention(self, unit: Unit) -> int:
        """Prepare `danger` for this unit. Returns how many allies could yet join an attack."""
        supporters = 0
        for enemy in self.enemies:
            enemy.attention = 1.0
        for ally in self.allies:
            if ally.unit is unit:
                continue
            if ally.unit.moved or ally.unit.finished:
                for enemy in self.enemies:
                    if enemy.damage_at(ally.at.site, 1.0) > 0.0:
                        enemy.attention = 1.0 / (1.0 / enemy.attention + self.weights.distraction)
            elif any(ally.damage_at(enemy.at.site, 1.0) > 0.0 for enemy in self.enemies):
                supporters += 1
        return supporters

    def danger(self, unit: Unit, health: int, site: Site, attacks: list[ScoredAttack]) -> float:
        """The loss to expect from standing there through the enemy's turn, after these attacks."""
        total = aimed = 0.0
        for enemy in self.enemies:
            damage = enemy.damage_at(site, self.weights.moving_threat)
            if damage > 0.0:
                for attack in attacks:
                    damage *= 1.0 - attack.removals.get(enemy.unit.index, 0.0)
            total += damage
            aimed += damage * enemy.attention
        if total == 0.0:
            return 0.0
        removal = rough_removal_chance(total, health)
        loss = self.loss(unit, health, min(total, float(health)), removal)
        # Past what removes the unit, more guns only make it likelier that one is turned on it.
        return loss * min(aimed / min(total, 1.5 * health), 1.0)


def _strength(team: list[Threat]) -> float:
    firepower = sum([member.firepower.rating for member in team], 0.0)
    return math.sqrt(firepower * sum([member.unit.health for member in team]))
