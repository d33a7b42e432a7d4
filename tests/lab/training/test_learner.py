import numpy as np
import pytest

from fireteam.bots.evaluation.network import activations, weight_shapes
from fireteam.lab.training.learner import Learner, gradients, loss, random_weights
from fireteam.lab.training.self_play import Samples

SHAPES = weight_shapes({"position": ["a", "b"], "ours": ["c", "d", "e"], "theirs": ["c", "d", "e"]})


def samples_with(rows, count, rng):
    """The first output is whether our first column adds up to more than theirs."""
    tables = [
        rng.integers(0, 256, (count, *shape), np.int16) for shape in ((1, 2), (rows, 3), (rows, 3))
    ]
    targets = np.full((count, 3), 0.5, np.float32)
    targets[:, 0] = tables[1][:, :, 0].sum(1) > tables[2][:, :, 0].sum(1)
    return Samples(tables, targets, 1)


@pytest.mark.parametrize("name", SHAPES)
def test_a_gradient_is_the_slope_of_the_cross_entropy(name):
    rng = np.random.default_rng(0)
    # Wider than 64 bits, so that the network rounds nothing.
    weights = {
        key: rng.normal(0, 0.2, shape).astype(np.longdouble) for key, shape in SHAPES.items()
    }
    tables = [rng.random(shape).astype(np.longdouble) for shape in ((8, 2), (16, 3), (24, 3))]
    targets, direction = rng.random((8, 3)), rng.normal(size=SHAPES[name])

    def cross_entropy(distance):
        outputs = activations({**weights, name: weights[name] + distance * direction}, tables)[-1]
        return ((np.logaddexp(0, outputs) - targets * outputs) * [1, 2, 0.5]).sum() / 8

    slope = (cross_entropy(1e-7) - cross_entropy(-1e-7)) / 2e-7
    computed = (gradients(weights, tables, targets)[name] * direction).sum()
    assert float(computed) == pytest.approx(float(slope), rel=1e-4)


def test_what_is_learned_on_some_numbers_of_rows_carries_over_to_another():
    rng = np.random.default_rng(0)
    learner, unseen = Learner.starting_from(random_weights(SHAPES, rng)), samples_with(3, 500, rng)
    before = loss(learner.averaged, unseen)
    learner.fit([samples_with(2, 2000, rng), samples_with(4, 2000, rng)], 60_000, 5e-3, rng)
    assert loss(learner.network().weights, unseen) < before / 4
