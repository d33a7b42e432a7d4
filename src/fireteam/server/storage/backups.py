"""Copying a data folder while a server may be writing to it, and checking the copy."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from fireteam.engine.errors import FireteamError
from fireteam.files.saving import sync, sync_folder
from fireteam.server.storage import integrity
from fireteam.server.storage.database import DATABASE_FILE, read_only
from fireteam.server.storage.recovery import copy_bytes, recover

DAMAGED_FILE = "damaged.db"
_FOLDERS = ("packs", "drafts", "terminal")
_SCRATCH = ".fireteam-"


@dataclass(frozen=True)
class Backup:
    games: int
    """How many games it holds. Each has been checked."""
    campaigns: int
    damage: list[str]
    """What is wrong with the data folder, a line for each finding."""


def back_up(data: Path, target: Path) -> Backup:
    """Make `target` a data folder with everything that is intact, or fail and leave it alone.

    A database that is damaged is also kept in it as it was found, under another name.
    """
    try:
        if not (data / DATABASE_FILE).is_file():
            raise FireteamError(f"{data} holds no games; give the server's folder with --data.")
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise FireteamError(f"{target} already exists; name a new folder for the backup.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=_SCRATCH, dir=target.parent) as scratch:
            copy = Path(scratch, "copy")
            copy.mkdir(mode=0o700)
            games, campaigns, found = _copy_database(data / DATABASE_FILE, copy, Path(scratch))
            for name in _FOLDERS:
                found += _copy_folder(data / name, copy / name)
            _sync_tree(copy)
            copy.replace(target)
        sync_folder(target.parent)
    except (OSError, sqlite3.Error) as error:
        raise FireteamError(f"No backup was made: {error}") from None
    return Backup(games, campaigns, found)


def _copy_database(source: Path, folder: Path, scratch: Path) -> tuple[int, int, list[str]]:
    copy, kept = folder / DATABASE_FILE, folder / DAMAGED_FILE
    _copy_pages(source, copy)
    found = integrity.find_damage(copy)
    if found:
        for suffix in "", "-wal", "-shm":
            with suppress(FileNotFoundError):
                Path(f"{copy}{suffix}").rename(f"{kept}{suffix}")
        found = list(dict.fromkeys([*found, *recover(kept, copy, scratch)]))
        if remaining := integrity.find_damage(copy):
            raise sqlite3.DatabaseError(remaining[0])
    with closing(sqlite3.connect(copy)) as db:
        return len(integrity.game_numbers(db)), len(integrity.campaign_ids(db)), found


def _copy_pages(source: Path, target: Path) -> None:
    try:
        with closing(read_only(source)) as live, closing(sqlite3.connect(target)) as copy:
            copy.execute("PRAGMA synchronous = OFF")  # The whole backup is synced at its end.
            live.backup(copy)
    except sqlite3.Error as error:
        if not integrity.is_corruption(error):
            raise
        copy_bytes(source, target)


def _copy_folder(source: Path, target: Path) -> list[str]:
    """Copy it, except for backups inside it. Returns a line for each file that failed."""

    def backups(folder: str, names: list[str]) -> list[str]:
        return [
            name
            for name in names
            if name.startswith(_SCRATCH) or os.path.lexists(Path(folder, name, DATABASE_FILE))
        ]

    try:
        if source.is_dir():
            shutil.copytree(source, target, ignore=backups)
    except shutil.Error as error:
        return [f"{file} could not be copied: {cause}" for file, _, cause in error.args[0]]
    return []


def _sync_tree(folder: Path) -> None:
    for path in [*folder.rglob("*"), folder]:
        if path.is_dir():
            sync_folder(path)
        else:
            # Windows syncs only a file that is open for writing.
            with path.open("r+b" if os.access(path, os.W_OK) else "rb") as stream:
                sync(stream.fileno())
