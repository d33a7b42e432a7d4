"""All that forecasts work out once for a set-up, and share between its games."""

from functools import lru_cache
from typing import Final

from fireteam.games.strike_teams.rules.config import Figure, GameConfig
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.goals import StageGoals
from fireteam.games.strike_teams.tactics.forecast.profiles import Profile
from fireteam.games.strike_teams.tactics.forecast.walks import Walks


class _EmptyMap(StrikeState):
    def copy(self) -> StrikeState:
        return _EmptyMap(self.config, self)


class SetupTables:
    def __init__(self, config: GameConfig) -> None:
        empty = _EmptyMap(config)
        self.config: Final = config
        self.walks: Final = Walks(config.board)
        self.goals: Final = [
            StageGoals(empty, stage, self.walks) for stage in range(len(config.stages))
        ]
        self.profiles: Final = [Profile(empty, character) for character in config.characters]
        for profile in self.profiles:
            profile.meet(empty, self.profiles)

    def profile_of(self, figure: Figure) -> Profile:
        return self.profiles[int(figure.character.index)]


_LATEST: Final[list[SetupTables | None]] = [None]


def tables_for(config: GameConfig) -> SetupTables:
    latest = _LATEST[0]
    if latest is None or latest.config is not config:
        latest = _LATEST[0] = _cached_tables(config)
    return latest


@lru_cache(maxsize=6)
def _cached_tables(config: GameConfig) -> SetupTables:
    return SetupTables(config)
