"""What Strike Teams tells the coach."""

from fireteam.engine.protocols.explanations import (
    Difference,
    Explanations,
    Line,
    Sentence,
    Variation,
)
from fireteam.engine.state import State
from fireteam.engine.steps import End, Pass, Step
from fireteam.games.strike_teams.explanations.actions import instruction, summary
from fireteam.games.strike_teams.explanations.differences import differences
from fireteam.games.strike_teams.explanations.reasons import reason
from fireteam.games.strike_teams.explanations.simplifying import simplified
from fireteam.games.strike_teams.previews.narration import round_text
from fireteam.games.strike_teams.rules.config import SIDE_NAMES, SIDES
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.rules.steps import Activate


class _Explanations:
    def moment(self, position: State) -> str:
        return round_text(as_strike(position))

    def side_name(self, side: str) -> str:
        return SIDE_NAMES[SIDES.index(side)]

    def is_action(self, step: Step) -> bool:
        return step.rest if isinstance(step, Activate) else not isinstance(step, End | Pass)

    def simplified(self, line: Line) -> Line:
        return simplified(line)

    def instruction(self, position: State, step: Step) -> str:
        return instruction(as_strike(position), step)

    def reason(self, variation: Variation, index: int) -> str:
        return reason(variation, index)

    def summary(self, line: Line, side: str, is_past: bool) -> list[Sentence]:
        return summary(line, side, is_past)

    def differences(self, played: Variation, better: Variation) -> list[Difference]:
        return differences(played, better)


EXPLANATIONS: Explanations = _Explanations()
