"""Set-ups, prepared once in each worker and shared by every game that starts alike."""

import json
from collections import OrderedDict
from functools import lru_cache
from typing import NamedTuple

import orjson

from fireteam.games import RULESETS
from fireteam.kernel.events import Json
from fireteam.kernel.files import parse_game_file
from fireteam.kernel.packs import Pack
from fireteam.kernel.reading import tidied
from fireteam.kernel.setups import Setup, set_up
from fireteam.kernel.writing import game_file_text
from fireteam.server.store import StoredSetup, setup_digest

_KEPT = 32


class Prepared(NamedTuple):
    setup: Setup
    stored: StoredSetup


_by_digest: OrderedDict[str, Prepared] = OrderedDict()


def prepared(setup: Setup) -> Prepared:
    file = game_file_text(setup, [])
    names = orjson.dumps(setup.opening.names())
    scene = orjson.dumps(setup.ruleset.offers.scene(setup.opening, setup.pack))
    digest = setup_digest(file, names, scene)
    return _kept(Prepared(setup, StoredSetup(digest, file, names, scene)))


def of_pack(pack: Pack, keys: Json) -> Prepared:
    """`keys` come from a request, so they are JSON."""
    return _kept(_of_pack(pack, json.dumps(tidied(keys, ""))))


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
