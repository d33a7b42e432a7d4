"""What a unit would suffer in the enemy's next turn, if every enemy that can went for it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from fireteam.engine import dice
from fireteam.games.arena.previews.attacks import odds_of
from fireteam.games.arena.previews.firing_spots import Mover, firing_spots, ground_in_reach
from fireteam.games.arena.previews.messages import NextAttack, Odds, Risk, Shot, Threat
from fireteam.games.arena.rules.classes import CRITICAL, OWN_MOVE
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import attack_roll, can_hit

HIGH_RISK = 0.5
"""A chance of defeat."""
_ROUNDING_ERROR = 1e-12


def risk_to(
    state: ArenaState, unit: Unit, on_the_way: Sequence[Odds] = (), attack: NextAttack | None = None
) -> Risk:
    """Where it stands. `on_the_way` is the fire that it draws in getting there.

    An enemy that its `attack` defeats first does not strike back.
    """
    enemies = state.team(1 - unit.side) if unit.on_table else []
    threats = [threat for enemy in enemies for threat in _threats(state, enemy, unit)]
    blows = [threat["odds"] for threat in threats]
    damage, defeat = _harm(state, unit, [*on_the_way, *blows])
    if attack and attack["defeat"]:
        others = [odds for odds in blows if odds["attacker"] != attack["target"]]
        less_damage, less_defeat = _harm(state, unit, [*on_the_way, *others])
        damage -= attack["defeat"] * (damage - less_damage)
        defeat -= attack["defeat"] * (defeat - less_defeat)
    return {"threats": threats, "damage": damage, "defeat": defeat}


def is_at_high_risk(state: ArenaState, unit: Unit) -> bool:
    return risk_to(state, unit)["defeat"] >= HIGH_RISK


def best_attack(state: ArenaState, shots: list[Shot], dealt: list[Odds]) -> NextAttack | None:
    """The shot likeliest to defeat its target, with the blows that were `dealt` on the way."""
    attacks: list[NextAttack] = []
    for odds in (shot["odds"] for shot in shots):
        target = state.unit(odds["victim"])
        earlier = [blow for blow in dealt if blow["victim"] == target.id]
        damage, defeat = _harm(state, target, [*earlier, odds])
        attacks.append({"target": target.id, "damage": damage, "defeat": defeat})
    return max(attacks, key=lambda each: (each["defeat"], each["damage"]), default=None)


def _harm(state: ArenaState, unit: Unit, blows: list[Odds]) -> tuple[float, float]:
    """Their average damage to the unit, and their chance of defeating it."""
    # A18: a unit burns once, however many flames hit it.
    burn = max((odds["burn"] for odds in blows), default=0)
    defeat = _defeat_chance(blows, unit.health - burn, state.config.chain_criticals)
    return sum(odds["average"] for odds in blows) + burn, defeat


def _threats(state: ArenaState, enemy: Unit, unit: Unit) -> list[Threat]:
    """The enemy's most harmful turn: staying put, or moving and perhaps passing it."""

    def attack(x: int, y: int, moves: bool) -> Threat:
        steady = not moves and enemy.kind.steady_attack.is_available
        roll = attack_roll(state, enemy, x, y, [unit], steady)
        return {"moves": moves, "odds": odds_of(state, roll, hit_chance(enemy, steady))[0]}

    passing = _passing_blows(state, enemy, unit)
    turns = [passing]
    if can_hit(state, enemy, enemy.x, enemy.y, unit, unit.x, unit.y):
        turns.append([attack(enemy.x, enemy.y, False)])
    spots = firing_spots(state, enemy, unit)
    if furthest := next(spots, None):
        # A21: distance can change the dice, either way.
        ends = [furthest, *(list(spots)[-1:] if _is_better_near(enemy) else [])]
        also = [] if enemy.kind.passing_uses_attack else passing
        turns += [[attack(x, y, True), *also] for x, y in ends]
    return max(turns, key=lambda turn: sum(threat["odds"]["average"] for threat in turn))


def _is_better_near(unit: Unit) -> bool:
    return unit.kind.attack.near_dice > unit.kind.attack.dice


def _passing_blows(state: ArenaState, enemy: Unit, unit: Unit) -> list[Threat]:
    """A14: those of its abilities that it could bring within reach as it moves."""
    blows: list[Threat] = []
    for ability in enemy.kind.by_timing[OWN_MOVE]:
        away = ground_in_reach(Mover(state, enemy)).distance(shapely.Point(unit.x, unit.y))
        if ability.dice and away <= float(2 * state.board.radius + ability.reach_for(enemy.kind)):
            roll = DamageRoll(ability.key, enemy.index, [unit.index], ability.dice, CRITICAL, None)
            blows.append({"moves": True, "odds": odds_of(state, roll)[0]})
    return blows


def _defeat_chance(blows: list[Odds], health: int, chain: bool) -> float:
    """The chance that they add up to `health` or more."""
    if health <= 0:
        return 1.0
    survived = np.ones(1)
    for odds in blows:
        totals = odds["hit"] * _totals_below(odds["dice"], odds["critical_from"], chain, health)
        totals[0] += 1 - odds["hit"]
        survived = np.convolve(survived, totals)[:health]
    chance = 1 - float(survived.sum())
    return chance if chance > _ROUNDING_ERROR else 0.0


@lru_cache(1024)
def _totals_below(count: int, critical_from: int, chain: bool, limit: int) -> NDArray[np.float64]:
    chances = dice.totals(count, critical_from, chain, limit - 1)
    return np.array([float(chances.get(total, 0)) for total in range(limit)])
