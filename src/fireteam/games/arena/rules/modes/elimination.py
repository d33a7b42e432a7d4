"""A5: a side wins as soon as the other has no units, and too many quiet turns are a draw."""

from fireteam.engine.events import Event
from fireteam.engine.state import DRAW
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.events import Stalled, Won
from fireteam.games.arena.rules.mode import Mode
from fireteam.games.arena.rules.state import NOBODY, ArenaState


class Elimination(Mode[ArenaState]):
    def __init__(self, quiet_limit: int) -> None:
        super().__init__("elimination", "A5", quiet_limit, [])

    def result(self, state: ArenaState) -> str | None:
        sides_left = 0
        for unit in state.units:
            if unit.on_table:
                sides_left |= 1 << unit.side
        if sides_left != 0b11:
            return "blu" if sides_left == 0b10 else "red"
        return DRAW if 0 < self.quiet_limit <= state.quiet_turns else None

    def final_event(self, state: ArenaState, result: str) -> Event:
        return Stalled(state.quiet_turns) if result == DRAW else Won(result)

    def score_text(self, state: ArenaState) -> str:
        red, blu = [sum([unit.health for unit in state.units if unit.side == n]) for n in (0, 1)]
        return f"RED {red} health, BLU {blu}"

    def standings(self, state: ArenaState) -> list[str]:
        lines = []
        for side, name in enumerate(SIDES):
            roster = [unit for unit in state.units if unit.side == side]
            alive = [unit.health for unit in roster if unit.health]
            units = f"{len(alive)} of {len(roster)} units"
            health = f"{sum(alive)} of {sum([unit.kind.health for unit in roster])} health"
            lines.append(f"{name.upper()} has {units} and {health}.")
        quiet, limit = state.quiet_turns, self.quiet_limit
        if 0 < limit <= 2 * quiet and not state.harm_done and state.resigned == NOBODY:
            lines.append(f"Nobody has been hurt for {quiet} turns; {limit} are a draw (A5).")
        return lines
