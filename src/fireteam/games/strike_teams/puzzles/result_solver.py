"""Exact play towards one result, in the last round."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from math import inf
from typing import Literal

from fireteam.engine.protocols.puzzles import TooHard
from fireteam.engine.state import DRAW, State
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.rules.config import HEROES, SIDES
from fireteam.games.strike_teams.rules.state import StrikeState, as_strike
from fireteam.games.strike_teams.tactics.solver.best_play import cheapest_steps, is_last_round
from fireteam.games.strike_teams.tactics.solver.budget import Budget, GaveUp
from fireteam.games.strike_teams.tactics.solver.deeds import ENDING, activations, answers
from fireteam.games.strike_teams.tactics.solver.lead import has_lead
from fireteam.games.strike_teams.tactics.solver.search import Search
from fireteam.games.strike_teams.tactics.solver.setup_facts import facts_of

Result = Literal["win", "draw"]
NODES_PER_QUESTION = 2_000_000


class ResultSolver:
    """The `PuzzleSolver` for the side that is waiting at `start` to get at least that result."""

    def __init__(self, start: StrikeState, result: Result) -> None:
        self.side = start.deciding_side()
        self.result = result
        needs_more = (result == "win") == (self.side == HEROES)
        self.lead = int(needs_more or start.config.mastermind_wins_ties)
        """The least by which the Heroes must lead to have their way."""
        self.search = Search(facts_of(start.config), Budget(0, inf))

    def succeeds(self, state: StrikeState) -> bool:
        """Whether the side can force the result. It spends what is left of the search's budget."""
        if state.result is not None:
            is_enough = state.result == DRAW and self.result == "draw"
            return is_enough or state.result == SIDES[self.side]
        return self.search.heroes_succeed(state, self.lead) == (self.side == HEROES)

    def next_steps(self, state: StrikeState) -> list[Step]:
        """A side that cannot have its way reacts as strongly as it can, and does nothing else."""
        if self.search.succeeding_deed(state, self.lead) is not None:
            return cheapest_steps(self.search, state, self.lead)
        if state.pending:
            return answers(state)[0].steps(state)
        return (activations(state)[0] if state.active is None else ENDING).steps(state)

    def chance(self, position: State) -> Fraction:
        with self._question(position) as state:
            return Fraction(self.succeeds(state))

    def best_step(self, position: State) -> Step:
        with self._question(position) as state:
            return self.next_steps(state)[0]

    def is_finished(self, position: State) -> bool:
        """The Heroes have finished once they have the points; the Mastermind, with her turn."""
        state = as_strike(position)
        if state.result is not None:
            return True
        if not is_last_round(state):
            return False
        return has_lead(state, self.lead) if self.side == HEROES else state.turn == HEROES

    def aim(self) -> tuple[str, list[str]]:
        return "Win the game" if self.result == "win" else "Save a draw", []

    @contextmanager
    def _question(self, position: State) -> Iterator[StrikeState]:
        state = as_strike(position)
        if state.result is None and not is_last_round(state):
            raise TooHard("only the last round of a game can be solved exactly")
        if not self.search.context.facts.is_solvable:
            raise TooHard(
                "this game has too many objects within range, or rules of the campaign, "
                "and cannot be solved exactly"
            )
        self.search.budget.allow(NODES_PER_QUESTION)
        try:
            yield state
        except GaveUp:
            limit = f"the limit is {NODES_PER_QUESTION:,} positions"
            raise TooHard(f"this position is too large to be solved exactly; {limit}") from None
