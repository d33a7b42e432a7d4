"""Copying a data folder while a server may be writing to it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fireteam.kernel.errors import FireteamError
from fireteam.server.database import DATABASE_FILE
from fireteam.workshop.shelf import Shelf


def back_up(data: Path, target: Path) -> int:
    """Make `target` a whole copy of one moment, or leave it alone. Returns the number of games."""
    if not (data / DATABASE_FILE).is_file():
        raise FireteamError(f"{data} holds no games; give the server's folder with --data.")
    try:
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise FireteamError(f"{target} already exists; name a new folder for the backup.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".fireteam-", dir=target.parent) as scratch:
            copy = Path(scratch, "copy")
            copy.mkdir(mode=0o700)
            games = _copy_database(data / DATABASE_FILE, copy / DATABASE_FILE)
            if (packs := Shelf(data).folder).is_dir():
                shutil.copytree(packs, Shelf(copy).folder)
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise FireteamError(f"No backup was made: {error}") from None
    return games


def _copy_database(source: Path, target: Path) -> int:
    with (
        closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        live.backup(copy)
        games: int = copy.execute("SELECT count(*) FROM games").fetchone()[0]
        return games
