"""All the tables: making them, loading them when they are asked for, and letting idle ones go."""

import asyncio
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

from fireteam.engine.errors import BadFile, IllegalStep
from fireteam.server.refusals import Refusal, over_limit
from fireteam.server.settings import Settings
from fireteam.server.storage.database import DAMAGED, StorageError
from fireteam.server.storage.store import Store
from fireteam.server.tables.bot_scheduler import BotScheduler
from fireteam.server.tables.presence import Presence
from fireteam.server.tables.table import Services, Table
from fireteam.server.tasks import commands
from fireteam.server.tasks.starting import Started
from fireteam.server.workers import Kind, Unfinished, Workers

log = logging.getLogger("fireteam")
_DAY = 24 * 3600


class Lobby:
    def __init__(
        self, settings: Settings, store: Store, workers: Workers, thinking: BotScheduler
    ) -> None:
        self.store = store
        self._presence = Presence(settings.limits.abandoned_seconds)
        self._services = Services(settings, store, workers, self._presence, thinking.wake)
        self._workers = workers
        # A table lives while a request, a socket, a bot or `_recent` refers to it. So none is
        # unloaded while in use, and no game ever has two.
        self.tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[Table, float] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._thinking = thinking
        self._left_partial: list[int] = []
        with suppress(StorageError):  # Read now, before any new game can be half stored.
            self._left_partial = store.partial_games()
        self._limits = settings.limits

    async def table(self, game_id: str, address: str | None = None) -> Table:
        """Loading it is a task of the `address` that asks."""
        if (table := self.tables.get(game_id)) is None:
            async with self._workers.turn("referee", address):
                table = self.tables.get(game_id) or await asyncio.shield(self._loader(game_id))
        if table.deleted:
            raise _no_such_game()
        self._keep(table)
        return table

    async def create(
        self,
        kind: Kind,
        task: Callable[..., Started],
        *arguments: object,
        ordinary: bool = False,
        address: str | None = None,
    ) -> tuple[Table, Started]:
        """Store the game that one of `tasks.starting` makes."""
        if self.store.count_open(time.time() - _DAY) >= self._limits.open_games:
            raise over_limit(429, "open-games", self._limits.open_games, "open games")
        game_id = secrets.token_hex(12)
        async with self._workers.turn(kind, address, ordinary=ordinary):
            new = await self._workers.run(
                kind, task, game_id, *arguments, ordinary=ordinary, game_id=game_id
            )
        record = new.record
        if len(record.people()) < len(record.seats):
            self._thinking.check_room()
        number = await self.store.add_game(game_id, new.setup, record, new.moves)
        table = Table(self._services, game_id, number, new.setup, record, new.moves[-1])
        table.reactors = new.reactors
        self._presence.note(number, record.people())
        log.info("%s began: %s", table, ", ".join(map("=".join, record.seats.items())))
        return self._open(table), new

    async def run(self) -> None:
        """Set the bots playing again, then unload idle games until cancelled."""
        # Whatever is suppressed has been logged, and must not stop the other games.
        with suppress(StorageError):
            for number in self._left_partial:
                await self.store.purge(number)
        with suppress(StorageError):
            resuming = map(self.table, self.store.awaiting_bots())
            await asyncio.gather(*resuming, return_exceptions=True)
        idle = self._limits.idle_seconds
        while True:
            await asyncio.sleep(min(idle / 2, 30))
            since = time.monotonic() - idle
            self._recent = OrderedDict(each for each in self._recent.items() if each[1] > since)
            self._presence.forget_abandoned()

    def _keep(self, table: Table) -> None:
        self._recent[table] = time.monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > self._limits.loaded_games:
            self._recent.popitem(last=False)

    def _open(self, table: Table) -> Table:
        self.tables[table.id] = table
        self._keep(table)
        self._thinking.wake(table)
        return table

    def _loader(self, game_id: str) -> asyncio.Task[Table]:
        if game_id not in self._loading:
            self._loading[game_id] = asyncio.create_task(self._load(game_id))
        return self._loading[game_id]

    async def _load(self, game_id: str) -> Table:
        try:
            return self._open(await self._read(game_id))
        except (Refusal, StorageError):
            raise
        except Exception:
            log.exception("Game %s is damaged", game_id[:6])
            raise Refusal(410, DAMAGED) from None
        finally:
            del self._loading[game_id]

    async def _read(self, game_id: str) -> Table:
        found = self.store.game(game_id)
        if found is None:
            raise _no_such_game()
        number, record = found
        setup, latest = self.store.setup(number), self.store.latest_move(number)
        table = Table(self._services, game_id, number, setup, record, latest)
        table.state()  # A frame that cannot be read shows here, not in each route.
        if latest.winner is None:
            try:
                table.reactors = await self._workers.on_game("referee", table, commands.reopen)
            except (BadFile, IllegalStep) as error:
                log.warning("%s cannot go on: %s", table, error)
                table.refused = (
                    f"This game can be watched and resigned, but today's rules refuse it ({error})."
                    " Play on from an earlier moment."
                )
            except Unfinished as error:
                if error.status == HTTPStatus.SERVICE_UNAVAILABLE:
                    raise
                log.warning("%s cannot be replayed: %s", table, error)
                table.refused = f"This game can be watched and resigned, but not replayed. {error}"
        return table


def _no_such_game() -> Refusal:
    return Refusal(404, "There is no such game here; check the link.")
