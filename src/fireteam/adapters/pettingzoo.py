"""PettingZoo AEC environments, registered as `fireteam/arena-v0` and so on when imported."""

from random import Random
from typing import Any, SupportsIndex

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray

from fireteam.engine.game import Game
from fireteam.engine.steps import Step
from fireteam.games import RULESETS
from fireteam.games.start_or_load import PackSource, new_setup
from fireteam.learning.episode import (
    MAX_DECISIONS,
    RENDER_MODES,
    VERSION,
    Episode,
    Frame,
    check_render_mode,
)


class FireteamEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """Agents are sides. One often acts many times in a row, and reacts in the other's turn.

    The environment rolls the dice. The only reward comes at the end: 1, -1, or 0 for a draw.
    After `max_cycles` decisions the game is truncated. Other arguments are `new_game`'s.
    """

    def __init__(
        self,
        game: str,
        pack: PackSource | None = None,
        *,
        render_mode: str | None = None,
        max_cycles: int = MAX_DECISIONS,
        **keys: Any,
    ) -> None:
        super().__init__()
        setup = new_setup(game, pack, **keys)
        self.metadata = {
            "name": f"{_name(setup.ruleset.id)}_v{VERSION}",
            "render_modes": RENDER_MODES,
            "render_fps": 4,
            "is_parallelizable": False,
        }
        self.render_mode = check_render_mode(render_mode)
        self.possible_agents = list(setup.ruleset.sides)
        self._episode = Episode(Game(setup), max_cycles)
        self._rng = Random()
        codec = self._episode.codec
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            side: spaces.Discrete(codec.action_count) for side in self.possible_agents
        }
        self.observation_spaces = {
            side: spaces.Dict(
                observation=spaces.Box(0, 1, (codec.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (codec.action_count,), np.int8),
            )
            for side in self.possible_agents
        }
        self.reset()

    @property
    def game(self) -> Game:
        """A copy of the game so far, to save, draw or hand to a bot."""
        return self._episode.game.copy()

    def legal_steps(self) -> dict[int, Step]:
        """The step that each masked-in action stands for now."""
        return dict(self._episode.actions)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._episode = Episode(Game(self._episode.game.setup), self._episode.limit)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, Any]] = {side: {} for side in self.agents}
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self._select_next_agent()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        episode = self._episode
        return {"observation": episode.observation(agent), "action_mask": episode.mask(agent)}

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} must act: None is only for an agent whose game is over")
        self._episode.act(action)
        self._select_next_agent()

    def _select_next_agent(self) -> None:
        """Roll any dice, then select the next agent or record the end of the game."""
        episode = self._episode
        waiting = episode.roll_dice(self._rng)
        self.agent_selection = waiting or self.agent_selection
        if waiting is None or episode.decisions >= episode.limit:
            self.rewards = {side: episode.reward(side) for side in self.agents}
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, episode.terminated)
            self.truncations = dict.fromkeys(self.agents, episode.truncated)

    def render(self) -> Frame:
        return self._episode.render(self.render_mode)

    def close(self) -> None:
        """Nothing is held open."""


def env(game: str, pack: PackSource | None = None, **options: Any) -> FireteamEnv:
    """An AEC environment for `"strike-teams"` or `"arena"`; `FireteamEnv` has the options."""
    return FireteamEnv(game, pack, **options)


def _name(game: str) -> str:
    return game.replace("-", "_")


for _game in RULESETS:
    pettingzoo.register(
        "aec", f"fireteam/{_name(_game)}-v{VERSION}", f"{__name__}:env", kwargs={"game": _game}
    )
