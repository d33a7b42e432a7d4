"""Going through a game's past: to pick it up again, to make frames of it, or to write its file."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import orjson

from fireteam.engine.errors import IllegalStep, quoted, refuse_file
from fireteam.files.fair_dice import commitment, stirred
from fireteam.files.toml_writing import toml_text
from fireteam.server.messages.replies import DiceProof
from fireteam.server.messages.requests import HUMAN
from fireteam.server.storage.store import Move, Record
from fireteam.server.tasks.referee import Command, Moment, following, still_frame

_MOST_FRAMES = 2000


def steps_of(moves: Iterable[Move]) -> list[str]:
    return [step for move in moves for step in move.steps.splitlines()]


def resumed(moment: Moment, record: Record, moves: list[Move]) -> Moment:
    """The moment after further stored moves, with what can be undone; or `IllegalStep`."""
    for move in moves:
        if steps := move.steps.splitlines():
            game, pool = moment.game.copy(), stirred(moment.pool, move.entropy)
            moment = following(moment, record, game, len(steps), pool, move.undo)
        elif move.undo is None:
            moment = moment.sealed()
        moment = replace(moment, seq=move.seq)
        for step in steps:
            moment.game.play(step)
    return moment


def framed(
    moment: Moment, record: Record, steps: Sequence[str], file: str
) -> tuple[Moment, list[Move]]:
    """The moment's own frame, then one for each step with its rolls; or `BadFile`.

    A very long game gets several steps to a frame, which bounds what an upload can make us store.
    """
    moves = [still_frame(moment, record)]
    stride = len(steps) // _MOST_FRAMES + 1
    command, start = Command(moment, record), 0
    for number, step in enumerate(steps, 1):
        try:
            command.play(step)
        except IllegalStep as refusal:
            raise refuse_file(file, f"step {number} ({quoted(step)})", str(refusal)) from None
        rolling = command.game.position.dice_due()
        if number == len(steps) or (number - start >= stride and not rolling):
            moment, move = command.finish()
            moves.append(move)
            command, start = Command(moment, record), number
    return moment, moves


def file_text(start: str, record: Record, moves: list[Move]) -> str:
    """The game file. `start` is the stored one without steps, so no rule or pack is needed."""
    lines = "".join(f"    {orjson.dumps(step).decode()},\n" for step in steps_of(moves))
    text = start.replace("\nsteps = [\n", f"\nsteps = [\n{lines}", 1)
    return "\n".join(part for part in (text, _dice_text(record, moves), _handovers(record)) if part)


def _handovers(record: Record) -> str:
    return "".join(
        f"# After step {each['played']}, the host gave the seat {each['seat']} to"
        f" {'a new link' if each['player'] == HUMAN else each['player']}.\n"
        for each in record.handovers
    )


def _dice_text(record: Record, moves: list[Move]) -> str:
    if record.dice_secret is None:
        return toml_text({"dice": {"real": True}}) if record.real_dice else ""
    proof = dice_proof(record, moves)
    return toml_text({"dice": {key: value for key, value in proof.items() if value}})


def dice_proof(record: Record, moves: list[Move]) -> DiceProof:
    return {
        "commitment": record.dice_secret and commitment(record.dice_secret),
        "secret": record.dice_secret if moves[-1].winner else None,
        "given": record.given,
        "entropy": {str(move.kept + 1): move.entropy for move in moves if move.entropy},
    }
