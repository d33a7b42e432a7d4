"""What a worker process and its parent agree on: how it starts, a call, and its errors.

A worker is a plain subprocess. Unlike multiprocessing's, it never imports the caller's main module,
so notebooks and scripts without a `__main__` guard can use it.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Generic, NamedTuple, TypeVar, cast

from fireteam.engine.errors import FireteamError

T = TypeVar("T")
Progress = Callable[[int, int], object]
"""Called with how much is done, and how much there is."""

WORKER_VARIABLE = "FIRETEAM_WORKER"
"""An environment variable that is set in every worker."""

SIZE_BYTES = 4
"""Each message in either direction starts with its size, in this many bytes."""

MEGABYTE = 1 << 20
LOADING_SECONDS = 120.0
"""The time that a worker has to start, prepare a map and run a bot's file."""


class WorkerLost(FireteamError):
    """The process died, or was killed for passing a bound."""


class DeadlinePassed(WorkerLost):
    """The deadline passed."""


class OutOfMemory(WorkerLost):
    """The process grew past its bound."""


class ReplyTooLarge(WorkerLost):
    """The call's result is past its bound."""


class Bounds(NamedTuple):
    seconds: float
    memory_megabytes: float
    reply_megabytes: float


class Call(Generic[T]):
    """Write `request` to the worker. If `check` or `receive` raises `WorkerLost`, kill it.

    Given `progress`, the function gets a keyword of that name which reports to it.
    """

    def __init__(
        self,
        bounds: Bounds,
        function: Callable[..., T],
        arguments: tuple[object, ...],
        progress: Progress | None = None,
    ) -> None:
        self.request = with_size(pickle.dumps((function, arguments, progress is not None)))
        self.deadline = monotonic() + bounds.seconds
        self._bounds, self._progress = bounds, progress
        self._received = bytearray()

    def check(self, megabytes: float = 0) -> None:
        """Check the time, and the memory that the process holds."""
        seconds, memory, _ = self._bounds
        if monotonic() >= self.deadline:
            raise DeadlinePassed(f"it gave no answer in {seconds:g} s")
        if megabytes > memory:
            raise OutOfMemory(f"it needed more than {memory:,} MB of memory")

    def receive(self, data: bytes) -> bool:
        """Take what the worker wrote. True once the `result` has come."""
        received = self._received
        received += data
        while len(received) >= SIZE_BYTES:
            end = SIZE_BYTES + int.from_bytes(received[:SIZE_BYTES])
            if end > (limit := self._bounds.reply_megabytes) * MEGABYTE:
                raise ReplyTooLarge(f"its answer was larger than {limit:,} MB")
            if len(received) < end:
                break
            try:
                with memoryview(received)[SIZE_BYTES:end] as message:
                    self._kind, self._value = pickle.loads(message)
            except Exception as error:
                raise WorkerLost(f"its answer could not be read ({error!r})") from None
            del received[:end]
            if self._kind != "progress":
                return True
            cast("Progress", self._progress)(*self._value)
        return False

    def result(self) -> T:
        """Return what the function returned, or raise what it raised."""
        if self._kind == "raised":
            raise self._value
        return cast("T", self._value)


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def command() -> list[str]:
    """Starts a worker. One that a worker starts stays in that worker's process group."""
    group = [] if WORKER_VARIABLE in os.environ else ["--new-group"]
    return [sys.executable, "-P", "-m", "fireteam.bots.workers.worker_main", *group]


def environment(background: bool) -> dict[str, str]:
    """A worker's environment variables."""
    return {
        "OMP_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        **os.environ,
        WORKER_VARIABLE: "background" if background else "foreground",
        "PYTHONPATH": os.pathsep.join(str(folder) or os.curdir for folder in sys.path),
        # A bot that iterates over a set of names then plays alike in every worker.
        "PYTHONHASHSEED": "0",
    }


def kill_group(pid: int) -> None:
    """If that worker leads a process group, kill it together with all that it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def with_size(message: bytes) -> bytes:
    return len(message).to_bytes(SIZE_BYTES) + message
