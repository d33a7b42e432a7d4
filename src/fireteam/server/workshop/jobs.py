"""Simulations that run while the page waits. A thread steers each; processes play its games."""

import logging
import secrets
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from fireteam.kernel.errors import FireteamError
from fireteam.server.refusals import Refusal
from fireteam.server.replies import problem_of
from fireteam.server.workshop.messages import JobShown

if TYPE_CHECKING:
    from fireteam.server.workshop.experiments import Outcome

MOST_RUNNING = 2
MOST_KEPT = 12
_ABANDONED_SECONDS = 120


class Job:
    def __init__(self, work: Callable[["Job"], "Outcome"]) -> None:
        self.id = secrets.token_urlsafe(12)
        self.status: Literal["running", "done", "cancelled", "failed"] = "running"
        self.outcome: Outcome | None = None
        self.cancelled = threading.Event()
        self.asked_at = time.monotonic()
        self._played = self._total = 0
        self._trouble: str | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def report(self, played: int, total: int) -> None:
        self._played, self._total = played, total

    def stop(self) -> None:
        """Returns once its workers have gone."""
        self.cancelled.set()
        self._thread.join()

    def shown(self) -> JobShown:
        self.asked_at = time.monotonic()
        return {
            "id": self.id,
            "status": self.status,
            "played": self._played,
            "total": self._total,
            "trouble": self._trouble,
            "finding": self.outcome.finding if self.outcome else None,
        }

    def _run(self, work: Callable[["Job"], "Outcome"]) -> None:
        try:
            self.outcome = work(self)
            self.status = "done"
        except Exception as error:
            if not isinstance(error, FireteamError):
                logging.getLogger("fireteam").exception("A simulation failed.")
            self._trouble = problem_of(error)[1]["message"]
            self.status = "cancelled" if self.cancelled.is_set() else "failed"


class Jobs:
    """The latest jobs. They are not stored: a seed makes any of them again."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._lock = threading.Lock()

    def start(self, work: Callable[[Job], "Outcome"]) -> Job:
        with self._lock:
            # A job whose page was closed has no button left to cancel it.
            for job in self._jobs.values():
                if time.monotonic() - job.asked_at > _ABANDONED_SECONDS:
                    job.stop()
            ended = [job.id for job in self._jobs.values() if job.status != "running"]
            if len(self._jobs) - len(ended) >= MOST_RUNNING:
                raise Refusal(429, f"{MOST_RUNNING} simulations are running; wait, or cancel one.")
            if len(self._jobs) >= MOST_KEPT:
                del self._jobs[ended[0]]
            job = Job(work)
            self._jobs[job.id] = job
        return job

    def named(self, job_id: str) -> Job:
        if (job := self._jobs.get(job_id)) is None:
            raise Refusal(404, "That simulation is no longer kept. Run it again.")
        return job

    def stop(self) -> None:
        for job in list(self._jobs.values()):
            job.stop()
