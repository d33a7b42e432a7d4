"""Rebuilding a database's first page, which holds its schema and the page where each table starts.

The first format's tables start on the same pages in every database. A later one starts wherever
there was room when the database was upgraded, so it is found by the types of its rows' values.
The layout of pages is at https://www.sqlite.org/fileformat2.html#b_tree_pages.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from fireteam.server.storage import integrity

# Where SQLite's header holds the number of pages. With 0 there, it measures the file.
_PAGE_COUNT = slice(28, 32)
_INTERIOR, _LEAF = 5, 13
_DEEPEST = 20
_KINDS = {"INTEGER": "number", "REAL": "number", "TEXT": "text", "BLOB": "blob"}


def rebuild(path: Path) -> list[str]:
    """Overwrite the file's first page. Returns a line for each table whose start is in doubt.

    A table that is not found is left out, so reading it fails. Indexes cannot be used.
    """
    with closing(integrity.empty_database(":memory:", 1)) as first:
        fixed = _starts(first)
    doubts = []
    with closing(integrity.empty_database(":memory:")) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        pages = _Pages(path, size)
        empty = sorted(pages.empty - set(fixed.values()))
        later = {table: page for table, page in _starts(db).items() if table not in fixed}
        kinds = {table: _column_kinds(db, table) for table in later}
        db.execute("PRAGMA writable_schema = ON")
        for table, usual in later.items():
            found = pages.roots(kinds[table])
            if usual in found:
                found = [usual]
            if len(found) > 1:
                doubts.append(f"The table of {table} may be incomplete or out of date.")
            root = found[0] if found else empty.pop() if empty else None
            db.execute("UPDATE sqlite_master SET rootpage = ? WHERE name = ?", (root, table))
            query = "DELETE FROM sqlite_master WHERE tbl_name = ? AND (name != tbl_name OR ?)"
            db.execute(query, (table, root is None))
        db.commit()
        page = bytearray(db.serialize()[:size])
    page[_PAGE_COUNT] = bytes(4)
    with path.open("r+b") as stream:
        stream.write(page)
    return doubts


def _starts(db: sqlite3.Connection) -> dict[str, int]:
    return dict(db.execute("SELECT name, rootpage FROM sqlite_master WHERE type = 'table'"))


def _column_kinds(db: sqlite3.Connection, table: str) -> list[str]:
    return [_KINDS[kind] for _, _, kind, *_ in db.execute(f"PRAGMA table_info({table})")]


class _Pages:
    """The file's pages that belong to tables, or did before they were freed, by number."""

    def __init__(self, path: Path, size: int) -> None:
        self.empty: set[int] = set()
        self._children: dict[int, list[int]] = {}
        self._first_rows: dict[int, list[str | None]] = {}
        with path.open("rb") as stream:
            stream.seek(size)
            for number, page in enumerate(iter(lambda: stream.read(size), b""), 2):
                with suppress(IndexError):
                    self._add(number, page)

    def _add(self, number: int, page: bytes) -> None:
        def read(at: int, length: int) -> int:
            return int.from_bytes(page[at : at + length], "big")

        cells = read(3, 2)
        if page[0] == _INTERIOR and 2 * cells < len(page):
            starts = [*(read(12 + 2 * cell, 2) for cell in range(cells)), 8]
            self._children[number] = [read(start, 4) for start in starts]
        elif page[0] == _LEAF and cells:
            self._first_rows[number] = _value_kinds(page, read(8, 2))
        elif page[0] == _LEAF:
            self.empty.add(number)

    def roots(self, kinds: list[str]) -> list[int]:
        """The pages that may start a table with such columns, those with most children first."""
        own = {page for page in (*self._children, *self._first_rows) if self._fits(page, kinds)}
        tops = own - {child for page in own for child in self._children.get(page, ())}
        return sorted(tops, key=lambda page: (-len(self._children.get(page, ())), page))

    def _fits(self, page: int, kinds: list[str]) -> bool:
        for _ in range(_DEEPEST):
            if page not in self._children:
                break
            page = self._children[page][0]
        row = self._first_rows.get(page, [])
        return len(row) == len(kinds) and all(
            found in (None, kind) for found, kind in zip(row, kinds, strict=True)
        )


def _value_kinds(page: bytes, cell: int) -> list[str | None]:
    """Of the row in a leaf's cell, with None for a null."""
    _, after_length = _varint(page, cell)
    _, record = _varint(page, after_length)
    header_size, at = _varint(page, record)
    kinds: list[str | None] = []
    while at < record + header_size:
        code, at = _varint(page, at)
        kinds.append(None if code == 0 else "number" if code < 12 else ("blob", "text")[code % 2])
    return kinds


def _varint(page: bytes, start: int) -> tuple[int, int]:
    """The number that starts there, and where it ends."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | page[at] & 0x7F
        if page[at] < 0x80:
            return value, at + 1
    return value << 8 | page[start + 8], start + 9
