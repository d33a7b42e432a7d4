"""A plan: one seat's steps for the rest of a turn, and the scores of its rollouts."""

from typing import Final

from fireteam.engine.errors import IllegalStep
from fireteam.engine.state import State
from fireteam.engine.steps import Step


class Plan:
    """Dice and the other side's reactions are left out, since they may differ when it is played."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        # The units on the board before each step. With another number, the plan is out of date.
        self.unit_counts: list[int] = []
        # Rollout n of every plan meets the same dice and the same opponent.
        self.scores: list[float] = []

    def add(self, step: Step, unit_count: int) -> None:
        self.steps.append(step)
        self.unit_counts.append(unit_count)

    def part(self, start: int, stop: int) -> "Plan":
        """A slice of the steps, as a new plan with no scores."""
        plan = Plan()
        plan.steps = self.steps[start:stop]
        plan.unit_counts = self.unit_counts[start:stop]
        return plan

    def mean_score(self, rollouts: int) -> float:
        """The mean over that many of its rollouts, from the first."""
        scores = self.scores[:rollouts]
        return sum(scores, 0.0) / len(scores)

    def try_step(self, index: int, position: State) -> bool:
        """Play that step. False if there is none, or if it is out of date or illegal."""
        if index >= len(self.steps) or self.unit_counts[index] != len(position.standing()):
            return False
        try:
            position.apply(self.steps[index], None)
        except IllegalStep:
            return False
        return True


EMPTY_PLAN: Final = Plan()
