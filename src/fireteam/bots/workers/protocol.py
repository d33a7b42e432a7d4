"""What a worker process and its parent agree on: how it starts, its messages, and its errors.

A worker is a plain subprocess. Unlike multiprocessing's, it never imports the caller's main module,
so notebooks and scripts without a `__main__` guard can use it.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from fireteam.engine.errors import FireteamError

Progress = Callable[[int, int], object]
"""Called with how much is done, and how much there is."""

WORKER_VARIABLE = "FIRETEAM_WORKER"
"""An environment variable that is set in every worker."""

SIZE_BYTES = 4
"""Each message in either direction starts with its size, in this many bytes."""


class WorkerLost(FireteamError):
    """The process died, or was killed for passing a bound."""


class DeadlinePassed(WorkerLost):
    """The deadline passed."""


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def command() -> list[str]:
    """Starts a worker. One that a worker starts stays in that worker's process group."""
    group = [] if WORKER_VARIABLE in os.environ else ["--new-group"]
    return [sys.executable, "-P", "-m", "fireteam.bots.workers.child", *group]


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
