"""A match: everything that decides what its games will be."""

from dataclasses import dataclass, field

import fireteam
from fireteam.bots.spec import BotSpec
from fireteam.bots.workers.bot_faults import STEP_SECONDS
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.files.setups import Setup


@dataclass(frozen=True)
class Match:
    """Game n depends on the seed and on n alone, so it is the same wherever it is played.

    Games take their set-ups from `cached_setups` in turn. `details` gathers what a report needs,
    and `keeps_steps` returns every game's steps. `run` is an id, by which a worker tells one run
    from the next.
    """

    cached_setups: tuple[CachedSetup[Setup], ...]
    bots: tuple[BotSpec, BotSpec]
    seed: int | str
    swap: bool = False
    details: bool = False
    keeps_steps: bool = False
    deadline: float = STEP_SECONDS
    version: str = field(default=fireteam.__version__, repr=False)
    run: str = field(default="", repr=False, compare=False)

    def setup(self, index: int = 0) -> Setup:
        """The set-up of the game with this index, counted from 0. A swapped pair shares one."""
        return self.cached_setups[
            (index // 2 if self.swap else index) % len(self.cached_setups)
        ].setup

    def sides(self, index: int) -> tuple[str, str]:
        """Bot A's side in that game, and bot B's."""
        first, second = self.setup().ruleset.sides
        return (second, first) if self.swap and index % 2 else (first, second)

    def starting_side(self, index: int) -> str:
        """The side that decides first in that game."""
        setup = self.setup(index)
        return setup.opening.waiting() or setup.ruleset.sides[0]

    @property
    def is_mirror(self) -> bool:
        """Whether one bot plays both sides, as it must for their scores to measure balance."""
        return self.bots[0] == self.bots[1]

    @property
    def has_user_bot(self) -> bool:
        return any(bot.user_code is not None for bot in self.bots)
