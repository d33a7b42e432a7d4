"""What all parts of one search share."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.tactics.solver.budget import Budget
from fireteam.games.strike_teams.tactics.solver.setup_facts import (
    Approach,
    SetupFacts,
    approach_key,
)

_LONGEST_TRACED_REACH: Final = 8
"""Past this, tracing every line costs more than the tighter bound saves."""
_USUAL_FLOOR: Final = 300


class Context:
    def __init__(self, facts: SetupFacts, budget: Budget) -> None:
        self.facts: Final = facts
        self.budget: Final = budget
        self._paid_for: Final[set[int]] = set()

    def approach(self, square: i64, reach: i64, needs_line: bool) -> Approach:
        """`SetupFacts.approach`. It is paid for even if it is cached, so that counts repeat.

        The few tables of a small map are shared by so many searches that they count as free.
        """
        facts = self.facts
        needs_line = needs_line and reach <= _LONGEST_TRACED_REACH
        if facts.floor_size > _USUAL_FLOOR:
            key = approach_key(square, reach, needs_line)
            if key not in self._paid_for:
                self.budget.spend(3 * facts.floor_size)
                self._paid_for.add(key)
        return facts.approach(square, reach, needs_line)
