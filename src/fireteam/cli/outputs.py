"""The check that every command makes, before its work, on the files that it will write.

Without `--force`, an output may replace only an empty file or an earlier output of its own kind,
and never one of the command's inputs.
"""

import contextlib
import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from fireteam.cli.output_kinds import HARD_TO_REMAKE, OutputKind, is_own_output
from fireteam.engine.errors import BadFile, FireteamError, refuse_file
from fireteam.files.saving import check_writable, is_stream

Force = Annotated[bool, typer.Option("--force", help="Overwrite existing files of any kind.")]

USE_FORCE = "choose another name, or add --force to replace it"


def check_outputs(
    outputs: Iterable[tuple[Path | None, OutputKind]],
    inputs: Iterable[Path] = (),
    *,
    force: bool = False,
    games_in: tuple[Path | None, int] = (None, 0),
) -> None:
    """Raise `BadFile` unless every output can be written without a loss. None is skipped.

    `games_in` is a folder, which need not exist yet, and how many numbered games go into it.
    """
    files = [(path, kind) for path, kind in outputs if path is not None]
    folder, games = games_in
    try:
        for path, _ in files:
            check_writable(path)
        if folder is not None:
            files += _numbered_games(folder, games, [path for path, _ in files])
        input_identities = {_identity(path) for path in inputs}
        output_identities: set[object] = set()
        for path, kind in files:
            if is_stream(path):
                continue
            identity = _identity(path)
            if identity in output_identities:
                raise _named_twice(path)
            output_identities.add(identity)
            if path.exists() and not force:
                _check_replaceable(path, kind, identity in input_identities)
    except OSError as error:
        raise refuse_file(str(error.filename), "", str(error.strerror).lower()) from None


def pack_files(*sources: str | Path | None) -> frozenset[Path]:
    """The files that these packs are read from, with those that they extend."""
    from fireteam.files import packs

    return frozenset(path for each in sources if each for path in packs.pack_files(each))


def bot_files(*lists: str | None) -> Iterator[Path]:
    """The code and weights of the bots in lists such as `veteran@mine.npz,mine.py:Mine`."""
    from fireteam.bots.spec import bot_named
    from fireteam.lab.input_files import files_read

    for name in ",".join(filter(None, lists)).split(","):
        # The command itself says what is wrong with a name.
        with contextlib.suppress(FireteamError):
            yield from files_read([], [bot_named(name)])


def _check_replaceable(path: Path, kind: OutputKind, is_input: bool) -> None:
    if is_input:
        raise refuse_file(str(path), "", f"this command reads it; {USE_FORCE}")
    if path.stat().st_size and not is_own_output(path, kind):
        other = "" if kind in HARD_TO_REMAKE else f", and is not {kind.value} as Fireteam wrote it"
        raise refuse_file(str(path), "", f"it exists already{other}; {USE_FORCE}")


def _numbered_games(folder: Path, games: int, others: list[Path]) -> list[tuple[Path, OutputKind]]:
    """The files that the games would go into which exist already, or are another output too."""
    from fireteam.lab.matches.game_folder import is_game_of_run

    if _identity(folder) in map(_identity, others):
        raise _named_twice(folder)
    if not folder.is_dir():
        return []
    names = {path.name for path in folder.iterdir()}
    names |= {Path(os.path.realpath(path)).name for path in others}
    paths = sorted({folder / name for name in map(str.lower, names) if is_game_of_run(name, games)})
    for path in paths:
        check_writable(path)
    return [(path, OutputKind.GAME) for path in paths]


def _named_twice(path: Path) -> BadFile:
    return refuse_file(str(path), "", "two outputs have this name; give each its own")


def _identity(path: Path) -> object:
    """The same for every spelling of a file's name and every link to it."""
    if path.exists():
        status = path.stat()
        return status.st_dev, status.st_ino
    # On macOS and Windows, names that differ only in case or accent encoding are one file.
    return unicodedata.normalize("NFC", os.path.realpath(path)).casefold()
