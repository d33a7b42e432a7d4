"""What a bot needs to play Arena: `Queries`, the records that it returns, and the steps."""

from fireteam.engine.steps import End, Pass, Resign, Roll
from fireteam.games.arena.queries.area import ReachableArea
from fireteam.games.arena.queries.queries import Queries
from fireteam.games.arena.queries.records import (
    AttackOdds,
    ClassInfo,
    HealthPackInfo,
    MapInfo,
    ModeInfo,
    PathInfo,
    PointInfo,
    TrapInfo,
    UnitInfo,
)
from fireteam.games.arena.queries.steps import Attack, Build, Heal, LayTrap, Move, Pick, Place
from fireteam.games.arena.rules.steps import Fire

__all__ = [
    "Attack",
    "AttackOdds",
    "Build",
    "ClassInfo",
    "End",
    "Fire",
    "Heal",
    "HealthPackInfo",
    "LayTrap",
    "MapInfo",
    "ModeInfo",
    "Move",
    "Pass",
    "PathInfo",
    "Pick",
    "Place",
    "PointInfo",
    "Queries",
    "ReachableArea",
    "Resign",
    "Roll",
    "TrapInfo",
    "UnitInfo",
]
