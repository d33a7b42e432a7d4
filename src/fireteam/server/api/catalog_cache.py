"""The games and packs that a new game can choose from. Each pack is read only once."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from fireteam.engine.errors import FireteamError
from fireteam.engine.ruleset import Ruleset
from fireteam.games import RULESETS
from fireteam.server.errors import RequestError
from fireteam.server.messages.replies import CatalogGame, CatalogPack
from fireteam.server.tasks import packs
from fireteam.server.workers import WorkerPools
from fireteam.workshop.pack_store import PackStore

log = logging.getLogger("fireteam")


class CatalogCache:
    def __init__(self, data: Path, workers: WorkerPools) -> None:
        self._data = data
        self._workers = workers
        self._built_in: list[CatalogGame] = []
        self._stored: dict[Path, tuple[object, CatalogPack | None]] = {}
        """By file: its time, size and inode when read, and its pack unless it has errors."""
        self._lock = asyncio.Lock()

    async def games(self) -> list[CatalogGame]:
        async with self._lock:
            # Built-in packs are quick to read, so the first page need not wait for a worker.
            self._built_in = self._built_in or await asyncio.to_thread(packs.built_in_games)
            return [
                {**game, "packs": game["packs"] + await self._stored_packs(RULESETS[game["id"]])}
                for game in self._built_in
            ]

    async def _stored_packs(self, ruleset: Ruleset) -> list[CatalogPack]:
        offered = []
        for name, path in PackStore(self._data).files(ruleset).items():
            with suppress(OSError):  # It has just been deleted.
                status = path.stat()
                stamp = status.st_mtime_ns, status.st_size, status.st_ino
                if path not in self._stored or self._stored[path][0] != stamp:
                    self._stored[path] = stamp, await self._read(ruleset, name)
                offered.append(self._stored[path][1])
        return [pack for pack in offered if pack is not None]

    async def _read(self, ruleset: Ruleset, name: str) -> CatalogPack | None:
        try:
            return await self._workers.run("workshop", packs.stored_pack, self._data, ruleset, name)
        except FireteamError as error:
            if isinstance(error, RequestError) and error.status == 503:
                raise  # The workers are busy, so the pack may well be valid.
            log.warning("The stored pack %s is not offered: %r", name, str(error))
            return None
