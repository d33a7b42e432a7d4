"""A game as numbers, for learning algorithms."""

from typing import Protocol

from librt.vecs import vec

from fireteam.engine.state import State
from fireteam.engine.steps import Step


class Codec(Protocol):
    """Fixed-size observations and actions for every position that one opening leads to."""

    @property
    def observation_size(self) -> int: ...

    @property
    def action_count(self) -> int: ...

    def observe(self, position: State, side: str) -> vec[float]:
        """`observation_size` values from 0 to 1: the position, as `side` sees it."""
        ...

    def actions(self, position: State) -> dict[int, Step]:
        """The waiting side's steps by index. An index means the same thing in every position."""
        ...


class Encoding(Protocol):
    def codec(self, opening: State) -> Codec: ...
