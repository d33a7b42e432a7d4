"""Playing games against itself, and turning them into positions with results to learn.

A position's target is its TD(λ) return. Each later position adds what the best candidate was
worth beyond that position's own estimate, so neither lucky dice nor a poor choice made to explore
is counted.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from random import Random

import numpy as np
from numpy.typing import NDArray

import fireteam
from fireteam.bots.evaluation.learned import LearnedEvaluator
from fireteam.bots.evaluation.network import Array, Network
from fireteam.bots.search.player import possible_choice
from fireteam.bots.search.rating import RatedCandidate, Rater, best_of
from fireteam.bots.search.values import final_result
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import throw
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.input_tables import INPUT_SCALE, InputTable
from fireteam.engine.protocols.tactics import Tactics, apply_planned
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State
from fireteam.lab.random_packs import random_setup

MAX_DECISIONS = 1000
"""A game is stopped after so many, since one with no limit on quiet turns may never end."""


@dataclass(frozen=True)
class Exploration:
    """How self-play departs from the best candidate.

    Each game draws a noise of up to `noise` to add to candidates' values. Besides, `random_share`
    of decisions are made at random. `greed` is as in `Skill`, and `decay` is the λ of TD(λ).
    """

    noise: float
    random_share: float
    greed: float
    decay: float


@dataclass(frozen=True)
class Task:
    """Games for one worker to play: on `setup`, or else on a pack drawn from the seed."""

    version: str
    ruleset: Ruleset
    network: Network
    setup: CachedSetup[GameSetup] | None
    seed: str
    decisions: int
    exploration: Exploration


@dataclass(frozen=True)
class Samples:
    """Positions of one set-up. Each table is by position, row and column, times `INPUT_SCALE`."""

    tables: list[NDArray[np.int16]]
    targets: Array
    games: int

    def __len__(self) -> int:
        return len(self.targets)


def play_task(task: Task) -> Samples:
    """Play whole games until there have been the task's number of decisions."""
    if task.version != fireteam.__version__:
        raise FireteamError(
            f"a worker has Fireteam {fireteam.__version__}; install {task.version} everywhere"
        )
    rng, tactics = Random(task.seed), task.ruleset.tactics
    setup = random_setup(task.ruleset, rng) if task.setup is None else task.setup.setup
    evaluator = LearnedEvaluator(tactics, task.network)
    rater = Rater(tactics, evaluator, task.exploration.greed, rng, inf)
    positions: list[State] = []
    targets = []
    while len(positions) < task.decisions:
        decisions = list(_decisions(setup.opening.copy(), rater, task.exploration))
        if not decisions:
            raise FireteamError(
                "this pack's games end before the first turn, so they teach nothing"
            )
        positions += [position for position, _ in decisions]
        targets.append(_returns(decisions, evaluator, task.ruleset, task.exploration.decay))
    tables, views = _described(tactics, positions)
    results = np.concatenate(targets).clip(0.0, 1.0).astype(np.float32)
    is_second = np.array(views) != task.ruleset.sides[0]
    results[is_second, :2] = 1.0 - results[is_second, :2]
    return Samples(tables, results, len(targets))


def _decisions(
    position: State, rater: Rater, exploration: Exploration
) -> Iterator[tuple[State, RatedCandidate]]:
    """Play a game, giving the position and the best candidate of each decision in a turn."""
    rng = rater.rng
    noise = exploration.noise * rng.random()
    for _ in range(MAX_DECISIONS):
        while position.waiting() == DICE:
            position.apply(throw(position.dice_due(), rng), None)
        if (side := position.waiting()) is None:
            return
        rated = rater.rate(position, side, False)
        is_random = rng.random() < exploration.random_share
        _, steps = possible_choice(position, rated, 10.0 if is_random else noise, rng)
        if position.turns() > 0 and not position.is_reaction():
            yield position.copy(), best_of(rated)
        for step in steps:
            apply_planned(position, step)
            interruptions = list(_interruptions(position, rater))
            yield from interruptions
            if interruptions or position.waiting() != side:
                break


def _interruptions(position: State, rater: Rater) -> Iterator[tuple[State, RatedCandidate]]:
    """Play the best answer to each, giving those that are no pass, since a pass changes nothing."""
    while rater.tactics.is_interruption(position):
        rated = rater.rate(position, position.waiting() or "", False)
        best = best_of(rated)
        if best is not rated[0]:
            yield position.copy(), best
        position.apply(best.candidate.steps(position)[0], None)


def _returns(
    decisions: list[tuple[State, RatedCandidate]],
    evaluator: LearnedEvaluator,
    ruleset: Ruleset,
    decay: float,
) -> Array:
    """The target of each decision's position: the parts of a `Result`, for the first side."""
    outcomes: list[State] = []
    chances: list[float] = []
    starts = []
    for _, best in decisions:
        starts.append(len(outcomes))
        candidate = best.candidate
        outcomes += candidate.outcomes if candidate.chances else [best.sure_outcome()]
        chances += candidate.chances or [1.0]
    weighted = _estimates(outcomes, evaluator, ruleset) * np.array(chances)[:, None]
    returns: Array = np.add.reduceat(weighted, starts)
    estimates = _estimates([position for position, _ in decisions], evaluator, ruleset)
    for index in range(len(decisions) - 2, -1, -1):
        returns[index] += decay * (returns[index + 1] - estimates[index + 1])
    return returns


def _estimates(positions: list[State], evaluator: LearnedEvaluator, ruleset: Ruleset) -> Array:
    side = ruleset.sides[0]
    unfinished = [position for position in positions if position.winner() is None]
    estimated = iter(evaluator.results(unfinished, side) if unfinished else [])
    results = [
        next(estimated) if each.winner() is None else final_result(ruleset.tactics, each, side)
        for each in positions
    ]
    return np.array([(result.score, result.margin, result.stall) for result in results])


def _described(
    tactics: Tactics, positions: list[State]
) -> tuple[list[NDArray[np.int16]], list[str]]:
    """The positions' tables, and the side whose view each position is described from."""
    shapes = [
        (len(positions), rows, len(columns))
        for rows, columns in zip(
            tactics.row_counts(positions[0]), tactics.input_names().values(), strict=True
        )
    ]
    tables = [InputTable(count * rows, columns) for count, rows, columns in shapes]
    views = [tactics.describe(position, tables) for position in positions]
    return [
        (np.asarray(table.values).reshape(shape) * INPUT_SCALE).astype(np.int16)
        for table, shape in zip(tables, shapes, strict=True)
    ], views
