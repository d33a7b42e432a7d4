"""A5: a side wins as soon as the other has no units, and too many quiet turns are a draw."""

from fireteam.engine.events import Event
from fireteam.engine.state import DRAW
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.events import Stalled, Won
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.state import NOBODY, ArenaState


def survivor(state: ArenaState) -> str | None:
    """A5: the side that has won by having the only units on the table, or None."""
    sides_left = 0
    for unit in state.units:
        if unit.on_table:
            sides_left |= 1 << unit.side
    return None if sides_left == 0b11 else "blu" if sides_left == 0b10 else "red"


def total_health(state: ArenaState, side: int) -> int:
    return sum([unit.health for unit in state.fielded(side)])


def team_standings(state: ArenaState) -> list[str]:
    lines = []
    for side, name in enumerate(SIDES):
        roster = state.fielded(side)
        alive = [unit.health for unit in roster if unit.health]
        units = f"{len(alive)} of {len(roster)} units"
        health = f"{sum(alive)} of {sum([unit.kind.health for unit in roster])} health"
        lines.append(f"{name.upper()} has {units} and {health}.")
    return lines


class Elimination(Mode[ArenaState]):
    def __init__(self, quiet_limit: int) -> None:
        super().__init__("elimination", "A5", quiet_limit, [])

    def result(self, state: ArenaState) -> str | None:
        return survivor(state) or (DRAW if 0 < self.quiet_limit <= state.quiet_turns else None)

    def final_event(self, state: ArenaState, result: str) -> Event:
        return Stalled(state.quiet_turns) if result == DRAW else Won(result)

    def score_text(self, state: ArenaState) -> str:
        return f"RED {total_health(state, 0)} health, BLU {total_health(state, 1)}"

    def standings(self, state: ArenaState) -> list[str]:
        lines = team_standings(state)
        quiet, limit = state.quiet_turns, self.quiet_limit
        if 0 < limit <= 2 * quiet and not state.harm_done and state.resigned == NOBODY:
            lines.append(f"Nobody has been hurt for {quiet} turns; {limit} are a draw (A5).")
        return lines
