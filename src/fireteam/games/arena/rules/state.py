"""An Arena position as plain data. `ArenaPosition` joins it to the rules."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.errors import NOTATION, IllegalStep, unknown
from fireteam.engine.state import DICE, DRAW, State
from fireteam.games.arena.rules.board import Circle
from fireteam.games.arena.rules.config import GameConfig, RosterEntry, side_id
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.pending import AwaitingReaction, Pending

NOBODY: Final = -1


class Unit:
    """A unit as it is now. One that is not `on_table` is yet to be placed, or has no health.

    Nor has a unit any health until it is picked (A27) or built (A31).
    """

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
        # A27: whether it takes part. A unit that is built does so if its builder does.
        self.picked = True
        # A26: how many of its side's turns have yet to start, up to the one in which it returns.
        self.returns_in: i64 = 0
        self.cloaked = False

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
        other.picked = self.picked
        other.returns_in = self.returns_in
        other.cloaked = self.cloaked
        return other

    def enter(self, x: i64, y: i64) -> None:
        """Come onto the table unhurt, and cloaked if it can be (A32)."""
        self.x, self.y, self.on_table = x, y, True
        self.health, self.cloaked = self.kind.health, self.kind.can_cloak


class Trap:
    """A29: `owner` is the index of the unit that laid it."""

    def __init__(self, owner: i64, area: Circle) -> None:
        self.owner: Final = owner
        self.area: Final = area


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
        # A27: the picks that are still to be made, by both sides.
        self.picks_left: i64 = 0
        # A29: oldest first.
        self.traps: tuple[Trap, ...] = ()
        # A33: for each of the board's health packs, the turns until it returns; 0 if it is there.
        self.pack_waits = config.no_pack_waits

    def copy(self) -> ArenaState:
        raise NotImplementedError

    def is_deploying(self) -> bool:
        """Whether the first turn is still to come, as it also is during a draft."""
        return self.turns_begun == 0

    def is_drafting(self) -> bool:
        return self.picks_left > 0

    def undeployed(self, side: i64) -> list[Unit]:
        """A3: that side's units that are still to be placed."""
        return [u for u in self.units if u.side == side and u.health > 0 and not u.on_table]

    def fielded(self, side: i64) -> list[Unit]:
        """That side's picked units, standing or not, without those that are built."""
        return [u for u in self.units if u.side == side and u.picked and not u.kind.is_built]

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
        """Until a draft is over, every unit may yet take part."""
        return {u.id: side_id(u.side) for u in self.units if u.picked or self.is_drafting()}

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
