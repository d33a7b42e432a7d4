"""An evaluator that is a logistic regression on the features that a game's tactics supply."""

import math
import tomllib
from typing import Final

from fireteam.bots.old_search.config import Evaluator
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import State

WEIGHTS_FILE: Final = "evaluation.toml"
"""In each game's folder; `benchmarks/fit.py` writes it."""


class LogisticEvaluator(Evaluator):
    """The weights give the log-odds that the game's first side wins."""

    def __init__(self, ruleset: Ruleset) -> None:
        fitted = tomllib.loads((ruleset.folder / WEIGHTS_FILE).read_text(encoding="utf-8"))
        self._tactics: Final = ruleset.tactics
        self._first_side: Final = ruleset.sides[0]
        self._bias: Final = float(fitted["bias"])
        self._weights: Final = [
            float(fitted["weights"][name]) for name in self._tactics.feature_names()
        ]

    def values(self, positions: list[State], side: str) -> list[float]:
        chances = [self._first_side_chance(position) for position in positions]
        return chances if side == self._first_side else [1.0 - chance for chance in chances]

    def _first_side_chance(self, position: State) -> float:
        log_odds = self._bias
        for index, feature in enumerate(self._tactics.features(position)):
            log_odds += self._weights[index] * feature
        return 1.0 / (1.0 + math.exp(-max(-30.0, min(30.0, log_odds))))
