"""Scores and differences with their 95% intervals, and their rounding. A draw is half a win."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import ClassVar

Z = 1.959964
"""The normal distribution's 97.5th percentile."""
_PER_MILLE = 1000


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured share, from 0 to 1, and its 95% interval."""

    value: float
    low: float
    high: float
    is_measured: ClassVar[bool] = True

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __float__(self) -> float:
        return self.value

    def __str__(self) -> str:
        return f"{percent(self.value)} ({percent(self.low)} to {percent(self.high)})"

    def __repr__(self) -> str:
        return f"<{self}>"


class Difference(Estimate):
    """One share less another, which is written in percentage points."""

    def __str__(self) -> str:
        return f"{in_points(self.value)} points ({in_points(self.low)} to {in_points(self.high)})"


class Unmeasured(Estimate):
    """What no game measured: the interval is the whole range, and `value` only its middle."""

    is_measured = False

    def __str__(self) -> str:
        return "not measured"


def score_of(wins: int, draws: int, losses: int, unscored: int = 0, z: float = Z) -> Estimate:
    """The score in the scored games, in an interval that holds whoever had won the others.

    To count those as draws would pull the score toward a half. To ignore them would favour the
    side that avoids a fight when it is losing. The interval reaches `z` standard errors each way.
    """
    if wins + draws + losses == 0:
        return Unmeasured(0.5, 0.0, 1.0)
    return Estimate(
        _wilson(wins, draws, losses, z).value,
        _wilson(wins, draws, losses + unscored, z).low,
        _wilson(wins + unscored, draws, losses, z).high,
    )


def _wilson(wins: int, draws: int, losses: int, z: float) -> Estimate:
    """Wilson's interval, narrowed by as much as the draws lower the variance."""
    games = wins + draws + losses
    share = (wins + draws / 2) / games
    # With two wins and two losses added, so that a run of draws still gets a wide interval.
    padded = games + z * z
    centre = (wins + draws / 2 + z * z / 2) / padded
    spread = z * z * (1 - draws / padded / (4 * centre * (1 - centre))) / games
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)
    low = 0.0 if share == 0 else middle - half
    return Estimate(share, low, 1.0 if share == 1 else middle + half)


def share_of(count: int, games: int, z: float = Z) -> Estimate:
    return score_of(count, 0, games - count, z=z)


def paired_difference(changes: Iterable[float], z: float = Z, weight: float = 1.0) -> Difference:
    """The mean change in score over pairs of games, each change from -1 to 1.

    Half a pair is added at each extreme (after Agresti and Min): a few equal pairs prove little.
    Each pair counts as `weight` of an independent one.
    """
    counts = Counter(changes)
    pairs = counts.total()
    mean = sum(change * count for change, count in counts.items()) / pairs
    squares = sum((change - mean) ** 2 * count for change, count in counts.items())
    half = z * sqrt(weight * squares + 1) / (weight * pairs)
    return Difference(mean, max(-1.0, mean - half), min(1.0, mean + half))


def differ(one: Estimate, other: Estimate) -> bool:
    """Whether two independent scores are further apart than chance explains (Newcombe)."""
    lower, upper = sorted((one, other), key=float)
    margin = sqrt((lower.high - lower.value) ** 2 + (upper.value - upper.low) ** 2)
    return upper.value - lower.value > margin


def rounded(share: float) -> float:
    """To a tenth of a percent, and to 0 or 1 only if it is exactly that.

    Every share that is shown is rounded here, so that it reads the same everywhere. A tie goes to
    the even digit, so that two sides' scores still add up to 100%.
    """
    steps = _per_mille(share)
    return (min(max(steps, 1), _PER_MILLE - 1) if 0 < share < 1 else steps) / _PER_MILLE


def percent(share: float) -> str:
    return f"{rounded(share):.1%}"


def in_points(difference: float) -> str:
    """A difference of shares in percentage points, with its sign."""
    return f"{_per_mille(difference) / 10:+.1f}"


def _per_mille(share: float) -> int:
    # Through decimal text, as the nearest float to a tie such as 0.9625 is a little off it.
    return round(Fraction(f"{share:.12f}") * _PER_MILLE)
