"""A26: a side owns the point until the other takes it, and removed units return."""

from typing import Final

from fireteam.engine.events import Event
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.modes.control_point import (
    TIME_UP,
    PointMode,
    alone_on_point,
    set_counter,
    units_on_point,
)
from fireteam.games.arena.rules.point_events import PointTaken
from fireteam.games.arena.rules.state import NOBODY, ArenaState

_OWNS: Final = TIME_UP + 1
"""The first of two counters, one for each side: 1 if it owns the point."""


class KingOfTheHill(PointMode):
    def __init__(self, opens: int, captures: int, turn_limit: int, respawn_turns: int) -> None:
        owns = ["red_owns", "blu_owns"]
        super().__init__("king-of-the-hill", "A26", owns, opens, captures, turn_limit)
        self.keeps_owner = True
        self.respawn_turns = respawn_turns

    def owner(self, state: ArenaState) -> int:
        return 0 if state.counters[_OWNS] else 1 if state.counters[_OWNS + 1] else NOBODY

    def holder(self, state: ArenaState) -> int:
        """The owner, unless an enemy is on the point."""
        owner = self.owner(state)
        return NOBODY if owner == NOBODY or units_on_point(state, 1 - owner) else owner

    def score_turn(self, state: ArenaState, events: list[Event] | None) -> None:
        """A side takes the open point by ending its turn alone on it."""
        side = state.turn
        if self.is_point_open(state) and alone_on_point(state) == side != self.owner(state):
            set_counter(state, _OWNS + side, 1)
            set_counter(state, _OWNS + 1 - side, 0)
            if events is not None:
                events.append(PointTaken(side_id(side)))
        super().score_turn(state, events)

    def counter_faults(self, state: ArenaState) -> list[str]:
        faults = super().counter_faults(state)
        if state.counters[_OWNS] and state.counters[_OWNS + 1]:
            faults.append("only one side can own the point (A26)")
        return faults

    def point_text(self, state: ArenaState) -> str:
        owner = self.owner(state)
        if owner == NOBODY:
            is_open = self.is_point_open(state)
            return "The point is open, and has no owner." if is_open else super().point_text(state)
        contested = "" if self.holder(state) == owner else ", but an enemy is on it"
        return f"{side_id(owner).upper()} owns the point{contested}."
