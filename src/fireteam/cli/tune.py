"""`fireteam tune`: search a pack's values for a target score."""

import re
from pathlib import Path
from typing import Annotated

import typer

import fireteam
from fireteam.cli import lab_options
from fireteam.cli.setup_options import PackName, option
from fireteam.engine.errors import FireteamError, quoted


@lab_options.with_shared_options
def tune(
    game: lab_options.GameName,
    vary: Annotated[
        list[str],
        option(
            "--vary",
            "KEY=LOW:HIGH[:STEP]",
            "A value to vary; give one or more. In Arena, red:KEY or blu:KEY is for one side.",
        ),
    ],
    out: Annotated[Path, option("--out", "FILE", "Where to write the tuned pack.")],
    pack: PackName = None,
    side: Annotated[
        str | None, option("--side", "SIDE", "Whose score to aim at.  [default: heroes or red]")
    ] = None,
    target: Annotated[str, option("--target", "SHARE", "The score to aim at.")] = "50%",
    tolerance: Annotated[str, option("--tolerance", "SHARE", "How near is near enough.")] = "5%",
    max_draws: Annotated[
        str | None,
        option(
            "--max-draws", "SHARE", "The most draws to allow.  [default: as is usual, or as before]"
        ),
    ] = None,
    min_turns: Annotated[
        float | None,
        option("--min-turns", "N", "The least mean length.  [default: half of what it was]"),
    ] = None,
    max_turns: Annotated[
        float | None,
        option("--max-turns", "N", "The greatest mean length.  [default: 1.5 times what it was]"),
    ] = None,
    bots: lab_options.Bots = "veteran,veteran",
    games: Annotated[int, typer.Option(metavar="N", help="How many games for each trial.")] = 300,
    trials: Annotated[int, typer.Option(metavar="N", help="The most sets of values to try.")] = 20,
    check_with: lab_options.CheckWith = None,
    check_games: lab_options.CheckGames = None,
    *,
    shared: lab_options.SharedOptions,
) -> None:
    """Find the least change to a pack that meets a target score, confirm it, and write it.

    Exits 1 if fresh seeds miss the target or a limit on draws or length, or if a stronger bot does
    not confirm it. The pack that came closest is written all the same.
    """
    with shared.settings([pack], [bots, check_with], out=out) as settings:
        tuning = fireteam.tune(
            game,
            dict(map(_range, vary)),
            pack=pack,
            side=side,
            target=_share("--target", target),
            tolerance=_share("--tolerance", tolerance),
            max_draws=None if max_draws is None else _share("--max-draws", max_draws),
            min_turns=min_turns,
            max_turns=max_turns,
            bots=bots,
            games=games,
            trials=trials,
            check_with=check_with,
            check_games=check_games,
            **settings,
        )
    shared.output(tuning)
    tuning.save(out, force=shared.force)
    typer.echo(f"Wrote {out}", err=True)
    raise typer.Exit(0 if tuning.reached else 1)


def _range(text: str) -> tuple[str, list[float]]:
    key, _, bounds = text.partition("=")
    try:
        return key, [float(bound) for bound in re.split(r":|\.\.", bounds)]
    except ValueError:
        raise FireteamError(
            f"--vary {quoted(text)}: write KEY=LOW:HIGH, as in cards.hurl-shield.cost=2:5"
        ) from None


def _share(name: str, text: str) -> float:
    """`55%`, `55` and `0.55` are the same."""
    try:
        number = float(text.strip().removesuffix("%"))
    except ValueError:
        raise FireteamError(f"{name} {quoted(text)}: write a share, as 55% or 0.55") from None
    return number / 100 if "%" in text or number >= 1 else number
