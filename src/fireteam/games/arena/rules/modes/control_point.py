"""A23 to A25: a side also wins by holding the point, and the game has a time limit."""

from typing import Final, cast

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.arena.rules.board import Circle
from fireteam.games.arena.rules.config import SIDES, side_id
from fireteam.games.arena.rules.events import Won
from fireteam.games.arena.rules.geometry.plane import squared
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.modes.elimination import survivor, team_standings, total_health
from fireteam.games.arena.rules.point_events import (
    Captured,
    PointOpened,
    TieBreak,
    WonByCaptures,
    WonOnTime,
)
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit

# The counters begin with each side's captures, and then have this flag.
TIME_UP: Final = 2


def is_on_point(state: ArenaState, unit: Unit) -> bool:
    """A23, A31: its base touches the point, and it is not a unit that is built."""
    return unit.on_table and not unit.kind.is_built and state.board.is_on_point(unit.x, unit.y)


def units_on_point(state: ArenaState, side: i64) -> int:
    count = 0
    for unit in state.units:
        if unit.side == side and is_on_point(state, unit):
            count += 1
    return count


def alone_on_point(state: ArenaState) -> int:
    """The side that has a unit on the point while the other has none, or NOBODY."""
    red, blu = units_on_point(state, 0) > 0, units_on_point(state, 1) > 0
    return NOBODY if red == blu else int(blu)


def set_counter(state: ArenaState, place: int, value: int) -> None:
    counters = list(state.counters)
    counters[place] = value
    state.counters = tuple(counters)


def _squared_distance(state: ArenaState, side: int) -> int:
    """From the point's centre to the side's nearest unit. All on the point are equally near."""
    point = cast(Circle, state.board.point)
    units = [unit for unit in state.fielded(side) if unit.on_table]
    nearest = min([int(squared(unit.x - point.x, unit.y - point.y)) for unit in units] + [1 << 40])
    return max(nearest, int(squared(point.radius + state.board.radius, 0)))


def leader_on_time(state: ArenaState) -> tuple[int, TieBreak]:
    """A25: the side that would win if time ran out now, and why."""
    if state.counters[0] != state.counters[1]:
        return int(state.counters[1] > state.counters[0]), "captures"
    red, blu = _squared_distance(state, 0), _squared_distance(state, 1)
    if red != blu:
        return int(blu < red), "distance"
    red, blu = total_health(state, 0), total_health(state, 1)
    if red != blu:
        return int(blu > red), "health"
    return 1 - state.config.first, "second"


class PointMode(Mode[ArenaState]):
    """What the modes with a point share. Each says who its `holder` is."""

    def __init__(
        self, key: str, rule: str, counters: list[str], opens: int, captures: int, turn_limit: int
    ) -> None:
        super().__init__(key, rule, 0, [*SIDES, "time_up", *counters])
        self.point_opens = opens
        self.captures_to_win = captures
        self.turn_limit = turn_limit

    def captures(self, state: ArenaState, side: int) -> int:
        return state.counters[side]

    def is_point_open(self, state: ArenaState) -> bool:
        return state.turns_begun >= self.point_opens

    def begin_turn(self, state: ArenaState, events: list[Event] | None) -> None:
        if events is not None and state.turns_begun == self.point_opens:
            events.append(PointOpened())
        side = state.turn
        if self.is_point_open(state) and self.holder(state) == side:
            captures = state.counters[side] + 1
            set_counter(state, side, captures)
            if events is not None:
                events.append(Captured(side_id(side), captures, self.captures_to_win, self.rule))

    def score_turn(self, state: ArenaState, events: list[Event] | None) -> None:
        if state.turns_begun >= self.turn_limit:
            set_counter(state, TIME_UP, 1)

    def result(self, state: ArenaState) -> str | None:
        winner = survivor(state)
        if winner is not None:
            return winner
        for side in range(2):
            if state.counters[side] >= self.captures_to_win:
                return side_id(side)
        return side_id(leader_on_time(state)[0]) if state.counters[TIME_UP] else None

    def final_event(self, state: ArenaState, result: str) -> Event:
        if survivor(state) is not None:
            return Won(result)
        if state.counters[TIME_UP]:
            return WonOnTime(result, self.turn_limit, leader_on_time(state)[1])
        return WonByCaptures(result, self.rule)

    def counter_faults(self, state: ArenaState) -> list[str]:
        captures, faults = sorted(state.counters[:TIME_UP]), []
        if captures[1] > self.captures_to_win or captures[0] == self.captures_to_win:
            faults.append(f"the game ends as one side reaches {self.captures_to_win} captures")
        if max(state.counters[TIME_UP:]) > 1:
            faults.append("all but the captures should be 0 or 1")
        if state.counters[TIME_UP] and state.turns_begun < self.turn_limit:
            faults.append(f"time is not up before turn {self.turn_limit} has ended (A25)")
        return faults

    def score_text(self, state: ArenaState) -> str:
        red, blu = state.counters[0], state.counters[1]
        return f"RED {red} {'capture' if red == 1 else 'captures'}, BLU {blu}"

    def standings(self, state: ArenaState) -> list[str]:
        red, blu, needs = state.counters[0], state.counters[1], self.captures_to_win
        lines = [f"Captures: RED {red}, BLU {blu}, of {needs} to win ({self.rule})."]
        if state.result is None:
            lines.append(self.point_text(state))
            if 2 * state.turns_begun > self.turn_limit:
                leader = side_id(leader_on_time(state)[0]).upper()
                turn = f"This is turn {state.turns_begun} of {self.turn_limit}"
                lines.append(f"{turn}, and {leader} would win on time (A25).")
        elif state.resigned == NOBODY:
            lines.insert(0, self.final_event(state, state.result).tell(state.names()))
        return lines + team_standings(state)

    def point_text(self, state: ArenaState) -> str:
        """A sentence on who has the point."""
        if not self.is_point_open(state):
            return f"The point opens in turn {self.point_opens} (A23)."
        holder = self.holder(state)
        if holder != NOBODY:
            return f"{side_id(holder).upper()} holds the point."
        is_empty = units_on_point(state, 0) + units_on_point(state, 1) == 0
        return "The point is open, and nobody is on it." if is_empty else "The point is contested."

    def observe(self, state: ArenaState, side: int) -> list[float]:
        """Captures, own first; how near the opening and the limit are; who holds and who owns."""
        holder, owner = self.holder(state), self.owner(state)
        return [
            state.counters[side] / self.captures_to_win,
            state.counters[1 - side] / self.captures_to_win,
            min(state.turns_begun / self.point_opens, 1.0),
            min(state.turns_begun / self.turn_limit, 1.0),
            float(side == state.config.first),
            float(holder == side),
            float(holder == 1 - side),
            float(owner == side),
            float(owner == 1 - side),
        ]


class ControlPoint(PointMode):
    """A24: a side gains a capture by starting its turn alone on the open point."""

    def __init__(self, opens: int, captures: int, turn_limit: int) -> None:
        super().__init__("control-point", "A24", [], opens, captures, turn_limit)

    def holder(self, state: ArenaState) -> int:
        return alone_on_point(state)
