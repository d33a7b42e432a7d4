"""A worker process for code that does not use asyncio: an `AsyncWorker` run by a shared thread."""

import asyncio
import os
from collections.abc import Callable, Coroutine
from functools import cache
from math import inf
from threading import Thread
from typing import Any, TypeVar

from fireteam.bots.workers.async_process import AsyncWorker, Bounds
from fireteam.bots.workers.process import WorkerLost

T = TypeVar("T")


class BlockingWorker:
    """A call starts a process if there is none. One thread may call it, and any may close it.

    A `background` worker runs at low priority.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._loop = _event_loop(os.getpid())
        self._worker: AsyncWorker | None = None
        self._closed = False
        self._starting = asyncio.Lock()

    @property
    def pid(self) -> int | None:
        """The process's id, while there is one."""
        return self._worker.pid if self._worker is not None and self._worker.alive else None

    def call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """The function's result or exception, or `WorkerLost`."""
        return self._run(self._call(Bounds(seconds, inf, inf), function, arguments))

    def kill(self) -> None:
        """End the process, and any that it started."""
        self._run(self._kill())

    def close(self) -> None:
        """Kill it for good: a call in progress, and any later one, raises `WorkerLost`."""
        self._closed = True
        self.kill()

    def _run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(coroutine, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # After Ctrl-C, this kills the call's process.

    async def _call(
        self, bounds: Bounds, function: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        async with self._starting:
            if self._closed:
                raise WorkerLost("its process was shut down")
            if self._worker is None or not self._worker.alive:
                self._worker = AsyncWorker()
                await self._worker.start(background=self._background)
        try:
            return await self._worker.call(bounds, function, *arguments)
        except WorkerLost:
            await self._kill()
            raise

    async def _kill(self) -> None:
        async with self._starting:
            if self._worker is not None:
                self._worker.kill()
                await asyncio.wait([self._worker.exited])


@cache
def _event_loop(pid: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a forked process does not inherit the thread that runs it."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="fireteam-workers", daemon=True).start()
    return loop
