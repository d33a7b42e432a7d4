"""Saving a game that is played in the terminal, without losing what a file already holds."""

import contextlib
import re
from collections.abc import Iterable
from datetime import datetime
from itertools import count
from pathlib import Path

import tomlkit

from fireteam.cli.file_kinds import Kind
from fireteam.cli.outputs import USE_FORCE, check_outputs, pack_files
from fireteam.engine import limits
from fireteam.engine.errors import BadFile, refuse_file
from fireteam.engine.game import Game
from fireteam.files.saving import write_whole
from fireteam.files.toml_reading import decode, parse_toml, read_bytes
from fireteam.files.toml_scanning import masked

_STEPS = re.compile(r"^[ \t]*steps[ \t]*=\s*\[([^\]]*)\]", re.IGNORECASE | re.MULTILINE)


class GameSaver:
    """`inputs` are the command's packs and bots, and `resumed` is the game file that it opened."""

    def __init__(self, inputs: Iterable[Path], resumed: Path | None = None) -> None:
        self._inputs = list(inputs)
        self._saved_game: Path | None = None
        if resumed is None or not resumed.is_file():
            return
        self._inputs.append(resumed)
        self._opened = self._on_disk = _text_of(resumed)
        self._tables = parse_toml(self._opened, str(resumed), limits.GAME_FILE_BYTES)
        # Fireteam puts the pack into every game that it saves. Any other file is hand-written.
        if "content" not in self._tables:
            self._inputs += pack_files(resumed.parent / self._tables.get("pack", ""))
        elif _STEPS.search(masked(self._opened)):
            self._saved_game = resumed

    def save(self, game: Game, path: Path, force: bool) -> None:
        """The saved game that was resumed gains the new steps, and keeps all else that it holds."""
        if not self._is_saved_game(path):
            check_outputs([(path, Kind.GAME)], self._inputs, force=force)
            game.save(path)
            return
        if not force and _text_of(path) != self._on_disk:
            raise refuse_file(str(path), "", f"it has changed since it was opened; {USE_FORCE}")
        added = game.steps[len(self._tables["steps"]) :]
        text = _with_steps(self._opened, [str(step) for step in added])
        write_whole(path, text)
        self._on_disk = text

    def _is_saved_game(self, path: Path) -> bool:
        with contextlib.suppress(OSError, ValueError):
            return self._saved_game is not None and path.samefile(self._saved_game)
        return False


def save_as_new(game: Game, folder: Path) -> Path:
    """Save under a name that no file in the folder has, or raise `BadFile`."""
    stem = f"{game.ruleset.id}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in map(folder.joinpath, names) if _claimed(path))
    except OSError as error:
        cause = str(error.strerror).lower()
        raise refuse_file(str(folder), "", f"cannot be written: {cause}") from None
    try:
        game.save(path)
    except BadFile:
        path.unlink()
        raise
    return path


def _claimed(path: Path) -> bool:
    """Make an empty file, unless the name is taken."""
    with contextlib.suppress(FileExistsError):
        path.touch(exist_ok=False)
        return True
    return False


def _text_of(path: Path) -> str:
    return decode(read_bytes(path, limits.GAME_FILE_BYTES), str(path))


def _with_steps(text: str, steps: list[str]) -> str:
    """A game file's text, with these steps after its own."""
    found = _STEPS.search(masked(text))
    assert found is not None
    if not steps:
        return text
    start, end = found.span(1)
    items = found[1].rstrip("# \t\n")
    last = start + len(items)
    comma = "," if items and not items.endswith(",") else ""
    lines = "".join(f"    {tomlkit.string(step).as_string()},\n" for step in steps)
    return f"{text[:last]}{comma}{text[last:end].rstrip()}\n{lines}{text[end:]}"
