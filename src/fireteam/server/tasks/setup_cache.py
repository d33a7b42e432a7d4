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
from fireteam.server.storage.records import SetupSummary, StoredSetup, setup_digest

_SETUPS_KEPT = 32


class LoadedSetup(NamedTuple):
    setup: Setup
    stored: StoredSetup
    summary: SetupSummary


_by_digest: LRUCache[str, LoadedSetup] = LRUCache(_SETUPS_KEPT)


def from_setup(setup: Setup) -> LoadedSetup:
    return _describe(setup, setup.game_file([]))


def _describe(setup: Setup, file: str) -> LoadedSetup:
    names = orjson.dumps(setup.opening.names())
    scene = orjson.dumps(setup.ruleset.previews.scene(setup.opening, setup.pack))
    digest = setup_digest(file, names, scene)
    stored = StoredSetup(digest, file, names, scene)
    loaded = _by_digest[digest] = LoadedSetup(setup, stored, _summary(setup))
    return loaded


def _summary(setup: Setup) -> SetupSummary:
    values, keys = setup.ruleset.content.used(setup.pack.values, setup.keys)

    def name_of(kind: str) -> str | None:
        if isinstance(own := keys.get(kind), dict):
            return own.get("name")
        used = getattr(values, f"{kind}s", {}).items()
        return next((each.name or key for key, each in used if own in (None, key)), None)

    names, split = setup.opening.names(), setup.opening.split_seats()
    seats = [*setup.ruleset.sides, *(part for parts in split.values() for part in parts)]
    return SetupSummary(
        map=name_of("map"),
        mission=name_of("mission"),
        names={seat: names[seat] for seat in seats},
        has_position="position" in keys,
    )


def from_pack(pack: Pack, keys: Json) -> LoadedSetup:
    """`keys` come from a request, so their JSON can be the cache's key."""
    loaded = _from_pack(pack, json.dumps(with_normalized_keys(keys, "")))
    _by_digest[loaded.stored.digest] = loaded
    return loaded


@lru_cache(maxsize=_SETUPS_KEPT)
def _from_pack(pack: Pack, keys: str) -> LoadedSetup:
    return from_setup(set_up(pack, json.loads(keys)))


def from_stored(stored: StoredSetup) -> LoadedSetup:
    """With today's scene, which may not be the stored one; `BadFile` if the rules refuse it."""
    if stored.digest not in _by_digest:
        setup = parse_game_file(stored.file, "its set-up", RULESETS, None).setup
        _by_digest[stored.digest] = _describe(setup, stored.file)
    return _by_digest[stored.digest]
