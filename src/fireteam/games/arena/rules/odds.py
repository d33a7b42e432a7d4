"""The odds of an attack. A float is the one nearest to the exact value."""

from fractions import Fraction
from functools import lru_cache
from typing import Final, cast

from fireteam.engine import dice
from fireteam.games.arena.rules.classes import DEALS_DAMAGE
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import DamageTrigger

exact_chance: Final = lru_cache(4096)(dice.at_least)


def exact_hit_chance(attacker: Unit, steady: bool) -> Fraction:
    way = attacker.kind.attack_type(steady)
    return exact_chance(way.aim_dice, dice.NO_CRITICALS, False, way.aim_needs)


def hit_chance(attacker: Unit, steady: bool) -> float:
    """A21, A22: 1 for a unit that need not aim."""
    way = attacker.kind.attack_type(steady)
    if way.aim_dice == 0:
        return 1.0
    return dice.chance_of(way.aim_dice, dice.NO_CRITICALS, False, way.aim_needs)


def mean_damage(state: ArenaState, roll: DamageRoll) -> float:
    """The roll's average total, once the attack has hit."""
    return dice.average(roll.dice, roll.critical_from, state.config.chain_criticals)


def defeat_chance(state: ArenaState, roll: DamageRoll, health: int) -> float:
    """The chance that it removes a victim with this much health, once the attack has hit."""
    return dice.chance_of(roll.dice, roll.critical_from, state.config.chain_criticals, health)


def delayed_damage(state: ArenaState, roll: DamageRoll, victim: Unit) -> int:
    """A18: the damage that a victim who survives the roll will take when its turn starts."""
    total = 0
    for ability in state.units[roll.attacker].kind.by_timing[DEALS_DAMAGE]:
        total += cast(DamageTrigger, ability).delayed_damage(roll, victim)
    return total
