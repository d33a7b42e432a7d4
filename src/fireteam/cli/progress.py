"""Long work: showing how far it has come, and going on after an interruption."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

_SECONDS_A_LINE = 10
_INTERRUPTED = 130


@contextmanager
def resumable_work(fresh: bool, how: str = "") -> Iterator[Path | None]:
    """The folder in which to keep progress, or None if `fresh`. An interruption ends the command.

    `how` goes after "Run the same command" in the advice that is then given.
    """
    import logging

    from platformdirs import user_cache_path

    # A lost scheduler is reported in one line, without Dask's own traceback.
    logging.getLogger("distributed.client").disabled = True
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield None if fresh else user_cache_path("fireteam") / "runs"
    except KeyboardInterrupt:
        advice = "" if fresh else f" Run the same command{how} to go on from here."
        typer.echo(f"Interrupted.{advice}", err=True)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGTERM, usual)


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal. Anywhere else, a line on standard error now and then."""
    if not sys.stderr.isatty():
        yield _line_printer(unit)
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


def _line_printer(unit: str) -> Callable[[int, int], None]:
    last = time.monotonic()

    def print_line(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_A_LINE:
            last = time.monotonic()
            typer.echo(f"{done:,} of {total:,} {unit}", err=True)

    return print_line
