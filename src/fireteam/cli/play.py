"""`fireteam play`: a game in the terminal."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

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
    pack: Annotated[str | None, typer.Option(help="A built-in pack or a file.")] = None,
    map_id: Annotated[str | None, typer.Option("--map", help="One of the pack's maps.")] = None,
    first: Annotated[str | None, typer.Option(help="Arena: the side that goes first.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seed for the bots and the dice.")] = None,
    real_dice: Annotated[bool, typer.Option("--real-dice", help="Type in each roll.")] = False,
) -> None:
    """Play in the terminal. At its prompt, type help for the steps and commands."""
    from random import Random

    from fireteam.cli.game_saver import GameSaver
    from fireteam.cli.outputs import bot_files, pack_files
    from fireteam.cli.terminal import TerminalGame
    from fireteam.files.packs import DEFAULT_PACK
    from fireteam.games.start_or_load import load, new_game

    if game.lower().endswith(".toml") or Path(game).is_file():
        if pack or map_id or first:
            raise FireteamError("a game file has its own --pack, --map and --first; leave them out")
        started, saver = load(game), GameSaver(bot_files(seats), Path(game))
    else:
        started = new_game(game, pack or DEFAULT_PACK, map=map_id, first=first)
        saver = GameSaver([*bot_files(seats), *pack_files(pack or DEFAULT_PACK)])
    bots = _bots_by_side(seats, started.ruleset.sides)
    TerminalGame(started, bots, Random(seed), real_dice, saver).run()


def _bots_by_side(seats: str, sides: tuple[str, str]) -> dict[str, BotSpec]:
    from fireteam.bots.spec import bot_named

    names = [name.strip() for name in seats.split(",")]
    if len(names) != len(sides):
        raise FireteamError(f"--seats names who plays {' and '.join(sides)}, as in human,veteran")
    pairs = zip(sides, names, strict=True)
    return {side: bot_named(name) for side, name in pairs if name.lower() != "human"}
