"""`fireteam compare`: two packs on paired seeds."""

from typing import Annotated

import typer

import fireteam
from fireteam.cli import lab_options
from fireteam.cli.setup_options import option


@lab_options.with_shared_options
def compare(
    game: lab_options.GameName,
    before: Annotated[str, typer.Argument(metavar="BEFORE", help="A built-in pack, or a file.")],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="The pack to compare with it.")],
    bots: lab_options.Bots = "veteran,veteran",
    games: Annotated[
        int | None,
        option(
            "--games", "N", "How many games on each.  [default: until it is clear, up to a limit]"
        ),
    ] = None,
    swap: lab_options.Swap = False,
    check_with: lab_options.CheckWith = None,
    check_games: lab_options.CheckGames = None,
    *,
    shared: lab_options.SharedOptions,
) -> None:
    """Play two packs on the same map and seeds, and give the difference with its 95% interval.

    The verdict is checked with a stronger bot.
    """
    with shared.settings([before, after], [bots, check_with]) as settings:
        found = fireteam.compare(
            game,
            before,
            after,
            bots,
            games,
            swap=swap,
            details=shared.report is not None,
            check_with=check_with,
            check_games=check_games,
            **settings,
        )
    shared.output(found)
