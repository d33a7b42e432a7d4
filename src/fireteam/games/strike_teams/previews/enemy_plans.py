"""The attacks on one figure that her enemies could pay for in their next turn.

Walks go round walls, but other figures and cover are left out, so a real turn often does less.
"""

from collections.abc import Hashable, Iterator
from itertools import combinations
from typing import NamedTuple, TypeVar

from fireteam.games.strike_teams.rules.config import MASTERMIND, MOST_POINTS, Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.turn import income_of
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.profiles import unobstructed_hit

Key = TypeVar("Key", bound=Hashable)


class Plan(NamedTuple):
    """Hits, what they and their walks cost, and their wounds if the target never reacts."""

    hits: tuple[Hit, ...] = ()
    cost: int = 0
    wounds: int = 0

    def joined(self, other: "Plan") -> "Plan":
        return Plan(self.hits + other.hits, self.cost + other.cost, self.wounds + other.wounds)


class _Attack(NamedTuple):
    hit: Hit
    walk: int

    def plan(self, walk: int = 0) -> Plan:
        return Plan((self.hit,), self.hit.ability.cost + walk, damage(self.hit))


def _keep_best(best: dict[Key, Plan], key: Key, plan: Plan) -> None:
    if key not in best or plan.wounds > best[key].wounds:
        best[key] = plan


def _attacks(analysis: Analysis, enemy: Figure, target: Figure) -> list[_Attack]:
    """Those that would wound her, each with the AP that brings her into its range."""
    state, matchups = analysis.state, analysis.tables.profile_of(enemy).against(target)
    powers = {each.bit: each for each in enemy.character.powers}
    return [
        _Attack(
            unobstructed_hit(state, enemy, powers[each.bit], target),
            analysis.walk_to_use(each, enemy, state.square_of(target)),
        )
        for each in (matchups.primary, *matchups.cards)
        if each.damage > 0
    ]


def _shared_walk(attacks: tuple[_Attack, ...]) -> int:
    """One walk serves them all, and a card's own move shortens it for the others."""
    moves = [each.hit.ability.move.squares if each.hit.ability.move else 0 for each in attacks]
    return max(each.walk - sum(moves) + own for each, own in zip(attacks, moves, strict=True))


def _figure_plans(analysis: Analysis, enemy: Figure, target: Figure, points: int) -> Iterator[Plan]:
    """S7: each card once. S15: the primary attack as often as she can pay."""
    attacks, profile = _attacks(analysis, enemy, target), analysis.tables.profile_of(enemy)
    for size in range(1, len(attacks) + 1):
        for used in combinations(attacks, size):
            plan = Plan(cost=max(0, _shared_walk(used) - profile.squares_saved))
            for attack in used:
                plan = plan.joined(attack.plan())
            while plan.cost <= points:
                yield plan
                if used[0].hit.ability.bit:
                    break
                plan = plan.joined(used[0].plan())


def _group_plans(analysis: Analysis, group: Character, target: Figure, points: int) -> list[Plan]:
    """S8: henchmen share their AP and their cards, and each attacks once."""
    best = {(0, 0, 0): Plan()}
    for henchman in filter(analysis.state.is_on_map, group.figures):
        attacks = _attacks(analysis, henchman, target)
        choices = [(each.hit.ability.bit, each.plan(each.walk)) for each in attacks]
        for (spent, cost, hits), plan in list(best.items()):
            for card, more in choices:
                if not spent & card and cost + more.cost <= points:
                    _keep_best(best, (spent | card, cost + more.cost, hits + 1), plan.joined(more))
    return list(best.values())


def enemy_plans(analysis: Analysis, target: Figure) -> list[Plan]:
    """The most wounding plan for each number of hits and of CP, which the enemies share (S6)."""
    state, side = analysis.state, 1 - target.side
    is_next_round = side == MASTERMIND
    if not state.can_be_attacked(target) or (is_next_round and not analysis.rounds):
        return []
    dial = min(MOST_POINTS, state.command[side] + int(is_next_round))
    best = {(0, 0): Plan()}
    for enemy in state.config.characters_by_side[side]:
        ap, first = state.ap[enemy.index] + income_of(state, enemy), enemy.figures[0]
        if enemy.is_group:
            plans = _group_plans(analysis, enemy, target, ap + dial)
        elif state.is_on_map(first):
            plans = list(_figure_plans(analysis, first, target, ap + dial))
        else:
            continue
        own: dict[tuple[int, int], Plan] = {}
        for plan in plans:
            _keep_best(own, (max(0, plan.cost - ap), len(plan.hits)), plan)
        for (cp, hits), plan in list(best.items()):
            for (more_cp, more_hits), more in own.items():
                if cp + more_cp <= dial:
                    _keep_best(best, (cp + more_cp, hits + more_hits), plan.joined(more))
    return [plan for plan in best.values() if plan.hits]
