"""The evaluator that asks whichever built-in network suits the game."""

from fireteam.bots.evaluation.learned import LearnedEvaluator
from fireteam.bots.evaluation.network import Network
from fireteam.bots.evaluation.weights_file import built_in_network
from fireteam.bots.search.values import Result
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import State


class BuiltInEvaluator:
    """As `LearnedEvaluator`, for games of any set-up. No two threads may share one."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._evaluators: dict[Network, LearnedEvaluator] = {}

    def values(self, positions: list[State], side: str) -> list[float]:
        return self._evaluator_for(positions[0]).values(positions, side)

    def results(self, positions: list[State], side: str) -> list[Result]:
        return self._evaluator_for(positions[0]).results(positions, side)

    def _evaluator_for(self, position: State) -> LearnedEvaluator:
        network = built_in_network(self._ruleset, position)
        if network not in self._evaluators:
            self._evaluators[network] = LearnedEvaluator(self._ruleset.tactics, network)
        return self._evaluators[network]
