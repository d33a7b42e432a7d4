"""Sending a set-up to a worker again and again, while preparing its map only once."""

import pickle
from functools import lru_cache
from weakref import WeakKeyDictionary

from fireteam.kernel.setups import Setup

_wrapped: WeakKeyDictionary[Setup, bytes] = WeakKeyDictionary()


class Parcel:
    """A set-up that is pickled once, and unpickled once in each process that keeps getting it."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def __reduce__(self) -> tuple[object, ...]:
        if self.setup not in _wrapped:
            _wrapped[self.setup] = pickle.dumps(self.setup)
        return _opened, (_wrapped[self.setup],)


@lru_cache(maxsize=8)
def _opened(wrapped: bytes) -> Parcel:
    return Parcel(pickle.loads(wrapped))
