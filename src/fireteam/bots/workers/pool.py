"""A pool of worker processes for asyncio, started as they are needed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cachetools import LRUCache

from fireteam.bots.workers.async_worker import AsyncWorker
from fireteam.bots.workers.protocol import LOADING_SECONDS, Bounds, WorkerLost
from fireteam.engine.errors import FireteamError

_KEYS_KEPT = 10_000
_GROW_SECONDS = 0.05
_WARM_UP_BOUNDS = Bounds(LOADING_SECONDS, memory_megabytes=1024, reply_megabytes=1)


class PoolBusy(FireteamError):
    """No worker came free in time."""


@dataclass(eq=False)
class _Waiter:
    future: asyncio.Future[AsyncWorker]
    wanted: AsyncWorker | None
    """The only worker that will do, for now."""
    is_overdue: bool = False
    """It has waited long enough to be worth a new process."""


class WorkerPool:
    """Lends out up to `size` workers, first come, first served.

    Each runs `warm_up` before it is first lent. Once in use, the pool keeps `spares` idle workers
    ready, so that nobody waits for a process to start while another caller's call runs long.
    """

    def __init__(
        self, size: int, warm_up: Callable[[], None], *, background: bool, spares: int = 0
    ) -> None:
        self._size = size
        self._warm_up = warm_up
        self._background = background
        self._spares = spares
        self._workers: set[AsyncWorker] = set()
        self._starting: asyncio.Task[None] | None = None
        self._idle: dict[AsyncWorker, float] = {}
        """With the time at which each was given back, the longest idle first."""
        self._waiters: list[_Waiter] = []
        self._last_used: LRUCache[object, AsyncWorker] = LRUCache(_KEYS_KEPT)
        self._closed = False

    @asynccontextmanager
    async def worker(
        self, key: object, *, affinity: float, timeout: float | None
    ) -> AsyncIterator[AsyncWorker]:
        """A worker, or `PoolBusy` after `timeout` seconds.

        The one that last served `key` has its data in memory, so it gets `affinity` seconds to
        come free before another is taken or started.
        """
        worker = self._last_used.get(key)
        if worker is not None and worker.alive and worker in self._idle:
            del self._idle[worker]
        else:
            worker = await self._wait_for(worker, affinity, timeout)
        if key is not None:
            self._last_used[key] = worker
        self._grow()
        try:
            yield worker
        finally:
            self._give_back(worker)

    def start_one(self) -> None:
        """Start a worker before anyone asks for it."""
        self._starting = asyncio.create_task(self._start())

    def end_idle(self, seconds: float, keep: int) -> None:
        """End the workers that have been idle for so long, but for the last `keep`."""
        since = asyncio.get_running_loop().time() - seconds
        if any(given_back >= since for given_back in self._idle.values()):
            keep = max(keep, self._spares + 1)  # The pool is in use.
        for worker, given_back in list(self._idle.items()):
            if given_back < since and len(self._idle) > keep:
                del self._idle[worker]
                worker.kill()

    def end_larger(self, megabytes: float) -> None:
        """End the idle workers whose caches have grown past this size."""
        for worker in [each for each in self._idle if each.megabytes() > megabytes]:
            del self._idle[worker]
            worker.kill()

    async def close(self) -> None:
        """Kill every worker. Calls in progress, and any later ones, raise `WorkerLost`."""
        self._closed = True
        for worker in self._workers:
            worker.kill()
        if self._starting is not None:
            await self._starting
        await asyncio.gather(*(worker.exited for worker in self._workers))
        self._fail_waiters(WorkerLost("its process was shut down"))

    async def _wait_for(
        self, wanted: AsyncWorker | None, affinity: float, timeout: float | None
    ) -> AsyncWorker:
        if self._closed:
            raise WorkerLost("its process was shut down")
        loop = asyncio.get_running_loop()
        waiter = _Waiter(loop.create_future(), wanted)
        self._waiters.append(waiter)
        self._lend()
        if waiter.future.done():
            return waiter.future.result()

        def take_any() -> None:
            waiter.wanted, waiter.is_overdue = None, True
            self._lend()

        timer = loop.call_later(affinity if wanted else min(affinity, _GROW_SECONDS), take_any)
        try:
            await asyncio.wait([waiter.future], timeout=timeout)
        except asyncio.CancelledError:
            if waiter.future.done() and not waiter.future.exception():
                self._give_back(waiter.future.result())
            raise
        finally:
            timer.cancel()
            if not waiter.future.done():
                self._waiters.remove(waiter)
        if not waiter.future.done():
            raise PoolBusy("every worker was busy")
        return waiter.future.result()

    def _give_back(self, worker: AsyncWorker) -> None:
        self._idle[worker] = asyncio.get_running_loop().time()
        self._lend()

    def _lend(self) -> None:
        """Hand the idle workers to those who wait, and start more if too few are left."""
        self._idle = {worker: since for worker, since in self._idle.items() if worker.alive}
        for waiter in self._waiters.copy():
            if waiter.wanted is not None and not waiter.wanted.alive:
                waiter.wanted, waiter.is_overdue = None, True
            if not self._idle:
                continue
            # The latest to be given back, so that the others stay idle and can be ended.
            worker = waiter.wanted or next(reversed(self._idle))
            if self._idle.pop(worker, None) is not None:
                self._waiters.remove(waiter)
                waiter.future.set_result(worker)
        self._grow()

    def _grow(self) -> None:
        # One at a time, as starting several at once only delays the first.
        if self._starting or self._closed:
            return
        alive = sum(worker.alive for worker in self._workers)
        wanted = self._spares + sum(each.is_overdue or not alive for each in self._waiters)
        if len(self._idle) < wanted and alive < self._size:
            self.start_one()

    async def _start(self) -> None:
        worker = AsyncWorker()
        try:
            await worker.start(background=self._background)
            self._workers.add(worker)
            worker.exited.add_done_callback(lambda _: self._workers.discard(worker))
            if self._closed:
                worker.kill()
            await worker.call(_WARM_UP_BOUNDS, self._warm_up)
        except Exception as error:
            worker.kill()
            self._starting = None
            self._fail_waiters(error)
        else:
            self._starting = None
            self._give_back(worker)

    def _fail_waiters(self, error: Exception) -> None:
        waiters, self._waiters = self._waiters, []
        for waiter in waiters:
            waiter.future.set_exception(error)
