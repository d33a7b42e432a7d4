"""The first side's chance in a position: a logistic curve over its game's features."""

import math
import tomllib
from typing import Final

from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DRAW, State

FILE: Final = "evaluation.toml"
"""In each game's folder; `benchmarks/fit.py` writes it."""


class Evaluation:
    """One game's fitted weights."""

    def __init__(self, ruleset: Ruleset) -> None:
        fitted = tomllib.loads((ruleset.folder / FILE).read_text(encoding="utf-8"))
        self.tactics: Final = ruleset.tactics
        self.first: Final = ruleset.sides[0]
        self.bias: Final = float(fitted["bias"])
        self.weights: Final = [
            float(fitted["weights"][name]) for name in self.tactics.feature_names()
        ]

    def chance(self, position: State) -> float:
        winner = position.winner()
        if winner is not None:
            return 0.5 if winner == DRAW else 1.0 if winner == self.first else 0.0
        odds = self.bias
        weights = self.weights
        for index, feature in enumerate(self.tactics.features(position)):
            odds += weights[index] * feature
        return 1.0 / (1.0 + math.exp(-max(-30.0, min(30.0, odds))))


_LOADED: Final[dict[str, Evaluation]] = {}


def evaluation_of(ruleset: Ruleset) -> Evaluation:
    if ruleset.id not in _LOADED:
        _LOADED[ruleset.id] = Evaluation(ruleset)
    return _LOADED[ruleset.id]


def win_chance(ruleset: Ruleset, position: State) -> float:
    """The first side's chance of winning, a draw counting half. Exact once the game is over."""
    return evaluation_of(ruleset).chance(position)
