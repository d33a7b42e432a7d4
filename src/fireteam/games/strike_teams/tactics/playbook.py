"""Strike Teams' scripts and measures, as bots see them."""

from random import Random
from typing import Final

from fireteam.engine.protocols.tactics import Script, Tactics
from fireteam.engine.state import State
from fireteam.engine.steps import Step
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.commander import Commander
from fireteam.games.strike_teams.tactics.features import FEATURE_NAMES, features_of
from fireteam.games.strike_teams.tactics.reasons import reason_for
from fireteam.games.strike_teams.tactics.tastes import (
    WEIGHTS,
    Tastes,
    rookie_tastes,
    veteran_tastes,
)

SALT_BITS: Final = 28
_VETERAN: Final = veteran_tastes()
_ROOKIE: Final = rookie_tastes()


class Playbook(Tactics):
    def rookie(self, rng: Random) -> Script:
        return Commander(_ROOKIE, rng.getrandbits(SALT_BITS))

    def veteran(self, rng: Random) -> Script:
        return Commander(_VETERAN, rng.getrandbits(SALT_BITS))

    def explorer(self, rng: Random) -> Script:
        spread = 0.5 + 3.0 * rng.random()

        def vary(name: str) -> float:
            factor = 1.0 + spread * rng.random()
            return WEIGHTS[name] * (factor if rng.random() < 0.5 else 1.0 / factor)

        tastes = Tastes(vary)
        tastes.last_raid = min(1.0, tastes.last_raid)
        tastes.whim = 0.1 * spread * rng.random()
        tastes.grudge = rng.random()
        tastes.wanderlust = 0.3 * rng.random()
        return Commander(tastes, rng.getrandbits(SALT_BITS))

    def horizon(self) -> int:
        return 4

    def budget(self) -> int:
        return 35_000

    def feature_names(self) -> list[str]:
        return FEATURE_NAMES

    def features(self, position: State) -> list[float]:
        assert isinstance(position, StrikeState)
        return features_of(position)

    def reason(self, position: State, step: Step) -> str:
        assert isinstance(position, StrikeState)
        return reason_for(position, step)
