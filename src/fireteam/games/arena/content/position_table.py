"""A game file's `[position]` table, as people write it. Lengths are inches."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from fireteam.engine import limits
from fireteam.engine.notation import normalized
from fireteam.files.validation import Id, Model, Normalized, Numeric
from fireteam.games.arena.content.value_types import Dice, Health, Point, Side

UnitId = Annotated[str, Normalized]
Targets = Annotated[list[UnitId], Field(min_length=1, max_length=10)]
Count = Annotated[int, Field(ge=0, le=100_000_000), Numeric]


class PendingMove(Model):
    """A move that has been interrupted. The unit stands at one of the points of its first leg."""

    kind: Literal["move"]
    unit: UnitId
    path: Annotated[list[Point], Field(min_length=2, max_length=limits.PATH + 1)]
    """The start of the leg that the unit is on, and then each corner that is left."""
    jump: bool = False
    resolved: dict[Id, Targets] = Field(default_factory=dict)
    """By ability, such as `reaction` or `bat`: the enemies with whom it is done for this move."""


class PendingReaction(Model):
    """A19: the unit's player must fire or pass."""

    kind: Literal["reaction"]
    unit: UnitId
    ability: Id = "reaction"


class PendingAim(Model):
    """A21: the unit has declared an attack, and must roll to hit."""

    kind: Literal["aim"]
    unit: UnitId
    targets: Targets


class PendingDamage(Model):
    """A11, A12: a damage roll, of the unit's attack or else of one of its abilities."""

    kind: Literal["damage"]
    unit: UnitId
    targets: Targets
    ability: Id | None = None
    total: Count = 0
    """The sum so far, if criticals have added dice."""
    dice: Dice | None = None
    """How many dice they have added."""


def _with_normalized_kind(table: Any) -> Any:
    if isinstance(table, dict) and isinstance(table.get("kind"), str):
        return {**table, "kind": normalized(table["kind"])}
    return table


PendingTable = Annotated[
    PendingMove | PendingReaction | PendingAim | PendingDamage,
    Field(discriminator="kind"),
    BeforeValidator(_with_normalized_kind),
]


class TrapTable(Model):
    """A29: a trap on the table, and the unit that laid it."""

    unit: UnitId
    at: Point


class Position(Model):
    """A game in progress. docs/positions.md explains each key."""

    phase: Annotated[Literal["drafting", "deploying", "turn-start", "playing"], Normalized] = (
        "turn-start"
    )
    turn: Side | None = None
    turn_number: Annotated[int, Field(ge=1, le=100_000_000), Numeric] = 1
    units: dict[str, Point] = Field(default_factory=dict)
    health: dict[str, Health] = Field(default_factory=dict)
    burning: list[UnitId] = Field(default_factory=list)
    lit_by: dict[str, UnitId] = Field(default_factory=dict)
    removed: dict[str, Point] = Field(default_factory=dict)
    stood_still: list[UnitId] = Field(default_factory=list)
    quiet_turns: Count = 0
    counters: dict[str, Count] = Field(default_factory=dict)
    active: UnitId | None = None
    moved: list[UnitId] = Field(default_factory=list)
    attacked: list[UnitId] = Field(default_factory=list)
    finished: list[UnitId] = Field(default_factory=list)
    reacted: list[UnitId] = Field(default_factory=list)
    harm_done: bool = False
    pending: Annotated[list[PendingTable], Field(max_length=100)] = Field(default_factory=list)
    resigned: Side | None = None
    picked: list[UnitId] | None = None
    returns_in: dict[str, Annotated[Count, Field(ge=1)]] = Field(default_factory=dict)
    cloaked: list[UnitId] = Field(default_factory=list)
    traps: Annotated[list[TrapTable], Field(max_length=100)] = Field(default_factory=list)
    health_pack_waits: Annotated[list[Count], Field(max_length=100)] = Field(default_factory=list)

    def is_before_play(self) -> bool:
        return self.phase in ("drafting", "deploying")
