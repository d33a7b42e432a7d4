"""The forms that every result takes: text, JSON, a page and CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any

from fireteam.kernel.events import Json

_FORMULA = ("=", "+", "-", "@")


class Document:
    """`print` it for a table. `resumed` counts the games that an interrupted run had played."""

    resumed = 0

    def rows(self) -> Iterator[Json]:
        raise NotImplementedError

    def to_json(self) -> Json:
        raise NotImplementedError

    def html(self) -> str:
        raise NotImplementedError

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """What a notebook shows."""
        printer.text(str(self))

    def csv(self) -> str:
        """The rows, with no cell that a spreadsheet would run as a formula."""
        text = io.StringIO()
        writer = csv.writer(text)
        for number, row in enumerate(self.rows()):
            if number == 0:
                writer.writerow(map(_inert, row))
            writer.writerow(map(_inert, row.values()))
        return text.getvalue()

    def save_csv(self, path: str | PathLike[str]) -> None:
        _write(path, self.csv())

    def save_report(self, path: str | PathLike[str]) -> None:
        """Write one HTML page that needs no other file and no network."""
        _write(path, self.html())


def _write(path: str | PathLike[str], text: str) -> None:
    from fireteam.kernel.writing import write_whole

    write_whole(path, text.encode(errors="replace"))


def _inert(cell: object) -> object:
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA) or cell[:1] in ("\t", "\r")):
        return f"'{cell}"
    return cell


def aligned(table: Sequence[Sequence[str]], sides: str) -> str:
    """Rows as indented text. `sides` has a `<` or `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "".join(
            f"  {cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True)
        ).rstrip()
        for row in table
    )
