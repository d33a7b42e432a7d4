"""The network that estimates a game's result from a position's input tables.

Each row of a table, such as one hero's, goes through a layer that all its rows share, and what
comes out is summed. So neither the number of figures nor their order matters. Those sums and the
inputs for the whole position then go through two more layers.

Inputs and weights are whole numbers over a power of two, and are bounded, so that every sum fits
a 64-bit float exactly. It then makes no difference in which order a machine adds them.
"""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]

ROW_UNITS: Final = 32
FIRST_UNITS: Final = 64
SECOND_UNITS: Final = 32
OUTPUTS: Final = 3
"""The log-odds of the three parts of a `Result`."""
WEIGHT_SCALE: Final = 512
"""Every weight is a whole number divided by this."""
MAX_WEIGHT: Final = 4.0
MAX_FIRST_ACTIVATION: Final = 64.0
# Adding this rounds a 64-bit float to a multiple of 1/256.
_ROUNDER: Final = 1.5 * 2.0**52 / 256


def weight_shapes(input_names: dict[str, list[str]]) -> dict[str, tuple[int, ...]]:
    """The name and shape of each array of weights, for a game with these inputs."""
    whole, *others = map(len, input_names.values())
    return {
        **{f"rows_{index}": (columns, ROW_UNITS) for index, columns in enumerate(others, 1)},
        "first": (whole + len(others) * ROW_UNITS, FIRST_UNITS),
        "first_bias": (FIRST_UNITS,),
        "second": (FIRST_UNITS, SECOND_UNITS),
        "second_bias": (SECOND_UNITS,),
        "output": (SECOND_UNITS, OUTPUTS),
        "output_bias": (OUTPUTS,),
    }


def activations(weights: dict[str, Array], tables: Sequence[Array]) -> list[Array]:
    """What comes out of each layer: each table's rows, their sums, two layers, and the outputs.

    A table has all the rows of the first position, then those of the second, and so on.
    """
    count = len(tables[0])
    layers, sums = [], [tables[0]]
    for index in range(1, len(tables)):
        rows = tables[index].dot(weights[f"rows_{index}"])
        np.maximum(rows, 0.0, out=rows)
        layers.append(rows)
        sums.append(np.einsum("prc->pc", rows.reshape(count, -1, ROW_UNITS)))
    joined = np.concatenate(sums, axis=1)
    first = joined.dot(weights["first"])
    first += weights["first_bias"]
    np.maximum(first, 0.0, out=first)
    np.minimum(first, MAX_FIRST_ACTIVATION, out=first)
    # Training works in 32 bits, and has no need to be exact.
    if first.dtype == np.float64:
        first += _ROUNDER
        first -= _ROUNDER
    second = first.dot(weights["second"])
    second += weights["second_bias"]
    np.maximum(second, 0.0, out=second)
    outputs = second.dot(weights["output"])
    outputs += weights["output_bias"]
    return [*layers, joined, first, second, outputs]


def rounded(weights: Array) -> Array:
    """The nearest weights that a network may have."""
    bounded = np.clip(weights.astype(np.float64), -MAX_WEIGHT, MAX_WEIGHT)
    return np.asarray(np.rint(bounded * WEIGHT_SCALE) / WEIGHT_SCALE)


class Network:
    """Weights that `rounded` leaves as they are, by the names of `weight_shapes`."""

    def __init__(self, weights: dict[str, Array]) -> None:
        self.weights: Final = weights

    def log_odds(self, buffers: Sequence[Any], shapes: Sequence[tuple[int, int]]) -> list[float]:
        """Every position's outputs, in one list. Each buffer starts with a table of that shape."""
        tables: list[Array] = [
            np.ndarray(shape, np.float64, buffer)
            for buffer, shape in zip(buffers, shapes, strict=True)
        ]
        outputs: list[float] = activations(self.weights, tables)[-1].ravel().tolist()
        return outputs

    def with_style(self, factors: Sequence[float]) -> "Network":
        """A network that counts each unit of the last hidden layer by its factor."""
        output = rounded(self.weights["output"] * np.array(factors)[:, None])
        return Network({**self.weights, "output": output})
