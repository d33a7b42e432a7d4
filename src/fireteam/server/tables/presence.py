"""When each seat's player was last seen, which decides when the seat counts as abandoned."""

import time
from collections.abc import Iterable


class Presence:
    """Kept in memory only. Nobody can reach a stopped server, so all count as seen at its start.

    A `key` is a game's number, or a campaign's id.
    """

    def __init__(self, abandoned_seconds: float) -> None:
        self._seconds = abandoned_seconds
        self._started = time.monotonic()
        self._last_seen: dict[tuple[int | str, str], float] = {}

    def mark_seen(self, key: int | str, seats: Iterable[str]) -> None:
        for seat in seats:
            self._last_seen[key, seat] = time.monotonic()

    def seconds_until_abandoned(self, key: int | str, seat: str) -> float:
        latest = self._last_seen.get((key, seat), self._started)
        return max(0, latest + self._seconds - time.monotonic())

    def forget_abandoned(self) -> None:
        since = time.monotonic() - self._seconds
        self._last_seen = {key: at for key, at in self._last_seen.items() if at > since}
