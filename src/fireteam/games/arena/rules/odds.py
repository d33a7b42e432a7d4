"""The exact odds of an attack, as floats."""

from fireteam.engine import dice
from fireteam.games.arena.rules.pending import Volley
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import aim_dice


def hit_chance(attacker: Unit, steady: bool) -> float:
    """A21, A22: 1 for a unit that need not aim."""
    count = aim_dice(attacker, steady)
    if count == 0:
        return 1.0
    return dice.chance_of(count, dice.NO_CRITICALS, False, attacker.kind.aim_needs)


def mean_damage(state: ArenaState, volley: Volley) -> float:
    """What the volley rolls on average, once it has hit."""
    return dice.average(volley.dice, volley.critical_from, state.options.chain_criticals)


def mean_loss(state: ArenaState, volley: Volley, health: int) -> float:
    """The health that it takes on average from a victim that has this much."""
    chain = state.options.chain_criticals
    return dice.average_up_to(volley.dice, volley.critical_from, chain, health)


def defeat_chance(state: ArenaState, volley: Volley, health: int) -> float:
    """The chance that it removes a victim with this much health, once it has hit."""
    return dice.chance_of(volley.dice, volley.critical_from, state.options.chain_criticals, health)
