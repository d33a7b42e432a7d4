"""Playing batches in other processes: in local workers, or on a Dask cluster."""

import re
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import partial
from math import inf
from typing import TypeVar

from fireteam.bots.workers.blocking_worker import BlockingWorker
from fireteam.bots.workers.protocol import WorkerLost
from fireteam.engine.errors import FireteamError, quoted
from fireteam.engine.optional_packages import require_extra
from fireteam.lab.matches.batches import next_batch_size, play_batch
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import Batch

T = TypeVar("T")
_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})/?")
_ATTEMPTS = 5
_POLL_SECONDS = 0.2
_CONNECT_SECONDS = 10
_NO_WORKERS_SECONDS = 60


class Executor(ABC):
    @abstractmethod
    def capacity(self) -> int:
        """How many batches it can play at once, just now."""

    @abstractmethod
    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """Call the function in another process. Take what it returns with `result_of`."""

    @abstractmethod
    def close(self) -> None:
        """Stop, abandoning any batch in play."""

    def batches(
        self, match: Match, start: int, games: int, while_waiting: Callable[[], None]
    ) -> Iterator[Batch]:
        """The match's games from index `start` on, in order, whichever finishes first."""
        playing: set[Future[Batch]] = set()
        finished_early: dict[int, Batch] = {}
        sent, size = start, 1
        while start < games:
            while_waiting()
            capacity = self.capacity()
            # A second batch each keeps workers busy; a slow one holds up only so many results.
            room = min(2 * capacity - 1 - len(playing), 16 * capacity - len(finished_early))
            for _ in range(room):
                if sent < games:
                    stop = sent + max(1, min(size, (games - sent) // (2 * capacity)))
                    playing.add(self.submit(play_batch, match, sent, stop))
                    sent = stop
            finished, playing = wait(playing, _POLL_SECONDS, FIRST_COMPLETED)
            for batch in map(result_of, finished):
                finished_early[batch.start] = batch
                size = next_batch_size(batch)
            while start in finished_early:
                batch = finished_early.pop(start)
                start += len(batch.rows)
                yield batch


def result_of(future: Future[T]) -> T:
    if future.cancelled():
        raise FireteamError("the cluster dropped the run; is its scheduler still there?")
    try:
        return future.result()
    except ImportError as error:
        raise FireteamError(f"a worker lacks {error.name}; install it on every machine") from None
    except Exception as error:
        if not type(error).__module__.startswith("distributed"):
            raise
        raise FireteamError(f"the cluster could not play the games: {error}") from None


class LocalExecutor(Executor):
    """Worker processes on this machine, each with a thread that waits for it."""

    def __init__(self, size: int, background: bool) -> None:
        self._workers = [BlockingWorker(background=background) for _ in range(size)]
        # Threads start as they are needed, so a short match need not start every worker.
        self._threads = ThreadPoolExecutor(size, "batches", _take_one, (self._workers.copy(),))

    def capacity(self) -> int:
        return len(self._workers)

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        return self._threads.submit(_call_in_worker, function, *arguments)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(cancel_futures=True)


class DaskExecutor(Executor):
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
        self._last_had_workers = time.monotonic()

    def capacity(self) -> int:
        try:
            threads: int = sum(self._client.nthreads().values())
        except (OSError, RuntimeError, AttributeError):
            raise FireteamError(f"lost touch with {self._name}") from None
        if threads:
            self._last_had_workers = time.monotonic()
        elif time.monotonic() - self._last_had_workers > _NO_WORKERS_SECONDS:
            raise FireteamError(f"{self._name} has no workers; start some with: dask worker")
        return max(1, threads)

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        future: Future[T] = self._executor.submit(partial(_call_in_worker, function, *arguments))
        return future

    def close(self) -> None:
        self._executor.shutdown(wait=False)
        self._client.close()


_this_thread = threading.local()


def _take_one(workers: list[BlockingWorker]) -> None:
    _this_thread.worker = workers.pop()


def _call_in_worker(function: Callable[..., T], *arguments: object) -> T:
    """A batch counts only once it has come back whole, so a lost one is simply played again.

    Each Dask thread gets a process too, as compiled code would block the others and the heartbeat.
    """
    if not hasattr(_this_thread, "worker"):
        _this_thread.worker = BlockingWorker()
    worker: BlockingWorker = _this_thread.worker
    for _ in range(_ATTEMPTS):
        try:
            return worker.call(inf, function, *arguments)
        except WorkerLost as error:
            cause = str(error)
    raise FireteamError(
        f"a worker was lost {_ATTEMPTS} times over the same games ({cause}); "
        "if memory is short, use fewer workers"
    )
