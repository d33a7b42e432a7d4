"""The plans that a player would try first. A puzzle is a position in which none of them works."""

from itertools import product

from fireteam.games.strike_teams.puzzles.result_solver import ResultSolver
from fireteam.games.strike_teams.rules.config import HEROES, Character
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.deeds import ENDING, PASSING, Deed, activations
from fireteam.games.strike_teams.tactics.solver.figure_deeds import characters_deeds
from fireteam.games.strike_teams.tactics.solver.lead import lead_of


def is_obvious(solver: ResultSolver, start: StrikeState) -> bool:
    """Characters go in the pack's order or its reverse, and all attack or none does.

    Each takes the cheapest points that a walk and one more step can get, again and again. If there
    are none, she may attack whoever that leaves with the least health.
    """
    orders = (0,) if start.active is not None else (0, -1)
    return any(_succeeds(solver, start, *plan) for plan in product(orders, (False, True)))


def _succeeds(solver: ResultSolver, state: StrikeState, order: int, attacks: bool) -> bool:
    context = solver.search.context
    while not solver.is_finished(state) and solver.succeeds(state):
        if state.pending:
            state = state.copy()
            state.apply(solver.next_steps(state)[0], None)
        elif state.active is None:
            state = activations(state)[order].played_in(context, state)
        else:
            state = _greedy_deed(solver, state, state.active, attacks).played_in(context, state)
    return solver.succeeds(state)


def _greedy_deed(
    solver: ResultSolver, state: StrikeState, active: Character, attacks: bool
) -> Deed:
    context, sign = solver.search.context, 1 if state.turn == HEROES else -1
    lead = lead_of(state)
    scoring: list[tuple[int, int, Deed]] = []
    wounding: list[tuple[int, int, Deed]] = []
    for deed in characters_deeds(context, state, active):
        after = deed.played_in(context, state)
        cost = budget(state, active) - budget(after, active)
        after = _without_reactions(solver, after)
        if (gain := sign * (lead_of(after) - lead)) > 0:
            scoring.append((cost, -gain, deed))
        elif attacks and (left := _health_left(state, after)) is not None:
            wounding.append((left, cost, deed))
    return min(scoring or wounding or [(0, 0, ENDING)], key=lambda each: each[:2])[2]


def _without_reactions(solver: ResultSolver, state: StrikeState) -> StrikeState:
    while state.pending:
        state = PASSING.played_in(solver.search.context, state)
    return state


def _health_left(before: StrikeState, after: StrikeState) -> int | None:
    """The least of any enemy who has been wounded, if one has."""
    left = [
        enemy.character.health - after.wounds[enemy.index] if after.is_on_map(enemy) else 0
        for enemy in before.config.figures_by_side[1 - before.turn]
        if after.wounds[enemy.index] > before.wounds[enemy.index]
        or (before.is_on_map(enemy) and not after.is_on_map(enemy))
    ]
    return min(left, default=None)
