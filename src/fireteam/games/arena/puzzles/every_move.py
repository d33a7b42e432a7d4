"""A bound that holds over all of the endless moves. A plan that reaches it is proved best.

A unit that moves is credited with every attack and bat hit that distance alone allows.
"""

from itertools import combinations
from math import ceil, floor

from fireteam.games.arena.puzzles.bound import Bound
from fireteam.games.arena.puzzles.chances import Budget
from fireteam.games.arena.puzzles.effects import (
    NO_EFFECTS,
    Effect,
    Effects,
    Goal,
    attack_effect,
    followed_by,
    hits_of,
    useful,
)
from fireteam.games.arena.rules.geometry.plane import distance
from fireteam.games.arena.rules.interruptions import passing_rolls
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from fireteam.games.arena.rules.movement import can_use, may_move
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import (
    attack_dice,
    can_steady,
    damage_rolls,
    is_in_area,
    may_attack,
)
from fireteam.games.arena.rules.turn import may_act

# A19 rounds the points of a path, which moves each by less than a hundredth.
_ROUNDING = 1


def bound_over_every_move(state: ArenaState, goal: Goal, budget: Budget) -> Bound:
    ready = [unit for unit in state.units if may_act(state, unit)]
    return Bound(
        state, goal, {unit.index: _effects(state, unit, goal, budget) for unit in ready}, budget
    )


def worth_attacking(state: ArenaState, unit: Unit, goal: Goal) -> list[Unit]:
    """The goal's enemies, and those from whom its splash would reach one (A16)."""
    wanted = [state.units[index] for index in goal]
    return [
        enemy
        for enemy in state.team(1 - unit.side)
        if enemy in wanted or any(is_in_area(state, unit, enemy, each.x, each.y) for each in wanted)
    ]


def _effects(state: ArenaState, unit: Unit, goal: Goal, budget: Budget) -> Effects:
    move = 0
    if may_move(state, unit):
        move = max([way.distance for way in unit.kind.moves if can_use(unit, way)])
    bats = _bat_hits(state, unit, goal, move) if may_move(state, unit) else NO_EFFECTS
    if not may_attack(state, unit):
        return bats
    attacks = useful(_attacks(state, unit, goal, move, False, budget))
    return useful(
        [followed_by(unit, attack, bats) for attack in attacks]
        + [followed_by(unit, each, attacks) for each in bats]
        + (_attacks(state, unit, goal, 0, True, budget) if can_steady(unit) else [])
    )


def _bat_hits(state: ArenaState, unit: Unit, goal: Goal, move: int) -> Effects:
    reach = unit.kind.passing_reach + move + _ROUNDING
    rolls = [
        roll
        for enemy in [state.units[index] for index in goal]
        if is_within(state, unit.x, unit.y, enemy.x, enemy.y, reach)
        for roll in passing_rolls(state, unit, enemy)
    ]
    return useful([Effect(None, hits_of(state, rolls, goal), NO_EFFECTS)])


def _attacks(
    state: ArenaState, unit: Unit, goal: Goal, move: int, steady: bool, budget: Budget
) -> list[Effect]:
    """Those from anywhere within `move` of where it stands."""
    x, y, way = unit.x, unit.y, unit.kind.attack
    enemies = [
        enemy
        for enemy in worth_attacking(state, unit, goal)
        if is_within(state, x, y, enemy.x, enemy.y, way.range + move)
        and (move > 0 or sight_through_units(state, x, y, enemy.x, enemy.y).is_clear())
    ]
    effects = []
    for count in range(1, len(enemies) + 1 if way.hits_many else 2):
        for targets in combinations(enemies, count):
            budget.spend(1)
            rolls = damage_rolls(state, unit, x, y, list(targets), steady)
            if move > 0:
                rolls = [_with_most_dice(state, unit, roll, move) for roll in rolls]
            effects.append(attack_effect(state, unit, steady, rolls, goal))
    return effects


def _with_most_dice(state: ArenaState, unit: Unit, roll: DamageRoll, move: int) -> DamageRoll:
    """A21: as if it stood as near to a victim, or as far off, as its move allows."""
    if roll.trigger is not None:
        return roll
    dice = 0
    for victim in [state.units[index] for index in roll.victims]:
        away = distance(unit.x, unit.y, victim.x, victim.y)
        for extreme in max(0, floor(away) - move), ceil(away) + move:
            dice = max(dice, attack_dice(state, unit, 0, 0, extreme, 0))
    return DamageRoll(roll.cause, roll.attacker, roll.victims, dice, roll.critical_from, None)
