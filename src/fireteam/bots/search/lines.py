"""A line: one seat's steps for the rest of a turn, and how it has fared in trials."""

from typing import Final

from fireteam.engine.errors import IllegalStep
from fireteam.engine.state import State
from fireteam.engine.steps import Step


class Line:
    """Dice and the other side's answers are left out, since they may differ when it is played."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        # How many units stood before each step. Another number means that the line is stale.
        self.standing: list[int] = []
        # Trial n of every line meets the same dice and the same opponent.
        self.results: list[float] = []

    def add(self, step: Step, standing: int) -> None:
        self.steps.append(step)
        self.standing.append(standing)

    def part(self, start: int, stop: int) -> "Line":
        """These steps of it, as a line that has had no trial."""
        line = Line()
        line.steps = self.steps[start:stop]
        line.standing = self.standing[start:stop]
        return line

    def text(self) -> str:
        return ";".join([str(step) for step in self.steps])

    def mean(self, trials: int) -> float:
        """The mean result of its first trials."""
        results = self.results[:trials]
        return sum(results, 0.0) / len(results)

    def play(self, index: int, position: State) -> bool:
        """Play that step, unless there is none or it no longer suits the position."""
        if index >= len(self.steps) or self.standing[index] != len(position.standing()):
            return False
        try:
            position.apply(self.steps[index], None)
        except IllegalStep:
            return False
        return True


NO_LINE: Final = Line()
