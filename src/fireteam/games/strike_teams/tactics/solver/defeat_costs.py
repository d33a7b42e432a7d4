"""The least AP that attacks must cost to defeat a figure, or to score by defeating several."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import PRIMARY_ATTACK_COST
from fireteam.games.strike_teams.rules.scoring import (
    DEFEATS_PER_POINT,
    MOST_HENCHMAN_POINTS,
    first_defeat_points,
    henchman_points,
)
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.actors import UNAFFORDABLE
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.setup_facts import (
    AttackFacts,
    SetupFacts,
    repeatable_reaction,
)

_MOST_SCORING_DEFEATS: Final = DEFEATS_PER_POINT * MOST_HENCHMAN_POINTS


def defeat_worth(facts: SetupFacts, state: StrikeState, figure: Figure) -> i64:
    """What the other side gains by her defeat, apart from control and the count of henchmen."""
    worth: i64 = 0 if state.defeated & figure.bit else first_defeat_points(figure)
    if not state.defeated_this_stage & figure.bit:
        worth += facts.defeat_swings[figure.index]
    return worth


def defeat_cost(
    context: Context, state: StrikeState, attacks: list[AttackFacts], target: Figure, reacts: bool
) -> i64:
    """As if nothing obstructed, and every area caught her at no cost.

    If she `reacts`, it is to every hit, with her repeatable reaction.
    """
    health: i64 = target.character.health - state.wounds[target.index]
    for attack in attacks:
        health -= attack.area[target.index]
    if health <= 0:
        return 0
    context.budget.spend(1 + health * len(attacks) // 20)
    costs = vec[i64]([UNAFFORDABLE] * (health + 1))  # by the damage to be dealt
    costs[0] = 0
    for attack in attacks:
        dealt = (attack.aimed_despite_reaction if reacts else attack.aimed)[target.index]
        # Going up through the table lets an attack build on itself, and going down does not.
        for place in range(health):
            total = place + 1 if attack.is_repeatable else health - place
            costs[total] = min(costs[total], costs[max(i64(0), total - dealt)] + attack.power.cost)
    return costs[health]


class HeroDefeatCosts:
    """What scoring by defeats costs the Heroes at least, if each of their cards could hit everyone.

    The Mastermind is taken to react whenever she can. That is one way for her to play, so best
    play costs the Heroes no less. Either she can pay for every hit, or they must make more hits.
    """

    def __init__(
        self, context: Context, state: StrikeState, attacks: list[AttackFacts], worths: vec[i64]
    ) -> None:
        self._context: Final = context
        self._state: Final = state
        self._attacks: Final = attacks
        self._worths: Final = worths  # by figure
        self._enemies: Final = state.config.figures_by_side[MASTERMIND]
        self._reacting: i64 = 0  # the figures who can
        self._cost_to_exhaust: Final = self._find_cost_to_exhaust()
        self._costs: Final = vec[i64]([-1] * (2 * len(worths)))  # by figure, and if she reacts
        self._known: Final[dict[int, int]] = {}

    def _find_cost_to_exhaust(self) -> i64:
        """The least that attacks can cost if one hit is to find her with no points to react."""
        state = self._state
        reactions: i64 = UNAFFORDABLE
        for character in state.config.characters_by_side[MASTERMIND]:
            reaction = repeatable_reaction(character)
            if reaction is not None and reaction.cost <= budget(state, character):
                for figure in character.figures:
                    self._reacting |= figure.bit & ~state.respawned
                if reaction.cost:
                    reactions = min(reactions, budget(state, character) // reaction.cost)
        if not self._reacting:
            return 0
        hits = reactions + 1
        for attack in self._attacks:
            if attack.power.radius:
                hits -= len(self._enemies)
            elif attack.power.cost < PRIMARY_ATTACK_COST:
                hits -= 1
        return max(i64(0), hits * PRIMARY_ATTACK_COST)

    def least(self, gain: i64, targets: i64) -> i64:
        """To add at least `gain` to their lead, by defeating some of a set of figures."""
        if not targets:
            return UNAFFORDABLE
        key = gain << 32 | targets
        known = self._known.get(key)
        if known is not None:
            return known
        cost = self._cheapest_choice(gain, targets, 0)
        if cost < self._cost_to_exhaust and cost < UNAFFORDABLE:
            cost = min(self._cost_to_exhaust, self._cheapest_choice(gain, targets, self._reacting))
        self._known[key] = cost
        return cost

    def _cheapest_choice(self, gain: i64, targets: i64, reacting: i64) -> i64:
        """A knapsack, by how many henchmen are defeated and what the defeats are worth besides."""
        henchmen: i64 = 0
        most: i64 = 0
        for enemy in self._enemies:
            if targets & enemy.bit:
                henchmen += i64(enemy.character.is_group)
                most += self._worths[enemy.index]
        self._context.budget.spend(1)
        if most + self._henchman_gain(henchmen) < gain:
            return UNAFFORDABLE
        henchmen, most = min(henchmen, i64(_MOST_SCORING_DEFEATS)), min(most, gain)
        row = most + 1
        costs = vec[i64]([UNAFFORDABLE] * ((henchmen + 1) * row))
        costs[0] = 0
        for enemy in self._enemies:
            if targets & enemy.bit:
                self._context.budget.spend(1 + len(costs) // 20)
                cost = self._cost(enemy, reacting & enemy.bit != 0)
                for count in range(henchmen, i64(-1), -1):
                    fewer = max(i64(0), count - i64(enemy.character.is_group))
                    for worth in range(most, i64(-1), -1):
                        less = max(i64(0), worth - self._worths[enemy.index])
                        place = count * row + worth
                        costs[place] = min(costs[place], costs[fewer * row + less] + cost)
        cheapest: i64 = UNAFFORDABLE
        for count in range(henchmen + 1):
            worth = max(i64(0), gain - self._henchman_gain(count))
            if worth <= most:
                cheapest = min(cheapest, costs[count * row + worth])
        return cheapest

    def _henchman_gain(self, count: int) -> i64:
        defeats = self._state.henchman_defeats
        return henchman_points(defeats + count) - henchman_points(defeats)

    def _cost(self, enemy: Figure, reacts: bool) -> i64:
        place = 2 * enemy.index + i64(reacts)
        if self._costs[place] < 0:
            state = self._state
            self._costs[place] = defeat_cost(self._context, state, self._attacks, enemy, reacts)
        return self._costs[place]
