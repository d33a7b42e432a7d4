"""Judging an attempt at a puzzle by its decisions, whatever the dice and the defence did."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from fireteam.engine.events import Json
from fireteam.engine.game import Game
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
            mistake = self._mistake(end)
            return Judgement("failed", given_up, mistake, self._mistake_text(mistake))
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

    def _mistake(self, end: State) -> Mistake:
        """The first step of the run after which too much of the chance is gone."""
        chance = self._solver.chance
        least = chance(self._run[0][1]) - (self._tolerance - self._given_up)
        afters = [position for _, position, _ in self._run[1:]] + [end]
        number, before, step, after = next(
            (*made, after)
            for made, after in zip(self._run, afters, strict=True)
            if chance(after) < least
        )
        is_own = before.waiting() == self.side
        better = str(self._solver.best_step(before)) if is_own else "playing on"
        return Mistake(number, str(step), better, chance(before), chance(after))

    def _mistake_text(self, mistake: Mistake) -> str:
        cost = "lets the other side prevent the goal"
        if self.game.ruleset.has_dice:
            before, after = percent(float(mistake.before)), percent(float(mistake.after))
            cost = f"lowers the chance from {before} to {after}"
        step = f"step {mistake.number}, `{mistake.played}`"
        return f"Not solved: {step}, {cost}. Better was `{mistake.better}`."
