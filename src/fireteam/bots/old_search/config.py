"""The parts that a search is given. Any object with a protocol's methods will do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Protocol

from fireteam.bots.old_search.context import SearchContext
from fireteam.bots.old_search.plans import Plan
from fireteam.engine.state import DRAW, State
from fireteam.engine.steps import Step


class Evaluator(Protocol):
    def values(self, positions: list[State], side: str) -> list[float]:
        """The chance that `side` wins from each position, with a draw counting half.

        There is at least one position, and none is a finished game. Dice may be due.
        """
        raise NotImplementedError


class CandidateSource(Protocol):
    """Proposes what the context's seat might play. Its randomness comes from the context.

    A plan runs to the end of the seat's turn. At the deadline it may stop short, but never empty.
    """

    def steps(self, context: SearchContext) -> Iterator[Step]:
        """Single legal steps, the most promising first: for a reaction, or during set-up."""
        raise NotImplementedError

    def default_plan(self, context: SearchContext, start: Plan) -> Plan:
        """Its best guess, following `start` as far as possible. It wins any tie."""
        raise NotImplementedError

    def random_plan(self, context: SearchContext) -> Plan:
        """A plausible plan, preferably another at each call."""
        raise NotImplementedError

    def variation(self, context: SearchContext, start: Plan) -> Plan:
        """A plan that follows `start`, the beginning of a good plan, and ends in some new way."""
        raise NotImplementedError


class Policy(Protocol):
    def choose(self, position: State, seat: str, deadline: float) -> Step:
        """A legal step, without changing the position. It may raise `OutOfTime`."""
        raise NotImplementedError


@dataclass(frozen=True)
class SearchConfig:
    """A search for one game.

    `rollout_policy` makes the policy that plays both sides in one rollout, for `horizon` turns
    after the plan's own. `budget` is the nodes for a turn, unless the bot is given another.
    """

    evaluator: Evaluator
    candidates: CandidateSource
    rollout_policy: Callable[[Random], Policy]
    horizon: int
    budget: int

    def win_chances(self, positions: list[State], side: str) -> list[float]:
        """The evaluator's values, asked for in one batch, and the result of each finished game."""
        unfinished = [position for position in positions if position.winner() is None]
        values = iter(self.evaluator.values(unfinished, side) if unfinished else [])
        chances: list[float] = []
        for position in positions:
            winner = position.winner()
            if winner is None:
                chances.append(next(values))
            else:
                chances.append(0.5 if winner == DRAW else 1.0 if winner == side else 0.0)
        return chances
