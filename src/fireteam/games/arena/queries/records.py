"""What `Queries` returns. All are immutable and hashable. Lengths and points are inches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from fireteam.engine.odds import DamageOdds
from fireteam.games.arena.queries.steps import Move
from fireteam.games.arena.rules.lengths import InchPoint

Outline = tuple[InchPoint, ...]


@dataclass(frozen=True)
class MapInfo:
    """`base` is the width of every base. `spawns` is by side, and empty if the map has none."""

    width: float
    height: float
    base: float
    terrain: tuple[Outline, ...]
    spawns: Mapping[str, Outline] = field(hash=False)


@dataclass(frozen=True)
class ClassInfo:
    """A unit card. `range` is infinite for "any", and `abilities` has each one's table by key.

    `move_distance` is the longest path that it may walk or run, where `move` is the card's number.
    """

    id: str
    name: str
    health: int
    move: float
    move_distance: float
    range: float
    dice: int
    abilities: Mapping[str, Mapping[str, Any]] = field(hash=False)


@dataclass(frozen=True)
class UnitInfo:
    """A unit at the moment of asking. `at` is None if it is not on the table.

    `burning` is the damage that it will take when its side's turn starts. `may_move` and
    `may_attack` tell what it has left in this turn, and `may_react` whether it still has its shot.
    It takes part if it is `picked`. `returns_in` is 1 if it respawns in its side's next turn, 2
    for the turn after that, and 0 if it is not waiting to.
    """

    id: str
    side: str
    card: ClassInfo
    at: InchPoint | None
    health: int
    burning: int
    may_move: bool
    may_attack: bool
    may_react: bool
    picked: bool
    cloaked: bool
    returns_in: int


@dataclass(frozen=True)
class PointInfo:
    """The point, in a mode that has one. Turns of both sides are counted, and this one is `turn`.

    `holder` would gain a capture if its turn now began with the point open. Only King of the Hill
    has an `owner`. `leader` would win if time now ran out.
    """

    at: InchPoint
    radius: float
    is_open: bool
    opens: int
    turn: int
    turn_limit: int
    units: tuple[str, ...]
    holder: str | None
    owner: str | None
    leader: str
    captures_to_win: int
    captures: Mapping[str, int] = field(hash=False)


@dataclass(frozen=True)
class TrapInfo:
    """A trap that `unit` laid. An enemy sets it off by stopping with its base within `radius`."""

    unit: str
    at: InchPoint
    radius: float
    damage: DamageOdds


@dataclass(frozen=True)
class HealthPackInfo:
    """It restores up to `health`. `returns_in` counts both sides' turns; at 0 it is there."""

    at: InchPoint
    radius: float
    health: int
    returns_in: int


@dataclass(frozen=True)
class ModeInfo:
    """How the game is won. It is drawn if `quiet_turns` reaches a `quiet_limit` above 0."""

    id: str
    quiet_turns: int
    quiet_limit: int
    counters: Mapping[str, int] = field(hash=False)
    house_rules: Mapping[str, object] = field(hash=False)


@dataclass(frozen=True)
class PathInfo:
    """A way round all obstacles. `path` has each corner after the start.

    `fits_one_move` is true if it is short enough, and ends where the unit can stand.
    """

    path: Outline
    length: float
    fits_one_move: bool
    _step: Move = field(repr=False)

    def step(self) -> Move:
        """The move along it, for `game.play`."""
        return self._step


@dataclass(frozen=True)
class AttackOdds:
    """What an attack means for one enemy. `cause` is "shot" or an ability's key.

    `damage` is the roll that follows a hit. `mean` and `defeat`, the chance that the roll removes
    the victim, both allow for a miss. `burn` is the damage that a survivor will take later.
    """

    victim: str
    cause: str
    hit: Fraction
    damage: DamageOdds
    mean: Fraction
    defeat: Fraction
    burn: int
