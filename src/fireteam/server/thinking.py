"""Bots and the coach at the tables. All of their thinking is done in worker processes."""

import asyncio
import logging
import secrets
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from fireteam.bots.coach.results import Hint, Review
from fireteam.bots.ladder import LADDER, Entrant, bot_named
from fireteam.bots.workers.host import Player
from fireteam.bots.workers.pool import Busy, Thinkers
from fireteam.kernel.errors import FireteamError
from fireteam.kernel.game import Game
from fireteam.server.database import StorageError
from fireteam.server.messages import Reviewing
from fireteam.server.refusals import Refusal, over_limit
from fireteam.server.settings import Settings
from fireteam.server.table import Table

log = logging.getLogger("fireteam")
_RETRY_SECONDS = 1.0


@dataclass
class _ReviewJob:
    progress: float = 0.0
    task: asyncio.Task[Review] = field(init=False)

    def note(self, done: int, total: int) -> None:
        self.progress = done / max(total, 1)


class Thinking:
    def __init__(self, settings: Settings) -> None:
        self._limits = settings.limits
        self._own = settings.own_bots
        self._thinkers = Thinkers()
        self._playing: dict[Table, asyncio.Task[None]] = {}
        self._players: WeakKeyDictionary[Table, dict[tuple[str, str], Player]] = WeakKeyDictionary()
        self._reviews: WeakKeyDictionary[Table, _ReviewJob] = WeakKeyDictionary()

    def bots(self) -> list[str]:
        return [*LADDER, *self._own]

    def entrant(self, name: str) -> Entrant:
        """The bot that a request names. No file is opened."""
        if name in self._own:
            return self._own[name]
        entrant = bot_named(name, files=False)
        if (entrant.budget or 0) > self._limits.bot_budget:
            raise over_limit(422, "bot-budget", self._limits.bot_budget, "for a bot's budget")
        return entrant

    def check_room(self) -> None:
        if len(self._playing) >= self._limits.bot_jobs:
            raise over_limit(429, "bot-jobs", self._limits.bot_jobs, "bots at work")

    def wake(self, table: Table) -> None:
        """Have the table's bots play for as long as it is their turn."""
        if table not in self._playing and table.bot_due():
            self._playing[table] = asyncio.create_task(self._play(table))

    async def _play(self, table: Table) -> None:
        try:
            while seat := table.bot_due():
                try:
                    await self._take_turn(table, seat)
                except StorageError as error:
                    _report(table, str(error))
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception as error:
            foreseen = isinstance(error, FireteamError)
            log.error("A bot at %s cannot play: %s", table, error, exc_info=not foreseen)
            cause = error if foreseen else "see the server's log"
            _report(table, f"A bot cannot play ({cause}). The host can give its seat to another.")
        finally:
            del self._playing[table]

    async def _take_turn(self, table: Table, seat: str) -> None:
        name, seq = table.record.seats[seat], table.seq
        players = self._players.setdefault(table, {})
        if (seat, name) not in players:
            players[seat, name] = Player(self.entrant(name), seat, secrets.randbits(64))
        decision = await self._thinkers.decide(players[seat, name], table.live().game)
        await table.play_for_bot(seat, seq, decision.step)
        if decision.fault:
            # The fault may quote the owner's code, so only the log has it.
            log.warning("A stand-in played for %s at %s: %r", name, table, decision.fault)
            await table.say(None, f"{name} failed to choose, so a stand-in played one step.")

    async def hint(self, game: Game, seat: str) -> Hint:
        try:
            return await self._thinkers.hint(game.copy(), seat)
        except Busy as error:
            raise Refusal(429, str(error)) from None

    def review(self, table: Table, game: Game) -> Reviewing:
        """Start the table's review, or say how it stands. After a failure it starts afresh."""
        if table not in self._reviews:
            started = self._reviews[table] = _ReviewJob()
            started.task = asyncio.create_task(self._thinkers.review(game, started.note))
        job = self._reviews[table]
        if not job.task.done():
            return {"progress": job.progress, "review": None}
        if (error := job.task.exception()) is not None:
            del self._reviews[table]
            raise Refusal(429, str(error)) if isinstance(error, Busy) else error
        return {"progress": 1.0, "review": job.task.result()}

    async def close(self) -> None:
        tasks = [*self._playing.values(), *(job.task for job in self._reviews.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._thinkers.close()


def _report(table: Table, trouble: str) -> None:
    table.trouble = trouble
    table.show_room()
