"""A process that runs one function at a time under a deadline.

It is a plain subprocess: unlike multiprocessing's, it never imports the caller's main module, so
notebooks and scripts without a `__main__` guard can use it.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, TypeVar, cast

from fireteam.engine.errors import FireteamError

T = TypeVar("T")
Progress = Callable[[int, int], object]
"""Told how much is done, and how much there is."""

MARK = "FIRETEAM_WORKER"
"""An environment variable that is set in every worker."""

COMMAND = (sys.executable, "-P", "-m", "fireteam.bots.workers.child")
SIZE_BYTES = 4
"""Each message in either direction starts with its size, in this many bytes."""


class WorkerLost(FireteamError):
    """The process died, or was killed for passing its deadline. The next call starts another."""


class Stalled(WorkerLost):
    """The deadline passed."""


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Worker:
    """Started when first called. One thread may call it, and any thread may close it.

    A `background` worker gives way to other programs.
    """

    def __init__(self, *, background: bool = False) -> None:
        self._background = background
        self._process: subprocess.Popen[bytes] | None = None
        self._replies: SimpleQueue[bytes | None] = SimpleQueue()
        self._closed = False
        self._lock = Lock()

    @property
    def pid(self) -> int | None:
        """The process's id, while there is one."""
        process = self._process
        return process.pid if process is not None and process.poll() is None else None

    def call(
        self,
        seconds: float | None,
        function: Callable[..., T],
        *arguments: object,
        progress: Progress | None = None,
    ) -> T:
        """The function's result or exception, or `WorkerLost`.

        Given `progress`, the function gets a keyword of that name which reports to it.
        """
        request = pickle.dumps((function, arguments, progress is not None))
        ends = None if seconds is None else time.monotonic() + seconds
        try:
            self._send(request)
            while (reply := self._receive(ends))[0] == "progress":
                cast("Progress", progress)(*reply[1])
        except Empty:
            self.kill()
            raise Stalled(f"it gave no answer in {seconds:g} s") from None
        except BaseException:
            self.kill()
            raise
        if reply[0] == "raised":
            raise reply[1]
        return cast("T", reply[1])

    def kill(self) -> None:
        """End the process, and any that it started."""
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return
        if sys.platform != "win32" and process.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
        with contextlib.suppress(OSError):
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
            if self._process is None:
                self._process = self._start()
            pipe = cast("IO[bytes]", self._process.stdin)
        # If it has just died, its reader says so.
        with contextlib.suppress(OSError, ValueError):
            write_message(pipe, request)

    def _receive(self, ends: float | None) -> tuple[str, Any]:
        reply = self._replies.get(timeout=None if ends is None else max(0, ends - time.monotonic()))
        if reply is None:
            raise WorkerLost("its process ended")
        return cast("tuple[str, Any]", pickle.loads(reply))

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            process = subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment(self._background),
                # A group of its own, which its own workers share: Ctrl-C is the parent's to handle.
                process_group=None if sys.platform == "win32" or MARK in os.environ else 0,
            )
        except OSError as error:
            raise WorkerLost(f"no process could be started: {error.strerror}") from None
        self._replies = SimpleQueue()
        Thread(target=read_messages, args=(process.stdout, self._replies.put), daemon=True).start()
        return process


def environment(background: bool) -> dict[str, str]:
    """A worker's environment variables."""
    return {
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        **os.environ,
        MARK: "background" if background else "foreground",
        "PYTHONPATH": os.pathsep.join(str(folder) or os.curdir for folder in sys.path),
        # A bot that iterates over a set of names then plays alike in every worker.
        "PYTHONHASHSEED": "0",
    }


def with_size(message: bytes) -> bytes:
    return len(message).to_bytes(SIZE_BYTES) + message


def write_message(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(with_size(message))
    pipe.flush()


def read_messages(pipe: IO[bytes], deliver: Callable[[bytes | None], object]) -> None:
    """Deliver each whole message, and then None when the other end has gone."""
    with pipe:
        while len(head := pipe.read(SIZE_BYTES)) == SIZE_BYTES:
            size = int.from_bytes(head)
            if len(message := pipe.read(size)) < size:
                break
            deliver(message)
    deliver(None)
