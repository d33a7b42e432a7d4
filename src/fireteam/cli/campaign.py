"""`fireteam campaign`: a campaign in the terminal, kept in a file."""

from pathlib import Path
from typing import Annotated

import typer

from fireteam.engine.errors import FireteamError

_GAME, _PACK, _SEATS = "strike-teams", "campaign", "human,rookie"
_SEED_BITS = 30


def campaign(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A campaign file, which is kept up to date.")
    ],
    new: Annotated[bool, typer.Option("--new", help="Start a campaign in a new file.")] = False,
    heroes: Annotated[
        str | None, typer.Option(metavar="A,B", help="With --new: the team. Drawn if left out.")
    ] = None,
    pack: Annotated[
        str | None, typer.Option(help=f"With --new: a built-in pack or a file. [default: {_PACK}]")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--campaign", help="With --new: one of the pack's campaigns.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="With --new: the seed of every map.")] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="Who plays the Heroes and the Mastermind: human, or a bot's name."
            f" [default: as in the file, or {_SEATS}]",
        ),
    ] = None,
) -> None:
    """Play a Strike Teams campaign in the terminal. The campaign page reads the same file."""
    import secrets
    from dataclasses import replace

    from fireteam.cli.play import bots_by_side
    from fireteam.cli.terminal_campaign import TerminalCampaign, bots_named_in
    from fireteam.engine import limits
    from fireteam.files.campaign_files import CampaignFile, campaigns_of, parse_campaign_file
    from fireteam.files.packs import load_pack
    from fireteam.files.toml_reading import read_bytes
    from fireteam.games import RULESETS

    chosen = {"heroes": heroes, "pack": pack, "campaign": name, "seed": seed}
    if not new and (given := [key for key, value in chosen.items() if value is not None]):
        raise FireteamError(f"--{given[0]} is for a new campaign; add --new, or leave it out")
    if new == file.exists():
        fix = "leave out --new, or name a new file" if new else "add --new to start a campaign"
        raise FireteamError(f"{file} {'already exists' if new else 'does not exist'}; {fix}")
    if new:
        values, source = load_pack(RULESETS[_GAME], pack or _PACK), None
        progress = {
            "campaign": name,
            "seed": secrets.randbits(_SEED_BITS) if seed is None else seed,
            "heroes": heroes and [hero.strip() for hero in heroes.split(",")],
        }
        opened = CampaignFile(values, campaigns_of(values.ruleset).open(values, progress))
    else:
        source = read_bytes(file, limits.GAME_FILE_BYTES)
        opened = parse_campaign_file(source, str(file), RULESETS, file.parent)
    sides = opened.pack.ruleset.sides
    if seats or not opened.seats:
        bots = bots_by_side(seats or _SEATS, sides)
        players = [each.strip() for each in (seats or _SEATS).split(",")]
        opened = replace(opened, seats=opened.seats or dict(zip(sides, players, strict=True)))
    else:
        bots = bots_named_in(opened, str(file))
    TerminalCampaign(opened, file, source, bots).run()
