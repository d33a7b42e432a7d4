"""A worker process for asyncio, killed if a call passes its time, memory or reply size."""

import asyncio
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any, NamedTuple, TypeVar, cast

import psutil

from fireteam.bots.workers.process import (
    SIZE_BYTES,
    Progress,
    Stalled,
    WorkerLost,
    command,
    environment,
    with_size,
)

T = TypeVar("T")
MEGABYTE = 1 << 20
LOADING_SECONDS = 120.0
"""The time that a worker has to start, prepare a map and run a bot's file."""
_CHECK_SECONDS = 0.05


class OutOfMemory(WorkerLost):
    """The process grew past its bound."""


class ReplyTooLarge(WorkerLost):
    """The call's result is past its bound."""


class Bounds(NamedTuple):
    """The limits of one call."""

    seconds: float
    memory_megabytes: float
    reply_megabytes: float


class AsyncWorker(asyncio.SubprocessProtocol):
    """One process, which takes one call at a time. It is never restarted."""

    _transport: asyncio.SubprocessTransport
    _next_check: asyncio.TimerHandle
    _bounds: Bounds

    def __init__(self) -> None:
        self.alive = True
        self._loop = asyncio.get_running_loop()
        self.exited: asyncio.Future[None] = self._loop.create_future()
        self._received = bytearray()
        self._result: asyncio.Future[Any] | None = None
        self._progress: Progress | None = None

    async def start(self, *, background: bool) -> None:
        try:
            await self._loop.subprocess_exec(
                lambda: self, *command(), stderr=None, env=environment(background)
            )
        except OSError as error:
            self.process_exited()
            raise WorkerLost(f"no process could be started: {error.strerror}") from None

    async def call(
        self,
        bounds: Bounds,
        function: Callable[..., T],
        *arguments: object,
        progress: Progress | None = None,
    ) -> T:
        """The function's result or exception, or `WorkerLost`.

        Given `progress`, the function gets a keyword of that name which reports to it.
        """
        if not self.alive:
            raise WorkerLost("its process ended")
        request = pickle.dumps((function, arguments, progress is not None))
        pipe = cast("asyncio.WriteTransport", self._transport.get_pipe_transport(0))
        pipe.write(with_size(request))
        self._result, self._progress, self._bounds = self._loop.create_future(), progress, bounds
        self._check_later(self._loop.time() + bounds.seconds)
        try:
            return cast("T", await self._result)
        except asyncio.CancelledError:
            self.kill()
            raise
        finally:
            self._next_check.cancel()
            self._result = self._progress = None

    @property
    def pid(self) -> int:
        return self._transport.get_pid()

    def megabytes(self) -> float:
        """The memory that the process holds."""
        try:
            return psutil.Process(self.pid).memory_info().rss / MEGABYTE
        except psutil.Error:
            return 0

    def kill(self, cause: WorkerLost | None = None) -> None:
        """End the process, and any that it started. A call in progress raises `cause`."""
        if self.alive:
            self.alive = False
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self.pid, signal.SIGKILL)
            with suppress(ProcessLookupError):
                self._transport.kill()
        self._received.clear()
        if self._result is not None and not self._result.done():
            self._result.set_exception(cause or WorkerLost("its process ended"))

    def _check_later(self, deadline: float) -> None:
        when = min(deadline, self._loop.time() + _CHECK_SECONDS)
        self._next_check = self._loop.call_at(when, self._check, deadline)

    def _check(self, deadline: float) -> None:
        seconds, memory, _ = self._bounds
        if self._loop.time() >= deadline:
            self.kill(Stalled(f"it gave no answer in {seconds:g} s"))
        elif memory < inf and self.megabytes() > memory:
            self.kill(OutOfMemory(f"it needed more than {memory:,} MB of memory"))
        else:
            self._check_later(deadline)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.SubprocessTransport", transport)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        received = self._received
        received += data
        while len(received) >= SIZE_BYTES and self._result and not self._result.done():
            end = SIZE_BYTES + int.from_bytes(received[:SIZE_BYTES])
            if end > (most := self._bounds.reply_megabytes) * MEGABYTE:
                self.kill(ReplyTooLarge(f"its answer was larger than {most:,} MB"))
            if len(received) < end:
                return
            try:
                with memoryview(received)[SIZE_BYTES:end] as message:
                    kind, value = pickle.loads(message)
            except Exception as error:
                self.kill(WorkerLost(f"its answer could not be read ({error!r})"))
                return
            del received[:end]
            if kind == "progress":
                cast("Progress", self._progress)(*value)
            elif kind == "raised":
                self._result.set_exception(value)
            else:
                self._result.set_result(value)

    def process_exited(self) -> None:
        self.alive = False
        self.kill()
        if hasattr(self, "_transport"):
            self._transport.close()
        self.exited.set_result(None)
