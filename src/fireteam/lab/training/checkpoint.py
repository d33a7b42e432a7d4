"""Keeping a training run's progress on disk, so that the same run can go on from it."""

import contextlib
import io
import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fireteam.bots.evaluation.weights_file import DAMAGE, arrays_in
from fireteam.engine.errors import BadFile
from fireteam.files.saving import write_whole
from fireteam.lab.training.learner import Learner

_PARTS = ("weights", "gradient_means", "square_means", "averaged")

_log = logging.getLogger("fireteam.lab")


@dataclass
class TrainingState:
    """A learner, with the tasks, games and positions that it has learned from."""

    learner: Learner
    tasks: int = 0
    games: int = 0
    positions: int = 0


class Checkpoint:
    """One run's file, or with no path, nothing. Recent samples are not kept, only the learner."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def read(self, names: list[str]) -> TrainingState | None:
        """The state that an earlier try left, for a network with these arrays."""
        if self._path is None or not self._path.is_file():
            return None
        try:
            arrays = arrays_in(self._path.read_bytes())
            updates, *counts = map(int, arrays["counts"])
            parts = {part: {name: arrays[f"{part}.{name}"] for name in names} for part in _PARTS}
        except DAMAGE:
            _log.warning("Saved progress was not used, as %s is damaged.", self._path)
            return None
        return TrainingState(Learner(**parts, updates=updates), *counts)

    def write(self, state: TrainingState) -> None:
        if self._path is None:
            return
        learner, file = state.learner, io.BytesIO()
        arrays = {
            f"{part}.{name}": each for part in _PARTS for name, each in vars(learner)[part].items()
        }
        counts = [learner.updates, state.tasks, state.games, state.positions]
        np.savez(file, allow_pickle=False, counts=counts, **arrays)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, file.getvalue())
        except (OSError, BadFile) as error:
            _log.warning("Progress is not being saved: %s", error)
            self._path = None

    def clear(self) -> None:
        if self._path is not None:
            with contextlib.suppress(OSError):
                self._path.unlink()
