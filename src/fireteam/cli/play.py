"""`fireteam play`: a game in the terminal."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fireteam.cli.setup_options import (
    DrawSeed,
    Heroes,
    MapId,
    MissionId,
    PackName,
    Teams,
    draw_table,
    teams_table,
)
from fireteam.engine.errors import FireteamError

if TYPE_CHECKING:
    from fireteam.bots.spec import BotSpec


def play(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="strike-teams, arena, or a game file to resume.")
    ],
    seats: Annotated[
        str,
        typer.Option(
            "--seats",
            "--bots",
            metavar="A,B",
            help="Who plays each side, heroes or red first: human, or a bot's name.",
        ),
    ] = "human,rookie",
    pack: PackName = None,
    map_id: MapId = None,
    mission: MissionId = None,
    draw: DrawSeed = None,
    heroes: Heroes = None,
    teams: Teams = None,
    first: Annotated[str | None, typer.Option(help="Arena: the side that goes first.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seed for the bots and the dice.")] = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Type in each roll.")] = False,
) -> None:
    """Play in the terminal. At its prompt, type help for the steps and commands."""
    from random import Random

    from fireteam.cli.game_saver import GameSaver
    from fireteam.cli.outputs import bot_files, pack_files
    from fireteam.cli.terminal import TerminalGame
    from fireteam.games.start_or_load import load, new_game

    keys = {"map": map_id, "mission": mission, "first": first}
    tables = {"draw": draw_table(draw, heroes), "teams": teams_table(teams)}
    if game.lower().endswith(".toml") or Path(game).is_file():
        if given := [key for key, value in {"pack": pack, **keys, **tables}.items() if value]:
            raise FireteamError(f"a game file has its own --{given[0]}; leave it out")
        started, saver = load(game), GameSaver(bot_files(seats), Path(game))
    else:
        started = new_game(game, pack, **keys, **tables)
        saver = GameSaver([*bot_files(seats), *pack_files(pack)])
    bots = bots_by_side(seats, started.ruleset.sides)
    TerminalGame(started, bots, Random(seed), real_dice, saver).run()


def bots_by_side(seats: str, sides: tuple[str, str]) -> dict[str, BotSpec]:
    from fireteam.bots.spec import bot_named

    names = [name.strip() for name in seats.split(",")]
    if len(names) != len(sides):
        raise FireteamError(f"--seats names who plays {' and '.join(sides)}, as in human,veteran")
    pairs = zip(sides, names, strict=True)
    return {side: bot_named(name) for side, name in pairs if name.lower() != "human"}
