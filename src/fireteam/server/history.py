"""Going through a game's past: to pick it up again, to make frames of it, or to write its file.

A game may have 100,000 steps, so whatever plays them gives way to other games as it goes.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

import orjson

from fireteam.kernel.errors import IllegalStep, quoted, refuse_file
from fireteam.kernel.events import Json
from fireteam.kernel.fair_dice import commitment, stirred
from fireteam.kernel.game import Game
from fireteam.kernel.setups import Setup
from fireteam.kernel.writing import toml_text
from fireteam.server.messages import DiceProof
from fireteam.server.referee import Command, Moment, following, still_frame
from fireteam.server.store import Move, Record

T = TypeVar("T")
_SLICE_SECONDS = 0.003
_MOST_FRAMES = 2000


async def _paced(items: Iterable[T]) -> AsyncIterator[T]:
    ends = time.monotonic() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.monotonic() > ends:
            await asyncio.sleep(0)
            ends = time.monotonic() + _SLICE_SECONDS


def steps_of(moves: Iterable[Move]) -> list[str]:
    return [step for move in moves for step in move.steps.splitlines()]


async def replayed(setup: Setup, steps: Sequence[str]) -> Game:
    game = Game(setup)
    async for step in _paced(steps):
        game.play(step)
    return game


async def resumed(setup: Setup, record: Record, moves: list[Move]) -> Moment:
    """The moment after the stored moves, with what can be undone; or `IllegalStep`."""
    moment = Moment(Game(setup))
    async for move in _paced(moves):
        if steps := move.steps.splitlines():
            game, pool = moment.game.copy(), stirred(moment.pool, move.entropy)
            moment = following(moment, record, game, len(steps), pool, move.undo)
        elif move.undo is None:
            moment = moment.sealed()
        moment = replace(moment, seq=move.seq)
        for step in steps:
            moment.game.play(step)
    return moment


async def framed(
    moment: Moment, record: Record, steps: Sequence[str], file: str
) -> tuple[Moment, list[Move]]:
    """The moment's own frame, then one for each step with its rolls; or `BadFile`.

    A very long game gets several steps to a frame, which bounds what an upload can make us store.
    """
    moves = [still_frame(moment, record)]
    stride = len(steps) // _MOST_FRAMES + 1
    command, start = Command(moment, record), 0
    async for number, step in _paced(enumerate(steps, 1)):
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
    dice = _dice_table(record, moves)
    return f"{text}\n{toml_text({'dice': dice})}" if dice else text


def _dice_table(record: Record, moves: list[Move]) -> Json:
    if record.dice_secret is None:
        return {"real": True} if record.real_dice else {}
    return {key: value for key, value in dice_proof(record, moves).items() if value}


def dice_proof(record: Record, moves: list[Move]) -> DiceProof:
    return {
        "commitment": record.dice_secret and commitment(record.dice_secret),
        "secret": record.dice_secret if moves[-1].winner else None,
        "given": record.given,
        "entropy": {str(move.kept + 1): move.entropy for move in moves if move.entropy},
    }
