"""All the tables: creating them, loading them on demand, and unloading idle ones."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from weakref import WeakValueDictionary

from cachetools import TTLCache

from fireteam.engine.errors import BadFile, FireteamError, IllegalStep
from fireteam.server.errors import RequestError, over_limit
from fireteam.server.messages.replies import GameSummary
from fireteam.server.settings import ServerSettings
from fireteam.server.storage.database import DAMAGED_GAME, StorageError
from fireteam.server.storage.store import Store
from fireteam.server.tables.bot_scheduler import BotScheduler
from fireteam.server.tables.presence import Presence
from fireteam.server.tables.table import Table, TableServices
from fireteam.server.tables.timekeeper import Timekeeper
from fireteam.server.tasks import commands, old_frames
from fireteam.server.tasks.new_games import CreatedGame
from fireteam.server.workers import TaskFailed, TaskKind, WorkerPools

log = logging.getLogger("fireteam")
OPEN_SECONDS = 24 * 3600
"""How long after its last step an unfinished game counts against the limit of open games."""
_LIST_WAIT_SECONDS = 5
"""How long a list of games waits for those that were stored without a status to be rebuilt."""
_NO_SUCH_GAME = "There is no such game here; check the link."


class TableRegistry:
    def __init__(
        self, settings: ServerSettings, store: Store, workers: WorkerPools, bots: BotScheduler
    ) -> None:
        self._limits = limits = settings.limits
        self._store, self._workers, self._bots = store, workers, bots
        self.presence = presence = Presence(limits.abandoned_seconds)
        self._timekeeper = Timekeeper(store, self.get)
        uptime = self._timekeeper.uptime
        self._services = TableServices(settings, store, workers, presence, uptime, self._on_change)
        self._frames_version = old_frames.frames_version()
        self._queued_to_rebuild: set[str] = set()
        self._rebuilding: set[asyncio.Task[None]] = set()
        self._rebuilding_lock = asyncio.Lock()
        # A table lives while a request, a socket, a bot or `_recent` refers to it. So none is
        # unloaded while in use, and no game ever has two.
        self.loaded: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: TTLCache[str, Table] = TTLCache(limits.loaded_games, limits.idle_seconds)
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._partial_games: list[int] = []
        with suppress(StorageError):  # Read now, before any new game can be half stored.
            self._partial_games = store.partial_games()

    async def get(self, game_id: str, address: str | None = None) -> Table:
        """If the game has to be loaded, that counts among the tasks of `address`."""
        if (table := self.loaded.get(game_id)) is None:
            async with self._workers.task_slot("referee", address):
                table = self.loaded.get(game_id) or await asyncio.shield(self._load_once(game_id))
        if table.deleted:
            raise RequestError(404, _NO_SUCH_GAME)
        self._recent[game_id] = table
        return table

    async def create(
        self,
        kind: TaskKind,
        task: Callable[..., CreatedGame],
        *arguments: object,
        light: bool = False,
        address: str | None = None,
    ) -> tuple[Table, CreatedGame]:
        """Run one of `tasks.new_games`, and store the game that it makes."""
        if self._store.count_unfinished(time.time() - OPEN_SECONDS) >= self._limits.open_games:
            raise over_limit(429, "open-games", self._limits.open_games, "open games")
        game_id = secrets.token_hex(12)
        async with self._workers.task_slot(kind, address, light=light):
            new = await self._workers.run(
                kind, task, game_id, *arguments, light=light, game_id=game_id
            )
        metadata = new.metadata
        if metadata.has_bots():
            self._bots.check_capacity()
        number = await self._store.add_game(game_id, new.setup, metadata, new.commands)
        table = Table(self._services, game_id, number, new.setup, metadata, new.commands[-1])
        table.reactors = new.reactors
        table.mark_seen(metadata.human_seats())
        log.info("%s began: %s", table, ", ".join(map("=".join, metadata.seats.items())))
        return self._register(table), new

    async def summaries(self, ids: list[str] | None, most: int) -> list[GameSummary]:
        """Of those games or of all, the latest played first."""
        games = self._store.listed(ids, most)
        old = [game.id for game in games if game.metadata.frames_version != self._frames_version]
        if old := [game_id for game_id in old if game_id not in self._queued_to_rebuild]:
            self._queued_to_rebuild.update(old)
            self._rebuilding.add(task := asyncio.create_task(self._load_each(old)))
            task.add_done_callback(self._rebuilding.discard)
            if not all(game.status and game.metadata.frames_version for game in games):
                await asyncio.wait([task], timeout=_LIST_WAIT_SECONDS)
                games = self._store.listed(ids, most)
        now = self._services.uptime.now()
        return [game.summary(now) for game in games]

    async def _load_each(self, ids: list[str]) -> None:
        """One at a time, so that lists of old games occupy one worker at most."""
        for game_id in ids:
            async with self._rebuilding_lock:
                with suppress(FireteamError):  # It says what is wrong when it is opened.
                    await self.get(game_id)

    async def maintain(self) -> None:
        """Until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._timekeeper.run())
                tasks.create_task(self._resume_and_unload())
        finally:
            for task in self._rebuilding:
                task.cancel()

    async def _resume_and_unload(self) -> None:
        """Resume the bots that were playing. Then, until cancelled, unload idle games."""
        # Whatever is suppressed has been logged, and must not stop the other games.
        with suppress(StorageError):
            for number in self._partial_games:
                await self._store.purge(number)
        with suppress(StorageError):
            resuming = map(self.get, self._store.awaiting_bots())
            await asyncio.gather(*resuming, return_exceptions=True)
        while True:
            await asyncio.sleep(min(self._limits.idle_seconds / 2, 30))
            self._recent.expire()
            self._services.presence.forget_abandoned()

    def _on_change(self, table: Table) -> None:
        self._bots.schedule(table)
        self._timekeeper.follow(table)
        has_ended = table.deleted or table.latest.winner
        if has_ended and (earlier := self.loaded.get(table.metadata.rematch_of or "")):
            earlier.broadcast_room()

    def _register(self, table: Table) -> Table:
        self.loaded[table.id] = self._recent[table.id] = table
        self._bots.schedule(table)
        return table

    def _load_once(self, game_id: str) -> asyncio.Task[Table]:
        """All the requests that arrive while a game is loading share one task."""
        if game_id not in self._loading:
            self._loading[game_id] = asyncio.create_task(self._load(game_id))
        return self._loading[game_id]

    async def _load(self, game_id: str) -> Table:
        try:
            return self._register(await self._read(game_id))
        except (RequestError, StorageError):
            raise
        except Exception:
            log.exception("Game %s is damaged", game_id[:6])
            raise RequestError(410, DAMAGED_GAME) from None
        finally:
            del self._loading[game_id]

    async def _read(self, game_id: str) -> Table:
        if (found := self._store.game(game_id)) is None:
            raise RequestError(404, _NO_SUCH_GAME)
        number, metadata = found
        setup, latest = self._store.setup(number), self._store.latest_command(number)
        table = Table(self._services, game_id, number, setup, metadata, latest)
        table.state()  # If the frame is damaged, fail here rather than in each route.
        if metadata.frames_version != self._frames_version:
            table = await self._rebuilt(table)
        if latest.winner is None:
            try:
                table.reactors = await self._workers.run_on_game("referee", table, commands.reopen)
            except (BadFile, IllegalStep) as error:
                log.warning("%s cannot go on: %s", table, error)
                table.replay_error = (
                    f"This game can be watched and resigned, but today's rules refuse it ({error})."
                    " Play on from an earlier moment."
                )
            except TaskFailed as error:
                if error.status == HTTPStatus.SERVICE_UNAVAILABLE:
                    raise
                log.warning("%s cannot be replayed: %s", table, error)
                table.replay_error = (
                    f"This game can be watched and resigned, but not replayed. {error}"
                )
        return table

    async def _rebuilt(self, old: Table) -> Table:
        """The table with the frames and the scene that today's pages need, if they can be made."""
        try:
            setup, metadata, rebuilt = await self._workers.run(
                "replay", old_frames.rebuild, old.version(), light=old.is_light
            )
        except (BadFile, TaskFailed) as error:
            if isinstance(error, TaskFailed) and error.status == HTTPStatus.SERVICE_UNAVAILABLE:
                raise
            log.warning("%s keeps the frames of an earlier version: %s", old, error)
            return old
        try:
            await self._store.replace_frames(old.number, setup, metadata, rebuilt)
        except StorageError:  # The game can be watched, and is rebuilt again when next loaded.
            metadata = old.metadata
        return Table(self._services, old.id, old.number, setup, metadata, rebuilt[-1])
