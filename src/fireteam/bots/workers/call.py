"""One call to a worker: its request, its replies and its bounds, however the bytes travel."""

import pickle
from collections.abc import Callable
from time import monotonic
from typing import Generic, NamedTuple, TypeVar, cast

from fireteam.bots.workers.protocol import (
    SIZE_BYTES,
    DeadlinePassed,
    Progress,
    WorkerLost,
    with_size,
)

T = TypeVar("T")
MEGABYTE = 1 << 20
LOADING_SECONDS = 120.0
"""The time that a worker has to start, prepare a map and run a bot's file."""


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
