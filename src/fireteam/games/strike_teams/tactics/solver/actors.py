"""The most that each figure who has yet to act in this turn could do."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.payment import is_ready
from fireteam.games.strike_teams.rules.powers import has_attack_left
from fireteam.games.strike_teams.rules.squares import distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import can_act, income_of
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.setup_facts import AttackFacts

UNAFFORDABLE: Final = 10_000


def _cost_of_moving(power: Ability) -> i64:
    """A card that also attacks moves its user for nothing, as its cost counts as the attack's."""
    return i64(0) if power.counts_as_attack else power.cost


def steps_saved(power: Ability) -> i64:
    """The most AP of walking that the power can save."""
    move = power.move
    return i64(0) if move is None else max(i64(0), move.squares - _cost_of_moving(power))


class Actor:
    """A figure who can act, now or later in this turn. `ap` includes income that is to come."""

    def __init__(self, context: Context, state: StrikeState, figure: Figure) -> None:
        character = figure.character
        self.figure: Final = figure
        self.square: Final = state.square_of(figure)
        self.is_active: Final = state.active is character
        self.ap: i64 = state.ap[character.index]
        if not self.is_active:
            self.ap += income_of(state, character)
        self.points: Final[i64] = self.ap + state.command[character.side]

        self.steps_saved: i64 = 0
        self._cheapest_move: i64 = UNAFFORDABLE
        for power in character.powers:
            if steps_saved(power) and self._may_use(state, power):
                self.steps_saved += steps_saved(power)
                self._cheapest_move = min(self._cheapest_move, _cost_of_moving(power))

        self.attacks: Final[list[AttackFacts]] = []
        self.push: i64 = 0  # of all her cards together
        self.has_area = False
        self.cheapest_attack: i64 = UNAFFORDABLE
        if has_attack_left(state, figure):
            for attack in context.facts.attacks(figure):
                if self._may_use(state, attack.power):
                    self._add_attack(attack)
        context.budget.spend(2 + len(character.powers) // 2)

    def _may_use(self, state: StrikeState, power: Ability) -> bool:
        """S7: a card that is spent before her activation may be ready when it begins."""
        return power.cost <= self.points and (not self.is_active or is_ready(state, power))

    def _add_attack(self, attack: AttackFacts) -> None:
        power = attack.power
        self.attacks.append(attack)
        self.push += power.push
        self.has_area = self.has_area or power.radius > 0
        self.cheapest_attack = min(self.cheapest_attack, power.cost)

    def walk_cost(self, steps: i64) -> i64:
        """The least that so many steps can cost her, with or without her movement powers."""
        return min(steps, max(self._cheapest_move, steps - self.steps_saved))

    def may_come(self, square: i64, reach: i64, cost: i64) -> bool:
        """Whether, but for walls, she could come within reach of the square and then pay."""
        steps = max(i64(0), distance(self.square, square) - reach)
        return self.walk_cost(steps) + cost <= self.points


def actors_of(context: Context, state: StrikeState) -> list[Actor]:
    """The active character's come first."""
    active = state.active
    figures = [] if active is None else [each for each in active.figures if can_act(state, each)]
    for figure in state.config.figures_by_side[state.turn]:
        if not state.activated & figure.character.bit and state.is_on_map(figure):
            figures.append(figure)
    return [Actor(context, state, figure) for figure in figures]


def is_respawn_due(state: StrikeState) -> bool:
    """Whether a defeated hero has yet to spend her activation on coming back."""
    for figure in state.config.figures_by_side[state.turn]:
        if not state.activated & figure.character.bit and not state.is_on_map(figure):
            return True
    return False
