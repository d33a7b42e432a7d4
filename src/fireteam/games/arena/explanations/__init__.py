"""What Arena tells the coach."""

from fireteam.engine.protocols.explanations import (
    Difference,
    Explanations,
    Line,
    Sentence,
    Variation,
)
from fireteam.engine.state import State
from fireteam.engine.steps import End, Pass, Step
from fireteam.games.arena.explanations.actions import instruction, summary
from fireteam.games.arena.explanations.differences import differences
from fireteam.games.arena.explanations.reasons import reason
from fireteam.games.arena.rules.events import round_of
from fireteam.games.arena.rules.state import arena_state


class ArenaExplanations:
    def moment(self, position: State) -> str:
        if arena_state(position).is_drafting():
            return "the draft"
        return f"round {round_of(position.turns())}" if position.turns() else "deployment"

    def side_name(self, side: str) -> str:
        return side.upper()

    def is_action(self, step: Step) -> bool:
        return not isinstance(step, End | Pass)

    def simplified(self, line: Line) -> Line:
        """A unit moves once in a turn, so it makes no detour."""
        return line

    def instruction(self, position: State, step: Step) -> str:
        return instruction(arena_state(position), step)

    def reason(self, variation: Variation, index: int) -> str:
        return reason(variation, index)

    def summary(self, line: Line, side: str, is_past: bool) -> list[Sentence]:
        return summary(line, side, is_past)

    def differences(self, played: Variation, better: Variation) -> list[Difference]:
        return differences(played, better)


EXPLANATIONS: Explanations = ArenaExplanations()
