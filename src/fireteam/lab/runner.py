"""Sharing a match's games among workers, and counting each exactly once and in order."""

import os
import secrets
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace
from pathlib import Path
from typing import Self

from fireteam.bots.workers.process import MARK, cores
from fireteam.engine.errors import FireteamError
from fireteam.lab.checkpoints import Checkpoints
from fireteam.lab.executors import Cluster, Executor, Inline, Local
from fireteam.lab.game_folder import GameFolder
from fireteam.lab.matches import Match
from fireteam.lab.settings import Settings
from fireteam.lab.tallies import Batch, Tally

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 1000
_POLL_SECONDS = 0.2


class Cancelled(FireteamError):
    """The run's `cancelled` callback asked it to stop."""


class Runner:
    """Plays one run's matches on one crew, inside a `with` block.

    `total` is how many games the whole run expects to play, for its progress. `matches` hold
    every pack and bot of the run, and with its other arguments in `request` they identify it.
    """

    def __init__(
        self, settings: Settings, total: int, matches: Sequence[Match], request: object
    ) -> None:
        self.total = total
        self.done = 0
        self.resumed = 0
        self._settings = settings
        self._executor: Executor | None = None
        self._id = secrets.token_hex(8)
        self._checkpoints = None
        if (folder := settings.get("resume")) is not None:
            self._checkpoints = Checkpoints(Path(folder), matches, request)
            has_own_bot = any(match.has_own_bot for match in matches)
            self._checkpoints.begin(settings.get("resume_own_bots", True) or not has_own_bot)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> None:
        if self._executor is not None:
            self._executor.close()
        if kind is None and self._checkpoints is not None:
            self._checkpoints.clear()

    def play(self, match: Match, games: int, save: GameFolder | None = None) -> Tally:
        """Play the match, writing its games into the folder `save` if it keeps them."""
        checkpoints = self._checkpoints
        tally = Tally() if checkpoints is None else checkpoints.open(match, games, save)
        if checkpoints is not None and not checkpoints.is_repeat():
            self.resumed += len(tally)
        self.done += len(tally)
        unwritten = whole = False
        try:
            for batch in self._batches(replace(match, run=self._id), len(tally), games):
                checksum = 0 if save is None else save.save(match, batch, tally.checksum)
                whole = False
                tally.checksum = checksum
                tally.absorb(batch)
                unwritten = whole = True
                self.done += len(batch.rows)
                if checkpoints is not None and checkpoints.is_due():
                    checkpoints.write(tally)
                    unwritten = False
        finally:
            # Not if Ctrl-C came in the middle of adding a batch, nor if nothing is left to resume.
            if checkpoints is not None and unwritten and whole and self.done < self.total:
                checkpoints.write(tally)
        return tally

    def _batches(self, match: Match, start: int, games: int) -> Iterator[Batch]:
        executor = self._executor_for(match)
        playing: set[Future[Batch]] = set()
        early: dict[int, Batch] = {}
        sent, size = start, 1
        while start < games:
            self._check_in()
            width = executor.width()
            # A second batch each keeps workers busy; a slow one holds up only so many results.
            room = min(2 * width - 1 - len(playing), 16 * width - len(early))
            for _ in range(room):
                if sent < games:
                    stop = sent + max(1, min(size, (games - sent) // (2 * width)))
                    playing.add(executor.submit(match, sent, stop))
                    sent = stop
            finished, playing = wait(playing, _POLL_SECONDS, FIRST_COMPLETED)
            for future in finished:
                batch = _result_of(future)
                early[batch.start] = batch
                pace = len(batch.rows) * _BATCH_SECONDS / max(batch.seconds, 1e-6)
                size = int(min(pace, 4 * len(batch.rows), _LARGEST_BATCH))
            while start in early:
                batch = early.pop(start)
                start += len(batch.rows)
                yield batch
        self._report()

    def _check_in(self) -> None:
        self._report()
        if (cancelled := self._settings.get("cancelled")) is not None and cancelled():
            raise Cancelled("the run was cancelled")

    def _report(self) -> None:
        if (progress := self._settings.get("progress")) is not None:
            progress(self.done, max(self.done, self.total))

    def _executor_for(self, match: Match) -> Executor:
        if match.has_own_bot and MARK in os.environ:
            raise FireteamError(
                "a bot's file starts a simulation as it is loaded; "
                'put that part under if __name__ == "__main__":'
            )
        if self._executor is None:
            size = min(self._settings.get("workers") or cores(), self.total)
            background = self._settings.get("background", False)
            if (address := self._settings.get("cluster")) is not None:
                self._executor = Cluster(address)
            elif size == 1 and not background and not match.has_own_bot:
                return Inline()
            else:
                self._executor = Local(size, background)
        return self._executor


def _result_of(future: Future[Batch]) -> Batch:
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
