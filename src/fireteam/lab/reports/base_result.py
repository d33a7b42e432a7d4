"""The base class of every result, which can be had as text, JSON, an HTML page or CSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from fireteam.engine.events import Json
from fireteam.files.saving import write_whole
from fireteam.lab.input_files import check_not_input

_FORMULA = ("=", "+", "-", "@")


class BaseResult:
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

    def _render(self, template: str, **values: object) -> str:
        from fireteam.lab.reports.pages import render_page

        return render_page(template, **values)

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
                yield writer.writerow(map(_not_a_formula, row))
            yield writer.writerow(map(_not_a_formula, row.values()))

    def _write(self, path: str | PathLike[str], parts: Iterable[str], force: bool) -> None:
        if not force:
            check_not_input(path, self.inputs)
        write_whole(path, (part.encode(errors="replace") for part in parts))


def _not_a_formula(cell: object) -> object:
    if isinstance(cell, str) and (cell.lstrip().startswith(_FORMULA) or cell[:1] in ("\t", "\r")):
        return f"'{cell}"
    return cell


def text_table(table: Sequence[Sequence[str]], alignments: str) -> str:
    """Rows as indented text. `alignments` has a `<` or `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(
        "".join(
            f"  {cell:{align}{width}}"
            for cell, align, width in zip(row, alignments, widths, strict=True)
        ).rstrip()
        for row in table
    )
