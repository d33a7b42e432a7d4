"""The attacks on one figure that her enemies could pay for in their next turn.

Walks go round walls, but other figures and cover are left out, so a real turn often does less.
"""

from collections.abc import Hashable, Iterator
from itertools import combinations
from typing import NamedTuple, TypeVar

from fireteam.games.strike_teams.previews.marker_views import turret_hit
from fireteam.games.strike_teams.rules.abilities import NO_TARGET, Ability, Trigger
from fireteam.games.strike_teams.rules.config import MASTERMIND, MOST_POINTS, Character, Figure
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of
from fireteam.games.strike_teams.rules.movement import is_beside_enemy
from fireteam.games.strike_teams.rules.payment import ability_cost
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import income_of
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.profiles import unobstructed_hit
from fireteam.games.strike_teams.tactics.forecast.walks import LONGEST_RANGE

Key = TypeVar("Key", bound=Hashable)
_MOST_ATTACKS = 4


class Plan(NamedTuple):
    """Hits, what they and their walks cost, and their wounds if the target never reacts."""

    hits: tuple[Hit, ...] = ()
    cost: int = 0
    wounds: int = 0

    def joined(self, other: "Plan") -> "Plan":
        return Plan(self.hits + other.hits, self.cost + other.cost, self.wounds + other.wounds)


class _Attack(NamedTuple):
    hit: Hit
    cost: int
    walk: int

    def plan(self, walk: int = 0) -> Plan:
        return Plan((self.hit,), self.cost + walk, damage(self.hit))


def _keep_best(best: dict[Key, Plan], key: Key, plan: Plan) -> None:
    if key not in best or plan.wounds > best[key].wounds:
        best[key] = plan


def _usable(state: StrikeState, enemy: Figure, abilities: list[Ability]) -> list[Ability]:
    """S37: a stun leaves only the primary attack. S38: a throw needs an object within a walk."""
    if state.is_stunned(enemy):
        return [each for each in abilities if each.is_primary]
    near = [
        at
        for at in state.config.board.objects
        if distance(at, state.square_of(enemy)) <= enemy.character.income
    ]
    strengths = [state.object_strength(at) for at in near if state.has_object(at)]
    return [
        each
        for each in abilities
        if not each.heaviest or any(strength <= each.heaviest for strength in strengths)
    ]


def _walk_to_use(analysis: Analysis, enemy: Figure, power: Ability, target: Figure) -> int:
    """The AP that brings the target into its range. Only the first step is hindered."""
    state, aimed = analysis.state, power.attack or power.turret
    origin, square = state.square_of(enemy), state.square_of(target)
    if power.turret and state.config.board.in_sight(origin, square, power.turret.range):
        return 0
    reach = min(aimed.range, LONGEST_RANGE) if aimed else 1
    walk = int(analysis.walks.to_attack(square, reach)[origin])
    if needless := (0 if aimed else power.radius - 1) + (power.move.squares if power.move else 0):
        return max(walk - needless, 0)
    return walk + 1 if walk and is_beside_enemy(state, enemy.side, origin) else walk


def _attacks(analysis: Analysis, enemy: Figure, target: Figure) -> list[_Attack]:
    """Those that would wound her: the primary attack, and then the strongest few cards."""
    state, attacks = analysis.state, []
    for power in _usable(state, enemy, enemy.character.powers):
        if power.turret:
            hit = Hit(enemy, power, NOWHERE, NOWHERE, target, power.turret.strength)
        elif power.counts_as_attack:
            hit = unobstructed_hit(state, enemy, power, target)
        else:
            continue
        if damage(hit):
            walk = _walk_to_use(analysis, enemy, power, target)
            attacks.append(_Attack(hit, ability_cost(state, enemy, power), walk))
    attacks.sort(key=lambda each: (not each.hit.ability.is_primary, -damage(each.hit), each.cost))
    return attacks[:_MOST_ATTACKS]


def _shortened(state: StrikeState, enemy: Figure, walk: int) -> int:
    """What the walk costs with her Run and, unless a group shares them, her cards that move."""
    for power in _usable(state, enemy, enemy.character.powers):
        is_own = power.is_run or not enemy.character.is_group
        is_travel = not (power.is_march or power.counts_as_attack or power.needs_target)
        if power.move and is_own and is_travel:
            saved = min(walk, power.move.squares) - ability_cost(state, enemy, power)
            walk -= max(saved, 0)
    return walk


def _free_hits(state: StrikeState, enemy: Character, target: Figure) -> Plan:
    """S39, S40: what her turrets and triggered cards would do to the target as she activates."""
    hits = [turret_hit(state, each) for each in state.turrets if each.owner.character is enemy]
    for card in enemy.triggered:
        able = [each for each in enemy.figures if _usable(state, each, [card])]
        user = next(filter(state.is_on_map, able), None)
        if user and card.when is Trigger.ACTIVATES:
            hits += hits_of(state, AbilityUse(user, card, state.square_of(user), NO_TARGET))
    landing = tuple(hit for hit in hits if hit and hit.target is target and damage(hit))
    return Plan(landing, 0, sum(map(damage, landing)))


def _gains(state: StrikeState, enemy: Character) -> int:
    """S40: the points that her cards add as she activates, or beyond their own cost."""
    user = next(filter(state.is_on_map, enemy.figures), None)
    if user is None:
        return 0
    cards = enemy.powers + [each for each in enemy.triggered if each.when is Trigger.ACTIVATES]
    gains = [each for each in _usable(state, user, cards) if not each.counts_as_attack]
    return sum(
        max(0, each.gain_ap + each.gain_cp - ability_cost(state, user, each)) for each in gains
    )


def _shared_walk(attacks: tuple[_Attack, ...]) -> int:
    """One walk serves them all, and a card's own move shortens it for the others."""
    moves = [each.hit.ability.move.squares if each.hit.ability.move else 0 for each in attacks]
    return max(each.walk - sum(moves) + own for each, own in zip(attacks, moves, strict=True))


def _figure_plans(analysis: Analysis, enemy: Figure, target: Figure, points: int) -> Iterator[Plan]:
    """S7: each card once. S15: the primary attack as often as she can pay."""
    attacks = _attacks(analysis, enemy, target)
    for size in range(1, len(attacks) + 1):
        for used in combinations(attacks, size):
            plan = Plan(cost=_shortened(analysis.state, enemy, max(0, _shared_walk(used))))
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
        choices = [
            (each.hit.ability.bit, each.plan(_shortened(analysis.state, henchman, each.walk)))
            for each in attacks
        ]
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
        ap = state.ap[enemy.index] + income_of(state, enemy) + _gains(state, enemy)
        first, free = enemy.figures[0], _free_hits(state, enemy, target)
        if enemy.is_group:
            plans = _group_plans(analysis, enemy, target, ap + dial)
        elif state.is_on_map(first):
            plans = list(_figure_plans(analysis, first, target, ap + dial))
        else:
            continue
        own: dict[tuple[int, int], Plan] = {}
        for plan in map(free.joined, [Plan(), *plans]):
            _keep_best(own, (max(0, plan.cost - ap), len(plan.hits)), plan)
        for (cp, hits), plan in list(best.items()):
            for (more_cp, more_hits), more in own.items():
                if cp + more_cp <= dial:
                    _keep_best(best, (cp + more_cp, hits + more_hits), plan.joined(more))
    return [plan for plan in best.values() if plan.hits]
