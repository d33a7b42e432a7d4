"""What wounds and defeats are worth, to whoever deals them."""

from typing import Final

from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.scenario import HEROES, Figure
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT, MOST_HENCHMAN_POINTS
from fireteam.games.strike_teams.rules.sight import damage, defeats
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.lanes import Lanes
from fireteam.games.strike_teams.tactics.outlook import Outlook
from fireteam.games.strike_teams.tactics.threats import volley

MOST_SHORT_OF_DEFEAT: Final = 0.8
PUSH: Final = 0.02
"""The worth of pushing an enemy one square."""


def defeats_wanted(state: StrikeState) -> int:
    """How many more henchmen give the Heroes a point, or 0 if none will."""
    if state.henchman_defeats >= DEFEATS_PER_POINT * MOST_HENCHMAN_POINTS:
        return 0
    return DEFEATS_PER_POINT - state.henchman_defeats % DEFEATS_PER_POINT


def spending_power(outlook: Outlook, side: int) -> int:
    """About how many points the side can still spend in this game."""
    state = outlook.state
    points = state.command[side]
    for character in state.scenario.teams[side]:
        activations = outlook.activations(character)
        if activations or state.active is character:
            points += state.ap[character.index] + activations * character.income
    return points


class Stakes:
    """`defeat` and `wounds` are by figure: the worth of her defeat, and of all her health."""

    def __init__(self, outlook: Outlook, lanes: Lanes) -> None:
        self.lanes: Final = lanes
        self.outlook: Final = outlook
        self.state: Final = outlook.state
        self.tastes: Final = outlook.tastes
        self.defeat: Final[list[float]] = []
        self.wounds: Final[list[float]] = []
        powers = [spending_power(outlook, 0), spending_power(outlook, 1)]
        henchman = self._henchman(powers[HEROES])
        for figure in self.state.scenario.figures:
            square = self.state.at[figure.index]
            if figure.character.is_group:
                in_way = 0.0 if square == NOWHERE else min(1.0, lanes.shares[square])
                worth = henchman + self.tastes.blocker * in_way
                share = self.tastes.graze
            else:
                worth = self._leader(figure)
                share = self._wound_share(figure, powers[1 - figure.side])
            worth += self._objectives(figure, square)
            worth *= 1.0 + self.tastes.grudge * (2.0 * outlook.noise(figure.index, 99) - 1.0)
            self.defeat.append(worth)
            self.wounds.append(worth * share)

    def _henchman(self, heroes_points: int) -> float:
        worth = self.tastes.henchman * (1.0 if self.outlook.rounds else 0.1)
        wanted = defeats_wanted(self.state)
        if 0 < 2 * wanted <= heroes_points:
            counted = DEFEATS_PER_POINT - wanted
            worth += self.tastes.henchman_point * (1.0 + self.tastes.last_henchman * counted)
        return worth

    def _leader(self, figure: Figure) -> float:
        worth = 0.0 if self.state.fallen & figure.bit else 1.0
        if self.outlook.activations(figure.character):
            worth += self.tastes.lost_activation
        return worth

    def _wound_share(self, figure: Figure, enemy_points: int) -> float:
        left = figure.character.health - self.state.wounds[figure.index]
        # A point spent on attacks deals about one wound, after walking and reactions.
        if left > 1.3 * enemy_points:
            return self.tastes.wound * self.tastes.futile
        if self.state.at[figure.index] != NOWHERE and left <= volley(self.outlook, figure) + 1:
            return self.tastes.wound * (1.0 + self.tastes.finish)
        return self.tastes.wound

    def _objectives(self, figure: Figure, square: int) -> float:
        prizes = self.outlook.prizes
        worth = 0.0
        if not self.state.fallen_this_stage & figure.bit:
            worth += prizes.bounties[figure.character.index]
        if prizes.control and square != NOWHERE and square in self.state.scenario.board.control:
            worth += prizes.control / (1 + self.outlook.stage_rounds)
        return worth

    def per_wound(self, figure: Figure, wounds: float) -> float:
        """The worth of one more wound when she has that many."""
        health = figure.character.health
        weight = 1.0 + self.tastes.focus * wounds / health
        return self.wounds[figure.index] * weight / (health * (1.0 + self.tastes.focus / 2.0))

    def harm(self, target: Figure, dealt: int) -> float:
        whole = self.defeat[target.index]
        if defeats(self.state, target, dealt):
            return whole
        each = self.per_wound(target, self.state.wounds[target.index] + dealt / 2.0)
        return min(MOST_SHORT_OF_DEFEAT * whole, dealt * each)

    def relief(self, patient: Figure, healed: int) -> float:
        wounds = self.state.wounds[patient.index] - healed / 2.0
        return self.tastes.rest * healed * self.per_wound(patient, wounds)

    def of_hit(self, hit: Hit, target: Figure) -> float:
        """The hit's worth after the answer that suits the target best."""
        dealt = damage(hit)
        if dealt == 0:
            return 0.0
        unanswered = self.harm(target, dealt)
        worth = unanswered
        for reaction in usable_reactions(self.state, target):
            answered = self.harm(target, damage(hit, reaction.defense))
            if reaction.bit:
                answered += self.tastes.strip * (unanswered - answered)
            worth = min(worth, answered + self.tastes.drain * reaction.cost)
        return worth + PUSH * hit.power.push
