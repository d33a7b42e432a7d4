"""The best line from a position, what follows any line, and the win chances along it."""

from collections.abc import Sequence
from math import inf
from time import monotonic

from fireteam.bots.coach.turn_player import SearchLimits, TurnPlayer
from fireteam.bots.coach.win_chances import WinChances
from fireteam.bots.levels import ELITE, skill_of
from fireteam.bots.search.values import final_result
from fireteam.engine.protocols.explanations import Line, Variation
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Step


def deadline_in(seconds: float | None) -> float:
    """As a time of `monotonic`."""
    return inf if seconds is None else monotonic() + seconds


def elite_budget(ruleset: Ruleset) -> int:
    return skill_of(ruleset, ELITE).budget


def is_decided(line: Line) -> bool:
    """Whether the turn, or the reaction with its rolls, that the line began with is over."""
    start, end = line.start, line.end
    if start.is_reaction():
        return bool(line.steps) and end.waiting() != DICE
    return not _is_same_turn(start, end)


def _is_same_turn(start: State, end: State) -> bool:
    if end.winner() is not None or end.turns() != start.turns():
        return False
    return start.turns() > 0 or end.waiting() == start.waiting()


class Analyst:
    """Plays lines out, the same for any one position and budget unless time runs out.

    Past `search_deadline` it only glances at each decision, and at `deadline` lines stop short.
    Both are times of `monotonic`. Rolls are typical ones, unless a `sample` number asks for others.
    """

    def __init__(self, ruleset: Ruleset, deadline: float) -> None:
        self.ruleset = ruleset
        self.chances = WinChances(ruleset)
        self.deadline = self.search_deadline = deadline

    def best_line(
        self, position: State, seat: str, budget: int, tolerance: float, known: Sequence[Step] = ()
    ) -> Line:
        """The rest of the turn, or one reaction. It has at least one step, which is the seat's.

        A plan that does nothing is chosen only if its value is above every other's by `tolerance`.
        While the line agrees with the `known` steps, it takes its rolls and reactions from them.
        """
        line, side = Line(position), position.waiting() or ""
        player = self._player(side, budget, budget // 2, 0)
        line.play(player.step_in(position, seat, tolerance))
        while not is_decided(line) and monotonic() < self.deadline:
            played = len(line.steps)
            is_known = played < len(known) and line.steps == list(known[:played])
            is_response = line.end.waiting() != side
            line.play(known[played] if is_known and is_response else player.step_in(line.end))
        return self.ruleset.explanations.simplified(line)

    def variation(self, plan: Line, side: str, budget: int, sample: int = 0) -> Variation:
        """The plan, the best reply found in `budget` nodes, and the side's next turn."""
        other = self.ruleset.other(side)
        is_followed = is_decided(plan) and plan.start.turns() > 0
        reply = self._turn_of(other, plan.end, budget, budget, sample) if is_followed else None
        reply = reply or Line(plan.end)
        is_followed = is_followed and not (reply.steps and _is_same_turn(reply.start, reply.end))
        next_turn = self._turn_of(side, reply.end, 0, budget, sample) if is_followed else None
        return Variation(side, plan, reply, next_turn or Line(reply.end))

    def _turn_of(
        self, side: str, position: State, budget: int, solver_budget: int, sample: int
    ) -> Line | None:
        """The rest of the turn, if it is that side's."""
        if position.winner() or (position.waiting() == side) == position.is_reaction():
            return None
        line, player = Line(position), self._player(side, budget, solver_budget, sample)
        while _is_same_turn(position, line.end) and monotonic() < self.deadline:
            line.play(player.step_in(line.end))
        return line

    def chances_along(self, variation: Variation, budget: int) -> list[float]:
        """The side's chance after each of the variation's three parts, less the luck of its rolls.

        From the first part whose end the solver proves in `budget` nodes, it is exact.
        """
        side, tactics, luck = variation.side, self.ruleset.tactics, 0.0
        chances: list[float] = []
        for line in variation.plan, variation.reply, variation.next_turn:
            luck += self.chances.luck_in(line, side, self.deadline)
            end: State | None = line.end
            if line.end.winner() is None:
                end = tactics.solve(line.end, budget, self.search_deadline).end
            if end is not None:
                exact = final_result(tactics, end, side).score - luck
                return chances + [exact] * (3 - len(chances))
            chances.append(self.chances.of(line.end, side, self.deadline) - luck)
        return chances

    def _player(self, side: str, budget: int, solver_budget: int, sample: int) -> TurnPlayer:
        limits = SearchLimits(budget, solver_budget, self.search_deadline, self.deadline)
        return TurnPlayer(self.ruleset, self.chances.evaluator, side, limits, sample)
