"""What a move or an attack does to a goal's enemies, with the geometry left out.

A goal is the indexes of the enemies to remove.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Final, NamedTuple

from fireteam.games.arena.rules.odds import delayed_damage, exact_hit_chance
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit

Goal = tuple[int, ...]


class Hit(NamedTuple):
    """One roll. Each victim is its place in the goal, and the burning that the roll leaves it."""

    dice: int
    critical_from: int
    victims: tuple[tuple[int, int], ...]


class Effect(NamedTuple):
    """`aim` is the chance that the `hits` are rolled, or None if they always are.

    `then` has what the same unit can go on to do, before any other acts (A4).
    """

    aim: Fraction | None
    hits: tuple[Hit, ...]
    then: frozenset[Effect]


Effects = frozenset[Effect]
NO_EFFECTS: Final[Effects] = frozenset()


def hits_of(state: ArenaState, rolls: list[DamageRoll], goal: Goal) -> tuple[Hit, ...]:
    hits = []
    for roll in rolls:
        victims = [
            (place, delayed_damage(state, roll, state.units[index]))
            for place, index in enumerate(goal)
            if index in roll.victims
        ]
        if victims:
            hits.append(Hit(roll.dice, roll.critical_from, tuple(victims)))
    return tuple(sorted(hits))


def attack_effect(
    state: ArenaState, attacker: Unit, steady: bool, rolls: list[DamageRoll], goal: Goal
) -> Effect:
    aim = exact_hit_chance(attacker, steady)
    return Effect(None if aim == 1 else aim, hits_of(state, rolls, goal), NO_EFFECTS)


def followed_by(unit: Unit, first: Effect, rest: Effects) -> Effect:
    """An attack and then a move's bat hits, or the reverse, unless one replaces the other (A14)."""
    return first if unit.kind.passing_uses_attack else first._replace(then=rest)


def useful(effects: list[Effect]) -> Effects:
    return frozenset([effect for effect in effects if effect.hits or effect.then])
