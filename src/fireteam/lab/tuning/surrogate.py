"""Choosing what to try next, from a Gaussian process over the log-odds of the score.

Games are slow to play, and the parameters are few and mostly whole numbers. That suits a surrogate
model better than an evolution strategy, as it learns each parameter's effect from every trial.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fireteam.lab.tuning.parameters import Number, Parameter

Point = tuple[Number, ...]
"""A value for each parameter."""
Shares = Mapping[Point, tuple[float, int]]
"""For each point tried, a share and the number of games that it is a share of."""
Observations = Mapping[Point, tuple[float, float]]
"""For each point tried, a figure on the model's scale, and its variance."""
Array = NDArray[np.float64]

_MAX_POINTS = 8000
_MIN_CHANCE = 0.03
# The logarithm of a game's length moves about a third as far as the log-odds of its score.
_LENGTH_SCALE = 3.0
_normal_cdf = np.vectorize(lambda z: math.erfc(-z / math.sqrt(2)) / 2, otypes=[float])


class Constraint(NamedTuple):
    """A figure beside the score, which must stay from `low` to `high` on the model's scale."""

    observed: Observations
    low: float
    high: float


def share_constraint(shares: Shares, most: float) -> Constraint | None:
    """None while no trial has broken it."""
    if all(share <= most for share, _ in shares.values()):
        return None
    return Constraint(_as_log_odds(shares), -math.inf, _log_odds(most))


def length_constraint(
    lengths: Mapping[Point, tuple[float, int]], least: float, most: float
) -> Constraint | None:
    """`lengths` has each trial's mean turns and its games. None while no trial has broken it."""
    if all(least <= turns <= most for turns, _ in lengths.values()):
        return None

    def scaled(turns: float) -> float:
        return _LENGTH_SCALE * math.log1p(turns)

    observed = {point: (scaled(turns), 1 / games) for point, (turns, games) in lengths.items()}
    return Constraint(observed, scaled(least), scaled(most))


def change_of(parameters: Sequence[Parameter], point: Point) -> float:
    """The sum of the distances moved, each as a share of its range."""
    return round(
        sum(abs(parameter.offset(v)) for parameter, v in zip(parameters, point, strict=True)), 9
    )


def nearest_point(parameters: Sequence[Parameter]) -> Point:
    return tuple(
        min(parameter.levels, key=lambda value: abs(parameter.offset(value)))
        for parameter in parameters
    )


class SurrogateModel:
    """The points that may be tried, and which of them is the most promising."""

    def __init__(self, parameters: Sequence[Parameter], low: float, high: float) -> None:
        self._parameters = parameters
        self._band = _log_odds(low), _log_odds(high)
        self._points = _points_of(parameters)
        self._offsets = self._offsets_of(self._points)
        self._changes = np.array([change_of(parameters, point) for point in self._points])

    def next_point(
        self,
        scores: Shares,
        tried_points: set[Point],
        change_to_beat: float | None,
        constraints: Sequence[Constraint | None] = (),
    ) -> Point | None:
        """The point most likely to be in the band, weighted by how little it changes.

        `scores` has each trial's score and games. Given a `change_to_beat`, it is None once no
        smaller change has a fair chance. Points that are likely to break a constraint are avoided.
        """
        mean, deviation = self._predicted(_as_log_odds(scores))
        low, high = ((edge - mean) / deviation for edge in self._band)
        playable = np.ones(len(self._points))
        for constraint in filter(None, constraints):
            playable *= self._chance_of_keeping(constraint)
        chance = playable * (_normal_cdf(high) - _normal_cdf(low))
        allowed = np.array([point not in tried_points for point in self._points])
        if change_to_beat is None:
            # Where nothing is likely to reach the band, head for what comes closest.
            merit = chance / (0.25 + self._changes) + 1e-9 * playable / (1 + np.abs(low + high))
        else:
            allowed &= (self._changes < change_to_beat) & (chance >= _MIN_CHANCE)
            merit = chance * (change_to_beat - self._changes)
        if not allowed.any():
            return None
        return self._points[int(np.argmax(np.where(allowed, merit, -1.0)))]

    def _chance_of_keeping(self, constraint: Constraint) -> Array:
        mean, deviation = self._predicted(constraint.observed)
        low, high = ((edge - mean) / deviation for edge in (constraint.low, constraint.high))
        chance: Array = _normal_cdf(high) - _normal_cdf(low)
        return chance

    def _predicted(self, observations: Observations) -> tuple[Array, Array]:
        tried = self._offsets_of(list(observations))
        observed, variances = np.array(list(observations.values())).T
        noise = np.diag(variances)
        inverse = np.linalg.inv(_kernel(tried[:, None], tried[None, :]) + noise)
        between = _kernel(self._offsets[:, None], tried[None, :])
        mean = observed[0] + between @ inverse @ (observed - observed[0])
        explained = np.sum(between @ inverse * between, axis=1)
        return mean, np.sqrt(np.maximum(_kernel(self._offsets, self._offsets) - explained, 1e-6))

    def _offsets_of(self, points: Sequence[Point]) -> Array:
        return np.array([list(map(Parameter.offset, self._parameters, point)) for point in points])


def _kernel(one: Array, other: Array) -> Array:
    """A linear and a smooth term for each parameter, and one for their interactions.

    Each point also gets a little variance of its own, since a threshold can make the score jump.
    """
    squared_distances = (one - other) ** 2
    linear = 9.0 * np.sum(one * other, axis=-1)
    smooth = 0.5 * np.sum(np.exp(-squared_distances / 0.18), axis=-1)
    interactions = 0.3 * np.exp(-np.sum(squared_distances, axis=-1) / 0.32)
    kernel: Array = (
        1.0 + linear + smooth + interactions + 0.02 * (np.sum(squared_distances, axis=-1) == 0)
    )
    return kernel


def _as_log_odds(shares: Shares) -> Observations:
    observations = {}
    for point, (measured, games) in shares.items():
        share = (measured * games + 1) / (games + 2)
        # A trial without a single scored game has next to no weight.
        observations[point] = _log_odds(share), 1 / (max(games, 1e-3) * share * (1 - share))
    return observations


def _log_odds(share: float) -> float:
    share = min(0.9999, max(0.0001, share))
    return math.log(share / (1 - share))


def _points_of(parameters: Sequence[Parameter]) -> list[Point]:
    """Every point; or, if they are too many, each change to one parameter and a random sample."""
    if math.prod(len(parameter.levels) for parameter in parameters) <= _MAX_POINTS:
        return list(product(*(parameter.levels for parameter in parameters)))
    nearest, rng = nearest_point(parameters), Random(0)
    points = [
        (*nearest[:n], value, *nearest[n + 1 :])
        for n, parameter in enumerate(parameters)
        for value in parameter.levels
    ]
    while len(points) < _MAX_POINTS:
        share = rng.random()
        drawn = zip(
            (rng.choice(parameter.levels) for parameter in parameters), nearest, strict=True
        )
        points.append(tuple(new if rng.random() < share else old for new, old in drawn))
    return list(dict.fromkeys(points))
