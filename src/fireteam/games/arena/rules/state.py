"""An Arena position as plain data. `ArenaPosition` joins it to the rules."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.errors import NOTATION, IllegalStep, unknown
from fireteam.engine.state import DICE, DRAW, State
from fireteam.games.arena.rules.config import GameConfig, RosterEntry, side_id
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.pending import AwaitingReaction, Pending

NOBODY: Final = -1


class Unit:
    """A unit as it is now. One that is not `on_table` is yet to be placed, or has no health."""

    def __init__(self, entry: RosterEntry) -> None:
        self.entry: Final = entry
        self.id: Final = entry.id
        self.index: Final = entry.index
        self.side: Final = entry.side
        self.kind: Final = entry.kind
        self.x: i64 = 0
        self.y: i64 = 0
        self.health = entry.kind.health
        self.on_table = False
        # The damage that it will take when its side's turn starts, and who set it alight.
        self.burning = 0
        self.lit_by = NOBODY
        # What it has done in this turn.
        self.moved = False
        self.attacked = False
        self.finished = False
        self.reacted = False
        # A20: its side has had a turn, and it did not move in the latest.
        self.stood_still = False

    @property
    def name(self) -> str:
        return self.entry.name

    def copy(self) -> Unit:
        other = Unit(self.entry)
        other.x = self.x
        other.y = self.y
        other.health = self.health
        other.on_table = self.on_table
        other.burning = self.burning
        other.lit_by = self.lit_by
        other.moved = self.moved
        other.attacked = self.attacked
        other.finished = self.finished
        other.reacted = self.reacted
        other.stood_still = self.stood_still
        return other


class ArenaState(State):
    """Sides are 0 for RED and 1 for BLU."""

    def __init__(self, config: GameConfig, units: vec[Unit], stack: list[Pending]) -> None:
        self.config: Final = config
        self.board: Final = config.board
        self.mode: Final[Mode[ArenaState]] = config.mode
        self.units: Final = units
        self.stack: Final = stack
        # The side that is deploying or playing.
        self.turn = config.first
        self.turns_begun = 0
        # A4: the index of the unit that acted last in this turn.
        self.active = NOBODY
        # A5: turns ended in a row without damage, and whether this one has seen any.
        self.quiet_turns = 0
        self.harm_done = False
        # The mode's own numbers, in the order of `mode.counters`.
        self.counters = config.zero_counters
        self.result: str | None = None
        # The side that resigned.
        self.resigned = NOBODY

    def copy(self) -> ArenaState:
        raise NotImplementedError

    def is_deploying(self) -> bool:
        return self.turns_begun == 0

    def pending(self) -> Pending | None:
        return self.stack[-1] if self.stack else None

    def unit(self, name: str, index: i64 = NOBODY) -> Unit:
        """The unit with this id, or `IllegalStep`. Its `index`, if right, saves looking it up."""
        if 0 <= index < len(self.units) and self.units[index].id is name:
            return self.units[index]
        found = self.config.index_of.get(name)
        if found is None:
            raise IllegalStep(NOTATION, unknown("unit", name, self.config.index_of))
        return self.units[found]

    def team(self, side: i64) -> list[Unit]:
        """That side's units on the table, in the roster's order."""
        return [unit for unit in self.units if unit.on_table and unit.side == side]

    def waiting(self) -> str | None:
        if self.result is not None:
            return None
        if not self.stack:
            return side_id(self.turn)
        top = self.stack[-1]
        return side_id(self.units[top.reactor].side) if isinstance(top, AwaitingReaction) else DICE

    def winner(self) -> str | None:
        return self.result

    def is_stalled(self) -> bool:
        return self.result == DRAW and 0 < self.mode.quiet_limit <= self.quiet_turns

    def is_reaction(self) -> bool:
        return self.result is None and isinstance(self.pending(), AwaitingReaction)

    def dice_due(self) -> int:
        return self.stack[-1].dice if self.stack and self.result is None else 0

    def turns(self) -> int:
        return self.turns_begun

    def names(self) -> dict[str, str]:
        return self.config.names

    def roster(self) -> dict[str, str]:
        return {unit.id: side_id(unit.side) for unit in self.units}

    def standing(self) -> list[str]:
        return [unit.id for unit in self.units if unit.on_table]

    def abilities(self) -> dict[str, str]:
        return self.config.abilities


def with_unit_at(state: ArenaState, unit: Unit, x: i64, y: i64) -> tuple[ArenaState, Unit]:
    """A copy of the position with the unit put there, and that copy's unit."""
    other = state.copy()
    moved = other.units[unit.index]
    moved.x, moved.y = x, y
    return other, moved


def arena_state(position: State) -> ArenaState:
    """The position that the engine hands back, under its own type."""
    assert isinstance(position, ArenaState)
    return position
