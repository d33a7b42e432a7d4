"""The `fireteam` command. Each subcommand's module imports its heavy parts only when run."""

import atexit
import gc
import sys
import traceback
from typing import Annotated

import typer

import fireteam
from fireteam.cli import (
    backup,
    campaign,
    compare,
    hint,
    judge,
    pack,
    play,
    puzzles,
    review,
    serve,
    simulate,
    tournament,
    train,
    tune,
)
from fireteam.cli.console import protect_streams
from fireteam.engine.compilation import is_compiled
from fireteam.engine.errors import FireteamError

app = typer.Typer(
    help="Play, referee and design Strike Teams and Arena. With no command, it runs `serve`.",
    pretty_exceptions_enable=False,
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command()(serve.serve)
app.command()(backup.backup)
app.command()(play.play)
app.command()(campaign.campaign)
app.command()(judge.judge)
app.add_typer(pack.app, name="pack")
app.command()(hint.hint)
app.command()(review.review)
app.add_typer(puzzles.app, name="puzzles")
app.command()(simulate.simulate)
app.command()(compare.compare)
app.command()(tune.tune)
app.command()(tournament.tournament)
app.command()(train.train)

_COMMANDS_WITH_BOTS = (
    "serve",
    "play",
    "campaign",
    "simulate",
    "compare",
    "tune",
    "tournament",
    "review",
)


def _print_version(wanted: bool) -> None:
    if wanted:
        form = "compiled" if is_compiled() else "interpreted"
        typer.echo(f"fireteam {fireteam.__version__}, {form}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    if context.invoked_subcommand in _COMMANDS_WITH_BOTS and not is_compiled():
        typer.echo(
            "The engine is not compiled, so bots will be slower. "
            "To speed it up, install a C compiler and reinstall Fireteam.",
            err=True,
        )


def main() -> None:
    protect_streams()
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["serve", *arguments]
    if arguments[0] != "serve":
        # A command makes many objects and few cycles, and would spend up to a seventh of its time
        # looking for them.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    try:
        app(arguments, prog_name="fireteam")
    except FireteamError as error:
        typer.echo(str(error), err=True)
        sys.exit(2)
    except Exception:
        # From 3.13, Python colours its own traceback, and the colour codes would be escaped.
        traceback.print_exc()
        sys.exit(1)
