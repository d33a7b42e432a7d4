"""`fireteam tournament`: rate bots."""

from typing import Annotated

import typer

from fireteam.cli import studies


@studies.with_common
def tournament(
    game: studies.GameName,
    bots: Annotated[
        str, studies.option("--bots", "A,B,...", f"Two or more of {studies.BOT_NAMES}.")
    ] = "random,rookie,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games for each pair.")] = 200,
    pack: studies.PackName = "standard",
    *,
    common: studies.Common,
) -> None:
    """Let every bot play every other, and rate them with 95% intervals."""
    from fireteam.lab import tournaments

    with common.settings([pack], [bots]) as settings:
        outcome = tournaments.tournament(game, bots, games, pack=pack, **settings)
    common.deliver(outcome)
