"""The `mcts` bot, which needs the extra `rl`."""

from random import Random

import numpy as np
from open_spiel.python.algorithms import mcts

from fireteam.engine.game import Game
from fireteam.engine.steps import Step
from fireteam.learning.openspiel_game import GAME_CLASSES, SpielState


class MctsBot:
    """OpenSpiel's MCTS with random rollouts, as a Fireteam bot: `mcts`, or `mcts:SIMULATIONS`."""

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat = seat
        # OpenSpiel spends its first simulation on the root alone.
        self._simulations = max(2, budget or 100)
        self._random = np.random.RandomState(rng.getrandbits(32))

    def choose(self, game: Game) -> Step:
        spiel_game = GAME_CLASSES[game.ruleset.id](setup=game.setup)
        state = SpielState(spiel_game, game)
        actions = state.episode.actions
        if self._seat != game.waiting:
            for action, step in list(actions.items()):
                if game.position.owner(step) != self._seat:
                    del actions[action]
        if len(actions) == 1:
            return next(iter(actions.values()))
        evaluator = mcts.RandomRolloutEvaluator(1, self._random)
        bot = mcts.MCTSBot(spiel_game, 2, self._simulations, evaluator, random_state=self._random)
        return actions[bot.step(state)]
