"""`fireteam judge`: replay game files."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated

import typer

from fireteam.engine.errors import BadFile

if TYPE_CHECKING:
    from fireteam.files.judging import Verdict

_PASSED, _FAILED, _UNREADABLE = 0, 1, 2


def judge(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Game files.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON per file.")] = False,
) -> None:
    """Replay game files, and explain the first illegal step.

    Exits with 0 if every file is legal or matches its [expect] table, with 2 if one cannot be
    read, and otherwise with 1.
    """
    raise typer.Exit(max([_judge_file(file, as_json) for file in files]))


def _judge_file(name: str, as_json: bool) -> int:
    from fireteam.files.judging import verdict_on
    from fireteam.games.start_or_load import read_game_file

    try:
        verdict = verdict_on(read_game_file(name))
    except BadFile as error:
        line = json.dumps({"file": name, "error": str(error)}) if as_json else str(error)
        typer.echo(line, err=not as_json)
        return _UNREADABLE
    typer.echo(
        json.dumps({**verdict.to_json(), "file": name}) if as_json else _describe(name, verdict)
    )
    return _FAILED if verdict.problems else _PASSED


def _describe(name: str, verdict: Verdict) -> str:
    from fireteam.files import fair_dice

    game, file, problems = verdict.game, verdict.file, verdict.problems
    if verdict.refusal is not None:
        step = file.steps[verdict.next_step - 1][:200]
        lines = [f"step {verdict.next_step}, {step!r}, is refused", str(verdict.refusal)]
    else:
        count = f"{len(file.steps):,} legal step{'' if len(file.steps) == 1 else 's'}"
        result = "a draw" if game.winner == "draw" else f"won by {game.winner}"
        lines = [f"{count}; {f'waiting for {game.waiting}' if game.waiting else result}"]
    if file.expect is not None and not problems:
        lines[0] += ", as expected"
    if file.expect is not None or verdict.refusal is None:
        lines += [f"wrong: {problem}" for problem in problems]
    if (dice := fair_dice.verdict(file)) and not problems:
        lines.append(dice)
    return f"{name}: " + "\n  ".join(lines)
