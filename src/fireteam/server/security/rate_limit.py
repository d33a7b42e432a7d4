"""Limits on the requests, sockets and worker tasks of each client address."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from fireteam.server.errors import over_limit
from fireteam.server.settings import Limits

_BURST_SECONDS = 10
_MOST_ADDRESSES = 10_000


class RateLimit:
    """A leaky bucket for each address, stored as the time at which it will be empty."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._empty_at: dict[str, float] = {}
        self.sockets: Counter[str] = Counter()
        self._tasks: WeakValueDictionary[tuple[str, str], asyncio.Semaphore] = WeakValueDictionary()

    def admit(self, address: str, requests: float = 1) -> None:
        """Charge for work that counts as that many requests, or refuse it if the bucket is full."""
        if self._empty_at.get(address, 0.0) - time.monotonic() >= _BURST_SECONDS:
            raise over_limit(429, "requests", self._limits.requests, "requests a second")
        self.charge(address, requests)

    def charge(self, address: str, requests: float) -> None:
        """Charge for work that has already been done, and so cannot be refused."""
        start = max(time.monotonic(), self._empty_at.get(address, 0.0))
        if len(self._empty_at) >= _MOST_ADDRESSES and address not in self._empty_at:
            del self._empty_at[next(iter(self._empty_at))]
        self._empty_at[address] = start + requests / self._limits.requests

    @asynccontextmanager
    async def task_slot(self, address: str, kind: str) -> AsyncIterator[None]:
        """Wait until the address has fewer tasks of this kind than its limit."""
        most = self._limits.tasks
        slots = self._tasks.setdefault((address, kind), asyncio.Semaphore(most))
        try:
            async with asyncio.timeout(self._limits.loading_seconds):
                await slots.acquire()
        except TimeoutError:
            raise over_limit(429, "tasks", most, "slow tasks from one address") from None
        try:
            yield
        finally:
            slots.release()

    @contextmanager
    def socket_slot(self, address: str) -> Iterator[None]:
        if self.sockets[address] >= self._limits.sockets:
            raise over_limit(429, "sockets", self._limits.sockets, "sockets from one address")
        self.sockets[address] += 1
        try:
            yield
        finally:
            self.sockets[address] -= 1
            if not self.sockets[address]:
                del self.sockets[address]
