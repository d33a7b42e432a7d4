"""An Arena position as plain data. `referee` gives it the rules."""

from __future__ import annotations

from typing import Final

from fireteam.engine.errors import NOTATION, IllegalStep, unknown
from fireteam.engine.events import Json, Resigned
from fireteam.engine.state import DICE, DRAW, State
from fireteam.games.arena.rules.config import GameConfig, Member, side_id
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    Pending,
)
from fireteam.games.arena.rules.steps import inches

NOBODY: Final = -1


class Unit:
    """One unit's changing part. Before it is placed it has health but is not `on_table`."""

    def __init__(self, member: Member) -> None:
        self.member: Final = member
        self.index: Final = member.index
        self.side: Final = member.side
        self.kind: Final = member.kind
        self.x = 0
        self.y = 0
        self.health = member.kind.health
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
    def id(self) -> str:
        return self.member.id

    @property
    def name(self) -> str:
        return self.member.name

    def copy(self) -> Unit:
        twin = Unit(self.member)
        twin.x = self.x
        twin.y = self.y
        twin.health = self.health
        twin.on_table = self.on_table
        twin.burning = self.burning
        twin.lit_by = self.lit_by
        twin.moved = self.moved
        twin.attacked = self.attacked
        twin.finished = self.finished
        twin.reacted = self.reacted
        twin.stood_still = self.stood_still
        return twin


class ArenaState(State):
    """Sides are 0 for RED and 1 for BLU."""

    def __init__(self, config: GameConfig, units: list[Unit], stack: list[Pending]) -> None:
        self.config: Final = config
        self.board: Final = config.board
        self.options: Final = config.options
        self.units: Final = units
        self.stack: Final = stack
        # The side that is deploying or playing.
        self.turn = config.first
        self.turns_begun = 0
        # A4: the index of the unit that acted last in this turn.
        self.active = NOBODY
        # A5: turns ended in a row without harm, and whether this one has seen any.
        self.quiet_turns = 0
        self.harm_done = False
        self.result: str | None = None
        self.resignation: Resigned | None = None

    def copy(self) -> ArenaState:
        raise NotImplementedError

    def is_deploying(self) -> bool:
        return self.turns_begun == 0

    def pending(self) -> Pending | None:
        return self.stack[-1] if self.stack else None

    def unit(self, name: str) -> Unit:
        """The unit with this id, or `IllegalStep`."""
        index = self.config.index_of.get(name)
        if index is None:
            raise IllegalStep(NOTATION, unknown("unit", name, self.config.index_of))
        return self.units[index]

    def team(self, side: int) -> list[Unit]:
        """That side's units on the table, in the roster's order."""
        return [unit for unit in self.units if unit.on_table and unit.side == side]

    def waiting(self) -> str | None:
        if self.result is not None:
            return None
        if not self.stack:
            return side_id(self.turn)
        return side_id(1 - self.turn) if self.is_reaction() else DICE

    def winner(self) -> str | None:
        return self.result

    def is_stalled(self) -> bool:
        """A5: too many quiet turns are Arena's only draw."""
        return self.result == DRAW

    def is_reaction(self) -> bool:
        return self.result is None and isinstance(self.pending(), AwaitingReaction)

    def dice_due(self) -> int:
        top = self.pending() if self.result is None else None
        if isinstance(top, AwaitingDamage):
            return top.dice
        return top.dice if isinstance(top, AwaitingAim) else 0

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

    def describe(self) -> Json:
        standing = [unit for unit in self.units if unit.on_table]
        return {
            "turn": side_id(self.turn),
            "waiting": self.waiting(),
            "dice": self.dice_due(),
            "units": {unit.id: [inches(unit.x), inches(unit.y)] for unit in standing},
            "health": {unit.id: unit.health for unit in standing},
            "burning": sorted([unit.id for unit in standing if unit.burning]),
            "winner": self.result,
        }


def arena_state(position: State) -> ArenaState:
    """The position that the kernel hands back, under its own type."""
    assert isinstance(position, ArenaState)
    return position
