"""The `Tactics` that bots are given for Strike Teams."""

from random import Random
from typing import Final

from fireteam.engine.protocols.tactics import Script, Tactics
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.tactics.features import FEATURE_NAMES, features_of
from fireteam.games.strike_teams.tactics.reasons import reason_for
from fireteam.games.strike_teams.tactics.script import GreedyScript
from fireteam.games.strike_teams.tactics.weights import ROOKIE, TUNED_WEIGHTS, VETERAN, Weights

SEED_BITS: Final = 28


class StrikeTactics(Tactics):
    def rookie(self, rng: Random) -> Script:
        return GreedyScript(ROOKIE, rng.getrandbits(SEED_BITS))

    def veteran(self, rng: Random) -> Script:
        return GreedyScript(VETERAN, rng.getrandbits(SEED_BITS))

    def explorer(self, rng: Random) -> Script:
        spread = 0.5 + 3.0 * rng.random()

        def vary(name: str) -> float:
            factor = 1.0 + spread * rng.random()
            return TUNED_WEIGHTS[name] * (factor if rng.random() < 0.5 else 1.0 / factor)

        weights = Weights(vary)
        weights.objectives_ahead_unopposed = min(1.0, weights.objectives_ahead_unopposed)
        weights.square_noise = 0.1 * spread * rng.random()
        weights.enemy_noise = rng.random()
        weights.skip_site = 0.3 * rng.random()
        return GreedyScript(weights, rng.getrandbits(SEED_BITS))

    def horizon(self) -> int:
        return 4

    def budget(self) -> int:
        return 35_000

    def feature_names(self) -> list[str]:
        return FEATURE_NAMES

    def features(self, position: State) -> list[float]:
        return features_of(as_strike(position))

    def reason(self, position: State, step: Step) -> str:
        return reason_for(as_strike(position), step)
