"""Arena's scripts, features and reasons, behind the engine's `Tactics` protocol."""

from random import Random

from fireteam.engine.protocols.tactics import Script, Tactics
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.arena.rules.state import ArenaState
from fireteam.games.arena.tactics.features import NAMES, features
from fireteam.games.arena.tactics.reasons import reason
from fireteam.games.arena.tactics.scoring.weights import (
    explorer_weights,
    rookie_weights,
    veteran_weights,
)
from fireteam.games.arena.tactics.script import ScoringScript


class ArenaTactics(Tactics):
    def rookie(self, rng: Random) -> Script:
        return ScoringScript(rookie_weights(rng))

    def veteran(self, rng: Random) -> Script:
        return ScoringScript(veteran_weights(rng))

    def explorer(self, rng: Random) -> Script:
        return ScoringScript(explorer_weights(rng))

    def horizon(self) -> int:
        return 1

    def budget(self) -> int:
        return 12_000

    def feature_names(self) -> list[str]:
        return NAMES

    def features(self, position: State) -> list[float]:
        assert isinstance(position, ArenaState)
        return features(position)

    def reason(self, position: State, step: Step) -> str:
        assert isinstance(position, ArenaState)
        return reason(position, step)
