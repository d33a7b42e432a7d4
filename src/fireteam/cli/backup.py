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
    """Copy every game, campaign and stored pack to a folder that `serve --data` can use.

    Every game is checked. If there is damage, it is listed, the intact games are copied, and the
    exit status is 1.
    """
    from fireteam.server.settings import default_data_folder
    from fireteam.server.storage.backups import DAMAGED_FILE, back_up

    target = target or Path(time.strftime("fireteam-backup-%Y-%m-%d-%H%M%S"))
    made = back_up((data or default_data_folder()).expanduser(), target.expanduser())
    plural = "" if made.games == 1 else "s"
    more = f" and {made.campaigns:,} campaign{'s' * (made.campaigns > 1)}" * bool(made.campaigns)
    if not made.damage:
        typer.echo(f"Copied {made.games:,} game{plural}{more} to {target}")
        return
    lines = ["The data folder is damaged, so keep your earlier backups.", *made.damage]
    typer.echo("\n  ".join(lines), err=True)
    typer.echo(f"Saved {made.games:,} sound game{plural}{more} to {target}")
    if (target.expanduser() / DAMAGED_FILE).exists():
        typer.echo(f"The database as it was found is in {target / DAMAGED_FILE}")
    raise typer.Exit(1)
