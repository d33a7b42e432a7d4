"""One unit's best use of its turn: destinations scored by damage dealt, risk and position.

It is a branch and bound. The map's tables give each destination an upper bound on its value, so
the rules are asked only about those that could be best.
"""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import vec

from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.steps import Step
from fireteam.games.arena.paths.roadmap import Site
from fireteam.games.arena.paths.vectors import round_half_up, unit_vector
from fireteam.games.arena.rules.classes import MoveType
from fireteam.games.arena.rules.geometry.plane import (
    INCH,
    Path,
    distance,
    passes_within,
    path_length,
)
from fireteam.games.arena.rules.interruptions import (
    encounter_roll,
    interruptions_along,
    may_react,
    passing_rolls,
)
from fireteam.games.arena.rules.movement import is_worthwhile, path_refusal
from fireteam.games.arena.rules.state import Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import attack_dice, can_steady, is_in_area
from fireteam.games.arena.tactics.candidates.destinations import Destinations
from fireteam.games.arena.tactics.candidates.moves import candidate_moves
from fireteam.games.arena.tactics.scoring.analysis import NO_ATTACK, Analysis, ScoredAttack
from fireteam.games.arena.tactics.scoring.threat import Threat
from fireteam.games.arena.tactics.scoring.weights import LISTED
from fireteam.games.arena.tactics.tables.unit_lookups import LocatedUnit

SHOOTING_FIRST: Final = 1.03
"""A unit that shoots first sees the dice before it picks where to go."""
MOST_PATH_CHECKED: Final = 2000.0 * INCH
"""The length of paths, times the enemies who may react, that one search checks for reactions."""


class _Target:
    """An enemy, with the hit that passing it would make, and the shot last scored against it."""

    def __init__(self, enemy: Threat, in_passing: ScoredAttack) -> None:
        self.unit: Final = enemy.unit
        self.at: Final = enemy.at
        self.in_passing: Final = in_passing
        self.shot = NO_ATTACK
        self.shot_dice = 0


class _Option:
    """A destination's number, the value of standing there, and an upper bound on its total."""

    def __init__(self, number: int, positional: float, bound: float) -> None:
        self.number: Final = number
        self.positional: Final = positional
        self.bound: Final = bound


class _PathOutcome:
    """A move's hits in passing, the cost of the reactions that it draws, and its chance to end."""

    def __init__(self) -> None:
        self.hits: Final[list[ScoredAttack]] = []
        self.cost = 0.0
        self.survival = 1.0


class MoveSearch:
    """For a unit that may still move. `run` gives its next step, or None to leave it be.

    `attack_now` is its best attack from where it stands, if it has one.
    """

    def __init__(self, analysis: Analysis, unit: Unit, attack_now: ScoredAttack) -> None:
        state, weights = analysis.state, analysis.weights
        calm = 1.0 - analysis.impatience
        noise = weights.caution_noise * (
            2.0 * weights.noise(unit.index, state.turns_begun, 2) - 1.0
        )
        supporters = analysis.share_attention(unit)
        self.analysis: Final = analysis
        self.state: Final = state
        self.weights: Final = weights
        self.unit: Final = unit
        self.at: Final = analysis.locator.locate(unit)
        self.attack_now: Final = attack_now
        self.caution: Final = (
            analysis.caution * calm * math.exp(noise) / (1.0 + weights.support * supporters)
        )
        self.advance_value: Final = (weights.advance_value + 0.5 * analysis.impatience) / INCH
        self.standoff: Final = weights.standoff * INCH * calm
        self.longest_move: Final = float(unit.kind.longest_move)
        self.passing_reach: Final = unit.kind.passing_reach + 2 * state.board.radius
        self.targets: Final = [
            _Target(enemy, self._hit_in_passing(enemy)) for enemy in analysis.enemies
        ]
        self.best: Step | None = None
        self.best_value = -math.inf
        self.reactors: Final = len([each for each in state.team(1 - unit.side) if may_react(each)])
        self.path_checked = 0.0

    def run(self) -> Step | None:
        unit, here, now = self.unit, self.at.site, self.attack_now
        positional = self._positional_value(here)
        staying = positional + self._combat_value(here, [now], unit.health, SHOOTING_FIRST)
        self._consider(now.step(unit) if now.targets else None, staying)
        if now.targets and can_steady(unit) and self.weights.uses_all_options:
            steady = self.analysis.best_attack(unit, True)
            value = positional + self._combat_value(here, [steady], unit.health, SHOOTING_FIRST)
            self._consider(steady.step(unit), value)
        for way in unit.kind.moves:
            if is_worthwhile(unit, way) and (
                way is unit.kind.walk or self.weights.uses_all_options
            ):
                self._search(way)
        return self.best

    def _consider(self, step: Step | None, value: float) -> None:
        if value > self.best_value:
            self.best, self.best_value = step, value

    def _search(self, way: MoveType) -> None:
        analysis, unit, destinations = self.analysis, self.unit, self._destinations(way)
        price = analysis.loss(unit, unit.health, float(way.cost), 0.0)
        options = []
        for number in range(destinations.count):
            check_time(analysis.deadline)
            site = destinations.site(number)
            positional = bound = self._positional_value(site) - price
            for attack in self._likely_attacks(site):
                bound += SHOOTING_FIRST * attack.value
            if bound > self.best_value:
                options.append(_Option(number, positional, bound))
        health = unit.health - way.cost
        for option in sorted(options, key=_bound_of, reverse=True):
            if option.bound <= self.best_value or self.path_checked > MOST_PATH_CHECKED:
                break
            check_time(analysis.deadline)
            site = destinations.site(option.number)
            risk = self._combat_value(site, self._likely_attacks(site), health, 0.0)
            if option.bound + risk > self.best_value and destinations.is_reachable(option.number):
                self._score(destinations.move_to(option.number), site, health, option.positional)

    def _destinations(self, way: MoveType) -> Destinations:
        state, locator, unit = self.state, self.analysis.locator, self.unit
        sample = Destinations(state, locator, unit, way, True, max(self.weights.density, 1))
        if self.weights.density == LISTED:
            enemies = locator.team(state, 1 - unit.side)
            for listed in candidate_moves(state, locator, unit, enemies, False):
                if listed.move.jump == way.jump:
                    sample.add_offset(float(listed.x - unit.x), float(listed.y - unit.y))
        else:
            sample.add_key_points(vec[LocatedUnit]([target.at for target in self.targets]))
            sample.add_ground()
        return sample

    def _score(self, direct: Move, site: Site, health: int, positional: float) -> None:
        """By the rules: attacking and then making the move, and the other way round."""
        unit, now, move = self.unit, self.attack_now, self._bent_past_enemies(direct)
        outcome = self._outcome_of(move)
        base, is_either_or = positional - outcome.cost, unit.kind.passing_uses_attack
        if now.targets:
            attacks = [now] + ([] if is_either_or else outcome.hits)
            value = base + self._combat_value(site, attacks, health, SHOOTING_FIRST)
            self._consider(now.step(unit), value - _overkill(attacks))
        attacks = outcome.hits
        if not (unit.attacked or (is_either_or and attacks)):
            attacks = [self._shot_after(site, attacks), *attacks]
        value = base + self._combat_value(site, attacks, health, outcome.survival)
        self._consider(move, value - _overkill(attacks))

    def _shot_after(self, site: Site, hits: list[ScoredAttack]) -> ScoredAttack:
        """The best shot from there, at an enemy that is likely to have survived those hits."""
        best, most = NO_ATTACK, 0.0
        for shot in self.analysis.attacks_from(self.unit, site, False):
            value = shot.value - _overkill([shot, *hits])
            if value > most:
                best, most = shot, value
        return best

    def _combat_value(
        self, site: Site, attacks: list[ScoredAttack], health: int, share: float
    ) -> float:
        """That share of the attacks' value, less the danger that they leave."""
        value = 0.0
        for attack in attacks:
            value += share * attack.value
        if self.caution == 0.0:
            return value
        return value - self.caution * self.analysis.danger(self.unit, health, site, attacks)

    def _positional_value(self, site: Site) -> float:
        """The value of standing there, apart from shots given and taken."""
        state, weights, unit = self.state, self.weights, self.unit
        walk = math.inf if self.targets else 0.0
        crowding = 0.0
        for enemy in self.targets:
            away = enemy.at.site.distance_to(site)
            if away < walk:
                walk = min(walk, enemy.at.walk_from_site(site))
            if enemy.unit.kind.area_dice and away < 1.3 * enemy.at.reach:
                for ally in self.analysis.allies:
                    is_settled = ally.unit is not unit and (ally.unit.moved or ally.unit.finished)
                    if is_settled and is_in_area(state, enemy.unit, ally.unit, site.x, site.y):
                        crowding += weights.crowding_cost
        centre_x, centre_y = self.analysis.team_centre
        return (
            weights.destination_noise * weights.noise(site.x, site.y, state.turns_begun)
            - crowding
            - weights.straying_cost * distance(site.x, site.y, centre_x, centre_y) / INCH
            - self.advance_value * max(walk - self.standoff, 0.0)
            + state.mode.ground_value(state, unit.side, site.x, site.y)
        )

    def _likely_attacks(self, site: Site) -> list[ScoredAttack]:
        """Those that the map's tables allow on the way to a site, and from it."""
        unit, reach = self.unit, self.at.reach
        attacks: list[ScoredAttack] = []
        best = self.attack_now
        for target in self.targets:
            enemy, away = target.at, target.at.site.distance_to(site)
            if target.in_passing.targets:
                detour = enemy.site.distance_to(self.at.site) + away - float(2 * self.passing_reach)
                if detour <= self.longest_move:
                    attacks.append(target.in_passing)
            if not unit.attacked and away <= reach and enemy.sees(site.node):
                dice = attack_dice(self.state, unit, site.x, site.y, enemy.site.x, enemy.site.y)
                if dice != target.shot_dice:
                    target.shot_dice = dice
                    target.shot = self.analysis.score_attack(unit, site, [target.unit], False)
                if unit.kind.attack.hits_many:
                    attacks.append(target.shot)
                elif target.shot.value > best.value:
                    best = target.shot
        if best.targets:
            attacks.append(best)
        return attacks

    def _hit_in_passing(self, enemy: Threat) -> ScoredAttack:
        if enemy.at.site.distance_to(self.at.site) <= self.longest_move + float(self.passing_reach):
            rolls = passing_rolls(self.state, self.unit, enemy.unit)
            if rolls:
                return self.analysis.add_rolls(ScoredAttack([enemy.unit], False), rolls, 1.0)
        return NO_ATTACK

    def _bent_past_enemies(self, move: Move) -> Move:
        """The move, bent to hit as many enemies in passing as its length allows."""
        if len(move.corners) > 1 or self.weights.density == LISTED:
            return move
        path = move.corners
        for target in self.targets:
            if target.in_passing.targets:
                path = self._bent_past(path, target.unit, move.jump)
        return move if len(path) == 1 else Move(move.unit, path, move.jump)

    def _bent_past(self, path: Path, enemy: Unit, jump: bool) -> Path:
        unit, corners = self.unit, ((int(self.unit.x), int(self.unit.y)), *path)
        for index in range(len(path)):
            (ax, ay), (bx, by) = corners[index], corners[index + 1]
            if passes_within(ax, ay, bx, by, enemy.x, enemy.y, self.passing_reach):
                return path
        for index in range(len(path)):
            (ax, ay), (bx, by) = corners[index], corners[index + 1]
            back = unit_vector(float(ax - enemy.x), float(ay - enemy.y))
            on = unit_vector(float(bx - enemy.x), float(by - enemy.y))
            dx, dy = unit_vector(back[0] + on[0], back[1] + on[1])
            reach = float(self.passing_reach - 1)
            corner = (enemy.x + round_half_up(dx * reach), enemy.y + round_half_up(dy * reach))
            bent = (*path[:index], corner, *path[index:])
            is_short = path_length(unit.x, unit.y, bent) <= self.longest_move
            if is_short and path_refusal(self.state, unit, bent, jump) is None:
                return bent
        return path

    def _outcome_of(self, move: Move) -> _PathOutcome:
        state, analysis, unit, outcome = self.state, self.analysis, self.unit, _PathOutcome()
        self.path_checked += self.reactors * path_length(unit.x, unit.y, move.corners)
        for interruption in interruptions_along(state, unit, move.corners, move.jump):
            roll = encounter_roll(state, interruption.encounter)
            if interruption.is_reaction:
                loss, removal = analysis.score_roll(roll, unit)
                outcome.cost += loss * min(2.0 * self.caution, 1.0)
                outcome.survival *= 1.0 - removal
            else:
                hit = ScoredAttack([state.units[interruption.enemy]], False)
                outcome.hits.append(analysis.add_rolls(hit, [roll], 1.0))
        return outcome


def _overkill(attacks: list[ScoredAttack]) -> float:
    """The value counted twice when the first attack's target may also fall to a later one."""
    wasted = 0.0
    if attacks and attacks[0].targets:
        shot, target = attacks[0], attacks[0].targets[0]
        for hit in attacks[1:]:
            if hit.targets[0] is target:
                wasted += hit.value * shot.removals[target.index]
    return wasted


def _bound_of(option: _Option) -> float:
    return option.bound
