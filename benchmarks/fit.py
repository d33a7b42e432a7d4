"""Fit a game's evaluation from self-play, and show its calibration on games held out of the fit.

    python benchmarks/fit.py strike-teams --games 6000

It rewrites the game's evaluation.toml in this checkout; with --check it only measures the weights
that are there. The same arguments give the same weights.
"""

import argparse
import tomllib
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from fireteam.bots.evaluation.logistic import WEIGHTS_FILE
from fireteam.engine.game import throw
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, DRAW
from fireteam.files.packs import built_in_packs, load_pack
from fireteam.files.setups import Setup
from fireteam.files.toml_writing import toml_text
from fireteam.games import RULESETS
from fireteam.games.start_or_load import new_setup

Floats = NDArray[np.float64]
HELD_OUT = 0.25
MID_TURN = 0.1
"""The share of positions inside a turn that are kept, beside every turn's start."""
RIDGE = 1.0


@dataclass
class Dataset:
    """A row for each position: 1 and then its features, the first side's score, and its game."""

    features: Floats
    scores: Floats
    games: NDArray[np.int64]


def in_checkout(ruleset: Ruleset) -> Path:
    """The game's source folder, even when a compiled copy is the one installed."""
    return Path(__file__).parents[1] / "src" / "fireteam" / "games" / ruleset.folder.name


def setups_of(ruleset: Ruleset) -> list[Setup]:
    """Half of the games are the default set-up; the rest share every other pack and map."""
    others = [
        new_setup(ruleset.id, pack, map=name)
        for pack in built_in_packs(ruleset)
        for name in load_pack(ruleset, pack).values.maps
    ]
    return [setup for other in others for setup in (new_setup(ruleset.id), other)]


def self_play(setup: Setup, rng: Random) -> tuple[list[list[float]], float]:
    """One game's rows, and the first side's score.

    Explorers play some turns, since search asks about positions that veterans never reach.
    """
    tactics = setup.ruleset.tactics
    position = setup.opening.copy()
    veteran = script = tactics.veteran(rng)
    rows = []
    turn = 0
    while (waiting := position.waiting()) is not None:
        starting = position.turns() != turn
        if starting:
            turn = position.turns()
            script = tactics.explorer(rng) if rng.random() < 0.2 else veteran
        if turn and (starting or rng.random() < MID_TURN):
            rows.append([1.0, *tactics.features(position)])
        if waiting == DICE:
            position.apply(throw(position.dice_due(), rng), None)
        else:
            position.apply(script.choose(position, waiting), None)
    winner = position.winner()
    return rows, 0.5 if winner == DRAW else float(winner == setup.ruleset.sides[0])


def dataset_of(setups: list[Setup], games: range, label: str) -> Dataset:
    played = [self_play(setups[game % len(setups)], Random(game)) for game in track(games, label)]
    lengths = [len(rows) for rows, _ in played]
    return Dataset(
        np.array([row for rows, _ in played for row in rows]),
        np.repeat([score for _, score in played], lengths),
        np.repeat(np.arange(len(played)), lengths),
    )


def chances(features: Floats, weights: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(features @ weights, -30, 30)))


def fitted(dataset: Dataset) -> Floats:
    """Ridge logistic regression, by Newton's method."""
    features = dataset.features
    weights = np.zeros(features.shape[1])
    ridge = RIDGE * np.eye(len(weights))
    for _ in range(50):
        chance = chances(features, weights)
        slope = features.T @ (chance - dataset.scores) + ridge @ weights
        curvature = (features.T * (chance * (1 - chance))) @ features + ridge
        step = np.linalg.solve(curvature, slope)
        weights -= step
        if np.abs(step).max() < 1e-7:
            break
    return weights.round(5)


def calibration(dataset: Dataset, weights: Floats) -> str:
    """A table of what was predicted against what happened, in Markdown."""
    chance = chances(dataset.features, weights)
    bands = np.minimum((chance * 10).astype(int), 9)
    lines = ["| Predicted | Positions | Mean prediction | Actual score |", "|---|---|---|---|"]
    gap = 0.0
    for band in np.unique(bands):
        inside = bands == band
        predicted, actual = chance[inside].mean(), dataset.scores[inside].mean()
        # Positions of one game share its result, so the interval counts games.
        by_game = np.bincount(dataset.games[inside], dataset.scores[inside] - actual)
        margin = 1.96 * np.sqrt((by_game**2).sum()) / inside.sum()
        gap += abs(predicted - actual) * inside.mean()
        lines.append(
            f"| {band * 10} to {band * 10 + 10}% | {inside.sum():,} | {predicted:.1%} "
            f"| {actual:.1%} ± {margin * 100:.1f} |"
        )
    brier = ((chance - dataset.scores) ** 2).mean()
    summary = (
        f"Mean gap {gap * 100:.1f} points. "
        f"Brier score {brier:.3f}, against {dataset.scores.var():.3f} for a constant guess."
    )
    return "\n".join([*lines, "", summary])


def write(path: Path, ruleset: Ruleset, weights: Floats, games: int) -> None:
    named = dict(zip(ruleset.tactics.feature_names(), weights[1:].tolist(), strict=True))
    comment = (
        f"# Written by: python benchmarks/fit.py {ruleset.id} --games {games}\n"
        f"# The log-odds that the side {ruleset.sides[0]!r} wins.\n"
    )
    table = toml_text({"bias": float(weights[0]), "weights": named})
    path.write_text(comment + table, encoding="utf-8")


def read(path: Path, ruleset: Ruleset) -> Floats:
    stored = tomllib.loads(path.read_text(encoding="utf-8"))
    names = ruleset.tactics.feature_names()
    return np.array([stored["bias"], *(stored["weights"][name] for name in names)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RULESETS)
    parser.add_argument("--games", type=int, default=4000, help="a quarter are held out")
    parser.add_argument("--check", action="store_true", help="measure the stored weights")
    arguments = parser.parse_args()
    if arguments.games < 20:
        parser.error("--games must be at least 20")
    ruleset = RULESETS[arguments.game]
    path = in_checkout(ruleset) / WEIGHTS_FILE
    setups = setups_of(ruleset)
    split = round(arguments.games * (1 - HELD_OUT))
    if not arguments.check:
        weights = fitted(dataset_of(setups, range(split), "Games to fit"))
        write(path, ruleset, weights, arguments.games)
    held_out = dataset_of(setups, range(split, arguments.games), "Games held out")
    print(calibration(held_out, read(path, ruleset)))


if __name__ == "__main__":
    main()
