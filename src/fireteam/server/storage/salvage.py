"""Making a sound database from the games that a damaged one still holds whole."""

import shutil
import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from fireteam.server.storage import damage

_BATCH = 256
_LAST_ROWID = 2**63 - 1
# Where SQLite's header holds the number of pages. With 0 there, it measures the file.
_PAGE_COUNT = slice(28, 32)


def salvage(source: Path, target: Path, scratch: Path) -> list[str]:
    """Write `target`, and return a line for each thing that had to be left out of it."""
    old, version = _opened(source, scratch / source.name)
    with closing(old), closing(damage.empty_database(target, version)) as new:
        # A trigger would overwrite the values that each game's moves are checked against.
        triggers = new.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
        restore = [(name, sql) for name, sql in triggers]
        for name, _ in restore:
            new.execute(f"DROP TRIGGER {name}")
        losses = [
            f"Part of the table of {table} cannot be read."
            for table in damage.tables_of(new)
            if not _copy_table(old, new, table)
        ]
        query = (
            "SELECT count(DISTINCT game) FROM moves WHERE game NOT IN (SELECT number FROM games)"
        )
        if nameless := new.execute(query).fetchone()[0]:
            losses.append(f"Games that have lost their ids and seats: {nameless:,}.")
        for number, line in list(damage.in_games(new)):
            new.execute("DELETE FROM games WHERE number = ?", (number,))
            losses.append(line)
        while orphans := new.execute("PRAGMA foreign_key_check").fetchall():
            for table, rowid, *_ in orphans:
                new.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
        for _, sql in restore:
            new.execute(sql)
        new.commit()
    return losses


def copy_bytes(source: Path, target: Path) -> None:
    """Copy a database that SQLite may not open, with the log of its latest changes."""
    shutil.copyfile(source, target)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{source}-wal", f"{target}-wal")


def _opened(source: Path, copy: Path) -> tuple[sqlite3.Connection, int | None]:
    """The database and its format. If its schema is damaged, a copy with a new first page.

    That page holds the schema, and where each table starts, which is the same in every database.
    """
    db = sqlite3.connect(source)
    with suppress(*damage.READ_ERRORS):
        if version := damage.format_of(db):
            return db, version
    db.close()
    with closing(damage.empty_database(":memory:")) as model:
        page = bytearray(model.serialize()[: model.execute("PRAGMA page_size").fetchone()[0]])
    page[_PAGE_COUNT] = bytes(4)
    copy_bytes(source, copy)
    with copy.open("r+b") as stream:
        stream.write(page)
    return sqlite3.connect(copy), None


def _copy_table(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> bool:
    """Copy the rows that can be read, and say whether that was all of them."""
    columns = [column[1] for column in new.execute(f"PRAGMA table_info({table})")]
    select = f"SELECT rowid, {', '.join(columns)} FROM {table} NOT INDEXED"
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
    whole = True
    for row in _rows(old, select):
        try:
            whole &= row is not None and new.execute(insert, row[1:]).rowcount == 1
        except sqlite3.IntegrityError:
            whole = False
    mistyped = new.execute(f"DELETE FROM {table} WHERE {damage.mistyped(new, table)}").rowcount
    return whole and not mistyped


def _rows(db: sqlite3.Connection, select: str) -> Iterator[Any]:
    """The rows in order, with None in place of each stretch that cannot be read."""

    def read(start: int, count: int = 1) -> list[Any] | None:
        with suppress(*damage.READ_ERRORS, MemoryError):
            query = f"{select} WHERE rowid >= ? ORDER BY rowid LIMIT {count}"
            rows = db.execute(query, (start,)).fetchall()
            rowids = [start - 1, *(row[0] for row in rows)]
            return rows if rowids == sorted(set(rowids)) else None
        return None

    start, count = 0, _BATCH
    while start < _LAST_ROWID and (rows := read(start, count)) != []:
        if rows is not None:
            yield from rows
            start, count = rows[-1][0] + 1, min(2 * count, _BATCH)
        elif count > 1:
            count = 1
        else:
            yield None
            # Leap ever further until a row can be read, then search back for the first that can.
            leap = 1
            while start + leap < _LAST_ROWID and read(start + leap) is None:
                leap *= 2
            beyond = range(start + 1, min(start + leap, _LAST_ROWID))
            start += 1 + bisect_left(beyond, True, key=lambda rowid: read(rowid) is not None)
