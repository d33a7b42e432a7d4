"""What all parts of one search share: the position, the seat, the limits and the random numbers."""

from random import Random
from time import monotonic
from typing import Final

from fireteam.engine.state import State
from fireteam.engine.steps import Roll, Step


class SearchContext:
    """`seat` must decide in the position `root`, which nothing may change.

    Whatever plays a step adds one to `nodes`, which the budget limits. The `deadline` is a time of
    `monotonic`.
    """

    def __init__(self, root: State, seat: str, rng: Random, deadline: float) -> None:
        self.root: Final = root
        self.seat: Final = seat
        self.side: Final = root.waiting() or ""
        self.rng: Final = rng
        self.deadline: Final = deadline
        self.rollout_seed: Final = rng.getrandbits(48)
        self.nodes = 0

    def is_out_of_time(self) -> bool:
        return monotonic() >= self.deadline

    def legal_steps(self, position: State) -> list[Step]:
        """The seat's choices, in a position in which its side must decide."""
        choices = position.choices()
        if self.seat == self.side:
            return choices
        return [step for step in choices if position.owner(step) == self.seat]


def roll_at(outcomes: list[tuple[Roll, float]], quantile: float) -> Roll:
    """The outcome at that point, from 0 to 1, of their cumulative chance."""
    for roll, chance in outcomes:
        quantile -= chance
        if quantile < 0.0:
            return roll
    return outcomes[-1][0]
