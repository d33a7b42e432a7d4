"""Scores and differences with their 95% intervals. A draw is half a win."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

Z = 1.959964
"""The normal distribution's 97.5th percentile."""


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured share, from 0 to 1, and its 95% interval."""

    value: float
    low: float
    high: float

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __float__(self) -> float:
        return self.value

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"

    def __repr__(self) -> str:
        return f"<{self}>"


class Difference(Estimate):
    """One share less another, which is written in percentage points."""

    def __str__(self) -> str:
        return f"{100 * self.value:+.1f} points ({100 * self.low:+.1f} to {100 * self.high:+.1f})"


def score_of(wins: int, draws: int, losses: int) -> Estimate:
    """Wilson's interval, narrowed by as much as the draws lower the variance."""
    games = wins + draws + losses
    if games == 0:
        return Estimate(0.5, 0.0, 1.0)
    share = (wins + draws / 2) / games
    # With two wins and two losses added, so that a run of draws still leaves some doubt.
    padded = games + Z * Z
    centre = (wins + draws / 2 + Z * Z / 2) / padded
    spread = Z * Z * (1 - draws / padded / (4 * centre * (1 - centre))) / games
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)
    low = 0.0 if share == 0 else middle - half
    return Estimate(share, low, 1.0 if share == 1 else middle + half)


def share_of(count: int, games: int) -> Estimate:
    return score_of(count, 0, games - count)


def paired_difference(changes: Iterable[float]) -> Difference:
    """The mean change in score over pairs of games, each change from -1 to 1.

    Half a pair is added at each extreme (after Agresti and Min): a few equal pairs prove little.
    """
    counts = Counter(changes)
    pairs = counts.total()
    mean = sum(change * count for change, count in counts.items()) / pairs
    squares = sum((change - mean) ** 2 * count for change, count in counts.items())
    half = Z * sqrt(squares + 1) / pairs
    return Difference(mean, max(-1.0, mean - half), min(1.0, mean + half))


def differ(one: Estimate, other: Estimate) -> bool:
    """Whether two independent scores are further apart than chance explains (Newcombe)."""
    lower, upper = sorted((one, other), key=float)
    doubt = sqrt((lower.high - lower.value) ** 2 + (upper.value - upper.low) ** 2)
    return upper.value - lower.value > doubt
