"""One set of values that tuning played, and how far it was from the target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from fireteam.lab.simulation.results import Results
from fireteam.lab.statistics.endings import unscored_in
from fireteam.lab.statistics.estimates import Estimate, Z, score_of
from fireteam.lab.tuning.parameters import Number


@dataclass(frozen=True)
class Trial:
    """`change` sums the shares of each range moved. `conclusive` is as in `Results`."""

    values: dict[str, Number]
    change: float
    score: Estimate
    endings: Counter[str]
    conclusive: bool

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def unscored(self) -> int:
        return unscored_in(self.endings)

    @property
    def standard_error(self) -> float:
        """From chance alone, without the part of the interval that allows for unscored games."""
        return (self.score.high - self.score.low - self.unscored / self.games) / (2 * Z)

    def miss(self, target: float) -> float:
        return worst_miss(self.score, self.unscored / self.games, target)


def trial_of(
    values: dict[str, Number], change: float, rounds: Sequence[Results], side: str
) -> Trial:
    endings = sum((each.endings for each in rounds), Counter[str]())
    wins = sum(each.scored_wins[side] for each in rounds)
    draws, unscored = sum(each.scored_draws for each in rounds), unscored_in(endings)
    score = score_of(wins, draws, endings.total() - unscored - wins - draws, unscored)
    return Trial(values, change, score, endings, all(each.conclusive for each in rounds))


def worst_miss(score: Estimate, unscored_share: float, target: float) -> float:
    """How far the score is from the target if all the unscored games go the worse way.

    So a stall can only ever take a pack further from its target.
    """
    if_lost = score.value * (1 - unscored_share)
    return max(abs(if_lost - target), abs(if_lost + unscored_share - target))
