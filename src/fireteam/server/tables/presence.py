"""When each seat's player last gave a sign, from which a seat counts as abandoned."""

import time
from collections.abc import Iterable


class Presence:
    """In memory only. Nobody can reach a stopped server, so its start counts as a sign of all."""

    def __init__(self, abandoned_seconds: float) -> None:
        self._seconds = abandoned_seconds
        self._started = time.monotonic()
        self._signs: dict[tuple[int, str], float] = {}

    def note(self, game: int, seats: Iterable[str]) -> None:
        for seat in seats:
            self._signs[game, seat] = time.monotonic()

    def seconds_left(self, game: int, seat: str) -> float:
        """Until the seat is abandoned; 0 if it is."""
        latest = self._signs.get((game, seat), self._started)
        return max(0, latest + self._seconds - time.monotonic())

    def forget_abandoned(self) -> None:
        since = time.monotonic() - self._seconds
        self._signs = {key: at for key, at in self._signs.items() if at > since}
