"""The options that say what a new game is played with, for every command that starts one."""

from typing import Annotated, Any

import typer

from fireteam.engine.errors import FireteamError, quoted


def option(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text)


PackName = Annotated[
    str | None,
    option("--pack", "PACK", "A built-in pack, or a file.  [default: quick-start or classic]"),
]
MapId = Annotated[str | None, option("--map", "ID", "One of the pack's maps.")]
MissionId = Annotated[str | None, option("--mission", "ID", "One of the pack's missions.")]
DrawSeed = Annotated[
    int | None, option("--draw", "SEED", "Strike Teams: draw a mission from the pack's tiles.")
]
Heroes = Annotated[
    str | None, option("--heroes", "A,B", "The drawn mission's heroes, or how many there are.")
]
Teams = Annotated[
    str | None,
    option("--teams", "A,B/C,D", "Arena: RED's classes and BLU's, in place of the draft."),
]


def _ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def draw_table(seed: int | None, heroes: str | None) -> dict[str, Any] | None:
    """A game file's `draw`, if either option was given."""
    if heroes is None:
        return None if seed is None else {"seed": seed}
    return {"seed": seed or 0, "heroes": int(heroes) if heroes.isdecimal() else _ids(heroes)}


def teams_table(teams: str | None) -> dict[str, Any] | None:
    """A game file's `teams`."""
    if teams is None:
        return None
    if teams.count("/") != 1:
        raise FireteamError(f"--teams {quoted(teams)}: write RED's classes, a slash, and BLU's")
    red, blu = teams.split("/")
    return {"red": _ids(red), "blu": _ids(blu)}
