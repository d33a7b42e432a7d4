"""`fireteam train`: learn the bots' weights by self-play."""

from pathlib import Path
from typing import Annotated

import typer

import fireteam
from fireteam.cli.lab_options import GameName
from fireteam.cli.output_kinds import OutputKind
from fireteam.cli.outputs import Force, check_outputs, pack_files
from fireteam.cli.progress import progress_bar, resumable_work
from fireteam.cli.setup_options import option


def train(
    game: GameName,
    out: Annotated[
        Path | None, option("--out", "FILE", "Where to write the weights.  [default: GAME.npz]")
    ] = None,
    pack: Annotated[
        str | None, option("--pack", "PACK", "Specialise the built-in weights in this pack.")
    ] = None,
    positions: Annotated[
        int | None,
        option("--positions", "N", "How many to learn from.  [default: as the built-in weights]"),
    ] = None,
    start: Annotated[Path | None, option("--start", "FILE", "Weights to go on from.")] = None,
    seed: Annotated[int, option("--seed", "S", "The same seed gives the same packs.")] = 0,
    workers: Annotated[
        int | None, option("--workers", "W", "Processes.  [default: one for each core]")
    ] = None,
    cluster: Annotated[str | None, option("--cluster", "ADDRESS", "A Dask scheduler.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not resume or keep progress.")] = False,
    force: Force = False,
) -> None:
    """Learn weights for the bots by self-play on random packs, or on one pack.

    An interrupted run goes on when the same command is given again. To use the weights, name a bot
    as in veteran@FILE.
    """
    from fireteam.games import ruleset_named

    out = out or Path(f"{ruleset_named(game).id}.npz")
    inputs = [*pack_files(pack), *([start] if start else [])]
    check_outputs([(out, OutputKind.WEIGHTS)], inputs, force=force)
    with resumable_work(fresh) as folder, progress_bar("positions") as progress:
        training = fireteam.train(
            game,
            out,
            positions,
            pack=pack,
            start=start,
            seed=seed,
            workers=workers,
            cluster=cluster,
            resume=folder,
            progress=progress,
        )
    if training.resumed:
        typer.echo(f"Resumed: {training.resumed:,} positions had been learned from.", err=True)
    record = training.record
    games = f"{record['games']:,} game{'s' * (record['games'] != 1)}"
    typer.echo(f"Learned from {record['positions']:,} positions in {games}.")
    typer.echo(f"Wrote {out}. To play with it, name a bot as in veteran@{out}")
