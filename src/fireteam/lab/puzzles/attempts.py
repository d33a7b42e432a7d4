"""Judging an attempt at a puzzle by its decisions, whatever the dice and the defence did."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.protocols.puzzles import PuzzleSolver
from fireteam.engine.state import State
from fireteam.engine.steps import Resign, Step
from fireteam.engine.wording import percent

Status = Literal["solved", "failed", "unfinished"]


@dataclass(frozen=True)
class Mistake:
    """The step at which an attempt failed, counted from 1, and the goal's chance around it."""

    number: int
    played: str
    better: str
    before: Fraction
    after: Fraction


@dataclass(frozen=True)
class Judgement:
    """`given_up` is how much of the goal's chance the player's decisions lost in all."""

    status: Status
    given_up: Fraction
    mistake: Mistake | None
    text: str

    def to_json(self) -> Json:
        mistake = self.mistake and {
            **vars(self.mistake),
            "before": float(self.mistake.before),
            "after": float(self.mistake.after),
        }
        return {**vars(self), "given_up": float(self.given_up), "mistake": mistake}

    def __str__(self) -> str:
        return self.text


class Attempt:
    """A puzzle in play. `game` is for reading: give every step to `play`, the dice too.

    The player's steps are judged in runs, each up to the next roll or reply. So a move that the
    solver would not have tried is judged by the attack that follows it.
    """

    def __init__(self, game: Game, solver: PuzzleSolver, tolerance: Fraction) -> None:
        self.game = game
        self.side = game.waiting
        self._solver = solver
        self._tolerance = tolerance
        self._given_up = Fraction(0)
        self._steps = 0
        self._is_abandoned = False
        # The run that is not yet judged, or that failed: each step's number, and where it was made.
        self._run: list[tuple[int, State, Step]] = []
        self._failed_at: State | None = None

    @property
    def status(self) -> Status:
        if self._failed_at is not None:
            return "failed"
        is_solved = not self._is_abandoned and self._solver.is_finished(self.game.position)
        return "solved" if is_solved else "unfinished"

    def best_step(self) -> Step:
        """For whichever side is waiting: the answer's next step, or the hardest defence."""
        return self._solver.best_step(self.game.position)

    def play(self, step: Step | str) -> None:
        """Or raise `IllegalStep`. Steps after the attempt is solved or failed are not judged."""
        is_open, before = self.status == "unfinished", self.game.position.copy()
        played = self.game.play(step)
        self._steps += 1
        if not is_open:
            return
        if isinstance(played, Resign) and played.side != self.side:
            self._is_abandoned = True
        elif isinstance(played, Resign) or before.waiting() == self.side:
            self._run.append((self._steps, before, played))
            position = self.game.position
            if position.waiting() != self.side or self._solver.is_finished(position):
                self._judge_run(position)

    def _judge_run(self, end: State) -> None:
        loss = self._loss_in_run(end)
        if self._given_up + loss > self._tolerance:
            self._failed_at = end.copy()
        else:
            self._given_up += loss
            self._run.clear()

    def _loss_in_run(self, end: State) -> Fraction:
        return max(Fraction(0), self._solver.chance(self._run[0][1]) - self._solver.chance(end))

    def judgement(self) -> Judgement:
        """The verdict so far. A run that is still going on is judged as it stands."""
        end = self._failed_at or self.game.position
        is_judged = bool(self._run) and not self._is_abandoned
        given_up = self._given_up + (self._loss_in_run(end) if is_judged else 0)
        if given_up > self._tolerance:
            return Judgement("failed", given_up, *self._mistake(end))
        if self._is_abandoned:
            text = "Not finished: the other side resigned, so the attempt proves nothing."
        elif self.status == "unfinished":
            text = "No mistake so far, but the attempt is not finished: play on."
        else:
            text = "Solved."
            if given_up:
                text += f" Best play has a little more chance: {percent(float(given_up))} in all."
            if self._solver.chance(end) == 0:
                text += " The plan was right, but the dice were against it."
        return Judgement(self.status, given_up, None, text)

    def _mistake(self, end: State) -> tuple[Mistake, str]:
        """The first step of the run after which too much of the chance is gone, and the verdict."""
        chance = self._solver.chance
        least = chance(self._run[0][1]) - (self._tolerance - self._given_up)
        afters = [position for _, position, _ in self._run[1:]] + [end]
        number, before, step, after = next(
            (*made, after)
            for made, after in zip(self._run, afters, strict=True)
            if chance(after) < least
        )
        better = advice = "playing on"
        if before.waiting() == self.side:
            best = self._solver.best_step(before)
            words = self.game.ruleset.explanations.instruction(before, best).removesuffix(".")
            better, advice = str(best), f"to {words[0].lower()}{words[1:]} (`{best}`)"
        was, now = chance(before), chance(after)
        if self.game.ruleset.has_dice:
            cost = f"lowers the chance from {percent(float(was))} to {percent(float(now))}."
        else:
            cost = " ".join(["gives up the goal.", *self.refutation()])
        text = f"Not solved: step {number}, `{step}`, {cost} Better was {advice}."
        return Mistake(number, str(step), better, was, now), text

    def refutation(self) -> list[str]:
        """What the other side does in its own turn, if the attempt ended there."""
        end = self._failed_at or self.game.position
        other = end.waiting()
        if other is None or other == self.side or end.is_reaction():
            return []
        line = Line(end)
        while line.end.waiting() is not None and line.end.turns() == end.turns():
            line.play(self._solver.best_step(line.end))
        told = self.game.ruleset.explanations.summary(line, other, False)
        return ["The reply:", *(sentence.text for sentence in told)] if told else []
