"""A worker process for asyncio, killed if a call passes its time, memory or reply size."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import psutil

from fireteam.bots.workers.protocol import (
    MEGABYTE,
    Bounds,
    Call,
    Progress,
    WorkerLost,
    command,
    environment,
    kill_group,
)

T = TypeVar("T")
_CHECK_SECONDS = 0.05


class AsyncWorker(asyncio.SubprocessProtocol):
    """One process, which takes one call at a time. It is never restarted."""

    _transport: asyncio.SubprocessTransport
    _next_check: asyncio.TimerHandle

    def __init__(self) -> None:
        self.alive = True
        self._loop = asyncio.get_running_loop()
        self.exited: asyncio.Future[None] = self._loop.create_future()
        self._pending: tuple[Call[Any], asyncio.Future[None]] | None = None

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
        """The function's result or exception, or `WorkerLost`. `progress` is as for `Call`."""
        if not self.alive:
            raise WorkerLost("its process ended")
        call, answered = Call(bounds, function, arguments, progress), self._loop.create_future()
        cast("asyncio.WriteTransport", self._transport.get_pipe_transport(0)).write(call.request)
        self._pending = call, answered
        self._next_check = self._loop.call_later(_CHECK_SECONDS, self._check, call)
        try:
            await answered
        except asyncio.CancelledError:
            self.kill()
            raise
        finally:
            self._next_check.cancel()
            self._pending = None
        return call.result()

    def megabytes(self) -> float:
        """The memory that the process holds."""
        try:
            return psutil.Process(self._transport.get_pid()).memory_info().rss / MEGABYTE
        except psutil.Error:
            return 0

    def kill(self, cause: WorkerLost | None = None) -> None:
        """End the process, and any that it started. A call in progress raises `cause`."""
        if self.alive:
            self.alive = False
            kill_group(self._transport.get_pid())
            with suppress(ProcessLookupError):
                self._transport.kill()
        if self._pending is not None and not self._pending[1].done():
            self._pending[1].set_exception(cause or WorkerLost("its process ended"))

    def _check(self, call: Call[Any]) -> None:
        try:
            call.check(self.megabytes())
        except WorkerLost as error:
            self.kill(error)
        else:
            self._next_check = self._loop.call_later(_CHECK_SECONDS, self._check, call)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.SubprocessTransport", transport)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if self._pending is not None and not self._pending[1].done():
            call, answered = self._pending
            try:
                if call.receive(data):
                    answered.set_result(None)
            except WorkerLost as error:
                self.kill(error)

    def process_exited(self) -> None:
        self.alive = False
        self.kill()
        if hasattr(self, "_transport"):
            self._transport.close()
        self.exited.set_result(None)
