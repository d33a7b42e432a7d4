"""What a game supplies for puzzles: finding one in a position, and exact play towards its goal.

Judging attempts, grading and the file format are the same for every game, in `lab/puzzles/`.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.engine.state import State
from fireteam.engine.steps import Step


class TooHard(FireteamError):
    """An exact answer would take more positions than a solver's limit."""


@dataclass(frozen=True)
class Proof:
    """Why a puzzle's answer is clearly right.

    `chance` is that of reaching the goal with best play, and `obvious` that of the best obvious
    plan. Without dice they are 1 and 0. `positions` is how many were searched. `every_move` is
    false if the answer is only the best among a sample of endless moves. `note` may add a sentence.
    """

    chance: Fraction
    obvious: Fraction
    positions: int
    every_move: bool = True
    note: str = ""


@dataclass(frozen=True)
class Finding:
    """A puzzle for the side that is waiting.

    `goal` is a sentence or two for the player, and `terms` is the same for `Puzzles.solver`: a flat
    table of strings, numbers and lists. `answer` is one line of best play until the attempt is
    finished, with the other side's steps and the dice.
    """

    goal: str
    terms: Json
    answer: list[str]
    proof: Proof


class PuzzleSolver(Protocol):
    """Exact play towards one puzzle's goal, in any position that legal steps lead to from it.

    It may remember what it has worked out. No method changes a position, and each may raise
    `TooHard`. Limits are in positions and never in seconds, so every machine gives one answer.
    """

    def chance(self, position: State) -> Fraction:
        """The chance of reaching the goal if both sides play their best from here.

        Either side may be waiting, dice may be due, and the attempt may be finished.
        """
        ...

    def best_step(self, position: State) -> Step:
        """The waiting side's best step: towards the goal, or the hardest defence against it.

        While dice are due, it is the worst roll that leaves the chance no lower.
        """
        ...

    def aim(self) -> tuple[str, list[str]]:
        """The goal in a few words, and the ids of the pieces that it is about."""
        ...

    def is_finished(self, position: State) -> bool:
        """Whether an attempt has nothing more to show. It is true once the game is over."""
        ...


class Puzzles(Protocol):
    @property
    def tolerance(self) -> Fraction:
        """How much of the chance an attempt may give up in all, and still solve the puzzle."""
        ...

    def find(self, position: State) -> Finding | None:
        """The puzzle in this position, if one plan is clearly right and is not obvious.

        It is asked wherever a side decides in its own turn, so it must refuse most positions at
        once, and give up on any other after a second or so of compiled search. It never raises.
        """
        ...

    def solver(self, position: State, terms: Json) -> PuzzleSolver:
        """A solver for the puzzle that starts here. It searches nothing until it is asked.

        `terms` may come from a user's file: if they are wrong, `BadFile` names the key.
        """
        ...
