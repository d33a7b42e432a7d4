"""Fitting the network's weights to samples, by Adam on the cross-entropy of each output."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fireteam.bots.evaluation.network import (
    MAX_FIRST_ACTIVATION,
    MAX_WEIGHT,
    ROW_UNITS,
    Array,
    Network,
    activations,
    rounded,
)
from fireteam.engine.input_tables import INPUT_SCALE
from fireteam.lab.training.self_play import Samples

BATCH = 256
_MOMENTUM, _SQUARES_MOMENTUM = 0.9, 0.995
_WEIGHT_DECAY = 0.02
# Games are played with a running mean of the weights, over about this many updates.
_AVERAGED_UPDATES = 200
# A margin varies less than a result does, so its errors count for more.
_OUTPUT_WEIGHTS = np.array([1.0, 2.0, 0.5], np.float32)


@dataclass
class Learner:
    """`weights`, Adam's two running means and the weights' own, each by the array's name."""

    weights: dict[str, Array]
    gradient_means: dict[str, Array]
    square_means: dict[str, Array]
    averaged: dict[str, Array]
    updates: int = 0

    @classmethod
    def starting_from(cls, weights: dict[str, Array]) -> "Learner":
        def times(factor: float) -> dict[str, Array]:
            return {name: (each * factor).astype(np.float32) for name, each in weights.items()}

        return cls(times(1), times(0), times(0), times(1))

    def network(self) -> Network:
        return Network({name: rounded(each) for name, each in self.averaged.items()})

    def fit(
        self, window: Sequence[Samples], count: int, rate: float, rng: np.random.Generator
    ) -> None:
        """Learn from that many samples, drawn from the window at random."""
        tables, targets = _drawn(window, count, rng)
        for start in range(0, len(targets) - BATCH + 1, BATCH):
            batch = slice(start, start + BATCH)
            inputs = as_inputs([table[batch] for table in tables])
            self._update(gradients(self.weights, inputs, targets[batch]), rate)

    def _update(self, slopes: dict[str, Array], rate: float) -> None:
        self.updates += 1
        size = rate * (1 - _SQUARES_MOMENTUM**self.updates) ** 0.5 / (1 - _MOMENTUM**self.updates)
        share = max(1 / _AVERAGED_UPDATES, 4 / (self.updates + 3))
        for name, slope in slopes.items():
            weights, mean = self.weights[name], self.gradient_means[name]
            square, averaged = self.square_means[name], self.averaged[name]
            # The small constants keep unused weights' means from decaying into slow subnormals.
            mean += (1 - _MOMENTUM) * (slope - mean) + 1e-20
            square += (1 - _SQUARES_MOMENTUM) * (slope * slope - square) + 1e-18
            weights *= 1 - rate * _WEIGHT_DECAY
            weights -= size * mean / (np.sqrt(square) + 1e-7)
            np.clip(weights, -MAX_WEIGHT, MAX_WEIGHT, out=weights)
            averaged += share * (weights - averaged)


def random_weights(
    shapes: dict[str, tuple[int, ...]], rng: np.random.Generator
) -> dict[str, Array]:
    """A network that calls every position even."""
    weights: dict[str, Array] = {}
    for name, shape in shapes.items():
        # The rows' outputs are summed, so they start small.
        spread = 0.0 if "bias" in name or name == "output" else 0.4 if "rows" in name else 1.0
        weights[name] = rng.normal(0.0, spread / shape[0] ** 0.5, shape)
    return weights


def as_inputs(tables: Sequence[NDArray[np.int16]]) -> list[Array]:
    """The tables of `Samples`, as `activations` takes them."""
    return [table.reshape(-1, table.shape[2]) * np.float32(1 / INPUT_SCALE) for table in tables]


def loss(weights: dict[str, Array], samples: Samples) -> float:
    """The mean squared error of the network's outputs."""
    chances = _chances(activations(weights, as_inputs(samples.tables))[-1])
    return float(np.mean((chances - samples.targets) ** 2))


def gradients(
    weights: dict[str, Array], tables: Sequence[Array], targets: Array
) -> dict[str, Array]:
    """The slope of the weighted cross-entropy in each weight, by backpropagation."""
    *rows, joined, first, second, outputs = activations(weights, tables)
    count = len(targets)
    at_outputs = (_chances(outputs) - targets) * (_OUTPUT_WEIGHTS / count)
    at_second = at_outputs.dot(weights["output"].T) * (second > 0)
    at_first = at_second.dot(weights["second"].T) * ((first > 0) & (first < MAX_FIRST_ACTIVATION))
    slopes = {}
    for name, inputs, error in (
        ("output", second, at_outputs),
        ("second", first, at_second),
        ("first", joined, at_first),
    ):
        slopes[name] = inputs.T.dot(error)
        slopes[f"{name}_bias"] = error.sum(axis=0)
    at_sums = at_first.dot(weights["first"][tables[0].shape[1] :].T).reshape(count, -1, ROW_UNITS)
    for index, layer in enumerate(rows):
        at_rows = at_sums[:, index, None, :] * (layer.reshape(count, -1, ROW_UNITS) > 0)
        slopes[f"rows_{index + 1}"] = tables[index + 1].T.dot(at_rows.reshape(-1, ROW_UNITS))
    return slopes


def _chances(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * log_odds))


def _drawn(
    window: Sequence[Samples], count: int, rng: np.random.Generator
) -> tuple[list[NDArray[np.int16]], Array]:
    """About that many samples, shuffled, with empty rows added to give them all one shape."""
    share = count / sum(map(len, window))
    picks = [rng.integers(len(each), size=int(share * len(each)) + 1) for each in window]
    order = rng.permutation(sum(map(len, picks)))
    tables = [
        np.zeros((len(order), max(each.shape[1] for each in kind), kind[0].shape[2]), np.int16)
        for kind in zip(*(samples.tables for samples in window), strict=True)
    ]
    targets = np.empty((len(order), window[0].targets.shape[1]), np.float32)
    start = 0
    for samples, picked in zip(window, picks, strict=True):
        places = order[start : start + len(picked)]
        start += len(picked)
        targets[places] = samples.targets[picked]
        for table, source in zip(tables, samples.tables, strict=True):
            table[places, : source.shape[1]] = source[picked]
    return tables, targets
