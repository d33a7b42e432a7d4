"""What `Queries` returns. All are immutable and hashable. Lengths and points are inches."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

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
    abilities: Mapping[str, Mapping[str, float]] = field(hash=False)


@dataclass(frozen=True)
class UnitInfo:
    """A unit at the moment of asking. `at` is None if it is not on the table.

    `burning` is the damage that it will take when its side's turn starts. `may_move` and
    `may_attack` tell what it has left in this turn, and `may_react` whether it still has its shot.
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
