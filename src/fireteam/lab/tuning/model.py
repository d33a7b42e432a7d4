"""Choosing what to try next, from a Gaussian process over the log-odds of the score.

Games are dear and values are few and whole, which suits a model better than an evolution
strategy: it learns each value's effect from every trial.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random

import numpy as np
from numpy.typing import NDArray

from fireteam.lab.endings import MOST_UNSCORED
from fireteam.lab.tuning.knobs import Knob, Number

Point = tuple[Number, ...]
"""A value for each knob."""
Shares = Mapping[Point, tuple[float, int]]
"""For each point tried, a share and the number of games that it is a share of."""
Array = NDArray[np.float64]

_MOST_POINTS = 8000
_WORTH_TRYING = 0.03
_normal_below = np.vectorize(lambda z: math.erfc(-z / math.sqrt(2)) / 2, otypes=[float])


def change_of(knobs: Sequence[Knob], point: Point) -> float:
    """The sum of the distances moved, each as a share of its range."""
    return round(sum(abs(knob.offset(v)) for knob, v in zip(knobs, point, strict=True)), 9)


def nearest_point(knobs: Sequence[Knob]) -> Point:
    return tuple(min(knob.levels, key=lambda value: abs(knob.offset(value))) for knob in knobs)


class Model:
    """The points that may be tried, and which of them is the most promising."""

    def __init__(self, knobs: Sequence[Knob], low: float, high: float) -> None:
        self._knobs = knobs
        self._band = _log_odds(low), _log_odds(high)
        self._points = _points_of(knobs)
        self._offsets = self._placed(self._points)
        self._changes = np.array([change_of(knobs, point) for point in self._points])

    def next_point(
        self, scores: Shares, closed: set[Point], beat: float | None, unscored: Shares | None = None
    ) -> Point | None:
        """The point most likely to be in the band, weighted by how little it changes.

        `scores` has each trial's score and games. Given a change to `beat`, it is None once no
        smaller change has a fair chance. `unscored` has each trial's share of unscored games,
        and points that are likely to have too many are avoided.
        """
        mean, doubt = self._predicted(scores)
        low, high = ((edge - mean) / doubt for edge in self._band)
        playable = self._chance_of_verdict(unscored or {})
        chance = playable * (_normal_below(high) - _normal_below(low))
        allowed = np.array([point not in closed for point in self._points])
        if beat is None:
            # Where nothing is likely to reach the band, head for what comes closest.
            worth = chance / (0.25 + self._changes) + 1e-9 * playable / (1 + np.abs(low + high))
        else:
            allowed &= (self._changes < beat) & (chance >= _WORTH_TRYING)
            worth = chance * (beat - self._changes)
        if not allowed.any():
            return None
        return self._points[int(np.argmax(np.where(allowed, worth, -1.0)))]

    def _chance_of_verdict(self, unscored: Shares) -> Array:
        if all(share <= MOST_UNSCORED for share, _ in unscored.values()):
            return np.ones(len(self._points))
        mean, doubt = self._predicted(unscored)
        chance: Array = _normal_below((_log_odds(MOST_UNSCORED) - mean) / doubt)
        return chance

    def _predicted(self, scores: Shares) -> tuple[Array, Array]:
        tried = self._placed(list(scores))
        games = np.array([count for _, count in scores.values()])
        shares = (np.array([score for score, _ in scores.values()]) * games + 1) / (games + 2)
        observed = np.log(shares / (1 - shares))
        # A trial without a single scored game has next to no weight.
        noise = np.diag(1 / (np.maximum(games, 1e-3) * shares * (1 - shares)))
        inverse = np.linalg.inv(_kernel(tried[:, None], tried[None, :]) + noise)
        between = _kernel(self._offsets[:, None], tried[None, :])
        mean = observed[0] + between @ inverse @ (observed - observed[0])
        explained = np.sum(between @ inverse * between, axis=1)
        return mean, np.sqrt(np.maximum(_kernel(self._offsets, self._offsets) - explained, 1e-6))

    def _placed(self, points: Sequence[Point]) -> Array:
        return np.array([list(map(Knob.offset, self._knobs, point)) for point in points])


def _kernel(one: Array, other: Array) -> Array:
    """A slope and a bend for each knob, a little interplay, and a jolt where a threshold falls."""
    apart = (one - other) ** 2
    slopes = 9.0 * np.sum(one * other, axis=-1)
    bends = 0.5 * np.sum(np.exp(-apart / 0.18), axis=-1)
    interplay = 0.3 * np.exp(-np.sum(apart, axis=-1) / 0.32)
    kernel: Array = 1.0 + slopes + bends + interplay + 0.02 * (np.sum(apart, axis=-1) == 0)
    return kernel


def _log_odds(share: float) -> float:
    share = min(0.9999, max(0.0001, share))
    return math.log(share / (1 - share))


def _points_of(knobs: Sequence[Knob]) -> list[Point]:
    """Every point; or, if they are too many, each single change and a sample that favours few."""
    if math.prod(len(knob.levels) for knob in knobs) <= _MOST_POINTS:
        return list(product(*(knob.levels for knob in knobs)))
    home, rng = nearest_point(knobs), Random(0)
    points = [
        (*home[:n], value, *home[n + 1 :]) for n, knob in enumerate(knobs) for value in knob.levels
    ]
    while len(points) < _MOST_POINTS:
        share = rng.random()
        drawn = zip((rng.choice(knob.levels) for knob in knobs), home, strict=True)
        points.append(tuple(new if rng.random() < share else old for new, old in drawn))
    return list(dict.fromkeys(points))
