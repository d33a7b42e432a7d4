"""Routes that need only a game's id. They show nothing secret, and never change the game."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from fireteam.bots.coach.results import GameCourse
from fireteam.engine.errors import BadFile, FireteamError, IllegalStep
from fireteam.server.api.context import address_of, context_of
from fireteam.server.api.dependencies import SEAT_TOKEN, AnyTable, bearer_secret
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import COSTLY, charge_for_replay, task_slot
from fireteam.server.api.responses import TOML, json_response, toml_response
from fireteam.server.errors import RequestError
from fireteam.server.messages.replies import DiceProof, PositionReply, PreviewReply, ReviewStatus
from fireteam.server.messages.requests import PreviewRequest, VariationRequest
from fireteam.server.messages.websocket import Update
from fireteam.server.tables.table import Table
from fireteam.server.tasks import coach, queries
from fireteam.server.workers import TaskFailed, TaskKind

router = APIRouter(prefix="/games/{id}", route_class=JsonRoute)
_LONGEST_POLL_SECONDS = 25


async def _query_position(
    request: Request, table: Table, task: Callable[..., bytes], *arguments: object
) -> Response:
    """Run one of `tasks.queries` that needs only the current position."""
    workers, address = context_of(request).workers, address_of(request)
    async with task_slot(request, "referee", table), table.query_lock:
        table.check_playable()
        answer = await workers.run_on_game("referee", table, task, *arguments, address=address)
    return json_response(answer)


async def _query_history(
    request: Request, kind: TaskKind, table: Table, task: Callable[..., bytes], *arguments: object
) -> bytes:
    """Run one of `tasks.queries` that reads all of the game's commands."""
    workers = context_of(request).workers
    charge_for_replay(request, table, COSTLY if kind == "replay" else 0)
    async with task_slot(request, kind, table), table.query_lock:
        return await workers.run(kind, task, table.version(), *arguments, light=table.is_light)


@router.get("", response_model=PositionReply)
async def position(
    request: Request,
    table: AnyTable,
    after: Annotated[int | None, Query(description="Wait up to 25 s for a later seq.")] = None,
    choices: Annotated[bool, Query(description="False leaves the legal steps out.")] = True,
) -> Response:
    """The state, and the legal steps: with a seat's token, only that seat's.

    422, with the `seq`: listing the steps would pass one of the server's limits.
    """
    held = None
    if "authorization" in request.headers:
        held = table.seats_of(bearer_secret(await SEAT_TOKEN(request)))
    if after is not None and after >= table.seq and table.latest.winner is None:
        with suppress(TimeoutError):
            await asyncio.wait_for(table.next_command.wait(), _LONGEST_POLL_SECONDS)
    table.check_not_deleted()
    deciders, trouble = table.deciders, table.blocked_reason
    may_play = any(held is None or seat in held for seat in deciders)
    if choices and may_play and not table.replay_error:
        try:
            return await _query_position(request, table, queries.position, held, trouble)
        except TaskFailed as error:
            advice = "Add ?choices=false to get the state without the legal steps."
            raise RequestError(error.status, f"{error} {advice}", table.seq) from None
    return json_response(
        PositionReply(
            seq=table.seq, state=table.state(), choices=[], deciders=deciders, trouble=trouble
        )
    )


@router.post("/preview", response_model=PreviewReply)
async def preview(request: Request, table: AnyTable, body: PreviewRequest) -> Response:
    """Ask the engine what could be done, or what a step would lead to."""
    return await _query_position(request, table, queries.preview, body.query)


@router.get("/file", response_class=Response, responses=TOML)
async def game_file(request: Request, table: AnyTable) -> Response:
    """The game file so far. Once the game is over, it has the secret that proves the dice."""
    text = await _query_history(request, "referee", table, queries.game_file)
    return toml_response(text, f"{table.metadata.game}-{table.id[:6]}")


@router.get("/dice", response_model=DiceProof)
async def dice(request: Request, table: AnyTable) -> Response:
    """The `[dice]` table of the game's file, from which a page checks the rolls."""
    return json_response(await _query_history(request, "referee", table, queries.dice_proof))


@router.get("/frames", response_model=list[Update])
async def frames(request: Request, table: AnyTable) -> Response:
    """The opening and each update since, as they were first shown, without what was undone."""
    charge_for_replay(request, table)
    store, last = context_of(request).store, table.seq
    first_batch, next_seq = store.frames(table.number, 0, last)
    start = b"[" + b",".join(first_batch)

    async def in_batches(seq: int | None) -> AsyncIterator[bytes]:
        yield start
        while seq is not None:
            await asyncio.sleep(0)  # Let other requests run.
            batch, seq = store.frames(table.number, seq, last)
            yield b"".join(b"," + frame for frame in batch)
        yield b"]"

    if next_seq is None:
        return json_response(start + b"]")
    return StreamingResponse(in_batches(next_seq), media_type="application/json")


@router.post("/line", response_model=list[Update])
async def line(request: Request, table: AnyTable, body: VariationRequest) -> Response:
    """The frames of a variation, starting with the position that it leaves. Nothing is stored."""
    found = await _query_history(
        request, "replay", table, queries.variation, body.played, body.steps
    )
    return json_response(found)


@router.post("/review", response_model=ReviewStatus)
async def review(request: Request, table: AnyTable) -> Response:
    """Start the coach's review of a finished game, or see how far it has got."""
    with _reviewing(table):
        progress, found = context_of(request).reviews.start_or_poll(table, address_of(request))
    return json_response(ReviewStatus(progress=progress, review=found))


@router.get("/course", response_model=GameCourse)
async def course(request: Request, table: AnyTable) -> Response:
    """A finished game's win chance after each step, and its turning point. It needs no search."""
    with _reviewing(table):
        charge_for_replay(request, table, COSTLY)
        async with task_slot(request, "hint", table), table.hint_lock:
            workers = context_of(request).workers
            table.course = table.course or await workers.run_on_game("hint", table, coach.course)
    return json_response(table.course)


@contextmanager
def _reviewing(table: Table) -> Iterator[None]:
    if table.latest.winner is None:
        raise RequestError(409, "A game can be reviewed only once it is over.", table.seq)
    try:
        yield
    except (BadFile, IllegalStep):
        message = "The rules have changed since this game, so it cannot be reviewed."
        raise FireteamError(message) from None
