"""Showing how far long work has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal. Anywhere else, a line on standard error now and then."""
    if not sys.stderr.isatty():
        yield _ProgressLines(unit)
        return
    from rich import console, progress

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn(unit),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(unit, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


class _ProgressLines:
    _EVERY_SECONDS = 10

    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._last = time.monotonic()

    def __call__(self, done: int, total: int) -> None:
        if time.monotonic() - self._last >= self._EVERY_SECONDS:
            self._last = time.monotonic()
            typer.echo(f"{done:,} of {total:,} {self._unit}", err=True)
