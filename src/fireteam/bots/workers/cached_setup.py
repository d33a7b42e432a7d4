"""Sending one set-up to a worker many times, while its map is prepared only once."""

import pickle
from functools import lru_cache
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from fireteam.engine.game_setup import GameSetup

SetupT = TypeVar("SetupT", bound=GameSetup, covariant=True)
_pickled: WeakKeyDictionary[GameSetup, bytes] = WeakKeyDictionary()


class CachedSetup(Generic[SetupT]):
    """A set-up that is pickled once, and unpickled once in each process that keeps getting it."""

    def __init__(self, setup: SetupT) -> None:
        self.setup = setup

    def __reduce__(self) -> tuple[object, ...]:
        if self.setup not in _pickled:
            _pickled[self.setup] = pickle.dumps(self.setup)
        return _unpickled, (_pickled[self.setup],)


@lru_cache(maxsize=8)
def _unpickled(pickled: bytes) -> CachedSetup[GameSetup]:
    return CachedSetup(pickle.loads(pickled))
