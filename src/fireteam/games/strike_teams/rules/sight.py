"""Reach, obstruction and damage (S16, S17, S19, S30). Nothing here changes a position.

Each function takes the attacker's `origin`, so it can be asked about a square she has yet to reach.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.pending import Hit
from fireteam.games.strike_teams.rules.scenario import (
    NO_DEFENSE,
    AttackEffect,
    Defense,
    Figure,
    Power,
)
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState


def in_range(attack: AttackEffect, origin: int, square: int) -> bool:
    """S16: melee hits at distance 1, and ranged from distance 2."""
    return (2 if attack.ranged else 1) <= distance(origin, square) <= attack.range


def in_reach(board: Board, attack: AttackEffect, origin: int, square: int) -> bool:
    """S16: in range, along an unblocked line."""
    return in_range(attack, origin, square) and board.line(origin, square) is not None


def in_sight(board: Board, origin: int, square: int, farthest: int) -> bool:
    """S30, S32: near enough, along an unblocked line."""
    return distance(origin, square) <= farthest and board.line(origin, square) is not None


def is_exposed(state: StrikeState, figure: Figure) -> bool:
    """S22: whether she is on the map and can be attacked."""
    return state.at[figure.index] != NOWHERE and not state.guarded & figure.bit


def obstruction_at(
    state: StrikeState, attacker: Figure, crossed: int, target: int
) -> tuple[int, int]:
    """S17: what one square passed through adds, for its figure and for its object."""
    other = state.figure_at(crossed)
    screens = 0 if other is None or other is attacker else 1
    covers = state.scenario.board.adjacent(crossed, target)
    return screens, state.object_strength(crossed) if covers else 0


def aim(
    state: StrikeState,
    attacker: Figure,
    power: Power,
    origin: int,
    square: int,
    target: Figure | None,
) -> Hit:
    """The power's attack on a square in reach, with its obstruction."""
    board, attack = state.scenario.board, power.attack
    line = board.line(origin, square)
    assert attack is not None
    assert line is not None
    screens = cover = 0
    for crossed in line:
        figures, material = obstruction_at(state, attacker, crossed, square)
        screens += figures
        cover += material
    return Hit(
        attacker, power, origin, square, target, attack.strength, attack.ignores, screens, cover
    )


def blast(
    state: StrikeState,
    attacker: Figure,
    power: Power,
    origin: int,
    centre: int,
    spared: Figure | None,
) -> list[Hit]:
    """S30: the power's area attacks each enemy near its centre, without obstruction."""
    area = power.area
    hits: list[Hit] = []
    if area is not None:
        for enemy in state.scenario.forces[1 - attacker.side]:
            square = state.at[enemy.index]
            if enemy is spared or not is_exposed(state, enemy):
                continue
            if in_sight(state.scenario.board, centre, square, area.radius):
                hits.append(
                    Hit(attacker, power, origin, square, enemy, area.strength, NO_DEFENSE, 0, 0)
                )
    return hits


def _own_defense(hit: Hit) -> Defense:
    target = hit.target
    return NO_DEFENSE if target is None else target.character.defense


def damage(hit: Hit, reaction: Defense = NO_DEFENSE) -> int:
    """S19: strength less defense, at least 0. Ignoring lowers one type's total, never below 0."""
    own, ignores = _own_defense(hit), hit.ignores
    armor = max(0, own.armor + reaction.armor - ignores.armor)
    dodge = max(0, own.dodge + reaction.dodge - ignores.dodge)
    obstruction = max(0, hit.screens + hit.cover - ignores.obstruction)
    return max(0, hit.strength - armor - dodge - obstruction)


def destroys(state: StrikeState, hit: Hit) -> bool:
    """S21: one attack's damage must reach the object's material strength."""
    return damage(hit) >= state.object_strength(hit.square)


def defeats(state: StrikeState, target: Figure, wounds: int) -> bool:
    """S20: whether that many more wounds would defeat her."""
    return state.wounds[target.index] + wounds >= target.character.health


def sum_of(hit: Hit, reaction: Defense = NO_DEFENSE) -> str:
    """`damage` written out, such as "3 − 1 figure − 1 armor = 1 wound"."""
    own, ignores = _own_defense(hit), hit.ignores
    armor, dodge = own.armor + reaction.armor, own.dodge + reaction.dodge
    ignored = min(armor, ignores.armor) + min(dodge, ignores.dodge)
    ignored += min(hit.screens + hit.cover, ignores.obstruction)
    terms = [
        (hit.screens, f"− {told.count(hit.screens, 'figure')}"),
        (hit.cover, f"− {hit.cover} cover"),
        (armor, f"− {armor} armor"),
        (dodge, f"− {dodge} dodge"),
        (ignored, f"+ {ignored} ignored"),
    ]
    dealt = damage(hit, reaction)
    total = f"{dealt} damage" if hit.target is None else told.count(dealt, "wound")
    shown = [words for points, words in terms if points]
    return " ".join([str(hit.strength), *shown, "=", total]) if shown else total
