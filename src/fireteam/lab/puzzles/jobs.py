"""Doing one job for each game or puzzle, in this process or in workers."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from itertools import islice
from typing import TypeVar

from fireteam.bots.workers.protocol import Progress, cores
from fireteam.lab.matches.executors import LocalExecutor, result_of
from fireteam.lab.matches.settings import check_count

Job = TypeVar("Job")
Result = TypeVar("Result")
# Jobs differ much in length, so each worker may run this far ahead of the slowest.
_JOBS_A_WORKER = 8


def results_in_order(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    total: int,
    workers: int | None,
    progress: Progress | None,
) -> Generator[Result, None, None]:
    """`total` is the number of jobs. Closing the generator stops the workers."""
    if workers is not None:
        check_count("workers", workers, 1, 256)
    size = min(workers or cores(), total)
    executor = LocalExecutor(size, False) if size > 1 else None
    waiting = iter(jobs)
    running: deque[Future[Result]] = deque()
    try:
        for done in range(total):
            if progress is not None:
                progress(done, total)
            if executor is None:
                yield work(next(waiting))
            else:
                room = _JOBS_A_WORKER * size - len(running)
                running.extend(executor.submit(work, job) for job in islice(waiting, room))
                yield result_of(running.popleft())
        if progress is not None:
            progress(total, total)
    finally:
        if executor is not None:
            executor.close()
