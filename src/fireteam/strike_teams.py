"""Strike Teams for bot authors: `Queries`, the records that it returns, and the steps."""

from fireteam.engine.steps import End, Pass, Resign
from fireteam.games.strike_teams.queries import Queries
from fireteam.games.strike_teams.query_results import (
    AbilityInfo,
    AttackOdds,
    CharacterInfo,
    FigureInfo,
    MapInfo,
    MarkerInfo,
    MissionInfo,
    ObjectInfo,
    ObjectiveInfo,
    PathInfo,
    StageInfo,
    TaskInfo,
    TurretInfo,
)
from fireteam.games.strike_teams.rules.steps import (
    Activate,
    Attack,
    Destroy,
    Free,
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
    "Free",
    "MapInfo",
    "MarkerInfo",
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
    "TaskInfo",
    "TurretInfo",
    "Use",
]
