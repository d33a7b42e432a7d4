"""Making a new database from the games and campaigns that are still intact in a damaged one."""

import shutil
import sqlite3
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from fireteam.server.storage import first_page, integrity

_BATCH = 256
_LAST_ROWID = 2**63 - 1


def recover(source: Path, target: Path, scratch: Path) -> list[str]:
    """Write `target`, and return a line for each thing that had to be left out of it."""
    old, version, losses = _open_damaged(source, scratch / source.name)
    with closing(old), closing(integrity.empty_database(target, version)) as new:
        # A trigger would overwrite the values that each game's commands are checked against.
        triggers = new.execute("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
        restore = [(name, sql) for name, sql in triggers]
        for name, _ in restore:
            new.execute(f"DROP TRIGGER {name}")
        losses += [
            f"Part of the table of {table} cannot be read."
            for table in integrity.tables_of(new)
            if not _copy_table(old, new, table)
        ]
        query = (
            "SELECT count(DISTINCT game) FROM moves WHERE game NOT IN (SELECT number FROM games)"
        )
        if lost := new.execute(query).fetchone()[0]:
            losses.append(f"Games that have lost their ids and seats: {lost:,}.")
        for number, line in list(integrity.damaged_games(new)):
            new.execute("DELETE FROM games WHERE number = ?", (number,))
            losses.append(line)
        for campaign_id, line in list(integrity.damaged_campaigns(new)):
            new.execute("DELETE FROM campaigns WHERE id = ?", (campaign_id,))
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


def _open_damaged(source: Path, copy: Path) -> tuple[sqlite3.Connection, int | None, list[str]]:
    """The database, its format and any doubts. If its schema is damaged, a copy with a new one."""
    db = sqlite3.connect(source)
    with suppress(*integrity.READ_ERRORS):
        if version := integrity.format_of(db):
            return db, version, []
    db.close()
    copy_bytes(source, copy)
    doubts = first_page.rebuild(copy)
    return sqlite3.connect(copy), None, doubts


def _copy_table(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> bool:
    """Copy the rows that can be read, and say whether that was all of them."""
    columns = [column[1] for column in new.execute(f"PRAGMA table_info({table})")]
    select = f"SELECT rowid, {', '.join(columns)} FROM {table} NOT INDEXED"
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})"
    complete = True
    for row in _rows(old, select):
        try:
            complete &= row is not None and new.execute(insert, row[1:]).rowcount == 1
        except sqlite3.IntegrityError:
            complete = False
    condition = integrity.wrong_type_condition(new, table)
    mistyped = new.execute(f"DELETE FROM {table} WHERE {condition}").rowcount
    return complete and not mistyped


def _rows(db: sqlite3.Connection, select: str) -> Iterator[Any]:
    """The rows in order, with None in place of each range that cannot be read."""

    def read(start: int, count: int = 1) -> list[Any] | None:
        with suppress(*integrity.READ_ERRORS, MemoryError):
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
            # Double the gap until a row can be read, then bisect for the first that can.
            gap = 1
            while start + gap < _LAST_ROWID and read(start + gap) is None:
                gap *= 2
            beyond = range(start + 1, min(start + gap, _LAST_ROWID))
            start += 1 + bisect_left(beyond, True, key=lambda rowid: read(rowid) is not None)
