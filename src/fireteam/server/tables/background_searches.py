"""Long searches of finished games, which run in the background while a page asks how far they are.

The coach's review is one, and the search for a player's mistakes is another.
"""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from fireteam.server.tables.table import Table

T = TypeVar("T")


class _Job(Generic[T]):
    def __init__(self, search: Callable[..., T], table: Table, address: str) -> None:
        self.progress = 0.0
        self.task = asyncio.create_task(self._run(search, table, address))

    async def _run(self, search: Callable[..., T], table: Table, address: str) -> T:
        workers = table.services.workers
        async with workers.task_slot("review", address):
            return await workers.run_on_game("review", table, search, progress=self._report)

    def _report(self, done: int, total: int) -> None:
        self.progress = done / max(total, 1)


class BackgroundSearches(Generic[T]):
    """Runs `search`, a function of `server.tasks`, once for each table."""

    def __init__(self, search: Callable[..., T]) -> None:
        self._search = search
        self._jobs: WeakKeyDictionary[Table, _Job[T]] = WeakKeyDictionary()

    def start_or_poll(self, table: Table, address: str) -> tuple[float, T | None]:
        """Its progress, and its result once there is one.

        A failure is raised once, and the next call starts the search again.
        """
        if table not in self._jobs:
            self._jobs[table] = _Job(self._search, table, address)
        job = self._jobs[table]
        if not job.task.done():
            return job.progress, None
        if (error := job.task.exception()) is not None:
            del self._jobs[table]
            raise error
        return 1.0, job.task.result()

    def tasks(self) -> list[asyncio.Task[T]]:
        return [job.task for job in self._jobs.values()]
