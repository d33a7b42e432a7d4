"""A worker process for code that does not use asyncio. It is killed if a call passes its time."""

import subprocess
from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader
from math import inf
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic
from typing import IO, TypeVar, cast

from fireteam.bots.workers.protocol import (
    Bounds,
    Call,
    WorkerLost,
    command,
    environment,
    kill_group,
)

T = TypeVar("T")
_MAX_WAIT_SECONDS = 60


class BlockingWorker:
    """A call starts a process if there is none. One thread may call it, and any may close it.

    A `background` worker runs at low priority.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = Lock()

    @property
    def pid(self) -> int | None:
        """The process's id, while there is one."""
        process = self._process
        return process.pid if process is not None and process.poll() is None else None

    def call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """The function's result or exception, or `WorkerLost`."""
        call = Call(Bounds(seconds, inf, inf), function, arguments)
        try:
            self._send(call.request)
            while not call.receive(self._next_output(call)):
                pass
        except BaseException:
            self.kill()
            raise
        return call.result()

    def kill(self) -> None:
        """End the process, and any that it started."""
        with self._lock:
            process, self._process = self._process, None
        if process is not None:
            if process.returncode is None:
                kill_group(process.pid)
            process.kill()
            process.wait()
            with suppress(OSError):
                cast("IO[bytes]", process.stdin).close()

    def close(self) -> None:
        """Kill it for good: a call in progress, and any later one, raises `WorkerLost`."""
        self._closed = True
        self.kill()

    def _send(self, request: bytes) -> None:
        if self.pid is None:
            self.kill()
        with self._lock:
            if self._closed:
                raise WorkerLost("its process was shut down")
            process = self._process = self._process or self._start()
        # If it has just died, the end of its output says so.
        with suppress(OSError, ValueError):
            pipe = cast("IO[bytes]", process.stdin)
            pipe.write(request)
            pipe.flush()

    def _next_output(self, call: Call[T]) -> bytes:
        seconds = min(call.deadline - monotonic(), _MAX_WAIT_SECONDS)
        try:
            data = self._output.get(timeout=max(0, seconds))
        except Empty:
            call.check()
            return b""
        if not data:
            raise WorkerLost("its process ended")
        return data

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                command(), stdin=pipe, stdout=pipe, env=environment(self._background)
            )
        except OSError as error:
            raise WorkerLost(f"no process could be started: {error.strerror}") from None
        self._output: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_forward, args=(process.stdout, self._output), daemon=True).start()
        return process


def _forward(pipe: BufferedReader, output: SimpleQueue[bytes]) -> None:
    """Pass on all that is read, and then `b""`. Unlike a pipe, a queue can time out anywhere."""
    with pipe:
        while data := pipe.read1():
            output.put(data)
    output.put(b"")
