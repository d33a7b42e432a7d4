"""Ending the games whose time has run out, whether or not anybody has them open."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus

from fireteam.engine.errors import FireteamError
from fireteam.server.errors import RequestError
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.database import DamageError, StorageError
from fireteam.server.storage.store import Store
from fireteam.server.tables.playing import end_if_out_of_time
from fireteam.server.tables.table import Table
from fireteam.server.tables.uptime import Uptime

log = logging.getLogger("fireteam")
_TICK_SECONDS = 0.2
_SAVE_SECONDS = 5
"""How often the uptime is stored while a clock runs. A kill gives players back at most this."""
_RETRY_SECONDS = 5


class Timekeeper:
    def __init__(self, store: Store, get_table: Callable[[str], Awaitable[Table]]) -> None:
        self._store, self._get_table = store, get_table
        clocks: dict[str, Clock] = {}
        stored = 0.0
        with suppress(StorageError):
            clocks = store.clocks()
            stored = store.uptime()
        # A clock may have changed after the uptime was last stored.
        seconds = max([stored, *(clock.since for clock in clocks.values())])
        self.uptime = Uptime(seconds, is_down=lambda: store.database.failing)
        self._deadlines = {key: clock.deadline for key, clock in clocks.items() if clock.deadline}
        self._ending: dict[str, asyncio.Task[None]] = {}

    def follow(self, table: Table) -> None:
        """Note when the table's time runs out. Call it after each change."""
        clock = table.metadata.clock
        if clock and clock.deadline is not None and not table.deleted:
            self._deadlines[table.id] = clock.deadline
        else:
            self._deadlines.pop(table.id, None)

    async def run(self) -> None:
        """Until cancelled."""
        saved_at = time.monotonic()
        try:
            while True:
                now = self.uptime.now()
                for game_id, deadline in self._deadlines.items():
                    if deadline <= now and game_id not in self._ending:
                        self._ending[game_id] = asyncio.create_task(self._end(game_id))
                if time.monotonic() - saved_at >= _SAVE_SECONDS:
                    saved_at = time.monotonic()
                    await self._save_uptime()
                await asyncio.sleep(_TICK_SECONDS)
        finally:
            for task in self._ending.values():
                task.cancel()
            await self._save_uptime()

    async def _save_uptime(self) -> None:
        if self._deadlines:
            with suppress(StorageError):
                await self._store.save_uptime(self.uptime.now())

    async def _end(self, game_id: str) -> None:
        try:
            table = await self._get_table(game_id)
            async with table.lock:
                await end_if_out_of_time(table)
        except FireteamError as error:
            log.warning("Game %s cannot be ended on time: %s", game_id[:6], error)
            status = error.status if isinstance(error, RequestError) else None
            if isinstance(error, DamageError) or status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
                self._deadlines.pop(game_id, None)
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            del self._ending[game_id]
