"""What a position is worth to a side, and the protocol of whatever estimates it."""

from typing import Final, Protocol

from fireteam.engine.protocols.tactics import Tactics
from fireteam.engine.state import DRAW, State

# The margin keeps a side trying when the result is no longer in doubt.
MARGIN_WEIGHT: Final = 0.2
# Both sides lose this by a game that stalls, so neither waits out a fair chance to win.
STALL_COST: Final = 0.3


class Evaluator(Protocol):
    def values(self, positions: list[State], side: str) -> list[float]:
        """How good each position is for `side`, from 0 for a sure loss to 1 for a sure win.

        There is at least one position, and none is a finished game.
        """
        raise NotImplementedError


class Result:
    """How a game ended for one side, or how it is expected to. Each part runs from 0 to 1."""

    def __init__(self, score: float, margin: float, stall: float) -> None:
        self.score: Final = score  # a draw counts half
        self.margin: Final = margin  # a half if the sides end level
        self.stall: Final = stall

    def for_opponent(self) -> "Result":
        return Result(1.0 - self.score, 1.0 - self.margin, self.stall)

    def value(self) -> float:
        blended = self.score + MARGIN_WEIGHT * (self.margin - self.score)
        return blended - STALL_COST * self.stall


def final_result(tactics: Tactics, position: State, side: str) -> Result:
    """The result of a finished game for `side`."""
    winner = position.winner()
    margin = tactics.margin(position, side)
    return Result(
        0.5 if winner == DRAW else 1.0 if winner == side else 0.0,
        0.5 + 0.5 * margin,
        1.0 if position.is_stalled() else 0.0,
    )
