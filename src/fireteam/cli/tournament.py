"""`fireteam tournament`: rate bots."""

from typing import Annotated

import typer

import fireteam
from fireteam.cli import lab_options
from fireteam.cli.setup_options import PackName, option


@lab_options.with_shared_options
def tournament(
    game: lab_options.GameName,
    bots: Annotated[
        str, option("--bots", "A,B,...", f"Two or more of {lab_options.BOT_NAMES}.")
    ] = "random,rookie,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games for each pair.")] = 200,
    pack: PackName = None,
    *,
    shared: lab_options.SharedOptions,
) -> None:
    """Let every bot play every other, and rate them with 95% intervals."""
    with shared.settings([pack], [bots]) as settings:
        outcome = fireteam.tournament(game, bots, games, pack=pack, **settings)
    shared.output(outcome)
