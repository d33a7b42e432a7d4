"""Running the bots whose turn it is, and substituting for one that fails."""

import asyncio
import logging
import secrets
from collections import defaultdict
from weakref import WeakKeyDictionary

from fireteam.bots.spec import LADDER, BotSpec, bot_named
from fireteam.bots.workers.bot_faults import CrashCount
from fireteam.engine.errors import FireteamError
from fireteam.server.errors import over_limit
from fireteam.server.settings import ServerSettings
from fireteam.server.storage.database import DamageError, StorageError
from fireteam.server.tables.playing import play_for_bot
from fireteam.server.tables.table import Table
from fireteam.server.tasks import bots
from fireteam.server.workers import TaskKind, WorkersBusy

log = logging.getLogger("fireteam")
_RETRY_SECONDS = 1.0
_STAND_IN = "veteran"


class _TableBots:
    def __init__(self) -> None:
        self.seeds: dict[tuple[str, str, int], int] = {}
        """By seat, name and the table's count of undos: after an undo, a bot starts afresh."""
        self.crashes: defaultdict[tuple[str, str], CrashCount] = defaultdict(CrashCount)
        """By seat and name."""


class BotScheduler:
    def __init__(self, settings: ServerSettings) -> None:
        self._limits = settings.limits
        self._owners_bots = settings.owners_bots
        self.running: dict[Table, asyncio.Task[None]] = {}
        self._bots: WeakKeyDictionary[Table, _TableBots] = WeakKeyDictionary()

    def names(self) -> list[str]:
        return [*LADDER, *self._owners_bots]

    def spec(self, name: str) -> BotSpec:
        """The bot that a request names, or an error. No file is opened."""
        if name in self._owners_bots:
            return self._owners_bots[name]
        spec = bot_named(name, files=False)
        if (spec.budget or 0) > self._limits.bot_budget:
            raise over_limit(422, "bot-budget", self._limits.bot_budget, "for a bot's budget")
        return spec

    def check_capacity(self) -> None:
        if len(self.running) >= self._limits.bot_jobs:
            raise over_limit(429, "bot-jobs", self._limits.bot_jobs, "bots at work")

    def schedule(self, table: Table) -> None:
        """Have the table's bots play for as long as it is their turn."""
        if table not in self.running and table.bot_to_play():
            self.running[table] = asyncio.create_task(self._run(table))

    async def _run(self, table: Table) -> None:
        try:
            while seat := table.bot_to_play():
                try:
                    await self._play_or_substitute(table, seat)
                except DamageError:
                    raise
                except (StorageError, WorkersBusy) as error:
                    table.report_bot_error(str(error))
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception as error:
            expected = isinstance(error, FireteamError)
            log.error("A bot at %s cannot play: %s", table, error, exc_info=not expected)
            cause = error if expected else "see the server's log"
            message = f"A bot cannot play ({cause}). The host can give its seat to another."
            table.report_bot_error(message)
        finally:
            del self.running[table]

    async def _play_or_substitute(self, table: Table, seat: str) -> None:
        name, seq = table.metadata.seats[seat], table.seq
        spec = self.spec(name)
        crashes = self._bots.setdefault(table, _TableBots()).crashes[seat, name]
        try:
            crashes.check()
            await self._play_step(table, seat, name, seq, spec)
            return
        except StorageError:
            raise
        except (FireteamError, RuntimeError) as error:
            if isinstance(error, WorkersBusy) and spec.user_code is None:
                raise  # A built-in bot always finishes, so a worker will come free.
            fault = str(error)
            if seq == table.seq and not isinstance(error, WorkersBusy):
                crashes.record(error)
        if seq == table.seq and table.bot_to_play() and table.metadata.seats[seat] == name:
            # The fault may quote the owner's code, so only the log has it.
            log.warning("A stand-in plays for %s at %s: %r", name, table, fault)
            await self._play_step(table, seat, name, seq, bot_named(_STAND_IN))
            await table.add_chat(None, f"{name} failed to choose, so a stand-in played one step.")

    async def _play_step(self, table: Table, seat: str, name: str, seq: int, spec: BotSpec) -> None:
        """`name` is the seat's bot. `spec` is the one that chooses: the same, or a stand-in."""
        seeds = self._bots[table].seeds
        seed = seeds.setdefault((seat, spec.name, table.undos), secrets.randbits(64))
        bot = bots.SeatedBot(spec, seat, seed)
        step = await table.services.workers.run_on_game(
            _task_kind(spec, table), table, bots.choose, bot, prepare=bots.start
        )
        await play_for_bot(table, seat, name, seq, step)


def _task_kind(spec: BotSpec, table: Table) -> TaskKind:
    """Games with only bots have their own workers, so a person's opponent never waits for them."""
    if spec.user_code is not None:
        return "owner's bot"
    if table.metadata.human_seats():
        return "instant bot" if spec.is_instant else "searching bot"
    return "instant bots only" if spec.is_instant else "searching bots only"
