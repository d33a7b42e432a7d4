"""A game played by action index: the part that every environment shares."""

from __future__ import annotations

from functools import lru_cache
from operator import index
from random import Random
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fireteam.engine.errors import NOTATION, FireteamError, IllegalStep, unknown
from fireteam.engine.game import Game
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.protocols.encoding import Codec
from fireteam.engine.state import DICE, DRAW
from fireteam.engine.steps import Step

VERSION = 0
"""Part of each environment's name. It rises when an index or an observation changes meaning."""
MAX_DECISIONS = 2000
RENDER_MODES = ["ansi", "rgb_array"]
Frame: TypeAlias = str | NDArray[np.uint8] | None


@lru_cache(maxsize=16)
def codec_for(setup: GameSetup) -> Codec:
    return setup.ruleset.encoding.codec(setup.opening)


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise FireteamError(unknown("render mode", mode, RENDER_MODES))
    return mode


class Episode:
    """One game, cut short after `limit` decisions by action index."""

    def __init__(self, game: Game, limit: int, decisions: int = 0) -> None:
        self.game = game
        self.limit = limit
        self.decisions = decisions
        self.codec = codec_for(game.setup)
        self._actions: dict[int, Step] | None = None

    def __deepcopy__(self, memo: object) -> Episode:
        twin = Episode(self.game.copy(), self.limit, self.decisions)
        twin._actions = self._actions
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Episode, (self.game, self.limit, self.decisions)

    @property
    def terminated(self) -> bool:
        return self.game.waiting is None

    @property
    def truncated(self) -> bool:
        return self.decisions >= self.limit and not self.terminated

    @property
    def actions(self) -> dict[int, Step]:
        """The waiting side's steps, by index."""
        if self._actions is None:
            deciding = self.game.waiting not in (None, DICE) and not self.truncated
            self._actions = self.codec.actions(self.game.position) if deciding else {}
        return self._actions

    def act(self, action: SupportsIndex) -> None:
        """Play a masked-in action. Any other raises `IllegalStep` and changes nothing."""
        step = self.actions.get(index(action))
        if step is None:
            raise IllegalStep(NOTATION, f"action {action} is masked out in this position")
        self.play(step)
        self.decisions += 1

    def play(self, step: Step | str) -> None:
        """Play a step that is not the learner's, such as a roll or a bot's."""
        self.game.play(step)
        self._actions = None

    def roll_dice(self, rng: Random) -> str | None:
        """Roll while dice are due. Returns the side that then decides, or None at the end."""
        while (waiting := self.game.waiting) == DICE:
            self.game.roll(rng)
            self._actions = None
        return waiting

    def observation(self, side: str) -> NDArray[np.float32]:
        return np.array(self.codec.observe(self.game.position, side), np.float32)

    def mask(self, side: str) -> NDArray[np.int8]:
        mask = bytearray(self.codec.action_count)
        if side == self.game.waiting:
            for action in self.actions:
                mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def reward(self, side: str) -> float:
        """1 for a win and -1 for a loss; 0 for a draw, and until the end."""
        winner = self.game.winner
        if winner is None or winner == DRAW:
            return 0.0
        return 1.0 if winner == side else -1.0

    def render(self, mode: str | None) -> Frame:
        if mode == "rgb_array":
            from fireteam.drawing.pixels import pixels_of

            return pixels_of(self.game.ruleset.drawing.picture(self.game.position))
        return str(self.game) if mode == "ansi" else None
