"""Where batches are played: in this process, in local workers, or on a Dask cluster."""

import re
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import LifoQueue
from typing import Protocol

from fireteam.bots.workers.process import Worker, WorkerLost
from fireteam.engine.errors import FireteamError, quoted
from fireteam.engine.extras import require_extra
from fireteam.lab.matches import Match
from fireteam.lab.playing import play_batch
from fireteam.lab.tallies import Batch

_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})/?")
_ATTEMPTS = 5
_CONNECT_SECONDS = 10
_DESERTED_SECONDS = 60


class Executor(Protocol):
    def width(self) -> int:
        """How many batches it can play at once, just now."""
        ...

    def submit(self, match: Match, start: int, stop: int) -> Future[Batch]: ...

    def close(self) -> None:
        """Stop, abandoning any batch in play."""
        ...


class Inline:
    """This process: nothing to start, for one worker and built-in bots."""

    def width(self) -> int:
        return 1

    def submit(self, match: Match, start: int, stop: int) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(play_batch(match, start, stop))
        return future

    def close(self) -> None:
        pass


class Local:
    """Worker processes on this machine, each minded by a thread."""

    def __init__(self, size: int, background: bool) -> None:
        self._workers = [Worker(background=background) for _ in range(size)]
        self._threads = ThreadPoolExecutor(size, "fireteam-crew")
        # Last in, first out: a worker that a short match does not need is never started.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def width(self) -> int:
        return len(self._workers)

    def submit(self, match: Match, start: int, stop: int) -> Future[Batch]:
        return self._threads.submit(self._play, match, start, stop)

    def _play(self, match: Match, start: int, stop: int) -> Batch:
        worker = self._idle.get()
        try:
            return _play_in(worker, match, start, stop)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(cancel_futures=True)


class Cluster:
    """A Dask scheduler, which itself gives a lost worker's batches to the others."""

    def __init__(self, address: str) -> None:
        require_extra("cluster", "distributed")
        from distributed import Client

        self._name = f"the Dask scheduler at {quoted(address)}"
        # Dask's client hangs as it exits if it was given an address that it cannot read.
        if not ((parts := _ADDRESS.fullmatch(address)) and int(parts["port"]) < 2**16):
            raise FireteamError(f"{quoted(address)} is no Dask address; write tcp://HOST:PORT")
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise FireteamError(f"cannot reach {self._name} ({error}); is it running?") from None
        self._executor = self._client.get_executor(pure=False)
        self._staffed = time.monotonic()

    def width(self) -> int:
        try:
            threads: int = sum(self._client.nthreads().values())
        except (OSError, RuntimeError, AttributeError):
            raise FireteamError(f"lost touch with {self._name}") from None
        if threads:
            self._staffed = time.monotonic()
        elif time.monotonic() - self._staffed > _DESERTED_SECONDS:
            raise FireteamError(f"{self._name} has no workers; start some with: dask worker")
        return max(1, threads)

    def submit(self, match: Match, start: int, stop: int) -> Future[Batch]:
        future: Future[Batch] = self._executor.submit(partial(_play_for_dask, match), start, stop)
        return future

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()


_dask_thread = threading.local()


def _play_for_dask(match: Match, start: int, stop: int) -> Batch:
    """Each Dask thread has a process: compiled code would block its siblings and its heartbeat."""
    if not hasattr(_dask_thread, "worker"):
        _dask_thread.worker = Worker()
    return _play_in(_dask_thread.worker, match, start, stop)


def _play_in(worker: Worker, match: Match, start: int, stop: int) -> Batch:
    """A batch counts only once it has come back whole, so a lost one is simply played again."""
    for _ in range(_ATTEMPTS):
        try:
            return worker.call(None, play_batch, match, start, stop)
        except WorkerLost as error:
            cause = str(error)
    raise FireteamError(
        f"a worker was lost {_ATTEMPTS} times over games {start + 1} to {stop} ({cause}); "
        "if memory is short, use fewer workers"
    )
