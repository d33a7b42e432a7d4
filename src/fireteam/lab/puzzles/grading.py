"""Grading a puzzle by the lowest level of the ladder that solves it."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from random import Random

from fireteam.bots.levels import LEVELS
from fireteam.bots.spec import bot_named
from fireteam.bots.workers.protocol import Progress
from fireteam.engine.game import Game, throw
from fireteam.engine.protocols.puzzles import PuzzleSolver, TooHard
from fireteam.engine.state import DICE
from fireteam.lab.puzzles.attempts import Attempt
from fireteam.lab.puzzles.jobs import results_in_order
from fireteam.lab.puzzles.puzzle import BEYOND_LEVELS, Puzzle

TRIES = 5
SUCCESSES = 4
"""A level solves a puzzle if this many of its tries do. Each has its own style and dice."""


def grade_puzzles(
    puzzles: Iterable[Puzzle], *, workers: int | None = None, progress: Progress | None = None
) -> list[Puzzle]:
    """The same puzzles, graded by the bots as they now are."""
    return list(each_graded(list(puzzles), workers, progress))


def each_graded(
    puzzles: list[Puzzle], workers: int | None, progress: Progress | None
) -> Generator[Puzzle, None, None]:
    return results_in_order(graded, puzzles, len(puzzles), workers, progress)


def graded(puzzle: Puzzle) -> Puzzle:
    start = puzzle.game()
    grader = _Grader(puzzle, start)
    solving = (number for number, level in enumerate(LEVELS, 1) if grader.is_solved_by(level))
    return replace(puzzle, grade=next(solving, BEYOND_LEVELS))


class _Grader:
    """All tries share one solver, which remembers what it has worked out."""

    def __init__(self, puzzle: Puzzle, start: Game) -> None:
        self._puzzle = puzzle
        self._start = start
        self._solver: PuzzleSolver = puzzle.solver(start)

    def is_solved_by(self, level: str) -> bool:
        """It stops as soon as the answer is certain."""
        successes = failures = 0
        while successes < SUCCESSES and failures <= TRIES - SUCCESSES:
            if self._try(level, successes + failures):
                successes += 1
            else:
                failures += 1
        return successes == SUCCESSES

    def _try(self, level: str, number: int) -> bool:
        """The bot plays to win, as always, and is not told the goal. It meets the best defence."""
        attempt = Attempt(self._start.copy(), self._solver, self._puzzle.ruleset.puzzles.tolerance)
        game, seed = attempt.game, f"{self._puzzle.answer}/{number}"
        bot = bot_named(level).seated(attempt.side or "", Random(f"{seed}/{level}"))
        dice = Random(seed)
        try:
            while attempt.status == "unfinished":
                if game.waiting == DICE:
                    attempt.play(throw(game.position.dice_due(), dice))
                elif game.waiting == attempt.side:
                    attempt.play(bot.choose(game.copy()))
                else:
                    attempt.play(attempt.best_step())
        except TooHard:
            # A try that cannot be judged does not count as a success.
            self._solver = self._puzzle.solver(self._start)
            return False
        return attempt.status == "solved"
