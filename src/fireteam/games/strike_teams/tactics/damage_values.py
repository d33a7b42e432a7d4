"""What wounds and defeats are worth, to whoever deals them."""

from typing import Final

from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage, defeats
from fireteam.games.strike_teams.rules.scoring import (
    DEFEATS_PER_POINT,
    MOST_HENCHMAN_POINTS,
    score_now,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.analysis import Analysis
from fireteam.games.strike_teams.tactics.hero_paths import HeroPaths
from fireteam.games.strike_teams.tactics.threats import wounds_this_activation

MOST_SHORT_OF_DEFEAT: Final = 0.8
"""Wounds that do not defeat a figure are worth at most this share of her defeat."""
PUSH: Final = 0.02
"""The worth of pushing an enemy one square."""


def defeats_wanted(state: StrikeState) -> int:
    """How many more henchmen give the Heroes a point, or 0 if none will."""
    if state.henchman_defeats >= DEFEATS_PER_POINT * MOST_HENCHMAN_POINTS:
        return 0
    return DEFEATS_PER_POINT - state.henchman_defeats % DEFEATS_PER_POINT


def spending_power(analysis: Analysis, side: int) -> int:
    """About how many points the side can still spend in this game."""
    state = analysis.state
    points: int = state.command[side]
    for character in state.config.characters_by_side[side]:
        activations = analysis.activations(character)
        if activations or state.active is character:
            points += state.ap[character.index] + activations * character.income
    return points


class DamageValues:
    """`defeat` and `wounds` are by figure: the worth of her defeat, and of all her health."""

    def __init__(self, analysis: Analysis, hero_paths: HeroPaths) -> None:
        self.hero_paths: Final = hero_paths
        self.analysis: Final = analysis
        self.state: Final = analysis.state
        self.weights: Final = analysis.weights
        self.defeat: Final[list[float]] = []
        self.wounds: Final[list[float]] = []
        to_spend = [spending_power(analysis, HEROES), spending_power(analysis, MASTERMIND)]
        henchman = self._henchman(to_spend[HEROES])
        for figure in self.state.config.figures:
            square = self.state.square_of(figure)
            if figure.character.is_group:
                in_way = 0.0 if square == NOWHERE else min(1.0, hero_paths.shares[square])
                worth = henchman + self.weights.blocker_removed * in_way
                share = self.weights.henchman_wounds
            else:
                worth = self._hero_or_villain(figure)
                share = self._wound_share(figure, to_spend[1 - figure.side])
            worth += self._objectives(figure, square)
            worth *= 1.0 + self.weights.enemy_noise * (2.0 * analysis.noise(figure.index, 99) - 1.0)
            self.defeat.append(worth)
            self.wounds.append(worth * share)

    def _henchman(self, heroes_points: int) -> float:
        worth = self.weights.henchman_removed * (1.0 if self.analysis.rounds else 0.1)
        wanted = defeats_wanted(self.state)
        if 0 < 2 * wanted <= heroes_points:
            counted = DEFEATS_PER_POINT - wanted
            worth += self.weights.henchman_scored * (1.0 + self.weights.henchman_progress * counted)
        return worth

    def _hero_or_villain(self, figure: Figure) -> float:
        worth = 0.0 if self.state.defeated & figure.bit else 1.0
        if self.analysis.activations(figure.character):
            worth += self.weights.lost_activation
        return worth

    def _wound_share(self, figure: Figure, enemy_points: int) -> float:
        left: int = figure.character.health - self.state.wounds[figure.index]
        # A point spent on attacks deals about one wound, after walking and reactions.
        if left > 1.3 * enemy_points:
            return self.weights.wounds * self.weights.futile_wounds
        is_on_map = self.state.is_on_map(figure)
        if is_on_map and left <= wounds_this_activation(self.analysis, figure) + 1:
            return self.weights.wounds * (1.0 + self.weights.finishing_wounds)
        return self.weights.wounds

    def _objectives(self, figure: Figure, square: int) -> float:
        objectives = self.analysis.objectives
        worth = 0.0
        if not self.state.defeated_this_stage & figure.bit:
            worth += objectives.defeats[figure.index]
        if objectives.control and square in objectives.control_squares:
            worth += objectives.control / (1 + self.analysis.stage_rounds)
        return worth

    def per_wound(self, figure: Figure, wounds: float) -> float:
        """The worth of one more wound when she has that many."""
        health = figure.character.health
        weight = 1.0 + self.weights.late_wounds * wounds / health
        return (
            self.wounds[figure.index] * weight / (health * (1.0 + self.weights.late_wounds / 2.0))
        )

    def of_wounds(self, target: Figure, dealt: int) -> float:
        whole = self.defeat[target.index]
        if defeats(self.state, target, dealt):
            return whole
        each = self.per_wound(target, int(self.state.wounds[target.index]) + dealt / 2.0)
        return min(MOST_SHORT_OF_DEFEAT * whole, dealt * each)

    def of_healing(self, ally: Figure, healed: int) -> float:
        wounds = int(self.state.wounds[ally.index]) - healed / 2.0
        return self.weights.wounds_healed * healed * self.per_wound(ally, wounds)

    def of_change(self, before: StrikeState, after: StrikeState, side: int) -> float:
        """What the side gains in wounds, points to spend and score, between two positions."""
        config = before.config
        gains = [0.0, 0.0]  # by side
        for figure in config.figures:
            healed = int(before.wounds[figure.index] - after.wounds[figure.index])
            if before.is_on_map(figure) != after.is_on_map(figure):
                worth = self.defeat[figure.index]
                gains[figure.side] += worth if after.is_on_map(figure) else -worth
            elif healed > 0:
                gains[figure.side] += self.of_healing(figure, healed)
            elif healed < 0:
                gains[figure.side] -= self.of_wounds(figure, -healed)
        for each in config.characters:
            gained = int(after.ap[each.index] - before.ap[each.index])
            gains[each.side] += gained * self.weights.saved_point(each.side)
        now, then = score_now(after), score_now(before)
        for each_side, scored in enumerate([now[0] - then[0], now[1] - then[1]]):
            gained = int(after.command[each_side] - before.command[each_side])
            gains[each_side] += scored + gained * self.weights.saved_point(each_side)
        return gains[side] - gains[1 - side]

    def of_hit(self, hit: Hit, target: Figure) -> float:
        """The hit's worth after the answer that suits the target best."""
        dealt = damage(hit)
        if dealt == 0:
            return 0.0
        unanswered = self.of_wounds(target, dealt)
        worth = unanswered
        for reaction in usable_reactions(self.state, target):
            answered = self.of_wounds(target, damage(hit, reaction.defense))
            if reaction.bit:
                answered += self.weights.enemy_card_spent * (unanswered - answered)
            worth = min(worth, answered + self.weights.enemy_reaction_cost * int(reaction.cost))
        return worth + PUSH * hit.ability.push
