"""What a bot needs to play Arena: `Queries`, the records that it returns, and the steps."""

from fireteam.engine.steps import End, Pass, Resign, Roll
from fireteam.games.arena.queries.area import ReachableArea
from fireteam.games.arena.queries.queries import Queries
from fireteam.games.arena.queries.records import (
    AttackOdds,
    ClassInfo,
    MapInfo,
    ModeInfo,
    PathInfo,
    UnitInfo,
)
from fireteam.games.arena.queries.steps import Attack, Move, Place
from fireteam.games.arena.rules.steps import Fire

__all__ = [
    "Attack",
    "AttackOdds",
    "ClassInfo",
    "End",
    "Fire",
    "MapInfo",
    "ModeInfo",
    "Move",
    "Pass",
    "PathInfo",
    "Place",
    "Queries",
    "ReachableArea",
    "Resign",
    "Roll",
    "UnitInfo",
]
