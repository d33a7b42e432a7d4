"""Bots at the tables, and the coach's reviews: who is thinking, and what happens if one fails."""

import asyncio
import logging
import secrets
from collections import Counter
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from fireteam.bots.coach.results import Review
from fireteam.bots.spec import LADDER, BotSpec, bot_named
from fireteam.bots.workers.host import STRIKES
from fireteam.bots.workers.playing import BotFault
from fireteam.engine.errors import FireteamError
from fireteam.server.messages.replies import Reviewing
from fireteam.server.refusals import over_limit
from fireteam.server.settings import Settings
from fireteam.server.storage.database import Damaged, StorageError
from fireteam.server.tables.table import Table
from fireteam.server.tasks import thinking
from fireteam.server.tasks.thinking import SeatedBot
from fireteam.server.workers import Kind, NoWorker, Workers

log = logging.getLogger("fireteam")
_RETRY_SECONDS = 1.0
_STAND_IN = "veteran"


@dataclass
class _ReviewJob:
    progress: float = 0.0
    task: asyncio.Task[Review] = field(init=False)

    def note(self, done: int, total: int) -> None:
        self.progress = done / max(total, 1)


@dataclass
class _TableBots:
    seeds: dict[tuple[str, str, int], int] = field(default_factory=dict)
    """By seat, name and the table's count of undos: after an undo, a bot starts afresh."""
    strikes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By seat and name, how often the bot has stalled or taken its process down."""


class BotScheduler:
    def __init__(self, settings: Settings, workers: Workers) -> None:
        self._limits = settings.limits
        self._own = settings.own_bots
        self._workers = workers
        self._playing: dict[Table, asyncio.Task[None]] = {}
        self._bots: WeakKeyDictionary[Table, _TableBots] = WeakKeyDictionary()
        self._reviews: WeakKeyDictionary[Table, _ReviewJob] = WeakKeyDictionary()

    def bots(self) -> list[str]:
        return [*LADDER, *self._own]

    def spec(self, name: str) -> BotSpec:
        """The bot that a request names. No file is opened."""
        if name in self._own:
            return self._own[name]
        spec = bot_named(name, files=False)
        if (spec.budget or 0) > self._limits.bot_budget:
            raise over_limit(422, "bot-budget", self._limits.bot_budget, "for a bot's budget")
        return spec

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
                except Damaged:
                    raise
                except (StorageError, NoWorker) as error:
                    table.report(str(error))
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception as error:
            foreseen = isinstance(error, FireteamError)
            log.error("A bot at %s cannot play: %s", table, error, exc_info=not foreseen)
            cause = error if foreseen else "see the server's log"
            table.report(f"A bot cannot play ({cause}). The host can give its seat to another.")
        finally:
            del self._playing[table]

    async def _take_turn(self, table: Table, seat: str) -> None:
        name, seq = table.record.seats[seat], table.seq
        spec, bots = self.spec(name), self._bots.setdefault(table, _TableBots())
        fault = "it stalled or exited twice, and sits out this game"
        if bots.strikes[seat, name] < STRIKES:
            try:
                await self._play_step(table, seat, name, seq, spec)
                return
            except StorageError:
                raise
            except (FireteamError, RuntimeError) as error:
                if isinstance(error, NoWorker) and spec.own is None:
                    raise  # A built-in bot ends its thinking, so its worker will come free.
                fault = str(error)
                if seq == table.seq and not isinstance(error, BotFault | NoWorker):
                    bots.strikes[seat, name] += 1
        if seq == table.seq and table.bot_due() and table.record.seats[seat] == name:
            # The fault may quote the owner's code, so only the log has it.
            log.warning("A stand-in plays for %s at %s: %r", name, table, fault)
            await self._play_step(table, seat, name, seq, bot_named(_STAND_IN))
            await table.say(None, f"{name} failed to choose, so a stand-in played one step.")

    async def _play_step(self, table: Table, seat: str, name: str, seq: int, spec: BotSpec) -> None:
        """`spec` chooses for the bot called `name`, which it is or stands in for."""
        seeds = self._bots[table].seeds
        seed = seeds.setdefault((seat, spec.name, table.undos), secrets.randbits(64))
        step = await self._workers.on_game(
            _kind_of(spec, table),
            table,
            thinking.choose,
            SeatedBot(spec, seat, seed),
            prepare=thinking.start,
        )
        await table.play_for_bot(seat, name, seq, step)

    def review(self, table: Table, address: str) -> Reviewing:
        """Start the table's review, or say how it stands. After a failure it starts afresh."""
        if table not in self._reviews:
            started = self._reviews[table] = _ReviewJob()
            started.task = asyncio.create_task(self._review(table, address, started))
        job = self._reviews[table]
        if not job.task.done():
            return {"progress": job.progress, "review": None}
        if (error := job.task.exception()) is not None:
            del self._reviews[table]
            raise error
        return {"progress": 1.0, "review": job.task.result()}

    async def _review(self, table: Table, address: str, job: _ReviewJob) -> Review:
        async with self._workers.turn("review", address):
            return await self._workers.on_game("review", table, thinking.review, progress=job.note)

    async def close(self) -> None:
        tasks = [*self._playing.values(), *(job.task for job in self._reviews.values())]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _kind_of(spec: BotSpec, table: Table) -> Kind:
    """A person's opponent never waits for a game in which only bots play."""
    if spec.own is not None:
        return "own bot"
    if table.record.people():
        return "script" if spec.is_instant else "search"
    return "script alone" if spec.is_instant else "search alone"
