"""Set-ups, prepared once in each worker and shared by every game that starts alike."""

import json
from collections import OrderedDict
from functools import lru_cache
from typing import NamedTuple

import orjson

from fireteam.engine.events import Json
from fireteam.files.game_files import parse_game_file
from fireteam.files.packs import Pack
from fireteam.files.setups import Setup, set_up
from fireteam.files.toml_reading import with_normalized_keys
from fireteam.games import RULESETS
from fireteam.server.storage.store import StoredSetup, setup_digest

_KEPT = 32


class Prepared(NamedTuple):
    setup: Setup
    stored: StoredSetup


_by_digest: OrderedDict[str, Prepared] = OrderedDict()


def prepared(setup: Setup) -> Prepared:
    file = setup.game_file([])
    names = orjson.dumps(setup.opening.names())
    scene = orjson.dumps(setup.ruleset.previews.scene(setup.opening, setup.pack))
    digest = setup_digest(file, names, scene)
    return _kept(Prepared(setup, StoredSetup(digest, file, names, scene)))


def of_pack(pack: Pack, keys: Json) -> Prepared:
    """`keys` come from a request, so they are JSON."""
    return _kept(_of_pack(pack, json.dumps(with_normalized_keys(keys, ""))))


@lru_cache(maxsize=_KEPT)
def _of_pack(pack: Pack, keys: str) -> Prepared:
    return prepared(set_up(pack, json.loads(keys)))


def of_stored(stored: StoredSetup) -> Prepared:
    """`BadFile` if today's rules no longer accept it."""
    if stored.digest in _by_digest:
        return _kept(_by_digest[stored.digest])
    return _kept(Prepared(parse_game_file(stored.file, "its set-up", RULESETS, None).setup, stored))


def _kept(found: Prepared) -> Prepared:
    _by_digest[found.stored.digest] = found
    _by_digest.move_to_end(found.stored.digest)
    if len(_by_digest) > _KEPT:
        _by_digest.popitem(last=False)
    return found
