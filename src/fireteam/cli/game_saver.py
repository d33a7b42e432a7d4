"""Saving a game that is played in the terminal, without losing what a file already holds."""

import contextlib
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

import tomlrt

from fireteam.cli.output_kinds import OutputKind
from fireteam.cli.outputs import USE_FORCE, check_outputs, pack_files
from fireteam.engine import limits
from fireteam.engine.errors import BadFile, refuse_file
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized
from fireteam.engine.steps import Step
from fireteam.files.saving import write_whole
from fireteam.files.toml_reading import decode, parse_toml, read_bytes


class GameSaver:
    """`inputs` are the command's packs and bots, and `resumed` is the game file that it opened."""

    def __init__(self, inputs: Iterable[Path], resumed: Path | None = None) -> None:
        self._inputs = list(inputs)
        self._saved_game: Path | None = None
        if resumed is None or not resumed.is_file():
            return
        self._inputs.append(resumed)
        self._original_text = self._last_text = _read_text(resumed)
        self._tables = parse_toml(self._original_text, str(resumed), limits.GAME_FILE_BYTES)
        # Fireteam puts the pack into every game that it saves. Any other file is hand-written.
        if "content" not in self._tables:
            self._inputs += pack_files(resumed.parent / self._tables.get("pack", ""))
        else:
            self._saved_game = resumed

    def save(self, game: Game, path: Path, force: bool) -> None:
        """Write the game file. The file that was resumed only gains steps, and keeps the rest."""
        if not self._is_saved_game(path):
            check_outputs([(path, OutputKind.GAME)], self._inputs, force=force)
            game.save(path)
            return
        if not force and _read_text(path) != self._last_text:
            raise refuse_file(str(path), "", f"it has changed since it was opened; {USE_FORCE}")
        text = _with_steps(self._original_text, game.steps[len(self._tables.get("steps", ())) :])
        write_whole(path, text)
        self._last_text = text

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
        path = next(path for path in map(folder.joinpath, names) if _create_if_absent(path))
    except OSError as error:
        cause = str(error.strerror).lower()
        raise refuse_file(str(folder), "", f"cannot be written: {cause}") from None
    try:
        game.save(path)
    except BadFile:
        path.unlink()
        raise
    return path


def _create_if_absent(path: Path) -> bool:
    with contextlib.suppress(FileExistsError):
        path.touch(exist_ok=False)
        return True
    return False


def _read_text(path: Path) -> str:
    return decode(read_bytes(path, limits.GAME_FILE_BYTES), str(path))


def _with_steps(text: str, steps: Sequence[Step]) -> str:
    """A game file's text, with these steps after its own."""
    document = tomlrt.loads(text)
    key = next((key for key in document if normalized(key) == "steps"), "steps")
    document.setdefault(key, [])  # A snapshot has none.
    listed = document.array(key)
    if steps and not (listed and listed.multiline):
        listed.set_multiline(multiline=True)
    listed.extend(map(str, steps))
    return tomlrt.dumps(document)
