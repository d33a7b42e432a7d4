"""`fireteam simulate`: bots play many games."""

from pathlib import Path
from typing import Annotated

import typer

from fireteam.cli import studies


@studies.with_common
def simulate(
    game: studies.GameName,
    bots: studies.Bots = "veteran,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games in all.")] = 1000,
    pack: studies.PackName = "standard",
    swap: studies.Swap = False,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write every game here.")] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Add a report's figures to the JSON and CSV.")
    ] = False,
    check_with: studies.CheckWith = None,
    *,
    common: studies.Common,
) -> None:
    """Let bots play, and give each side's score with its 95% interval.

    Bot A has heroes or red. An interrupted run goes on when the same command is given again; with
    your own bot, add --resume.
    """
    from fireteam.lab import simulation

    with common.settings([pack], [bots, check_with], games_in=(save, games)) as settings:
        results = simulation.simulate(
            game,
            bots,
            games,
            pack=pack,
            swap=swap,
            details=details or common.report is not None,
            check_with=check_with,
            save=save,
            force=common.force,
            **settings,
        )
    common.deliver(results)
