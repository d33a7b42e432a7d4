"""The win chance of a position, by the network of the built-in bots."""

from collections import Counter
from math import inf

from fireteam.bots.evaluation.built_in import BuiltInEvaluator
from fireteam.bots.search.values import final_result
from fireteam.engine.protocols.explanations import Line
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Roll

_QUANTILES = 48
# Enough for aim, damage and splash with their criticals. Chained criticals have no last roll.
_ROLLS_AHEAD = 5


def roll_at(outcomes: list[tuple[Roll, float]], quantile: float) -> Roll:
    """The roll that is as good as `quantile`, from 0 for the worst to 1 for the best."""
    for roll, chance in outcomes:
        quantile -= chance
        if quantile < 0.0:
            return roll
    return outcomes[-1][0]


class WinChances:
    """A chance counts a draw as half. No two threads may share one of these."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._tactics = ruleset.tactics
        self.evaluator = BuiltInEvaluator(ruleset)

    def of(
        self, position: State, side: str, deadline: float = inf, rolls: int = _ROLLS_AHEAD
    ) -> float:
        """The side's chance. While dice are due, it is the mean over evenly spaced rolls.

        After that many `rolls`, the network's own estimate stands for any that are still due.
        A roll may resume a long move, so it raises `OutOfTime` between them at the `deadline`.
        """
        total = 0.0
        unfinished: list[State] = []
        shares: list[int] = []
        for outcome, share in _after_rolls(position, _QUANTILES, rolls, deadline):
            if outcome.winner() is None:
                unfinished.append(outcome)
                shares.append(share)
            else:
                total += share * final_result(self._tactics, outcome, side).score
        if unfinished:
            results = self.evaluator.results(unfinished, side)
            total += sum(share * each.score for share, each in zip(shares, results, strict=True))
        return total / _QUANTILES

    def luck_in(self, line: Line, side: str, deadline: float) -> float:
        """What the line's rolls added to the side's chance, beyond what was to be expected."""
        luck = 0.0
        for index, step in enumerate(line.steps):
            if isinstance(step, Roll):
                if index == 0 or not isinstance(line.steps[index - 1], Roll):
                    luck -= self.of(line.positions[index], side, deadline)
                if index + 1 == len(line.steps) or not isinstance(line.steps[index + 1], Roll):
                    luck += self.of(line.positions[index + 1], side, deadline)
        return luck


def _after_rolls(
    position: State, quantiles: int, rolls: int, deadline: float
) -> list[tuple[State, int]]:
    """The positions that the dice may lead to, each with its share of the `quantiles`."""
    if position.waiting() != DICE or rolls == 0:
        return [(position, quantiles)]
    outcomes, found = position.outcomes(), []
    counts = Counter(roll_at(outcomes, (n + 0.5) / quantiles) for n in range(quantiles))
    for roll, count in counts.items():
        check_time(deadline)
        after = position.copy()
        after.apply(roll, None)
        found += _after_rolls(after, count, rolls - 1, deadline)
    return found
