"""Sharing a match's games among workers, and counting each exactly once and in order."""

import os
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Self

from fireteam.bots.levels import LEVELS, NAMED_LEVELS
from fireteam.bots.workers.protocol import WORKER_VARIABLE, cores
from fireteam.engine.errors import FireteamError
from fireteam.lab.matches.batches import next_batch_size, play_batch
from fireteam.lab.matches.checkpoints import Checkpoints
from fireteam.lab.matches.executors import DaskExecutor, Executor, LocalExecutor
from fireteam.lab.matches.game_folder import GameFolder
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.settings import RunSettings
from fireteam.lab.matches.tallies import Batch, Tally


class Cancelled(FireteamError):
    """The run's `cancelled` callback asked it to stop."""


class MatchRunner:
    """Plays one run's matches on one set of workers, inside a `with` block.

    `total` is how many games the whole run expects to play, for its progress. `matches` hold
    every pack and bot of the run, and with its other arguments in `request` they identify it.
    """

    def __init__(
        self, settings: RunSettings, total: int, matches: Sequence[Match], request: object
    ) -> None:
        _check_weights(matches)
        self.total = total
        self.done = 0
        self.resumed = 0
        self._settings = settings
        self._executor: Executor | None = None
        self._id = os.urandom(8).hex()
        self._checkpoints = None
        if (folder := settings.get("resume")) is not None:
            self._checkpoints = Checkpoints(Path(folder), matches, request)
            has_user_bot = any(match.has_user_bot for match in matches)
            self._checkpoints.begin(settings.get("resume_own_bots", True) or not has_user_bot)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *error: object) -> None:
        if self._executor is not None:
            self._executor.close()
        if kind is None and self._checkpoints is not None:
            self._checkpoints.clear()

    def play(
        self, match: Match, games: int, save: GameFolder | None = None, earlier: Tally | None = None
    ) -> Tally:
        """Play the match, writing its games into the folder `save` if it keeps them.

        `earlier` has its first games, if this run has played some already. It is not changed.
        """
        checkpoints = self._checkpoints
        tally = Tally() if checkpoints is None else checkpoints.open(match, games, save)
        if earlier is not None and len(tally) < len(earlier):
            tally = deepcopy(earlier)
        found = len(tally) - len(earlier or ())
        if checkpoints is not None and not checkpoints.is_repeat():
            self.resumed += found
        self.done += found
        # False in the middle of adding a batch, so that Ctrl-C cannot save half of one.
        has_unsaved_games = False
        try:
            for batch in self._batches(replace(match, run=self._id), len(tally), games):
                checksum = 0 if save is None else save.save(match, batch, tally.checksum)
                has_unsaved_games = False
                tally.checksum = checksum
                tally.add(batch)
                has_unsaved_games = True
                self.done += len(batch.rows)
                if checkpoints is not None and checkpoints.is_due():
                    checkpoints.write(tally)
                    has_unsaved_games = False
        finally:
            if checkpoints is not None and has_unsaved_games and self.done < self.total:
                checkpoints.write(tally)
        return tally

    def _batches(self, match: Match, start: int, games: int) -> Iterator[Batch]:
        """The games from index `start` on, in order."""
        if (executor := self._executor_for(match)) is not None:
            yield from executor.batches(match, start, games, self._report_and_check_cancelled)
        else:
            size = 1
            while start < games:
                self._report_and_check_cancelled()
                # At most half of what is left, so that a short run reports its progress too.
                batch = play_batch(match, start, start + max(1, min(size, (games - start) // 2)))
                start, size = start + len(batch.rows), next_batch_size(batch)
                yield batch
        self._report_progress()

    def _report_and_check_cancelled(self) -> None:
        self._report_progress()
        if (cancelled := self._settings.get("cancelled")) is not None and cancelled():
            raise Cancelled("the run was cancelled")

    def _report_progress(self) -> None:
        if (progress := self._settings.get("progress")) is not None:
            progress(self.done, max(self.done, self.total))

    def _executor_for(self, match: Match) -> Executor | None:
        """None if the match is to be played in this process."""
        if match.has_user_bot and WORKER_VARIABLE in os.environ:
            raise FireteamError(
                "a bot's file starts a simulation as it is loaded; "
                'put that part under if __name__ == "__main__":'
            )
        if self._executor is None:
            size = min(self._settings.get("workers") or cores(), self.total)
            background = self._settings.get("background", False)
            address = self._settings.get("cluster")
            if address is None and size == 1 and not background and not match.has_user_bot:
                return None
            self._executor = (
                LocalExecutor(size, background) if address is None else DaskExecutor(address)
            )
        return self._executor


def _check_weights(matches: Sequence[Match]) -> None:
    """Refuse a bad file of weights now, and not when its bot's turn comes."""
    for match in matches:
        for bot in match.bots:
            if NAMED_LEVELS.get(bot.kind, bot.kind) in LEVELS:
                # Imported late: it needs NumPy, which is slow to load.
                from fireteam.bots.evaluation.weights_file import built_in_network, parse_weights

                if bot.weights is None:
                    built_in_network(match.setup().ruleset, match.setup().opening)
                else:
                    parse_weights(match.setup().ruleset, *bot.weights)
