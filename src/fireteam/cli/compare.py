"""`fireteam compare`: two packs on paired seeds."""

from typing import Annotated

import typer

from fireteam.cli import studies


@studies.with_common
def compare(
    game: studies.GameName,
    before: Annotated[str, typer.Argument(metavar="BEFORE", help="A built-in pack, or a file.")],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="The pack to compare with it.")],
    bots: studies.Bots = "veteran,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games on each.")] = 1000,
    swap: studies.Swap = False,
    *,
    common: studies.Common,
) -> None:
    """Play two packs on the same map and seeds, and give the difference with its 95% interval."""
    from fireteam.lab import comparison

    details = common.report is not None
    with common.settings([before, after], [bots]) as settings:
        found = comparison.compare(
            game, before, after, bots, games, swap=swap, details=details, **settings
        )
    common.deliver(found)
