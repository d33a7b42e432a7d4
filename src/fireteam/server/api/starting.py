"""Starting a game: afresh, from a file, from a moment of another, or as a rematch."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from fireteam.files.packs import built_in_packs
from fireteam.games import ruleset_named
from fireteam.server.api.reading import (
    HEAVY,
    body_of,
    described,
    seated,
    spend,
    spend_on_replay,
    table_of,
)
from fireteam.server.api.remembering import tickets_reply
from fireteam.server.context import address_of, context_of
from fireteam.server.messages.replies import Tickets
from fireteam.server.messages.requests import HUMAN, Fork, NewGame, Rematch, Seating
from fireteam.server.tables.rematches import claim_rematch
from fireteam.server.tasks import starting
from fireteam.server.tasks.starting import Started
from fireteam.server.workers import Kind

router = APIRouter()
_BYTES_A_REQUEST = 10_000
_QUICK_STEPS = 100


async def start_game(
    request: Request,
    kind: Kind,
    task: Callable[..., Started],
    wanted: Seating,
    *arguments: object,
    ordinary: bool = False,
) -> Response:
    """Start the game that the task makes of `wanted` and the other arguments."""
    context = context_of(request)
    for player in set(wanted.seats.values()) - {HUMAN}:
        context.thinking.spec(player)
    table, new = await context.lobby.create(
        kind, task, wanted, *arguments, ordinary=ordinary, address=address_of(request)
    )
    return await tickets_reply(request, table, new.tokens, new.host)


@router.post("/games", **described(NewGame, Tickets, 201, game=False))
async def new_game(request: Request) -> Response:
    """Start a game. The reply has each human seat's secret, which a script is not shown again."""
    spend(request, HEAVY)
    wanted, data = await body_of(request, NewGame), context_of(request).settings.data
    packs = built_in_packs(ruleset_named(wanted.game))
    built_in = wanted.pack in packs and not isinstance(wanted.map, dict)
    kind: Kind = "referee" if len(wanted.steps) <= _QUICK_STEPS else "replay"
    return await start_game(
        request, kind, starting.afresh, wanted, data, built_in, ordinary=built_in
    )


_UPLOAD = described(gives=Tickets, status=201, game=False)
_UPLOAD["openapi_extra"]["requestBody"] = {
    "required": True,
    "content": {"text/plain": {"schema": {"type": "string", "description": "A game file."}}},
}


@router.post("/games/upload", **_UPLOAD)
async def upload(
    request: Request, name: Annotated[str, Query(max_length=255)] = "the file"
) -> Response:
    """Start a game at one screen from a game file. Fork it to seat other players."""
    source = await request.body()
    spend(request, HEAVY + len(source) / _BYTES_A_REQUEST)
    table, new = await context_of(request).lobby.create(
        "replay", starting.upload, source, name, address=address_of(request)
    )
    return await tickets_reply(request, table, new.tokens, new.host)


@router.post("/games/{id}/fork", **described(Fork, Tickets, 201))
async def fork(request: Request) -> Response:
    """Play on from any moment of a game, as a new game with dice of its own."""
    table, wanted = await table_of(request), await body_of(request, Fork)
    spend_on_replay(request, table, HEAVY)
    old, ordinary = table.version(), table.is_ordinary
    return await start_game(request, "replay", starting.fork, wanted, old, ordinary=ordinary)


@router.post("/games/{id}/rematch", **described(Rematch, Tickets, 201, "seat"))
async def rematch(request: Request) -> Response:
    """Take your seat in a finished game's rematch, starting it if nobody has."""
    table, token = await seated(request)
    spend(request, HEAVY)
    swap = (await body_of(request, Rematch)).swap
    claimed = await claim_rematch(
        context_of(request).lobby, table, token, swap, address_of(request)
    )
    return await tickets_reply(request, *claimed)
