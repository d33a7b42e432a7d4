"""What anyone who has a game's id can see. None of it is secret, and none changes the game."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from fireteam.engine.errors import BadFile, FireteamError, IllegalStep
from fireteam.server.api.reading import (
    HEAVY,
    body_of,
    described,
    spend_on_replay,
    table_of,
    token_of,
    turn,
)
from fireteam.server.api.replies import json_reply
from fireteam.server.context import address_of, context_of
from fireteam.server.messages.replies import Answer, DiceProof, Position, Reviewing
from fireteam.server.messages.requests import Line, Question
from fireteam.server.messages.websocket import Update
from fireteam.server.refusals import Refusal
from fireteam.server.tables.table import Table
from fireteam.server.tasks import questions
from fireteam.server.workers import Kind, Unfinished

router = APIRouter()
_LONGEST_POLL_SECONDS = 25


async def _ask(
    request: Request, table: Table, task: Callable[..., bytes], *arguments: object
) -> Response:
    """The answer to a question about the game as it stands."""
    workers, address = context_of(request).workers, address_of(request)
    async with turn(request, "referee", table), table.asking:
        table.check_playable()
        return json_reply(
            await workers.on_game("referee", table, task, *arguments, address=address)
        )


async def _read_whole(
    request: Request, kind: Kind, table: Table, task: Callable[..., bytes], *arguments: object
) -> bytes:
    """The answer to a question for which all of the game's moves are read."""
    spend_on_replay(request, table, HEAVY if kind == "replay" else 0)
    async with turn(request, kind, table), table.asking:
        return await context_of(request).workers.run(
            kind,
            task,
            table.version(),
            *arguments,
            ordinary=table.is_ordinary,
        )


@router.get("/games/{id}", **described(gives=Position))
async def position(
    request: Request,
    after: Annotated[int | None, Query(description="Wait up to 25 s for a later seq.")] = None,
    choices: Annotated[bool, Query(description="False leaves the legal steps out.")] = True,
) -> Response:
    """The state, and the legal steps: with a seat's token, only that seat's.

    422, with the `seq`: listing the steps would pass one of the server's limits.
    """
    table = await table_of(request)
    held = table.seats_of(token_of(request)) if "authorization" in request.headers else None
    if after is not None and after >= table.seq and table.latest.winner is None:
        with suppress(TimeoutError):
            await asyncio.wait_for(table.moved.wait(), _LONGEST_POLL_SECONDS)
    table.check_kept()
    deciders, trouble = table.deciders, table.trouble
    if choices and not table.refused and any(held is None or seat in held for seat in deciders):
        try:
            return await _ask(request, table, questions.position, held, trouble)
        except Unfinished as error:
            advice = "Add ?choices=false to get the state without the legal steps."
            raise Refusal(error.status, f"{error} {advice}", table.seq) from None
    return json_reply(
        Position(seq=table.seq, state=table.state(), choices=[], deciders=deciders, trouble=trouble)
    )


_FILE = described()
_FILE["responses"][200] = {"content": {"application/toml": {"schema": {"type": "string"}}}}


@router.get("/games/{id}/file", response_class=Response, **_FILE)
async def game_file(request: Request) -> Response:
    """The game file so far. Once the game is over, it has the secret that proves the dice."""
    table = await table_of(request)
    download = f'attachment; filename="{table.record.game}-{table.id[:6]}.toml"'
    return Response(
        await _read_whole(request, "referee", table, questions.game_file),
        media_type="application/toml; charset=utf-8",
        headers={"content-disposition": download},
    )


@router.get("/games/{id}/dice", **described(gives=DiceProof))
async def dice(request: Request) -> Response:
    """The `[dice]` table of the game's file, from which a page checks the rolls."""
    table = await table_of(request)
    return json_reply(await _read_whole(request, "referee", table, questions.dice_proof))


@router.get("/games/{id}/frames", **described(gives=list[Update]))
async def frames(request: Request) -> Response:
    """The opening and each update since, as they were first shown, without what was undone."""
    table, store = await table_of(request), context_of(request).lobby.store
    spend_on_replay(request, table)
    last = table.seq
    first_batch, following = store.frames(table.number, 0, last)
    start = b"[" + b",".join(first_batch)

    async def in_batches(seq: int | None) -> AsyncIterator[bytes]:
        yield start
        while seq is not None:
            await asyncio.sleep(0)  # Other games' turn.
            batch, seq = store.frames(table.number, seq, last)
            yield b"".join(b"," + frame for frame in batch)
        yield b"]"

    if following is None:
        return json_reply(start + b"]")
    return StreamingResponse(in_batches(following), media_type="application/json")


@router.post("/games/{id}/preview", **described(Question, Answer))
async def preview(request: Request) -> Response:
    """Ask the engine what could be done, or what a step would lead to."""
    table, asked = await table_of(request), await body_of(request, Question)
    return await _ask(request, table, questions.preview, asked.query)


@router.post("/games/{id}/line", **described(Line, list[Update]))
async def line(request: Request) -> Response:
    """The frames of another way to go on, starting with the moment itself. Nothing is stored."""
    table, wanted = await table_of(request), await body_of(request, Line)
    found = await _read_whole(request, "replay", table, questions.line, wanted.played, wanted.steps)
    return json_reply(found)


@router.post("/games/{id}/review", **described(gives=Reviewing))
async def review(request: Request) -> Response:
    """Start the coach's review of a finished game, or see how far it has got."""
    table, thinking = await table_of(request), context_of(request).thinking
    if table.latest.winner is None:
        raise Refusal(409, "A game is reviewed once it is over.", table.seq)
    try:
        return json_reply(thinking.review(table, address_of(request)))
    except (BadFile, IllegalStep):
        raise FireteamError(
            "The rules have changed since this game, so it cannot be reviewed."
        ) from None
