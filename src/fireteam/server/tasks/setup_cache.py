"""This process's set-ups. Each is checked and prepared once, for every game that starts from it."""

import json
from functools import lru_cache
from typing import NamedTuple

import orjson
from cachetools import LRUCache

from fireteam.engine.events import Json
from fireteam.files.game_files import parse_game_file
from fireteam.files.packs import Pack
from fireteam.files.setups import Setup, set_up
from fireteam.files.toml_reading import with_normalized_keys
from fireteam.games import RULESETS
from fireteam.server.storage.records import StoredSetup, setup_digest

_SETUPS_KEPT = 32


class LoadedSetup(NamedTuple):
    setup: Setup
    stored: StoredSetup


_by_digest: LRUCache[str, LoadedSetup] = LRUCache(_SETUPS_KEPT)


def from_setup(setup: Setup) -> LoadedSetup:
    file = setup.game_file([])
    names = orjson.dumps(setup.opening.names())
    scene = orjson.dumps(setup.ruleset.previews.scene(setup.opening, setup.pack))
    digest = setup_digest(file, names, scene)
    loaded = _by_digest[digest] = LoadedSetup(setup, StoredSetup(digest, file, names, scene))
    return loaded


def from_pack(pack: Pack, keys: Json) -> LoadedSetup:
    """`keys` come from a request, so their JSON can be the cache's key."""
    loaded = _from_pack(pack, json.dumps(with_normalized_keys(keys, "")))
    _by_digest[loaded.stored.digest] = loaded
    return loaded


@lru_cache(maxsize=_SETUPS_KEPT)
def _from_pack(pack: Pack, keys: str) -> LoadedSetup:
    return from_setup(set_up(pack, json.loads(keys)))


def from_stored(stored: StoredSetup) -> LoadedSetup:
    """`BadFile` if today's rules no longer accept it."""
    if stored.digest not in _by_digest:
        setup = parse_game_file(stored.file, "its set-up", RULESETS, None).setup
        _by_digest[stored.digest] = LoadedSetup(setup, stored)
    return _by_digest[stored.digest]
