"""The files that a run reads, which nothing that it writes may replace unless forced."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fireteam.bots.spec import BotSpec
from fireteam.bots.user_bots import BotFile
from fireteam.engine.errors import refuse_file
from fireteam.files.packs import Pack, pack_files
from fireteam.games.start_or_load import PackSource


def files_read(
    packs: Iterable[PackSource | None], bots: Iterable[BotSpec | None]
) -> frozenset[Path]:
    """The packs' files, those that they extend, and the bots' code and weights."""
    files: set[Path] = set()
    for bot in filter(None, bots):
        if isinstance(bot.user_code, BotFile):
            files.add(Path(bot.user_code.path))
        if bot.weights is not None:
            files.add(Path(bot.weights[1]).expanduser().resolve())
    for pack in filter(None, packs):
        if not isinstance(pack, Pack):
            files.update(pack_files(pack))
    return frozenset(files)


def check_not_input(path: str | os.PathLike[str], inputs: Iterable[Path]) -> None:
    for file in inputs:
        with suppress(OSError, ValueError):
            if file.samefile(path):
                message = "this run reads it; choose another name, or pass force=True to replace it"
                raise refuse_file(str(path), "", message)
