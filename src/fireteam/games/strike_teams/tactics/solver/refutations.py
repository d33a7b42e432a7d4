"""The Heroes' latest successful turns. One often answers many ways to play the Mastermind's."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.deeds import Deed, answers
from fireteam.games.strike_teams.tactics.solver.lead import has_lead

_MOST_LINES: Final = 4
_MOST_REACTIONS: Final = 5
"""A line is given up where she has had this many decisions, as each multiplies the work."""


class Refutations:
    """A line has only the Heroes' deeds. The referee checks it again each time that it is tried."""

    def __init__(self, context: Context) -> None:
        self._context: Final = context
        self._lines: Final[list[list[Deed]]] = []  # the latest to succeed is first

    def add(self, line: list[Deed]) -> None:
        self._lines.insert(0, line)
        del self._lines[_MOST_LINES:]

    def any_succeeds(self, state: StrikeState, lead: i64) -> bool:
        """At the start of the Heroes' turn: whether one gets the lead, however she reacts."""
        for index, line in enumerate(self._lines):
            if self._succeeds(state, lead, line, 0, 0):
                self._lines.insert(0, self._lines.pop(index))
                return True
        return False

    def _succeeds(
        self, state: StrikeState, lead: i64, line: list[Deed], place: int, decisions: int
    ) -> bool:
        context = self._context
        while place < len(line) and not len(state.pending):
            try:
                state = line[place].played_in(context, state)
            except IllegalStep:
                context.budget.spend(40)
                return False
            place += 1
        if not len(state.pending) or decisions == _MOST_REACTIONS:
            return has_lead(state, lead)
        for answer in answers(state):
            after = answer.played_in(context, state)
            if not (
                has_lead(after, lead) or self._succeeds(after, lead, line, place, decisions + 1)
            ):
                return False
        return True
