"""A mode: how a game is scored, and when it ends. Each kind is a subclass in `modes/`."""

from typing import Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fireteam.engine.events import Event

S = TypeVar("S")
"""Always `ArenaState`, which holds a mode and so cannot be imported here."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Mode(Generic[S]):
    """A mode never changes. What it must remember, such as points, it keeps in `state.counters`.

    `counters` names those numbers, which start at 0. After `quiet_limit` turns in a row without
    damage the mode calls a draw; 0 means never.
    """

    def __init__(self, key: str, rule: str, quiet_limit: int, counters: list[str]) -> None:
        self.key: Final = key
        self.rule: Final = rule
        self.quiet_limit: Final = quiet_limit
        self.counters: Final = counters
        # A23 to A25, or all 0 in a mode without a point. Turns of both sides are counted.
        self.point_opens = 0
        self.captures_to_win = 0
        self.turn_limit = 0
        # A26: whether a side owns the point after leaving it.
        self.keeps_owner = False
        # A26: the turns of its side that a removed unit misses, or 0 if it never returns.
        self.respawn_turns = 0

    def captures(self, state: S, side: int) -> int:
        return 0

    def is_point_open(self, state: S) -> bool:
        return False

    def holder(self, state: S) -> int:
        """The side that would gain a capture if its turn now began with the point open, or -1."""
        return -1

    def owner(self, state: S) -> int:
        """A26: the side that owns the point, or -1."""
        return -1

    def begin_turn(self, state: S, events: list[Event] | None) -> None:
        """Update the counters as a side's turn starts, after burning."""

    def counter_faults(self, state: S) -> list[str]:
        """Why play could not have led to these counters."""
        return []

    def score_turn(self, state: S, events: list[Event] | None) -> None:
        """Update the counters as a side's turn ends."""

    def result(self, state: S) -> str | None:
        """The winning side, `DRAW`, or None. Asked after damage, and as a turn starts or ends."""
        raise NotImplementedError

    def final_event(self, state: S, result: str) -> Event:
        """The event that says why the game has this result."""
        raise NotImplementedError

    def score_text(self, state: S) -> str:
        """Both sides' scores in a few words, to complete "RED resigned at"."""
        raise NotImplementedError

    def standings(self, state: S) -> list[str]:
        """Sentences for the players on how the sides stand."""
        raise NotImplementedError

    def lead(self, state: S) -> float:
        """For bots: RED's lead in objectives, apart from the fight itself, from -1 to 1."""
        return 0.0

    def ground_value(self, state: S, side: i64, x: i64, y: i64) -> float:
        """For bots: what ending a move there is worth to that side, in points of damage."""
        return 0.0

    def observe(self, state: S, side: int) -> list[float]:
        """For learning environments: the counters as that side sees them, each from 0 to 1."""
        return []
