"""`fireteam review`: go over a game file."""

import json
from dataclasses import asdict

import typer

import fireteam
from fireteam.cli.lab_options import AsJson, Budget, GameFile
from fireteam.cli.progress import progress_bar


def review(file: GameFile, budget: Budget = None, as_json: AsJson = False) -> None:
    """Show a game's win chance over time, its costliest decisions, and dice against choices."""
    game = fireteam.load(file)
    with progress_bar("parts") as progress:
        found = fireteam.review(game, budget=budget, progress=progress)
    typer.echo(json.dumps(asdict(found)) if as_json else str(found))
