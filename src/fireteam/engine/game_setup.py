"""What a game in play needs of its set-up. `files.setups.Setup` supplies it from a pack."""

from collections.abc import Sequence
from os import PathLike
from typing import Protocol

from fireteam.engine.events import Json
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import State


class GameSetup(Protocol):
    """Everything about a game that is fixed before its first step. It can be pickled."""

    @property
    def ruleset(self) -> Ruleset: ...

    @property
    def opening(self) -> State:
        """The position before the first step. Play on a copy."""
        ...

    def __hash__(self) -> int: ...

    def game_file(self, steps: Sequence[str]) -> str:
        """The text of a game file with these steps."""
        ...

    def position_file(self, position: Json) -> str:
        """The text of a game file with no steps, which starts from this `[position]` table."""
        ...

    def save(self, path: str | PathLike[str], steps: Sequence[str]) -> None:
        """Write `game_file(steps)`. A failed save leaves an older file whole."""
        ...
