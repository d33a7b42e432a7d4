"""Gymnasium environments against a bot, registered as `fireteam/Arena-v0` and so on."""

from random import Random
from typing import Any, Literal

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fireteam.bots.spec import bot_spec
from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.game import Game
from fireteam.engine.steps import Resign, Step
from fireteam.games import RULESETS
from fireteam.games.start_or_load import PackSource, new_setup
from fireteam.learning.episode import (
    MAX_DECISIONS,
    RENDER_MODES,
    VERSION,
    Episode,
    check_render_mode,
)

Observation = NDArray[np.float32]


class FireteamEnv(gymnasium.Env[Observation, np.int64]):
    """The learner plays `side`, the first by default; the bot and the dice play inside `step`.

    The only reward comes at the end: 1, -1, or 0 for a draw. After `max_decisions` of the
    learner's the game is truncated. A masked-out action raises `IllegalStep` and changes nothing;
    with `illegal="resign"`, for tools that ignore masks, it loses the game instead.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        pack: PackSource | None = None,
        *,
        opponent: object = "random",
        side: str | None = None,
        illegal: Literal["raise", "resign"] = "raise",
        render_mode: str | None = None,
        max_decisions: int = MAX_DECISIONS,
        **keys: Any,
    ) -> None:
        setup = new_setup(game, pack, **keys)
        self.side = side or setup.ruleset.sides[0]
        if self.side not in setup.ruleset.sides:
            raise FireteamError(unknown("side", self.side, setup.ruleset.sides))
        if illegal not in ("raise", "resign"):
            raise FireteamError(unknown("value of illegal", illegal, ("raise", "resign")))
        self.render_mode = check_render_mode(render_mode)
        self._resigns = illegal == "resign"
        self._opponent = bot_spec(opponent)
        self._episode = Episode(Game(setup), max_decisions)
        codec = self._episode.codec
        self.observation_space = spaces.Box(0, 1, (codec.observation_size,), np.float32)
        self.action_space = spaces.Discrete(codec.action_count)

    @property
    def game(self) -> Game:
        """A copy of the game so far, to save, draw or hand to a bot."""
        return self._episode.game.copy()

    def legal_steps(self) -> dict[int, Step]:
        """The step that each masked-in action stands for now."""
        return dict(self._episode.actions)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that is legal now. `info["action_mask"]` is the same."""
        return self._episode.mask(self.side)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        setup = self._episode.game.setup
        dice_seed, bot_seed = self.np_random.integers(2**62, size=2).tolist()
        self._dice = Random(dice_seed)
        rival = setup.ruleset.other(self.side)
        self._bot = self._opponent.seated(rival, Random(bot_seed))
        self._episode = Episode(Game(setup), self._episode.limit)
        return self._play_on()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if self._resigns and episode.actions and int(action) not in episode.actions:
            episode.play(Resign(self.side))
        else:
            episode.act(action)
        observation, info = self._play_on()
        return observation, episode.reward(self.side), episode.terminated, episode.truncated, info

    def _play_on(self) -> tuple[Observation, dict[str, Any]]:
        """Let the bot and the dice play until the learner must decide."""
        episode = self._episode
        while episode.roll_dice(self._dice) not in (None, self.side):
            episode.play(self._bot.choose(episode.game.copy()))
        return episode.observation(self.side), {"action_mask": self.action_masks()}

    def render(self) -> Any:
        return self._episode.render(self.render_mode)


for _game, _ruleset in RULESETS.items():
    gymnasium.register(
        f"fireteam/{_ruleset.title.replace(' ', '')}-v{VERSION}",
        f"{__name__}:FireteamEnv",
        kwargs={"game": _game},
    )
