"""Set-ups, prepared once and shared by every game that starts alike."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

import orjson

from fireteam.games import RULESETS
from fireteam.kernel.events import Json
from fireteam.kernel.files import parse_game_file
from fireteam.kernel.packs import Pack
from fireteam.kernel.reading import tidied
from fireteam.kernel.setups import Setup, set_up
from fireteam.kernel.writing import game_file_text
from fireteam.server.store import StoredSetup

_KEPT = 32


class Prepared(NamedTuple):
    setup: Setup
    stored: StoredSetup


def prepared(setup: Setup) -> Prepared:
    file = game_file_text(setup, [])
    names = orjson.dumps(setup.opening.names())
    scene = orjson.dumps(setup.ruleset.offers.scene(setup.opening, setup.pack))
    digest = hashlib.sha256(file.encode() + names + scene).hexdigest()
    return Prepared(setup, StoredSetup(digest, file, names, scene))


class Setups:
    """Preparing a large map is slow, so it is done in a thread, and the latest are kept."""

    def __init__(self) -> None:
        self._kept: OrderedDict[bytes | str, Prepared] = OrderedDict()
        self._preparing = asyncio.Lock()

    async def of_pack(self, pack: Pack, keys: Json) -> Prepared:
        keys = tidied(keys, "")
        key = hashlib.sha256(repr((pack.flattened(), keys)).encode()).digest()
        return await self._get(key, lambda: prepared(set_up(pack, keys)))

    async def of_stored(self, stored: StoredSetup) -> Prepared:
        """`BadFile` if today's rules no longer accept it."""

        def parse() -> Prepared:
            return Prepared(
                parse_game_file(stored.file, "its set-up", RULESETS, None).setup, stored
            )

        return await self._get(stored.digest, parse)

    async def _get(self, key: bytes | str, make: Callable[[], Prepared]) -> Prepared:
        if key not in self._kept:
            async with self._preparing:
                if key not in self._kept:
                    made = await asyncio.to_thread(make)
                    self._kept[key] = self._kept[made.stored.digest] = made
        self._kept.move_to_end(key)
        found = self._kept[key]
        while len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return found
