"""How much each address may ask of the server."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fireteam.server.refusals import over_limit
from fireteam.server.settings import Limits

_BURST_SECONDS = 10
_MOST_ADDRESSES = 10_000


class Allowance:
    """A leaky bucket for each address, kept as the time at which it will be empty."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._empty_at: dict[str, float] = {}
        self.sockets: Counter[str] = Counter()

    def spend(self, address: str, requests: float = 1) -> None:
        """Count work worth that many requests, or refuse it."""
        now = time.monotonic()
        start = max(now, self._empty_at.get(address, now))
        if start - now >= _BURST_SECONDS:
            raise over_limit(429, "requests", self._limits.requests, "requests a second")
        if len(self._empty_at) >= _MOST_ADDRESSES and address not in self._empty_at:
            del self._empty_at[next(iter(self._empty_at))]
        self._empty_at[address] = start + requests / self._limits.requests

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets[address] >= self._limits.sockets:
            raise over_limit(429, "sockets", self._limits.sockets, "sockets from one address")
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]
