"""Each game as an OpenSpiel game. Importing this registers them."""

from typing import Any

import numpy as np

from fireteam.engine import limits
from fireteam.engine.game import Game
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.optional_packages import require_extra
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE
from fireteam.engine.steps import Step
from fireteam.games import RULESETS
from fireteam.games.start_or_load import new_setup
from fireteam.learning.episode import MAX_DECISIONS, Episode, codec_for

require_extra("rl", "pyspiel")

import pyspiel  # noqa: E402
from open_spiel.python.observation import IIGObserverForPublicInfoGame  # noqa: E402

# A roll's effect is its total and how many criticals it has.
_MOST_OUTCOMES = (5 * limits.DICE + 1) * (limits.DICE + 1)
_NO_DRAW = -1
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _default_parameters(ruleset: Ruleset) -> dict[str, Any]:
    draw = {"draw": _NO_DRAW} if "draw" in ruleset.content.setup_keys else {}
    return {"pack": ruleset.default_pack, "map": "", "max_decisions": MAX_DECISIONS, **draw}


def _game_type(ruleset: Ruleset) -> Any:
    kinds = pyspiel.GameType
    modes = kinds.ChanceMode
    return kinds(
        short_name="fireteam_" + ruleset.id.replace("-", "_"),
        long_name=f"Fireteam {ruleset.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=modes.EXPLICIT_STOCHASTIC if ruleset.has_dice else modes.DETERMINISTIC,
        information=kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_default_parameters(ruleset),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Player 0 is the first side. A game that reaches `max_decisions` is a draw."""

    game_id = ""

    def __init__(
        self, params: dict[str, Any] | None = None, setup: GameSetup | None = None
    ) -> None:
        params = {**_default_parameters(RULESETS[self.game_id]), **(params or {})}
        seed = params.get("draw", _NO_DRAW)
        keys = {"map": params["map"] or None, "draw": None if seed == _NO_DRAW else {"seed": seed}}
        self.setup = setup or new_setup(self.game_id, params["pack"], **keys)
        self.limit = params["max_decisions"]
        info = pyspiel.GameInfo(
            num_distinct_actions=codec_for(self.setup).action_count,
            max_chance_outcomes=_MOST_OUTCOMES if self.setup.ruleset.has_dice else 0,
            num_players=2,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.limit,
        )
        super().__init__(_game_type(self.setup.ruleset), info, params)

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self.get_parameters(), self.setup)

    def max_chance_nodes_in_history(self) -> int:
        # One move can draw a reaction and a bat hit from each enemy, each with its criticals.
        return int(self.limit * 64) if self.setup.ruleset.has_dice else 0

    def new_initial_state(self) -> "SpielState":
        """Only a copy of the opening, as OpenSpiel's `clone` calls it too."""
        return SpielState(self, Game(self.setup))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.setup)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A player's actions are the environments' indices. Chance's count the roll's outcomes."""

    def __init__(self, spiel_game: SpielGame, game: Game) -> None:
        super().__init__(spiel_game)
        self.episode = Episode(game, spiel_game.limit)

    def current_player(self) -> int:
        game = self.episode.game
        waiting = game.waiting
        if waiting is None or self.episode.truncated:
            return _TERMINAL
        return _CHANCE if waiting == DICE else game.ruleset.sides.index(waiting)

    def is_terminal(self) -> bool:
        return self.episode.terminated or self.episode.truncated

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.episode.actions)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(enumerate(chance for _, chance in self.episode.game.position.outcomes()))

    def _apply_action(self, action: int) -> None:
        if self.episode.game.waiting == DICE:
            self.episode.play(self.episode.game.position.outcomes()[action][0])
        else:
            self.episode.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        steps: dict[int, Step] = self.episode.actions
        if player == _CHANCE:
            steps = dict(enumerate(roll for roll, _ in self.episode.game.position.outcomes()))
        return str(steps.get(action, f"action {action}"))

    def returns(self) -> list[float]:
        return [self.episode.reward(side) for side in self.episode.game.ruleset.sides]

    def __str__(self) -> str:
        return str(self.episode.game)


class _Observer:
    def __init__(self, setup: GameSetup) -> None:
        self._sides = setup.ruleset.sides
        self.tensor = np.zeros(codec_for(setup).observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = state.episode.observation(self._sides[player])

    def string_from(self, state: SpielState, player: int) -> str:
        return str(state)


def _restore(params: dict[str, Any], setup: GameSetup) -> SpielGame:
    return GAME_CLASSES[setup.ruleset.id](params, setup)


GAME_CLASSES: dict[str, type[SpielGame]] = {
    game: type("SpielGame", (SpielGame,), {"game_id": game}) for game in RULESETS
}
for _game, _class in GAME_CLASSES.items():
    pyspiel.register_game(_game_type(RULESETS[_game]), _class)
