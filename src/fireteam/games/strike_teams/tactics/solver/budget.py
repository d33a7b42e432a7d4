"""Counting the solver's work, and stopping it when there has been too much."""

from time import monotonic
from typing import Final

from mypy_extensions import i64

TICKS_PER_NODE: Final = 90
"""Work is counted in ticks, each about 0.07 µs of compiled code."""
_TICKS_BETWEEN_CLOCK_READINGS: Final = 2000
_MOST_NODES: Final = 10**12


class GaveUp(Exception):
    """The budget or the time has run out, or the position is past one of the solver's limits."""


class Budget:
    """So many of search's nodes, until a `deadline` that is a time of `monotonic`."""

    def __init__(self, nodes: int, deadline: float) -> None:
        self._deadline: Final = deadline
        self._spent: i64 = 0
        self._next_check: i64 = 0
        self._limit: i64 = 0
        self.allow(nodes)

    def allow(self, nodes: int) -> None:
        """Stop after that many more nodes, whatever was allowed before."""
        self._limit = self._spent + min(nodes, _MOST_NODES) * TICKS_PER_NODE
        self._next_check = self._spent

    def spend(self, ticks: i64) -> None:
        self._spent += ticks
        if self._spent > self._next_check:
            self._check()

    def _check(self) -> None:
        if self._spent > self._limit:
            self._spent = self._limit
            raise GaveUp
        if monotonic() >= self._deadline:
            raise GaveUp
        self._next_check = min(self._limit, self._spent + _TICKS_BETWEEN_CLOCK_READINGS)

    def nodes(self) -> int:
        """How many have been spent, rounded up."""
        return (self._spent + TICKS_PER_NODE - 1) // TICKS_PER_NODE
