"""Keeping a run's tallies on disk, so that the same run can go on after an interruption."""

import contextlib
import logging
import time
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter

import fireteam
from fireteam.bots.spec import BotSpec
from fireteam.engine.errors import BadFile
from fireteam.files.saving import write_whole
from fireteam.lab.matches.game_folder import GameFolder
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import Tally

_EVERY_SECONDS = 1.0
_SHARE_OF_TIME = 0.02
_KEPT_SECONDS = 30 * 24 * 3600
_SUFFIX = ".fireteam-run"

_log = logging.getLogger("fireteam.lab")


class Checkpoints:
    """A file for each match of one run. No two runs share a file, even for the same match.

    A file's name has three digests: of what was asked for, of the packs, bots and source code that
    those names stand for, and of the match. `matches` hold every pack and bot of the run, and
    `request` its other arguments.

    They are a convenience: one that cannot be read or written costs time, and never the run.
    """

    def __init__(self, folder: Path, matches: Sequence[Match], request: object) -> None:
        self._folder = folder
        self._request = _digest(request, [_names(match) for match in matches])
        self._matches = matches
        self._resumes = True
        self._opened: list[str] = []
        self._due = time.monotonic() + _EVERY_SECONDS

    @cached_property
    def _run(self) -> str:
        """It reads all of Fireteam's source, so a short run with no saved progress skips it."""
        return f"{self._request}-{_digest(_source(), [_content(each) for each in self._matches])}"

    def _latest_path(self) -> Path:
        return self._folder / f"{self._run}-{self._opened[-1]}{_SUFFIX}"

    def begin(self, resume: bool) -> None:
        """Warn if an earlier try at this run left progress that will not be used."""
        self._resumes = resume
        if not self._files(self._request):
            return
        saved = self._files(self._run)
        if saved and not resume:
            # All at once, or resuming this try would take its later matches from that one.
            for path in saved:
                with contextlib.suppress(OSError):
                    path.unlink()
            _warn_unused(
                "a module or data that your bot loads may have changed since. "
                "To go on after an interruption, add --resume"
            )
        elif not saved:
            _warn_unused("a pack, a bot or Fireteam has changed since")

    def open(self, match: Match, games: int, save: GameFolder | None) -> Tally:
        """The tally that an earlier try at this match left, or an empty one."""
        self._opened.append(_digest(_names(match), _content(match), games))
        if not (self._resumes and self._files(self._request)):
            return Tally()
        try:
            tally = _read_tally(self._latest_path())
        except OSError:
            return Tally()
        except ValueError:
            _warn_unused("its file is damaged")
            return Tally()
        if save is not None and not save.holds(len(tally), tally.checksum):
            _warn_unused(f"the games that it saved in {save.path} have changed since")
            return Tally()
        return tally

    def is_repeat(self) -> bool:
        """Whether this run has opened its latest match before, as in comparing equal packs."""
        return self._opened[-1] in self._opened[:-1]

    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def write(self, tally: Tally) -> None:
        """Keep the tally of the match that was opened last."""
        began = time.monotonic()
        with contextlib.suppress(OSError, BadFile):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._latest_path(), _lines_of(tally))
        now = time.monotonic()
        self._due = now + max(_EVERY_SECONDS, (now - began) / _SHARE_OF_TIME)

    def clear(self) -> None:
        """Drop the files of every try at this run, and of runs that nobody came back to."""
        expired = time.time() - _KEPT_SECONDS
        with contextlib.suppress(OSError):
            for path in self._files(""):
                if path.name.startswith(self._request) or path.stat().st_mtime < expired:
                    path.unlink()

    def _files(self, prefix: str) -> list[Path]:
        try:
            return list(self._folder.glob(f"{prefix}*{_SUFFIX}"))
        except OSError:
            return []


def _warn_unused(reason: str) -> None:
    _log.warning("Saved progress was not used, as %s.", reason)


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:20]


def _names(match: Match) -> object:
    setups = [(each.setup.pack.name, each.setup.keys) for each in match.cached_setups]
    bots = [bot.name for bot in match.bots]
    return setups, bots, match.seed, match.swap, match.details, match.deadline


def _content(match: Match) -> str:
    return _digest(match.setup().pack.flattened(), [_code(bot) for bot in match.bots])


def _code(bot: BotSpec) -> object:
    code = version("open_spiel") if bot.kind == "mcts" else bot.user_code
    return bot.kind, bot.budget, code, bot.weights and sha256(bot.weights[0]).hexdigest()


def _lines_of(tally: Tally) -> Iterator[bytes]:
    """A line for each chunk of rows, so that they are never in memory twice; then the rest."""
    for chunk in tally.compressed:
        yield b64encode(chunk) + b"\n"
    yield _tally_adapter().dump_json(replace(tally, compressed=[]))


def _read_tally(path: Path) -> Tally:
    """The tally that `_lines_of` wrote; or `ValueError`."""
    chunks, last = [], b""
    with path.open("rb") as file:
        for last in file:
            if last.endswith(b"\n"):
                chunks.append(b64decode(last))
    return replace(_tally_adapter().validate_json(last), compressed=chunks)


@cache
def _tally_adapter() -> TypeAdapter[Tally]:
    return TypeAdapter(Tally)


@cache
def _source() -> str:
    """A digest that changes when the rules, the bots or their weights do, between releases too."""
    digest = sha256()
    for part in ("engine", "files", "games", "bots", "lab", "learning"):
        for path in sorted((Path(fireteam.__file__).parent / part).rglob("*")):
            if path.suffix in (".py", ".toml", ".npz"):
                digest.update(path.read_bytes())
    return digest.hexdigest()
