"""Strike Teams for bot authors: `Queries`, the records that it returns, and the steps."""

from fireteam.engine.steps import End, Pass, Resign
from fireteam.games.strike_teams.queries import Queries
from fireteam.games.strike_teams.query_results import (
    AbilityInfo,
    AttackOdds,
    CharacterInfo,
    FigureInfo,
    MapInfo,
    MissionInfo,
    ObjectInfo,
    ObjectiveInfo,
    PathInfo,
    StageInfo,
)
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Attack,
    Destroy,
    Move,
    React,
    Respawn,
    Use,
)

__all__ = [
    "AbilityInfo",
    "Activate",
    "Attack",
    "AttackOdds",
    "CharacterInfo",
    "Destroy",
    "End",
    "FigureInfo",
    "MapInfo",
    "MissionInfo",
    "Move",
    "ObjectInfo",
    "ObjectiveInfo",
    "Pass",
    "PathInfo",
    "Queries",
    "React",
    "Resign",
    "Respawn",
    "StageInfo",
    "Use",
]
