"""`fireteam compare`: two packs on paired seeds."""

from typing import Annotated

import typer

import fireteam
from fireteam.cli import lab_options


@lab_options.with_shared_options
def compare(
    game: lab_options.GameName,
    before: Annotated[str, typer.Argument(metavar="BEFORE", help="A built-in pack, or a file.")],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="The pack to compare with it.")],
    bots: lab_options.Bots = "veteran,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games on each.")] = 1000,
    swap: lab_options.Swap = False,
    *,
    shared: lab_options.SharedOptions,
) -> None:
    """Play two packs on the same map and seeds, and give the difference with its 95% interval."""
    details = shared.report is not None
    with shared.settings([before, after], [bots]) as settings:
        found = fireteam.compare(
            game, before, after, bots, games, swap=swap, details=details, **settings
        )
    shared.output(found)
