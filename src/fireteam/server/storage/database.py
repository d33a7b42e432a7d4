"""The SQLite file: its schema, and writes that are on disk when they return."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from fireteam.engine.errors import FireteamError

DATABASE_FILE = "fireteam.db"
MIGRATIONS = Path(__file__).with_name("migrations")
DAMAGED_GAME = "This game is damaged; a backup may have an intact copy."
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
log = logging.getLogger("fireteam")

T = TypeVar("T")
_Write = tuple[Callable[[sqlite3.Connection], Any], asyncio.Future[Any]]


class StorageError(FireteamError):
    """The database could not be read or written. What it already holds is unchanged."""


class DamageError(StorageError):
    """Part of the database's file is not what was written there."""


def error_code(error: Exception) -> int:
    """SQLite's primary code. Python raises an error without one for text that is not UTF-8."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def safe_message(error: Exception) -> str:
    """Its message, without any text that could not be decoded, which may hold secrets."""
    return str(error).partition(" with text ")[0]


def _is_damage(error: Exception) -> bool:
    return isinstance(error, sqlite3.Error) and error_code(error) in DAMAGE_CODES


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS an ordinary sync stops at the drive's cache, which a power cut empties.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def migrate(
    connection: sqlite3.Connection, folder: Path = MIGRATIONS, last: int | None = None
) -> None:
    """Run each numbered script up to `last` that the database lacks, wholly or not at all."""
    scripts = sorted(folder.glob("*.sql"))
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(scripts):
        raise sqlite3.DatabaseError(f"its format, {version}, needs a newer Fireteam")
    for number, script in enumerate(scripts[version:last], version + 1):
        statements = script.read_text(encoding="utf-8")
        with connection:
            connection.executescript(f"BEGIN; {statements}; PRAGMA user_version = {number};")


class ReadConnection:
    """A connection that only reads. Any number of processes may have one."""

    def __init__(self, data: Path) -> None:
        self._reader = read_only(data / DATABASE_FILE)

    def read(self, query: str, *values: object) -> list[Any]:
        return list(self.iterate(query, *values))

    def disconnect(self) -> None:
        self._reader.close()

    def iterate(self, query: str, *values: object) -> Generator[Any, None, None]:
        """The rows one by one. Close it if you stop early."""
        try:
            with closing(self._reader.execute(query, values)) as rows:
                yield from rows
        except sqlite3.Error as error:
            log.error("The database cannot be read: %s", safe_message(error))
            if _is_damage(error):
                raise DamageError(DAMAGED_GAME) from None
            raise StorageError(f"The server cannot read its database: {error}.") from None


class Database(ReadConnection):
    """Group commit: the writes that arrive during one sync share the next.

    Statements run on the event loop, where they only touch the page cache. The commit alone, which
    waits for the disk, goes to a thread: each hand-off there costs a wait for the GIL.
    """

    def __init__(self, data: Path) -> None:
        path = data / DATABASE_FILE
        try:
            if not path.exists():
                path.touch(mode=0o600)
            self._writer = _connect(path)
            migrate(self._writer)
            super().__init__(data)
        except (sqlite3.Error, OSError) as error:
            raise StorageError(
                f"{path} cannot be opened: {error}. Fix that, restore a backup,"
                " or give another folder with --data."
            ) from None
        # Another process that holds the write lock must not stall every game for long.
        self._writer.execute("PRAGMA busy_timeout = 250")
        self._thread = ThreadPoolExecutor(1, "commit")
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self.failing = False

    async def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Make the change durably, or raise `StorageError` having made none of it."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await asyncio.shield(done)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
        self._flushing = None

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            results = [change(self._writer) for change, _ in batch]
            await asyncio.get_running_loop().run_in_executor(self._thread, self._writer.commit)
        except Exception as error:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            # An operational error comes from the disk. Any other may come from one write alone.
            if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
                for write in batch:
                    await self._commit([write])
            else:
                self._fail(batch, error)
            return
        if self.failing:
            log.info("The database can be written again")
        self.failing = False
        for (_, done), result in zip(batch, results, strict=True):
            done.set_result(result)

    def _fail(self, batch: list[_Write], error: Exception) -> None:
        if _is_damage(error):
            log.error("The database is damaged: %s", error)
            for _, done in batch:
                done.set_exception(DamageError(DAMAGED_GAME))
            return
        if not self.failing:
            log.error("The database cannot be written: %s", error)
        self.failing = True
        message = (
            f"The server could not store that ({error}): its disk may be full or read-only."
            " Nothing has changed; try again once its owner has fixed it."
        )
        for _, done in batch:
            done.set_exception(StorageError(message))

    async def close(self) -> None:
        if self._flushing is not None:
            await self._flushing
        self._thread.shutdown()
        self.disconnect()
        self._writer.close()
