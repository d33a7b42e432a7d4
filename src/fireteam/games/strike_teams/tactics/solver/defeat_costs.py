"""The least AP that attacks must cost to defeat a figure, or to score by defeating several."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import Figure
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
from fireteam.games.strike_teams.tactics.solver.exposure import Exposure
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


def henchman_gain(state: StrikeState, count: int) -> i64:
    """The Heroes' points for that many more defeats of henchmen."""
    defeats = state.henchman_defeats
    return henchman_points(defeats + count) - henchman_points(defeats)


def targets_that_count(state: StrikeState, exposed: list[Exposure]) -> list[Exposure]:
    """Those whose defeat is possible, and might score.

    A villain is taken to spend her own AP on reactions. If only one figure counts, the dial and her
    character's AP are all kept for her.
    """
    falling: list[Exposure] = []
    henchmen = 0
    for each in exposed:
        character = each.figure.character
        each.reaction_points = 0 if character.is_group else state.ap[character.index]
        if each.may_fall():
            falling.append(each)
            henchmen += character.is_group
    if not henchman_gain(state, henchmen):
        falling = [each for each in falling if each.worth]
    else:
        falling = [each for each in falling if each.worth or each.figure.character.is_group]
    if len(falling) != 1:
        return falling
    falling[0].reaction_points = budget(state, falling[0].figure.character)
    return falling if falling[0].may_fall() else []


def defeat_cost(
    context: Context, state: StrikeState, attacks: list[AttackFacts], target: Figure, reacts: bool
) -> i64:
    """As if every area caught her at no cost. If she `reacts`, it is to every hit."""
    health: i64 = target.character.health - state.wounds[target.index]
    for attack in attacks:
        health -= attack.area(target.index, reacts)
    if health <= 0:
        return 0
    context.budget.spend(1 + health * len(attacks) // 20)
    costs = vec[i64]([UNAFFORDABLE] * (health + 1))  # by the damage to be dealt
    costs[0] = 0
    for attack in attacks:
        dealt = attack.aimed(target.index, reacts)
        # Going up through the table lets an attack build on itself, and going down does not.
        for place in range(health):
            total = place + 1 if attack.is_repeatable else health - place
            costs[total] = min(costs[total], costs[max(i64(0), total - dealt)] + attack.power.cost)
    return costs[health]


class HeroDefeatCosts:
    """What scoring by defeats costs the Heroes at least, if each card could hit every target.

    The Mastermind is taken to react for the `targets` whenever she can. That is one way to play, so
    her best costs the Heroes no less. Either she can pay for every hit, or they must make more
    hits. A set of targets has a bit for each place in that list.
    """

    def __init__(self, context: Context, state: StrikeState, targets: list[Exposure]) -> None:
        self._context: Final = context
        self._state: Final = state
        self._targets: Final = targets
        self._reacting: i64 = 0  # the targets that can
        self._cost_to_exhaust: Final = self._find_cost_to_exhaust()
        self._costs: Final = vec[i64]([-1] * (2 * len(targets)))  # by target, and if she reacts
        self._known: Final[dict[int, int]] = {}

    def _find_cost_to_exhaust(self) -> i64:
        """The least that attacks can cost if one hit is to find her with no points to react."""
        state = self._state
        reactions: i64 = UNAFFORDABLE
        cheap_hits: i64 = 0  # those that may cost less than a primary attack
        for place, target in enumerate(self._targets):
            figure = target.figure
            reaction, points = (
                repeatable_reaction(figure.character),
                budget(state, figure.character),
            )
            if reaction is None or reaction.cost > points or state.respawned & figure.bit:
                continue
            self._reacting |= 1 << place
            if reaction.cost:
                reactions = min(reactions, points // reaction.cost)
            for attack in target.attacks:
                cheap_hits += i64(
                    attack.power.radius > 0 or attack.power.cost < PRIMARY_ATTACK_COST
                )
        hits = reactions + 1 - cheap_hits
        return max(i64(0), hits * PRIMARY_ATTACK_COST) if self._reacting else i64(0)

    def least(self, gain: i64, targets: i64) -> i64:
        """To add at least `gain` to their lead, by defeating some of a set of targets."""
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
        for index, target in enumerate(self._targets):
            if targets >> index & 1:
                henchmen += i64(target.figure.character.is_group)
                most += target.worth
        self._context.budget.spend(1)
        if most + henchman_gain(self._state, henchmen) < gain:
            return UNAFFORDABLE
        henchmen, most = min(henchmen, i64(_MOST_SCORING_DEFEATS)), min(most, gain)
        row = most + 1
        costs = vec[i64]([UNAFFORDABLE] * ((henchmen + 1) * row))
        costs[0] = 0
        for index, target in enumerate(self._targets):
            if targets >> index & 1:
                self._context.budget.spend(1 + len(costs) // 20)
                cost = self._cost(index, reacting >> index & 1 != 0)
                for count in range(henchmen, i64(-1), -1):
                    fewer = max(i64(0), count - i64(target.figure.character.is_group))
                    for worth in range(most, i64(-1), -1):
                        less = max(i64(0), worth - target.worth)
                        place = count * row + worth
                        costs[place] = min(costs[place], costs[fewer * row + less] + cost)
        cheapest: i64 = UNAFFORDABLE
        for count in range(henchmen + 1):
            worth = max(i64(0), gain - henchman_gain(self._state, count))
            if worth <= most:
                cheapest = min(cheapest, costs[count * row + worth])
        return cheapest

    def _cost(self, index: int, reacts: bool) -> i64:
        place, target = 2 * index + int(reacts), self._targets[index]
        if self._costs[place] < 0:
            context, state = self._context, self._state
            self._costs[place] = defeat_cost(context, state, target.attacks, target.figure, reacts)
        return self._costs[place]
