"""Deciding whether a position is a puzzle."""

from collections.abc import Iterator
from fractions import Fraction

from fireteam.engine.events import Json
from fireteam.engine.protocols.puzzles import Finding, Proof
from fireteam.engine.state import State
from fireteam.files.validation import Model, validate
from fireteam.games.strike_teams.puzzles.obvious_play import is_obvious
from fireteam.games.strike_teams.puzzles.result_solver import Result, ResultSolver
from fireteam.games.strike_teams.rules.actions import (
    DESTROY,
    ability_of,
    kind_of,
    square_of,
    target_of,
)
from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike
from fireteam.games.strike_teams.tactics.solver.best_play import is_last_round
from fireteam.games.strike_teams.tactics.solver.budget import GaveUp
from fireteam.games.strike_teams.tactics.solver.deeds import ENDING, WAITS, Deed, activations
from fireteam.games.strike_teams.tactics.solver.effort import is_worth_trying
from fireteam.games.strike_teams.tactics.solver.figure_deeds import characters_deeds
from fireteam.games.strike_teams.tactics.solver.setup_facts import facts_of

NODES_TO_SOLVE = 15_000
"""For each result. A position that takes more is passed over."""
NODES_TO_CHECK = 120_000
"""For the obvious plans, every first deed and the answer."""
LEAST_OPENINGS = 15
MOST_RIGHT_SHARE = Fraction(1, 10)
MOST_IDEAS = 3
LEAST_HERO_ACTIONS = 3
"""Attacks, cards and destroyed white points in the Heroes' answer."""


class Terms(Model):
    """A puzzle's goal."""

    result: Result
    """The least that the side to play must get."""


class StrikePuzzles:
    tolerance = Fraction(0)

    def solver(self, position: State, terms: Json) -> ResultSolver:
        return ResultSolver(as_strike(position), validate(Terms, terms, "terms").result)

    def find(self, position: State) -> Finding | None:
        """The Heroes' puzzles begin between activations, and the Mastermind's within one."""
        state = as_strike(position)
        if state.result is not None or state.pending or not is_last_round(state):
            return None
        if (state.active is None) != (state.turn == HEROES):
            return None
        if not is_worth_trying(facts_of(state.config), state, NODES_TO_SOLVE):
            return None
        try:
            solver = _solver_for_best_result(state)
            return None if solver is None else _finding(solver, state)
        except GaveUp:
            return None


def _solver_for_best_result(state: StrikeState) -> ResultSolver | None:
    """None if the side loses whatever it does."""
    best = None
    results: tuple[Result, ...] = ("draw", "win")
    for result in results:
        solver = ResultSolver(state, result)
        solver.search.budget.allow(NODES_TO_SOLVE)
        if not solver.succeeds(state):
            break
        best = solver
    return best


def _finding(solver: ResultSolver, state: StrikeState) -> Finding | None:
    solver.search.budget.allow(NODES_TO_CHECK)
    if solver.is_finished(state):
        return None
    counts = _count_openings(solver, state)
    if counts is None or is_obvious(solver, state):
        return None
    answer = _answer(solver, state)
    actions = [step for step in answer if step.split()[0] in ("attack", "use", "destroy")]
    if solver.side == HEROES and len(actions) < LEAST_HERO_ACTIONS:
        return None
    right, openings = counts
    verb = "is" if right == 1 else "are"
    note = f"Of {openings} ways to begin, by a walk and one more step, only {right} {verb} right."
    proof = Proof(Fraction(1), Fraction(0), solver.search.budget.nodes(), note=note)
    return Finding(_goal(solver, state), {"result": solver.result}, answer, proof)


def _openings(solver: ResultSolver, state: StrikeState) -> Iterator[tuple[StrikeState, Deed]]:
    """Each first deed, with the position that it is made in.

    It leaves out a hero's respawn, and a henchman's walk that another deed also makes.
    """
    context = solver.search.context
    starts = [state]
    if state.active is None:
        starts = [deed.played_in(context, state) for deed in activations(state)]
    for start in starts:
        if start.active is not None:
            for deed in [ENDING, *characters_deeds(context, start, start.active)]:
                if deed.action != WAITS:
                    yield start, deed


def _count_openings(solver: ResultSolver, state: StrikeState) -> tuple[int, int] | None:
    """How many first deeds keep the result, and how many there are; None if too many do."""
    openings = list(_openings(solver, state))
    if len(openings) < LEAST_OPENINGS:
        return None
    right, ideas = 0, set()
    for start, deed in openings:
        if solver.succeeds(deed.played_in(solver.search.context, start)):
            right += 1
            ideas.add(_idea(start, deed))
            if right > MOST_RIGHT_SHARE * len(openings) or len(ideas) > MOST_IDEAS:
                return None
    return (right, len(openings)) if right else None


def _idea(start: StrikeState, deed: Deed) -> tuple[object, ...]:
    """Who does what to whom, from whichever square."""
    who, action = (start.active, deed.figure), deed.action
    if action < 0:
        return who
    point = square_of(action) if kind_of(action) == DESTROY else None
    return *who, kind_of(action), ability_of(action), target_of(action), point


def _answer(solver: ResultSolver, state: StrikeState) -> list[str]:
    answer: list[str] = []
    state = state.copy()
    while not solver.is_finished(state):
        for step in solver.next_steps(state):
            if not solver.is_finished(state):
                answer.append(str(step))
                state.apply(step, None)
    return answer


def _goal(solver: ResultSolver, state: StrikeState) -> str:
    aim = "win" if solver.result == "win" else "save a draw"
    heroes, mastermind = score_now(state)
    score = f"If the game ended now, the score would be Heroes {heroes}, Mastermind {mastermind}."
    if solver.side == HEROES:
        return f"Heroes to play and {aim}, in the last turn of the game. {score}"
    return (
        f"Mastermind to finish her last turn and {aim}, whatever the Heroes do in theirs. {score}"
    )
