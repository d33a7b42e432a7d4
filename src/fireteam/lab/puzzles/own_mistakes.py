"""Making puzzles of what a player missed in a game.

Limits are in nodes, so a game always has the same puzzles, and each can be made again from its
step's number alone. A search that runs out of time only finds fewer.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from fireteam.bots.coach.analyst import Analyst, deadline_in
from fireteam.bots.coach.mistakes import PlayedDecision, decisions_in, mistake_in
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.errors import OutOfTime
from fireteam.engine.game import Game
from fireteam.engine.protocols.puzzles import Finding, TooHard
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.steps import Resign
from fireteam.lab.puzzles.coach_exercises import CoachExercise, review_budget
from fireteam.lab.puzzles.exercises import ExactExercise
from fireteam.lab.puzzles.puzzle import Puzzle

MOST_A_SIDE = 5


@dataclass(frozen=True)
class Missed:
    """A puzzle that begins when `at` steps of the game had been played.

    `cost` is what the player gave up: of the goal's chance if it is exact, else of the win chance.
    """

    at: int
    cost: float
    exercise: ExactExercise | CoachExercise

    @property
    def is_exact(self) -> bool:
        return isinstance(self.exercise, ExactExercise)


class MistakeFinder:
    """It stops after `seconds`. The coach then has `judging_seconds` for each attempt."""

    def __init__(self, game: Game, seconds: float, judging_seconds: float) -> None:
        self._game, self._steps = game, game.steps
        self._analyst = Analyst(game.ruleset, deadline_in(seconds))
        self._judging_seconds = judging_seconds

    def search(self, sides: Collection[str], progress: Progress) -> tuple[list[Missed], bool]:
        """Each side's best few, exact ones first; and whether there was time for the whole game."""
        found: list[Missed] = []
        is_complete = False
        with suppress(OutOfTime):
            decisions = [each for each in self._decisions() if each.position.waiting() in sides]
            # The last turns come first, as only they can be judged exactly in every game.
            for done, decision in enumerate(reversed(decisions)):
                progress(done, len(decisions))
                if missed := self._missed_in(decision):
                    found.append(missed)
            is_complete = True
        found.sort(
            key=lambda each: (
                not each.is_exact,
                each.exercise.start.position.is_reaction(),
                -each.cost,
            )
        )
        by_side = (
            [each for each in found if each.exercise.start.waiting == side] for side in sides
        )
        return [each for own in by_side for each in own[:MOST_A_SIDE]], is_complete

    def missed_at(self, at: int) -> Missed | None:
        """The puzzle that `search` can give for that step; or `OutOfTime`."""
        if at >= len(self._steps):
            return None
        is_reaction = self._game_after(at).position.is_reaction()
        alike = [each for each in self._decisions() if each.position.is_reaction() == is_reaction]
        decision = next((each for each in reversed(alike) if each.at <= at), None)
        missed = decision and self._missed_in(decision)
        return missed if missed and missed.at == at else None

    def _decisions(self) -> list[PlayedDecision]:
        return decisions_in(self._game.setup, self._steps, self._analyst.deadline)

    def _game_after(self, count: int) -> Game:
        """With no steps of its own, so that an attempt's are counted from there."""
        game = Game(self._game.setup)
        for step in self._steps[:count]:
            game.play(step)
        return Game(game.setup, game.position)

    def _missed_in(self, decision: PlayedDecision) -> Missed | None:
        return self._exactly_judged(decision) or self._judged_by_coach(decision)

    def _exactly_judged(self, decision: PlayedDecision) -> Missed | None:
        """The turn's first puzzle, if the player failed it."""
        position, side = decision.position.copy(), decision.position.waiting()
        if position.is_reaction():
            return None
        for at in range(decision.at, len(self._steps)):
            check_time(self._analyst.deadline)
            if position.turns() != decision.position.turns():
                break
            is_deciding = position.waiting() == side and not position.is_reaction()
            if is_deciding and (finding := self._game.ruleset.puzzles.find(position)):
                return self._if_failed(at, finding)
            position.apply(self._steps[at], None)
        return None

    def _if_failed(self, at: int, finding: Finding) -> Missed | None:
        name = self._game.ruleset.id
        puzzle = Puzzle(
            name, finding.goal, None, {"game": name}, finding.terms, finding.answer, finding.proof
        )
        exercise = ExactExercise(puzzle, self._game_after(at))
        played = [step for step in self._steps[at:] if not isinstance(step, Resign)]
        with suppress(TooHard):
            judgement = exercise.attempt(played).judgement()
            if judgement.status == "failed":
                return Missed(at, float(judgement.given_up), exercise)
        return None

    def _judged_by_coach(self, decision: PlayedDecision) -> Missed | None:
        budget = review_budget(self._game.ruleset)
        if (mistake := mistake_in(self._analyst, decision, self._steps, budget)) is None:
            return None
        start = self._game_after(mistake.at)
        if start.position.is_reaction() != decision.position.is_reaction():
            return None
        exercise = CoachExercise(start, mistake, self._steps[mistake.at :], self._judging_seconds)
        return Missed(mistake.at, mistake.cost, exercise)
