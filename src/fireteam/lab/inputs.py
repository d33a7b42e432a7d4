"""The files that a run reads, which nothing that it writes may replace unless forced."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from fireteam.bots.spec import BotSpec
from fireteam.bots.user_bots import BotFile
from fireteam.engine import limits
from fireteam.engine.errors import BadFile, refuse_file
from fireteam.files.packs import Pack
from fireteam.files.toml_reading import parse_toml, read_bytes
from fireteam.games.starting import PackSource


def files_read(packs: Iterable[PackSource], bots: Iterable[BotSpec | None]) -> frozenset[Path]:
    """The packs' files, those that they extend, and the bots' files."""
    files = {Path(bot.own.path) for bot in bots if bot and isinstance(bot.own, BotFile)}
    for pack in packs:
        if not isinstance(pack, Pack):
            files.update(_pack_and_parents(pack))
    return frozenset(files)


def _pack_and_parents(source: str | os.PathLike[str]) -> Iterator[Path]:
    folder = Path()
    with suppress(BadFile, OSError):
        for _ in range(limits.EXTENDS + 1):
            if not (path := folder / str(source).strip().replace("\\", "/")).is_file():
                return
            yield path.resolve()
            folder, source = path.parent, parse_toml(read_bytes(path), "").get("extends", "")


def check_not_input(path: str | os.PathLike[str], inputs: Iterable[Path]) -> None:
    for file in inputs:
        with suppress(OSError, ValueError):
            if file.samefile(path):
                message = "this run reads it; choose another name, or pass force=True to replace it"
                raise refuse_file(str(path), "", message)
