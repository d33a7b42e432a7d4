"""Judging, before any search, whether a budget might be enough for a position."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Character
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.turn import can_act, income_of
from fireteam.games.strike_teams.tactics.solver.setup_facts import SetupFacts

_LEAST_NODES: Final = 10
_NODES_PER_ENDING: Final = 4.0
"""To answer one way of ending the Mastermind's turn, at the least."""
_SQUARES_PER_AP: Final = 3.0
"""A walk that costs n ends on one of about this many times n squares."""


def is_worth_trying(facts: SetupFacts, state: StrikeState, nodes: int) -> bool:
    """In the Mastermind's turn, a proof nearly always has to answer every way of playing it."""
    if nodes < _LEAST_NODES or not facts.is_solvable:
        return False
    return state.turn == HEROES or _endings(facts, state) * _NODES_PER_ENDING <= nodes


def _endings(facts: SetupFacts, state: StrikeState) -> float:
    """About how many ways there are to place her figures in the rest of her turn."""
    endings = 1.0
    for character in state.config.characters_by_side[MASTERMIND]:
        if character is state.active or not state.activated & character.bit:
            endings *= _placings(facts, state, character)
    return endings


def _placings(facts: SetupFacts, state: StrikeState, character: Character) -> float:
    points = state.ap[character.index] + state.command[MASTERMIND]
    if character is not state.active:
        points += income_of(state, character)
    ways = vec[float]([1.0] * (points + 1))  # by the most that is spent
    for figure in character.figures:
        if not can_act(state, figure):
            continue
        for total in range(points, i64(0), -1):
            squares = float(int(facts.floor_size))
            cost: i64 = 1
            ring = _SQUARES_PER_AP
            while cost <= total and squares > 0.0:
                ways[total] += min(ring, squares) * ways[total - cost]
                squares, ring, cost = squares - ring, ring + _SQUARES_PER_AP, cost + 1
    return ways[points]
