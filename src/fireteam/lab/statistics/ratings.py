"""Elo ratings fitted to every pairing at once, by Bradley and Terry's model."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import log

import numpy as np

from fireteam.lab.statistics.estimates import Z

MEAN = 1500
_ELO = 400 / log(10)
_ROUNDS = 200

ByPair = Mapping[tuple[int, int], float]


@dataclass(frozen=True, repr=False)
class Rating:
    """On Elo's scale, where 400 more means odds of ten to one. The bots' mean is 1,500."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.0f} ({self.low:.0f} to {self.high:.0f})"

    def __repr__(self) -> str:
        return f"<{self}>"


def ratings_from(bots: int, points: ByPair, unscored: ByPair | None = None) -> list[Rating]:
    """`points[a, b]` is what bot a scored against bot b, a draw being half to each.

    `unscored[a, b]`, the same as `unscored[b, a]`, counts their other games. A bot's interval
    runs from its losing all of those to its winning them.
    """
    ratings = _fitted(bots, points)
    for bot, rating in enumerate(ratings):
        won = {pair: games for pair, games in (unscored or {}).items() if pair[0] == bot and games}
        if won:
            lost = {(b, a): games for (a, b), games in won.items()}
            worst, best = (
                _fitted(bots, {pair: points[pair] + more.get(pair, 0) for pair in points})[bot]
                for more in (lost, won)
            )
            low, high = min(rating.low, worst.low), max(rating.high, best.high)
            ratings[bot] = Rating(rating.value, low, high)
    return ratings


def _fitted(bots: int, points: ByPair) -> list[Rating]:
    """Each pairing gets one extra draw, so that a clean sweep still has a finite rating."""
    scored = np.zeros((bots, bots))
    for pair, amount in points.items():
        scored[pair] = amount + 0.5
    games = scored + scored.T
    strength = np.zeros(bots)
    for _ in range(_ROUNDS):
        expected = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        weights = games * expected * (1 - expected)
        # The pseudo-inverse holds the mean at zero, as only differences can be measured.
        covariance = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, 1e-10, hermitian=True)
        step = covariance @ (scored - games * expected).sum(axis=1)
        strength += step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    values, margins = MEAN + _ELO * strength, Z * _ELO * np.sqrt(np.diag(covariance))
    return [
        Rating(value, value - margin, value + margin)
        for value, margin in zip(values.tolist(), margins.tolist(), strict=True)
    ]
