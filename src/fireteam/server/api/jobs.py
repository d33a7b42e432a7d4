"""The workshop's simulations, which run while the page waits, each in a worker of its own."""

import asyncio
import logging
import math
import secrets
import time
from typing import Literal

from fireteam.bots.workers.pool import WorkerPool
from fireteam.bots.workers.protocol import Bounds
from fireteam.engine.errors import FireteamError
from fireteam.server.api.responses import problem_of
from fireteam.server.errors import RequestError
from fireteam.server.messages.workshop import JobResults, JobStatus, NewJob
from fireteam.server.tasks import workshop
from fireteam.server.tasks.warm_up import warm_up

MOST_RUNNING = 2
MOST_KEPT = 12
_ABANDONED_SECONDS = 120


class Job:
    def __init__(self, request: NewJob, bounds: Bounds) -> None:
        self.id = secrets.token_urlsafe(12)
        self.status: Literal["running", "done", "cancelled", "failed"] = "running"
        self.results: JobResults | None = None
        self.polled_at = time.monotonic()
        self._played = self._total = 0
        self._error: str | None = None
        self._pool = WorkerPool(1, warm_up, background=True)
        self._task = asyncio.create_task(self._run(request, bounds))

    async def stop(self) -> None:
        """Returns once its workers have exited."""
        if self.status == "running":
            self.status = "cancelled"
        await self._pool.close()
        await self._task

    def report(self) -> JobStatus:
        self.polled_at = time.monotonic()
        return {
            "id": self.id,
            "status": self.status,
            "played": self._played,
            "total": self._total,
            "trouble": self._error,
            "finding": self.results.finding if self.results else None,
        }

    def _set_progress(self, played: int, total: int) -> None:
        self._played, self._total = played, total

    async def _run(self, request: NewJob, bounds: Bounds) -> None:
        try:
            async with self._pool.worker(None, affinity=0, timeout=None) as worker:
                self.results = await worker.call(
                    bounds, workshop.run_job, request, self.id, progress=self._set_progress
                )
            self.status = "done"
        except Exception as error:
            if not isinstance(error, FireteamError):
                logging.getLogger("fireteam").exception("A simulation failed.")
            if self.status == "running":
                self.status, self._error = "failed", problem_of(error)[1]["message"]
        finally:
            await self._pool.close()


class Jobs:
    """The latest jobs. They are not stored: the same request gives the same result."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    async def start(self, request: NewJob, bounds: Bounds) -> Job:
        """The job has no deadline, as its owner can cancel it."""
        # A job whose page was closed has no button left to cancel it.
        for job in list(self._jobs.values()):
            if time.monotonic() - job.polled_at > _ABANDONED_SECONDS:
                await job.stop()
        ended = [job.id for job in self._jobs.values() if job.status != "running"]
        if len(self._jobs) - len(ended) >= MOST_RUNNING:
            raise RequestError(429, f"{MOST_RUNNING} simulations are running; wait, or cancel one.")
        if len(self._jobs) >= MOST_KEPT:
            del self._jobs[ended[0]]
        job = Job(request, bounds._replace(seconds=math.inf))
        self._jobs[job.id] = job
        return job

    def get(self, job_id: str) -> Job:
        if (job := self._jobs.get(job_id)) is None:
            raise RequestError(404, "That simulation is no longer kept. Run it again.")
        return job

    async def stop(self) -> None:
        await asyncio.gather(*(job.stop() for job in self._jobs.values()))
