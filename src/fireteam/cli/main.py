"""The `fireteam` command. Each subcommand's module imports its heavy parts only when run."""

import sys
from typing import Annotated

import typer

import fireteam
from fireteam.kernel.errors import FireteamError

app = typer.Typer(
    help="A referee, table and workshop for Strike Teams and Arena. Alone, it opens the table.",
    pretty_exceptions_enable=False,
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"fireteam {fireteam.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (
        arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")
    ):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="fireteam")
    except FireteamError as error:
        typer.echo(str(error), err=True)
        sys.exit(2)
