"""What anyone who has a game's id can see. None of it is secret, and none changes the game."""

import asyncio
import time
from contextlib import suppress
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, ConfigDict, create_model

from fireteam.kernel.errors import FireteamError
from fireteam.kernel.events import Json
from fireteam.kernel.game import Game
from fireteam.kernel.ruleset import Ruleset
from fireteam.kernel.validation import validate
from fireteam.server import history
from fireteam.server.context import context_of
from fireteam.server.messages import Answer, DiceProof, Line, Position, Question, Reviewing, Update
from fireteam.server.referee import Moment
from fireteam.server.refusals import Refusal, json_reply
from fireteam.server.routes.reading import (
    HEAVY,
    body_of,
    described,
    frames_reply,
    spend,
    table_of,
    token_of,
)
from fireteam.server.table import Table

router = APIRouter()
_LONGEST_POLL_SECONDS = 25
_SECONDS_A_REQUEST = 0.01
_STEPS_A_REQUEST = 100


@router.get("/games/{id}", **described(gives=Position))
async def position(
    request: Request,
    after: Annotated[int | None, Query(description="Wait up to 25 s for a later seq.")] = None,
) -> Response:
    """The state, and the legal steps: with a seat's token, only that seat's."""
    table = await table_of(request)
    held = table.seats_of(token_of(request)) if "authorization" in request.headers else None
    if after is not None and after >= table.seq and table.latest.winner is None:
        with suppress(TimeoutError):
            await asyncio.wait_for(table.moved.wait(), _LONGEST_POLL_SECONDS)
    choices = [] if table.moment is None else _choices(table.moment.game, table.deciders, held)
    reply = Position(seq=table.seq, state=table.state(), choices=choices, deciders=table.deciders)
    return json_reply(reply)


def _choices(game: Game, deciders: list[str], held: list[str] | None) -> list[str]:
    if held is None or set(deciders) <= set(held):
        return [str(step) for step in game.choices()]
    return [str(step) for seat in held if seat in deciders for step in game.choices(seat)]


_FILE = described()
_FILE["responses"][200] = {"content": {"application/toml": {"schema": {"type": "string"}}}}


@router.get("/games/{id}/file", response_class=Response, **_FILE)
async def game_file(request: Request) -> Response:
    """The game file so far. Once the game is over, it has the secret that proves the dice."""
    table = await table_of(request)
    moves = context_of(request).lobby.store.moves(table.number)
    spend(request, table.latest.kept / _STEPS_A_REQUEST)
    text = await asyncio.to_thread(history.file_text, table.setup.file, table.record, moves)
    download = f'attachment; filename="{table.record.game}-{table.id[:6]}.toml"'
    return Response(
        text,
        media_type="application/toml; charset=utf-8",
        headers={"content-disposition": download},
    )


@router.get("/games/{id}/dice", **described(gives=DiceProof))
async def dice(request: Request) -> Response:
    """The `[dice]` table of the game's file, from which a page checks the rolls."""
    table = await table_of(request)
    spend(request, table.latest.kept / _STEPS_A_REQUEST)
    moves = context_of(request).lobby.store.moves(table.number)
    return json_reply(history.dice_proof(table.record, moves))


@router.get("/games/{id}/frames", **described(gives=list[Update]))
async def frames(request: Request) -> Response:
    """The opening and each update since, as they were first shown, without what was undone."""
    table = await table_of(request)
    spend(request, table.latest.kept / _STEPS_A_REQUEST)
    return frames_reply(context_of(request).lobby.store.frames(table.number))


@cache
def _question_model(ruleset: Ruleset) -> type[BaseModel]:
    shape = (ruleset.offers.shapes["query"], ...)
    return create_model("Question", __config__=ConfigDict(allow_inf_nan=False), query=shape)


def preview_of(request: Request, game: Game, query: Json) -> Json:
    """The game's answer to a board's query. A slow one counts as several requests."""
    question: Any = validate(_question_model(game.ruleset), {"query": query})
    began = time.thread_time()
    answer = game.ruleset.offers.preview(game.position, question.query)
    spend(request, (time.thread_time() - began) / _SECONDS_A_REQUEST)
    return dict(answer)


@router.post("/games/{id}/preview", **described(Question, Answer))
async def preview(request: Request) -> Response:
    """Ask the engine what could be done, or what a step would lead to."""
    table, asked = await table_of(request), await body_of(request, Question)
    answer = preview_of(request, table.live().game, asked.query)
    return json_reply(Answer(seq=table.seq, preview=answer))


def steps_until(request: Request, table: Table, played: int) -> list[str]:
    spend(request, HEAVY + table.latest.kept / _STEPS_A_REQUEST)
    steps = context_of(request).lobby.steps_of(table)
    if played > len(steps):
        raise FireteamError(f"played: the game has only {len(steps):,} steps")
    return steps[:played]


@router.post("/games/{id}/line", **described(Line, list[Update]))
async def line(request: Request) -> Response:
    """The frames of another way to go on, starting with the moment itself. Nothing is stored."""
    table, wanted = await table_of(request), await body_of(request, Line)
    steps = steps_until(request, table, wanted.played)
    start = await context_of(request).lobby.setup_of(table)
    moment = Moment(await history.replayed(start.setup, steps), played=len(steps))
    _, moves = await history.framed(moment, table.record, wanted.steps, "")
    return frames_reply(move.frame for move in moves)


@router.post("/games/{id}/review", **described(gives=Reviewing))
async def review(request: Request) -> Response:
    """Start the coach's review of a finished game, or see how far it has got."""
    table, thinking = await table_of(request), context_of(request).thinking
    if table.latest.winner is None:
        raise Refusal(409, "A game is reviewed once it is over.", table.seq)
    if table.moment is None:
        raise FireteamError("The rules have changed since this game, so it cannot be reviewed.")
    return json_reply(thinking.review(table, table.moment.game))
