"""The coach's reviews, which run in the background while a page asks how far they have got."""

import asyncio
from weakref import WeakKeyDictionary

from fireteam.bots.coach.results import Review
from fireteam.server.messages.replies import ReviewStatus
from fireteam.server.tables.table import Table
from fireteam.server.tasks import coach


class _ReviewJob:
    def __init__(self, table: Table, address: str) -> None:
        self.progress = 0.0
        self.task = asyncio.create_task(self._run(table, address))

    async def _run(self, table: Table, address: str) -> Review:
        workers = table.services.workers
        async with workers.task_slot("review", address):
            return await workers.run_on_game("review", table, coach.review, progress=self._report)

    def _report(self, done: int, total: int) -> None:
        self.progress = done / max(total, 1)


class ReviewScheduler:
    def __init__(self) -> None:
        self._jobs: WeakKeyDictionary[Table, _ReviewJob] = WeakKeyDictionary()

    def start_or_poll(self, table: Table, address: str) -> ReviewStatus:
        """A failure is raised once, and the next call starts the review again."""
        if table not in self._jobs:
            self._jobs[table] = _ReviewJob(table, address)
        job = self._jobs[table]
        if not job.task.done():
            return {"progress": job.progress, "review": None}
        if (error := job.task.exception()) is not None:
            del self._jobs[table]
            raise error
        return {"progress": 1.0, "review": job.task.result()}

    def tasks(self) -> list[asyncio.Task[Review]]:
        return [job.task for job in self._jobs.values()]
