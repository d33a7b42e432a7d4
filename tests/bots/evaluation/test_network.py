import math
from fractions import Fraction

import numpy as np
import pytest

from fireteam.bots.evaluation.learned import LearnedEvaluator, logistic
from fireteam.bots.evaluation.network import activations, rounded, weight_shapes
from fireteam.bots.evaluation.weights_file import built_in_network
from fireteam.engine.input_tables import INPUT_SCALE, MAX_INPUT, MAX_ROWS, InputTable
from tests.support import GAMES, PACKS, game_after

as_fractions = np.vectorize(Fraction, otypes=[object])


def exact_outputs(weights, tables):
    """The network in fractions, for one position."""
    weights = {name: as_fractions(each) for name, each in weights.items()}
    whole, *others = map(as_fractions, tables)
    sums = [np.maximum(rows @ weights[f"rows_{n}"], 0).sum(0) for n, rows in enumerate(others, 1)]
    first = np.concatenate([whole[0], *sums]) @ weights["first"] + weights["first_bias"]
    first = np.array([Fraction(round(min(max(each, 0), 64) * 256), 256) for each in first])
    second = np.maximum(first @ weights["second"] + weights["second_bias"], 0)
    return list(second @ weights["output"] + weights["output_bias"])


@pytest.mark.parametrize(("mean", "spread"), [(0.0, 0.03), (0.0, 3.0), (3.9, 0.1)])
@pytest.mark.parametrize("name", GAMES)
def test_no_sum_is_ever_rounded_so_every_machine_agrees(name, mean, spread):
    rng = np.random.default_rng(0)
    names = game_after(name, 0).ruleset.tactics.input_names()
    shapes = weight_shapes(names)
    weights = {key: rounded(rng.normal(mean, spread, shape)) for key, shape in shapes.items()}
    most = int(MAX_INPUT * INPUT_SCALE)
    tables = [
        rng.integers(most - 50 if mean else -most, most, (MAX_ROWS if index else 1, len(columns)))
        / INPUT_SCALE
        for index, columns in enumerate(names.values())
    ]
    assert list(as_fractions(activations(weights, tables)[-1][0])) == exact_outputs(weights, tables)


def test_an_input_is_clipped_and_rounded():
    table = InputTable(1, 4)
    for value in (1 / 3, -1 / 3, 1e9, -1e9):
        table.add(value)
    assert list(table.values) == [85 / 256, -85 / 256, 8.0, -8.0]


def test_the_logistic_function_is_as_close_as_it_says():
    for log_odds in [*np.linspace(-20, 20, 401), 1e9, -1e9]:
        assert logistic(log_odds) == pytest.approx(0.5 + 0.5 * math.tanh(log_odds / 2), abs=2e-4)


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_a_positions_value_does_not_depend_on_its_batch(name, pack):
    games = [game_after(name, steps, pack) for steps in range(12, 24)]
    ruleset = games[0].ruleset
    evaluator = LearnedEvaluator(ruleset.tactics, built_in_network(ruleset))
    positions = [game.position for game in games]
    alone = [evaluator.values([each], ruleset.sides[0])[0] for each in positions]
    assert len(set(alone)) > 1
    assert evaluator.values(positions * 9, ruleset.sides[0]) == alone * 9


@pytest.mark.parametrize(("name", "pack"), PACKS)
def test_the_sides_chances_add_up_and_neither_is_certain(name, pack):
    game = game_after(name, 15, pack)
    evaluator = LearnedEvaluator(game.ruleset.tactics, built_in_network(game.ruleset))
    scores = [evaluator.results([game.position], side)[0].score for side in game.ruleset.sides]
    assert sum(scores) == pytest.approx(1)
    assert 0 < scores[0] < 1
