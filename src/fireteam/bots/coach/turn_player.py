"""Choosing every step of one turn, with no style and no noise."""

from collections.abc import Iterator
from itertools import count
from random import Random
from time import monotonic
from typing import NamedTuple

from fireteam.bots.coach.win_chances import roll_at
from fireteam.bots.search.lookahead import ranked_plans
from fireteam.bots.search.player import later_steps, possible_choice
from fireteam.bots.search.rating import Rater
from fireteam.bots.search.values import Evaluator
from fireteam.engine.protocols.tactics import Skip
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Step

# When dice or a reaction spoil a plan, the next search has this share of the last one's budget.
_REPLAN_SHARE = 0.25
# A decision that looks only at its own outcomes gets this long, even when time has run out.
_GLANCE_SECONDS = 0.25
# The most plans that are looked at for one in which the side does something.
_PLANS_TRIED = 8
# Adding this again and again, modulo 1, spreads points evenly between 0 and 1.
_GOLDEN_RATIO = 0.618

_PlannedSteps = dict[int, Step]
"""Steps by the key of the position that each is to be played in."""


class SearchLimits(NamedTuple):
    """Nodes for the first search and for the solver, and two times of `monotonic`.

    With no nodes, or past `search_deadline`, each decision looks only at its own outcomes.
    """

    budget: int
    solver_budget: int
    search_deadline: float
    deadline: float


class TurnPlayer:
    """Searches for `side`, answers for the other side at a glance, and rolls the dice.

    The rolls are typical ones if `sample` is 0. Any other number is the seed of random ones.
    """

    def __init__(
        self, ruleset: Ruleset, evaluator: Evaluator, side: str, limits: SearchLimits, sample: int
    ) -> None:
        self._ruleset, self._evaluator, self._side, self._limits = ruleset, evaluator, side, limits
        self._budget, self._solver_budget = limits.budget, limits.solver_budget
        self._quantiles = iter(Random(sample).random, None) if sample else _typical_quantiles()
        self._planned: _PlannedSteps = {}
        self._skipped: list[str] = []

    def step_in(self, position: State, seat: str = "", tolerance: float = 0.0) -> Step:
        """The step of whoever is waiting, or of one of its seats.

        A plan that does nothing is chosen only if its value is above every other's by `tolerance`.
        """
        waiting = position.waiting() or ""
        if waiting == DICE:
            return roll_at(position.outcomes(), next(self._quantiles))
        seat, position = seat or waiting, position.copy()
        for figure in self._skipped:
            position.skip(figure)
        while True:
            key = position.key()
            if key not in self._planned:
                self._planned |= (
                    self._solved(position, seat)
                    or self._searched(position, seat, tolerance)
                    or self._glanced(position, seat)
                )
            step = self._planned.pop(key)
            if not isinstance(step, Skip):
                return step
            self._skipped.append(step.figure)
            position.skip(step.figure)

    def _solved(self, position: State, seat: str) -> _PlannedSteps:
        """Perfect play, if it can be proved and begins with a step of the seat's."""
        deadline = self._limits.search_deadline
        solution = self._ruleset.tactics.solve(position, self._solver_budget, deadline)
        if solution.end is None:
            self._solver_budget = max(0, self._solver_budget - solution.nodes // 2)
            return {}
        is_own = seat in (position.waiting(), position.owner(solution.steps[0]))
        return self._by_key(position, solution.steps) if is_own else {}

    def _searched(self, position: State, seat: str, tolerance: float) -> _PlannedSteps:
        budget, deadline = self._budget, self._limits.search_deadline
        # Set-up pays off too far ahead for a look at the reply to help.
        is_searching = budget > 0 and position.turns() > 0 and position.waiting() == self._side
        is_interruption = self._ruleset.tactics.is_interruption(position)
        if not is_searching or is_interruption or monotonic() >= deadline:
            return {}
        self._budget = int(budget * _REPLAN_SHARE)
        ranked = ranked_plans(self._rater(deadline), position, seat, budget)
        best: _PlannedSteps = {}
        for rollout in ranked[:_PLANS_TRIED]:
            if best and rollout.value <= ranked[0].value - tolerance:
                continue
            planned: _PlannedSteps = {}
            for before, candidate in rollout.plan.decisions():
                if not (steps := candidate.steps(before)):
                    break
                planned |= self._by_key(before, steps)
                if monotonic() >= self._limits.deadline:
                    break
            if any(map(self._acts, planned.values())) or (planned and position.is_reaction()):
                return planned
            best = best or planned
        return best

    def _acts(self, step: Step) -> bool:
        return not isinstance(step, Skip) and self._ruleset.explanations.is_action(step)

    def _glanced(self, position: State, seat: str) -> _PlannedSteps:
        """The candidate with the best outcomes, as `veteran` would choose it."""
        rater = self._rater(max(self._limits.deadline, monotonic() + _GLANCE_SECONDS))
        rated = rater.rate(position, seat, False)
        return self._by_key(position, possible_choice(position, rated, 0.0, rater.rng)[1])

    def _by_key(self, position: State, steps: list[Step]) -> _PlannedSteps:
        """The steps as far as the first roll or reaction."""
        return {position.key(): steps[0]} | later_steps(self._ruleset.tactics, position, steps)

    def _rater(self, deadline: float) -> Rater:
        return Rater(self._ruleset.tactics, self._evaluator, 0.0, Random(0), deadline)


def _typical_quantiles() -> Iterator[float]:
    """Rolls from the middle two fifths, beginning with the median, and now and then the worst.

    Middling rolls alone would never end a chain of criticals if most faces are criticals.
    """
    for number in count():
        yield 0.0 if number % 12 == 11 else 0.3 + 0.4 * ((0.5 + number * _GOLDEN_RATIO) % 1)
