"""What a game tells bots: the steps worth trying, and its positions as numbers.

It holds no judgement of what is good. That is the evaluator's, which is learned.
"""

from math import inf
from random import Random
from time import monotonic
from typing import Final

from fireteam.engine.errors import OutOfTime
from fireteam.engine.input_tables import InputTable
from fireteam.engine.state import State
from fireteam.engine.steps import Step


def check_time(deadline: float) -> None:
    """Raise `OutOfTime` if the deadline, a time of `monotonic`, has passed."""
    if deadline < inf and monotonic() >= deadline:
        raise OutOfTime


class Skip(Step):
    """A plan's decision to leave a figure as it is for the rest of the turn.

    It is never played in a game. The plan's other steps are legal without it.
    """

    def __init__(self, figure: str) -> None:
        self.figure: Final = figure

    @property
    def kind(self) -> str:
        return "skip"

    def arguments(self) -> tuple[object, ...]:
        return (self.figure,)

    def __str__(self) -> str:
        return f"skip {self.figure}"


def apply_planned(position: State, step: Step) -> None:
    """Play one of a candidate's steps, which may be a `Skip`."""
    if isinstance(step, Skip):
        position.skip(step.figure)
    else:
        position.apply(step, None)


class Candidate:
    """A few steps with one purpose, such as a move and an attack, and where they may lead.

    `outcomes` are positions in which no dice are due and, if possible, no reaction either. They may
    be estimates: one roll can stand for many. `chances` has the chance of each. If it is empty,
    the other side chooses among them, by how it reacts.

    A candidate `is_obvious` if a beginner could not overlook it: a plain attack, walking towards
    the goal, or stopping.
    """

    def __init__(self, outcomes: list[State], chances: list[float], is_obvious: bool) -> None:
        self.outcomes: Final = outcomes
        self.chances: Final = chances
        self.is_obvious: Final = is_obvious

    def steps(self, position: State) -> list[Step]:
        """Its steps, or the first of them, for the position that it was proposed in.

        They are legal in order, for `apply_planned`, if the other side passes at each interruption.
        Any that follow a roll or a reaction are dropped. Few candidates are ever asked, so slow
        work such as finding a path belongs here. The list is empty if that shows the candidate to
        be impossible.
        """
        raise NotImplementedError


class Solution:
    """Perfect play from a position: the deciding side's next `steps`, and the game's `end`.

    `end` is None if the budget ran out first. `nodes` is how much of it was spent.
    """

    def __init__(self, steps: list[Step], end: State | None, nodes: int) -> None:
        self.steps: Final = steps
        self.end: Final = end
        self.nodes: Final = nodes


UNSOLVED: Final = Solution([], None, 0)


class Tactics:
    """A game's candidates and inputs, for any valid pack. No method changes a position."""

    def candidates(
        self, position: State, seat: str, is_wide: bool, rng: Random, deadline: float
    ) -> list[Candidate]:
        """What `seat`, the waiting side or one of its `deciders()`, might do next.

        At least one is obvious and possible, if only resigning. Each uses something up, so that any
        series of them ends the turn. A wide list is two or three times as long as a narrow one. In
        a very large pack, it returns what it has found by the `deadline`.
        """
        raise NotImplementedError

    def is_interruption(self, position: State) -> bool:
        """Whether the waiting side is only asked if it wants to break into the other's turn.

        Its first candidate is then to pass, as it nearly always does. Every candidate's outcomes
        take it to have passed, so that a plan runs on through the whole turn.
        """
        return False

    def input_names(self) -> dict[str, list[str]]:
        """The columns of each table that `describe` fills, by the table's name.

        The first table has one row, for the whole position. Each other has a row for every thing of
        one kind, such as a hero. Inputs are properties, never ids, so they carry over to new packs.
        """
        raise NotImplementedError

    def row_counts(self, position: State) -> list[int]:
        """The rows that `describe` adds to each table: the same throughout a game."""
        raise NotImplementedError

    def describe(self, position: State, tables: list[InputTable]) -> str:
        """Add an unfinished position's rows, and return the side whose view they give.

        Dice or a reaction may be due. Search spends most of its time here.
        """
        raise NotImplementedError

    def margin(self, position: State, side: str) -> float:
        """By how much the side won a finished game, from -1 to 1."""
        raise NotImplementedError

    def immediate_gain(self, position: State, side: str) -> float:
        """How good any position looks, from 0 to 1, to a beginner who never thinks of the reply.

        It counts points, damage and nearness to the goal, and is highest for a game that is won.
        """
        raise NotImplementedError

    def solve(self, position: State, nodes: int, deadline: float) -> Solution:
        """Perfect play, if it can be proved in the time that search takes for that many nodes."""
        return UNSOLVED
