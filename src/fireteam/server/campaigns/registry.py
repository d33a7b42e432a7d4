"""Creating, reading and changing campaigns. None is kept in memory: each request reads its row."""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import orjson
from cachetools import LRUCache

from fireteam.server.errors import RequestError, over_limit
from fireteam.server.messages.campaigns import CampaignSummary
from fireteam.server.settings import ServerSettings
from fireteam.server.storage.campaign_records import CampaignRecord, StoredCampaign
from fireteam.server.storage.database import StorageError
from fireteam.server.storage.store import Store
from fireteam.server.tables.registry import OPEN_SECONDS, TableRegistry
from fireteam.server.tasks import campaigns as tasks
from fireteam.server.workers import WorkerPools

log = logging.getLogger("fireteam")
T = TypeVar("T")
_VIEW_BYTES_KEPT = 16 << 20


class CampaignRegistry:
    """`address` is always that of the request's sender, whose limits the work counts against."""

    def __init__(
        self, settings: ServerSettings, store: Store, workers: WorkerPools, tables: TableRegistry
    ) -> None:
        self._settings, self._workers = settings, workers
        self.store, self.tables = store.campaigns, tables
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._views: LRUCache[str, bytes] = LRUCache(_VIEW_BYTES_KEPT, getsizeof=len)

    def check_capacity(self) -> None:
        limit = self._settings.limits.open_games
        if self.store.count_unfinished(time.time() - OPEN_SECONDS) >= limit:
            raise over_limit(429, "open-games", limit, "open campaigns")

    async def add(self, new: tasks.CreatedCampaign, address: str) -> StoredCampaign:
        campaign_id = secrets.token_hex(12)
        await self.store.add(campaign_id, new.pack_file, new.record)
        self.tables.presence.mark_seen(campaign_id, new.record.human_seats())
        log.info("Campaign %s began", campaign_id[:6])
        async with self.locked(campaign_id, address) as campaign:
            try:
                return await self.begin(campaign, address, new.in_play) if new.in_play else campaign
            except Exception:
                with suppress(StorageError):
                    await self.store.delete(campaign)
                raise

    async def get(self, campaign_id: str, address: str) -> StoredCampaign:
        async with self.locked(campaign_id, address) as campaign:
            return campaign

    @asynccontextmanager
    async def locked(self, campaign_id: str, address: str) -> AsyncIterator[StoredCampaign]:
        """The campaign, with the result of any mission that has ended. Change it only in here."""
        record = self.read(campaign_id).record
        slot = self._workers.task_slot("referee", address, light=record.built_in)
        async with slot, self._locks.setdefault(campaign_id, asyncio.Lock()):
            yield await self._with_result(self.read(campaign_id), address)

    def read(self, campaign_id: str) -> StoredCampaign:
        """As it is stored, perhaps with an outcome that its record does not count yet."""
        if (found := self.store.campaign(campaign_id)) is None:
            raise RequestError(404, "There is no such campaign here; check the link.")
        return found

    async def _with_result(self, campaign: StoredCampaign, address: str) -> StoredCampaign:
        if campaign.outcome is None:
            return campaign
        record = await self.run(campaign, address, tasks.add_result, campaign.outcome)
        record = record.model_copy(update={"games": (*record.games, campaign.game)})
        # The players have been at the table, where the campaign did not see them.
        self.tables.presence.mark_seen(campaign.id, record.human_seats())
        with suppress(StorageError):  # The outcome stays stored, and is added again next time.
            await self.store.save(campaign.id, record)
        return campaign._replace(record=record, game=None, outcome=None)

    async def save(
        self, campaign: StoredCampaign, record: CampaignRecord, **changes: Any
    ) -> StoredCampaign:
        record = record.model_copy(update=changes)
        await self.store.save(campaign.id, record)
        return campaign._replace(record=record, updated=time.time())

    async def begin(
        self, campaign: StoredCampaign, address: str, in_play: str | None = None
    ) -> StoredCampaign:
        """Start the coming mission's game, or go on with the game file `in_play`."""
        arguments = tasks.mission_game, self._version(campaign), in_play
        # `locked` already holds this address's place among the referee's workers.
        await self.tables.create(
            "replay" if in_play else "referee",
            *arguments,
            light=campaign.record.built_in and not in_play,
            address=address if in_play else None,
        )
        return self.read(campaign.id)

    async def view(self, campaign: StoredCampaign, address: str) -> bytes:
        if (view := self._views.get(version := view_version(campaign))) is None:
            async with self._workers.task_slot("referee", address, light=campaign.record.built_in):
                view = await self.run(campaign, address, tasks.view)
            if len(view) <= _VIEW_BYTES_KEPT:
                self._views[version] = view
        return view

    async def run(
        self, campaign: StoredCampaign, address: str, task: Callable[..., T], *arguments: object
    ) -> T:
        """Run one of `tasks.campaigns`, if possible in the worker that has read its pack."""
        return await self._workers.run(
            "referee",
            task,
            self._version(campaign),
            *arguments,
            light=campaign.record.built_in,
            game_id=campaign.pack,
            address=address,
        )

    def _version(self, campaign: StoredCampaign) -> tasks.CampaignVersion:
        data = str(self._settings.data)
        return tasks.CampaignVersion(data, campaign.id, campaign.pack, campaign.record)


def view_version(campaign: StoredCampaign) -> str:
    """A hash of all that the view depends on."""
    return hashlib.sha256(orjson.dumps([campaign.pack, campaign.record.progress])).hexdigest()[:32]


def summary_of(campaign: StoredCampaign) -> CampaignSummary:
    record = campaign.record
    return {
        "id": campaign.id,
        "game": record.game,
        "standing": record.standing,
        "seats": record.seats,
        "sides": record.sides,
        "players": record.player_names,
        "one_screen": record.one_screen,
        "opened": list(record.opened),
        "ready": list(record.ready),
        "playing": campaign.game,
        "updated": campaign.updated,
    }
