"""A puzzle as a person plays it at the table: the dice and the other side answer by themselves."""

from dataclasses import dataclass
from typing import Protocol

from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.protocols.explanations import Line, Variation
from fireteam.engine.steps import Step
from fireteam.engine.wording import percent
from fireteam.lab.puzzles.attempts import Attempt, Status
from fireteam.lab.puzzles.puzzle import Puzzle

NOTHING_TO_HINT = "The player has nothing to decide here, so there is no hint."


@dataclass(frozen=True)
class Verdict:
    """`text` has no notation, and does not give the answer away.

    After a failure, `kept` is how many steps of the attempt came before the mistake.
    """

    status: Status
    text: str = ""
    kept: int = 0


@dataclass(frozen=True)
class Brief:
    """The goal in full and in a few words, and the ids of the pieces that it is about."""

    goal: str
    aim: str
    targets: list[str]


class Exercise(Protocol):
    """It keeps nothing of an attempt. A `line` is all the steps played from `start` so far."""

    @property
    def start(self) -> Game:
        """The side that is waiting is the player's. It is shared, so play only on a copy."""
        ...

    def brief(self) -> Brief: ...

    def answer(self) -> Line: ...

    def reason(self, index: int) -> str:
        """Why the player takes the answer's step at that index."""
        ...

    def respond(self, line: Line) -> Verdict:
        """Add the rolls and the other side's steps, until the player decides or has finished."""
        ...

    def hint(self, line: Line) -> Line:
        """The line as far as it can still succeed, and then the best step for the player.

        `FireteamError` if the player has nothing to decide there.
        """
        ...


def line_of(start: Game, steps: list[str]) -> Line:
    """Or `IllegalStep`."""
    game, line = start.copy(), Line(start.position.copy())
    for step in steps:
        line.play(game.play(step))
    return line


class ExactExercise:
    """Judged as `fireteam puzzles check` judges. The dice are just good enough for a right plan."""

    def __init__(self, puzzle: Puzzle, start: Game) -> None:
        self.puzzle = puzzle
        self.start = start

    def brief(self) -> Brief:
        return Brief(self.puzzle.goal, *self.puzzle.solver(self.start).aim())

    def answer(self) -> Line:
        return line_of(self.start, self.puzzle.answer)

    def reason(self, index: int) -> str:
        line = self.answer()
        variation = Variation(self.start.waiting or "", line, Line(line.end), Line(line.end))
        return self.start.ruleset.explanations.reason(variation, index)

    def attempt(self, steps: list[Step]) -> Attempt:
        """It has a solver of its own, as a solver's limit is on all that it is ever asked."""
        game = self.start.copy()
        attempt = Attempt(game, self.puzzle.solver(game), game.ruleset.puzzles.tolerance)
        for step in steps:
            if attempt.status != "unfinished":
                break
            attempt.play(step)
        return attempt

    def respond(self, line: Line) -> Verdict:
        attempt = self.attempt(line.steps)
        while attempt.status == "unfinished" and attempt.game.waiting != attempt.side:
            line.play(attempt.best_step())
            attempt.play(line.steps[-1])
        if attempt.status == "unfinished":
            return Verdict("unfinished")
        judgement = attempt.judgement()
        if (mistake := judgement.mistake) is None:
            return Verdict("solved", self._praise(float(judgement.given_up)))
        kept, ruleset = mistake.number - 1, self.start.ruleset
        step = ruleset.explanations.instruction(line.positions[kept], line.steps[kept])
        if ruleset.has_dice:
            before, after = percent(float(mistake.before)), percent(float(mistake.after))
            cost = f"lowers your chance from {before} to {after}."
        else:
            cost = " ".join(["leaves no way to the goal.", *attempt.refutation()])
        return Verdict("failed", f"“{step.removesuffix('.')}” {cost}", kept)

    def _praise(self, given_up: float) -> str:
        if not self.start.ruleset.has_dice:
            return "No defence could have stopped that."
        if given_up:
            return f"Your plan is within {percent(given_up)} of the best chance."
        proof = self.puzzle.proof
        best, obvious = percent(float(proof.chance)), percent(float(proof.obvious))
        return f"Your plan has the best chance, {best}. The obvious one has {obvious}."

    def hint(self, line: Line) -> Line:
        attempt = self.attempt(line.steps)
        if mistake := attempt.judgement().mistake:
            line = line.part(0, mistake.number - 1)
            attempt = self.attempt(line.steps)
        if attempt.status != "unfinished" or attempt.game.waiting != attempt.side:
            raise FireteamError(NOTHING_TO_HINT)
        return Line(line.start, [*line.steps, attempt.best_step()])
