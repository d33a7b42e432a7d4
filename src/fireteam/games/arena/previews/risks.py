"""What a unit would suffer in the enemy's next turn, if every enemy that can went for it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from fireteam.engine import dice
from fireteam.games.arena.previews.attacks import odds_of
from fireteam.games.arena.previews.firing_spots import Mover, firing_spots, ground_in_reach
from fireteam.games.arena.previews.messages import NextAttack, Odds, Risk, Shot, Threat
from fireteam.games.arena.rules.classes import CRITICAL, OWN_MOVE
from fireteam.games.arena.rules.cloaks import restore_cloaks
from fireteam.games.arena.rules.geometry.plane import Point
from fireteam.games.arena.rules.odds import hit_chance
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.respawning import respawn
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import attack_roll, can_hit, is_lob

HIGH_RISK = 0.5
"""A chance of defeat."""
_ROUNDING_ERROR = 1e-12


class Arrival(NamedTuple):
    """What a unit meets in a move, in this order."""

    drawn: Sequence[Odds] = ()
    """A19: reaction fire."""
    restored: int = 0
    """A33: the most that a health pack gives back."""
    traps: Sequence[Odds] = ()


_STAYING = Arrival()


def risk_to(
    state: ArenaState, unit: Unit, arrival: Arrival = _STAYING, attack: NextAttack | None = None
) -> Risk:
    """Where it stands. An enemy that its `attack` defeats first does not strike back."""
    state = _in_the_enemys_turn(state, unit, attack is not None)
    unit = state.units[unit.index]
    enemies = state.team(1 - unit.side) if unit.on_table else []
    threats = [threat for enemy in enemies for threat in _threats(state, enemy, unit)]
    blows = [threat["odds"] for threat in threats]
    damage, defeat = _harm(state, unit, blows, arrival)
    if attack and attack["defeat"]:
        others = [odds for odds in blows if odds["attacker"] != attack["target"]]
        less_damage, less_defeat = _harm(state, unit, others, arrival)
        damage -= attack["defeat"] * (damage - less_damage)
        defeat -= attack["defeat"] * (defeat - less_defeat)
    return {"threats": threats, "damage": damage, "defeat": defeat}


def _in_the_enemys_turn(state: ArenaState, unit: Unit, attacks: bool) -> ArenaState:
    """A32: the unit is cloaked unless it has attacked. A26: enemies that are due have returned."""
    if not (unit.kind.can_cloak or state.mode.respawn_turns):
        return state
    later = state.copy()
    if attacks:
        later.units[unit.index].attacked = True
        later.units[unit.index].cloaked = False
    restore_cloaks(later, None)
    later.turn = 1 - unit.side
    respawn(later, None)
    return later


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


def _harm(
    state: ArenaState, unit: Unit, blows: list[Odds], arrival: Arrival = _STAYING
) -> tuple[float, float]:
    """Their average damage to the unit, and their chance of defeating it."""
    chain, every = state.config.chain_criticals, [*arrival.drawn, *arrival.traps, *blows]
    # A18: a unit burns once, however many flames hit it.
    burn = max((odds["burn"] for odds in every), default=0)
    # By the health that it has lost: the chance of that, while it still stands.
    lost = np.zeros(unit.kind.health)
    lost[unit.kind.health - unit.health :][:1] = 1
    lost = _after_blows(lost, arrival.drawn, chain)
    regained = np.maximum(np.arange(len(lost)) - arrival.restored, 0)
    lost = np.bincount(regained, lost, len(lost)).astype(np.float64)
    lost = _after_blows(lost, [*arrival.traps, *blows], chain)
    defeat = 1 - float(lost[: max(len(lost) - burn, 0)].sum())
    damage = sum(odds["average"] for odds in every) + burn
    return damage, defeat if defeat > _ROUNDING_ERROR else 0.0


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
        ends = [furthest, *_spots_with_other_dice(state, enemy, unit, spots)]
        also = [] if enemy.kind.passing_uses_attack else passing
        turns += [[attack(x, y, True), *also] for x, y in ends]
    return max(turns, key=lambda turn: sum(threat["odds"]["average"] for threat in turn))


def _spots_with_other_dice(
    state: ArenaState, enemy: Unit, unit: Unit, nearer: Iterator[Point]
) -> list[Point]:
    """A21, A32: distance can change the dice, either way. A28: so can sight."""
    way = enemy.kind.attack
    is_better_near = max(way.near_dice, way.cloaked_dice if enemy.cloaked else 0) > way.dice
    spots = list(nearer) if is_better_near or way.unseen_dice else []
    seeing = (at for at in spots if not is_lob(state, enemy, *at, unit, unit.x, unit.y))
    return [*islice(seeing, 1), *spots[-1:]]


def _passing_blows(state: ArenaState, enemy: Unit, unit: Unit) -> list[Threat]:
    """A14: those of its abilities that it could bring within reach as it moves."""
    blows: list[Threat] = []
    for ability in enemy.kind.by_timing[OWN_MOVE]:
        away = ground_in_reach(Mover(state, enemy)).distance(shapely.Point(unit.x, unit.y))
        if ability.dice and away <= float(2 * state.board.radius + ability.reach_for(enemy.kind)):
            roll = DamageRoll(ability.key, enemy.index, [unit.index], ability.dice, CRITICAL, None)
            blows.append({"moves": True, "odds": odds_of(state, roll)[0]})
    return blows


def _after_blows(
    lost: NDArray[np.float64], blows: Sequence[Odds], chain: bool
) -> NDArray[np.float64]:
    most = len(lost)
    for odds in blows:
        totals = odds["hit"] * _totals_below(odds["dice"], odds["critical_from"], chain, most)
        totals[0] += 1 - odds["hit"]
        lost = np.convolve(lost, totals)[:most]
    return lost


@lru_cache(1024)
def _totals_below(count: int, critical_from: int, chain: bool, limit: int) -> NDArray[np.float64]:
    chances = dice.totals(count, critical_from, chain, limit - 1)
    return np.array([float(chances.get(total, 0)) for total in range(limit)])
