"""Keeping a run's tallies on disk, so that the same run can go on after an interruption."""

import contextlib
import time
from functools import cache
from hashlib import sha256
from pathlib import Path

from pydantic import TypeAdapter

import fireteam
from fireteam.kernel.errors import BadFile
from fireteam.lab.matches import Match
from fireteam.lab.tallies import Tally

_EVERY_SECONDS = 1.0
_SHARE_OF_TIME = 0.02
_KEPT_SECONDS = 30 * 24 * 3600
_SUFFIX = ".fireteam-run"


class Checkpoints:
    """A file for each match of a run, named after all that decides its games.

    They are a convenience: one that cannot be read or written costs time, and never the run.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: list[Path] = []
        self._due = time.monotonic() + _EVERY_SECONDS

    def open(self, match: Match, *more: object) -> Tally:
        """The tally that an earlier run of this match left, or an empty one."""
        setups = [(parcel.setup.pack.flattened(), parcel.setup.keys) for parcel in match.parcels]
        bots = [(bot.name, bot.own and bot.own.source) for bot in match.bots]
        flags = (match.seed, match.swap, match.details, match.deadline)
        name = sha256(repr((_engine(), setups, bots, flags, more)).encode()).hexdigest()[:32]
        self._paths.append(self._folder / f"{name}{_SUFFIX}")
        try:
            saved = self._paths[-1].read_bytes()
            return _format().validate_json(saved)
        except (OSError, ValueError):
            return Tally()

    def is_repeat(self) -> bool:
        """Whether this run has opened its latest match before, as in comparing equal packs."""
        return self._paths[-1] in self._paths[:-1]

    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def write(self, tally: Tally) -> None:
        """Keep the tally of the match that was opened last."""
        from fireteam.kernel.saving import write_whole

        began = time.monotonic()
        with contextlib.suppress(OSError, BadFile):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._paths[-1], _format().dump_json(tally))
        now = time.monotonic()
        self._due = now + max(_EVERY_SECONDS, (now - began) / _SHARE_OF_TIME)

    def clear(self) -> None:
        """Drop this run's files, and those of runs that nobody came back to."""
        with contextlib.suppress(OSError):
            for path in self._folder.glob(f"*{_SUFFIX}"):
                if path in self._paths or path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    path.unlink()


@cache
def _format() -> TypeAdapter[Tally]:
    return TypeAdapter(Tally)


@cache
def _engine() -> str:
    """A digest that changes when the rules or the bots do, between releases too."""
    digest = sha256()
    for part in ("kernel", "games", "bots", "lab"):
        for path in sorted((Path(fireteam.__file__).parent / part).rglob("*")):
            if path.suffix in (".py", ".toml"):
                digest.update(path.read_bytes())
    return digest.hexdigest()
