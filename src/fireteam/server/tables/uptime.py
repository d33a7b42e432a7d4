"""The time that clocks go by, which passes only while the server could take a player's step."""

import time
from collections.abc import Callable

LONGEST_GAP_SECONDS = 2.0


class Uptime:
    """Seconds, counted on from where the last server on this database stopped.

    `now` must be called several times a second. A longer gap means that the machine was asleep or
    the process stopped, and is not counted: on some systems the monotonic clock runs through both.
    """

    def __init__(
        self,
        seconds: float,
        is_down: Callable[[], bool],
        monotonic: Callable[[], float] = time.monotonic,
    ) -> None:
        self._seconds = seconds
        self._is_down = is_down
        self._monotonic = monotonic
        self._last_read: float | None = None

    def now(self) -> float:
        previous, self._last_read = self._last_read, self._monotonic()
        gap = 0 if previous is None else self._last_read - previous
        if gap <= LONGEST_GAP_SECONDS and not self._is_down():
            self._seconds += gap
        return self._seconds
