"""Tune the Strike Teams veteran's weights by self-play, and rewrite tactics/weights.toml.

    python benchmarks/strike_weights.py --rounds 20

In each game both sides scale every weight at random. Regressing results on those scalings gives
the slope of every weight at once, and each round takes a step up it.
"""

import argparse
from random import Random

import numpy as np
import tomlrt
from fit import Floats, in_checkout, setups_of
from rich.progress import track

from fireteam.files.setups import Setup
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.games.strike_teams.tactics.script import GreedyScript
from fireteam.games.strike_teams.tactics.strike_tactics import SEED_BITS
from fireteam.games.strike_teams.tactics.weights import FILE, TUNED_WEIGHTS, Weights

SPREAD = 0.4
STEP_SIZE = 4.0


def weights_at(logarithms: Floats) -> Weights:
    return Weights(dict(zip(TUNED_WEIGHTS, np.exp(logarithms).tolist(), strict=True)).__getitem__)


def result(setup: Setup, weights: list[Weights], rng: Random) -> float:
    """The Heroes' margin, through tanh so that winning matters more than the size of the win."""
    scripts = [GreedyScript(each, rng.getrandbits(SEED_BITS)) for each in weights]
    position = setup.opening.copy()
    assert isinstance(position, StrikeState)
    while (side := position.waiting()) is not None:
        position.apply(scripts[position.deciding_side()].choose(position, side), None)
    heroes, mastermind = score_now(position)
    return float(np.tanh((heroes - mastermind) / 2.5))


def slopes(setups: list[Setup], centre: Floats, games: int, seed: int) -> Floats:
    rng = Random(seed)
    draws = np.random.default_rng(seed).standard_normal((games, 2, len(centre)))
    which = np.arange(games) % len(setups)
    results = np.array(
        [
            result(setups[index], [weights_at(centre + SPREAD * side) for side in draw], rng)
            for index, draw in zip(which, draws, strict=True)
        ]
    )
    results -= (np.bincount(which, results) / np.bincount(which))[which]
    return (draws[:, 0] - draws[:, 1]).T @ results / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    arguments = parser.parse_args()
    setups = setups_of(RULESET)
    centre = np.log(list(TUNED_WEIGHTS.values()))
    for seed in track(range(arguments.rounds), "Tuning"):
        slope = slopes(setups, centre, arguments.games, seed)
        centre += np.clip(STEP_SIZE * slope * (1 - 0.7 * seed / arguments.rounds), -0.3, 0.3)
    path = in_checkout(RULESET) / "tactics" / FILE
    document = tomlrt.loads(path.read_text(encoding="utf-8"))
    for name, weight in zip(TUNED_WEIGHTS, np.exp(centre), strict=True):
        document[name] = float(f"{weight:.2g}")
    path.write_text(tomlrt.dumps(document), encoding="utf-8")


if __name__ == "__main__":
    main()
