"""A training run: workers play generations of games, and the learner fits the network to them."""

import tomllib
from collections import deque
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

import fireteam
from fireteam.bots.evaluation.network import Network, weight_shapes
from fireteam.bots.evaluation.weights_file import built_in_network, parse_weights, weights_bytes
from fireteam.bots.levels import VETERAN, skill_of
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.bots.workers.protocol import Progress, cores
from fireteam.engine.events import Json
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.ruleset import Ruleset
from fireteam.files.saving import check_writable, write_whole
from fireteam.files.toml_reading import read_bytes
from fireteam.games import ruleset_named
from fireteam.games.start_or_load import PackSource
from fireteam.lab.matches.executors import DaskExecutor, Executor, LocalExecutor, result_of
from fireteam.lab.matches.settings import check_count
from fireteam.lab.random_packs import every_setup
from fireteam.lab.training.checkpoint import Checkpoint, TrainingState
from fireteam.lab.training.learner import Learner, loss, random_weights
from fireteam.lab.training.self_play import Exploration, Samples, Task, play_task

POSITIONS_FOR_A_PACK = 1_000_000
MAX_POSITIONS = 10**10

# A short run has smaller generations, so that it has at least this many.
MIN_GENERATIONS = 20
# The learner draws from so many of the latest positions.
WINDOW = 300_000
FIRST_RATE, LAST_RATE, RATE_WHEN_TRAINED = 2e-3, 1e-4, 1e-3
# An untrained network would wander, so at first it leans on immediate gain.
GREEDY_POSITIONS = 150_000
NOISE, RANDOM_SHARE = 0.04, 0.03


class _Settings(NamedTuple):
    """A game's `training.toml`, which says what each means."""

    positions: int
    task_positions: int
    generation_tasks: int
    uses: int
    decay: float


@cache
def _settings_of(ruleset: Ruleset) -> _Settings:
    return _Settings(**tomllib.loads((ruleset.folder / "training.toml").read_text("utf-8")))


@dataclass(frozen=True)
class Training:
    """A finished run. `losses` has each generation's error on games that it had not yet seen."""

    ruleset: Ruleset
    network: Network = field(repr=False)
    record: Json
    losses: list[float] = field(repr=False)
    resumed: int

    def save(self, path: str | PathLike[str]) -> None:
        """Write the weights. A failed save leaves an older file whole."""
        write_whole(path, weights_bytes(self.ruleset, self.network, self.record))


def train(
    game: str,
    out: str | PathLike[str],
    positions: int | None = None,
    *,
    pack: PackSource | None = None,
    start: str | PathLike[str] | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    resume: str | PathLike[str] | None = None,
    progress: Progress | None = None,
) -> Training:
    """Learn weights from that many positions of self-play, and write them to `out`.

    It plays on random packs, starting from nothing. Given a `pack`, it plays on that, starting from
    the built-in weights. `start` names other weights to start from. `resume` is a folder in which
    to keep progress.
    """
    ruleset = ruleset_named(game)
    if positions is None:
        positions = _settings_of(ruleset).positions if pack is None else POSITIONS_FOR_A_PACK
    check_count("positions", positions, 1, MAX_POSITIONS)
    check_count("seed", seed, -(10**30), 10**30)
    if workers is not None:
        check_count("workers", workers, 1, 256)
    check_writable(Path(out))
    setups = [] if pack is None else every_setup(ruleset, pack)
    first = built_in_network(ruleset, setups[0].opening) if setups else None
    if start is not None:
        first = parse_weights(ruleset, read_bytes(Path(start)), str(start))
    run = _Run(ruleset, [CachedSetup(setup) for setup in setups], first, positions, seed)
    identity = run.identity([setup.pack.flattened() for setup in setups[:1]])
    checkpoint = Checkpoint(None if resume is None else Path(resume) / f"{identity}.training")
    state = checkpoint.read(list(run.shapes)) or run.first_state()
    resumed = state.positions
    executor = (
        LocalExecutor(workers or cores(), False) if cluster is None else DaskExecutor(cluster)
    )
    try:
        # The workers have the other cores.
        with threadpool_limits(1):
            losses = run.finish(state, executor, checkpoint, progress)
    finally:
        executor.close()
    record = {
        "fireteam": fireteam.__version__,
        "pack": setups[0].pack.name if setups else None,
        "from_nothing": first is None,
        "seed": seed,
        "games": state.games,
        "positions": state.positions,
    }
    training = Training(ruleset, state.learner.network(), record, losses, resumed)
    training.save(out)
    checkpoint.clear()
    return training


@dataclass(frozen=True)
class _Run:
    """What a run is asked to do. With no `setups`, each task draws a pack of its own."""

    ruleset: Ruleset
    setups: list[CachedSetup[GameSetup]]
    first: Network | None
    positions: int
    seed: int

    @property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        return weight_shapes(self.ruleset.tactics.input_names())

    def identity(self, packs: list[Json]) -> str:
        inputs = self.ruleset.tactics.input_names()
        digest = sha256(repr((self.ruleset.id, inputs, packs, self.positions, self.seed)).encode())
        for each in self.first.weights.values() if self.first else ():
            digest.update(each.tobytes())
        return digest.hexdigest()[:20]

    def first_state(self) -> TrainingState:
        rng = np.random.default_rng(abs(self.seed))
        weights = self.first.weights if self.first else random_weights(self.shapes, rng)
        return TrainingState(Learner.starting_from(weights))

    def finish(
        self,
        state: TrainingState,
        executor: Executor,
        checkpoint: Checkpoint,
        progress: Progress | None,
    ) -> list[float]:
        """Play and learn until there have been enough positions. Returns the losses."""
        window: deque[Samples] = deque()
        losses, uses = [], _settings_of(self.ruleset).uses
        playing = self._submit_generation(state, executor, state.tasks)
        while state.positions < self.positions:
            while True:
                if progress is not None:
                    progress(state.positions, self.positions)
                executor.capacity()  # It raises if a cluster has been lost.
                if not wait(playing, timeout=0.5).not_done:
                    break
            fresh = [result_of(future) for future in playing]
            count = sum(map(len, fresh))
            state.tasks += len(fresh)
            state.games += sum(samples.games for samples in fresh)
            state.positions += count
            # The next games are played while these are learned from.
            if state.positions < self.positions:
                playing = self._submit_generation(state, executor, state.tasks)
            learner = state.learner
            losses.append(sum(loss(learner.averaged, each) * len(each) for each in fresh) / count)
            window += fresh
            kept = sum(map(len, window))
            while kept > min(WINDOW, count + state.positions // 3):
                kept -= len(window.popleft())
            rng = np.random.default_rng([abs(self.seed), state.tasks])
            learner.fit(window, uses * count, self._rate(state.positions), rng)
            checkpoint.write(state)
        return losses

    def _rate(self, done: int) -> float:
        first = FIRST_RATE if self.first is None else RATE_WHEN_TRAINED
        return LAST_RATE + (first - LAST_RATE) * max(0.0, 1 - done / self.positions)

    def _submit_generation(
        self, state: TrainingState, executor: Executor, first_task: int
    ) -> list[Future[Samples]]:
        greed = skill_of(self.ruleset, VETERAN).greed
        if self.first is None:
            greed = max(greed, 1 - state.positions / GREEDY_POSITIONS)
        settings = _settings_of(self.ruleset)
        exploration = Exploration(NOISE, RANDOM_SHARE, greed, settings.decay)
        network = state.learner.network()
        share = self.positions // MIN_GENERATIONS
        size = min(settings.task_positions, max(1, share))
        count = min(max(settings.generation_tasks, 2 * executor.capacity()), max(1, share // size))
        futures = []
        for number in range(first_task, first_task + count):
            setup = self.setups[number % len(self.setups)] if self.setups else None
            seed = f"training {self.seed}/{number}"
            task = Task(fireteam.__version__, self.ruleset, network, setup, seed, size, exploration)
            futures.append(executor.submit(play_task, task))
        return futures
