"""`fireteam simulate`: bots play many games."""

from pathlib import Path
from typing import Annotated

import typer

import fireteam
from fireteam.cli import lab_options
from fireteam.cli.setup_options import PackName


@lab_options.with_shared_options
def simulate(
    game: lab_options.GameName,
    bots: lab_options.Bots = "veteran,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games in all.")] = 1000,
    pack: PackName = None,
    swap: lab_options.Swap = False,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write every game here.")] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Add a report's figures to the JSON and CSV.")
    ] = False,
    check_with: lab_options.CheckWith = None,
    check_games: lab_options.CheckGames = None,
    *,
    shared: lab_options.SharedOptions,
) -> None:
    """Let bots play, and give each side's score with its 95% interval.

    Bot A has heroes or red. A verdict on balance is checked with a stronger bot. An interrupted run
    goes on when the same command is given again; with your own bot, add --resume.
    """
    with shared.settings([pack], [bots, check_with], games_in=(save, games)) as settings:
        results = fireteam.simulate(
            game,
            bots,
            games,
            pack=pack,
            swap=swap,
            details=details or shared.report is not None,
            check_with=check_with,
            check_games=check_games,
            save=save,
            force=shared.force,
            **settings,
        )
    shared.output(results)
