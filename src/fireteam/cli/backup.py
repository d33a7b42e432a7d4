"""`fireteam backup`: copy the server's data, even while it is serving."""

import time
from pathlib import Path
from typing import Annotated

import typer

from fireteam.cli.serve import Data


def backup(
    target: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="A new folder. By default, a dated one.")
    ] = None,
    data: Data = None,
) -> None:
    """Copy every game and stored pack to a folder that `serve --data` can use as it is."""
    from fireteam.server.backups import back_up
    from fireteam.server.settings import default_data

    target = target or Path(time.strftime("fireteam-backup-%Y-%m-%d-%H%M%S"))
    games = back_up((data or default_data()).expanduser(), target.expanduser())
    typer.echo(f"Copied {games:,} game{'' if games == 1 else 's'} to {target}")
