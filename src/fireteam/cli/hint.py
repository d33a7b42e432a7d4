"""`fireteam hint`: what to play next in a game file."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

import fireteam
from fireteam.cli.lab_options import AsJson, Budget, GameFile
from fireteam.cli.setup_options import option


def hint(
    file: GameFile,
    seat: Annotated[str | None, option("--seat", "SEAT", "One hero, and not the side.")] = None,
    budget: Budget = None,
    as_json: AsJson = False,
) -> None:
    """Suggest the next step of a game, with its reason and the plan that it starts."""
    found = fireteam.hint(fireteam.load(file), seat, budget=budget)
    typer.echo(json.dumps(asdict(found)) if as_json else str(found))
