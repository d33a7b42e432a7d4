"""The forms that every result takes: text, JSON, a page and CSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from fireteam.engine.events import Json
from fireteam.lab.inputs import check_not_input

_FORMULA = ("=", "+", "-", "@")


class Document:
    """`print` it for a table. `resumed` counts the games that an interrupted run had played.

    `inputs` are the files that the run read, which saving replaces only with `force=True`.
    """

    resumed = 0
    inputs: frozenset[Path] = frozenset()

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
        return "".join(self._csv_lines())

    def save_csv(self, path: str | PathLike[str], *, force: bool = False) -> None:
        self._write(path, self._csv_lines(), force)

    def save_report(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Write one HTML page that needs no other file and no network."""
        self._write(path, [self.html()], force)

    def _csv_lines(self) -> Iterator[str]:
        # writerow returns what write does, so each line passes through without being kept.
        writer = csv.writer(SimpleNamespace(write=str))
        for number, row in enumerate(self.rows()):
            if number == 0:
                yield writer.writerow(map(_inert, row))
            yield writer.writerow(map(_inert, row.values()))

    def _write(self, path: str | PathLike[str], parts: Iterable[str], force: bool) -> None:
        from fireteam.files.saving import write_whole

        if not force:
            check_not_input(path, self.inputs)
        write_whole(path, (part.encode(errors="replace") for part in parts))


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
