"""Starting a game: afresh, from a file, from a moment of another, or as a rematch."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from fireteam.games import RULESETS, ruleset_named
from fireteam.kernel.files import GameFile, parse_game_file
from fireteam.server.catalog import pack_named
from fireteam.server.context import context_of
from fireteam.server.keys import new_secret
from fireteam.server.messages import HUMAN, Fork, NewGame, Rematch, Seating, Tickets
from fireteam.server.refusals import json_reply
from fireteam.server.routes.reading import (
    HEAVY,
    body_of,
    described,
    seated,
    spend,
    table_of,
    tickets,
)
from fireteam.server.routes.watching import steps_until
from fireteam.server.seating import claim_rematch, new_record
from fireteam.server.setups import Prepared, prepared

router = APIRouter()
_SETUP_KEYS = {"map", "mission", "options", "first", "position"}
_BYTES_A_REQUEST = 1000


async def _start(
    request: Request, start: Prepared, seating: Seating, steps: Sequence[str], file: str = ""
) -> Response:
    context, host = context_of(request), new_secret()
    record, tokens = new_record(start.setup, seating, len(steps), host, context.thinking.entrant)
    table = await context.lobby.create(start, record, steps, file)
    return json_reply(tickets(request, table, tokens, host), 201)


@router.post("/games", **described(NewGame, Tickets, 201, game=False))
async def new_game(request: Request) -> Response:
    """Start a game. The reply has each human seat's secret, which is not shown again."""
    spend(request, HEAVY)
    context, wanted = context_of(request), await body_of(request, NewGame)
    ruleset = ruleset_named(wanted.game)
    pack = await asyncio.to_thread(pack_named, context.settings.data, ruleset, wanted.pack)
    keys = {key: value for key, value in wanted if key in _SETUP_KEYS}
    start = await context.lobby.setups.of_pack(pack, keys)
    return await _start(request, start, wanted, wanted.steps)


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

    def read() -> tuple[GameFile, Prepared]:
        file = parse_game_file(source, name, RULESETS, None)
        return file, prepared(file.setup)

    file, start = await asyncio.to_thread(read)
    seating = Seating(
        seats=dict.fromkeys(file.setup.ruleset.sides, HUMAN),
        one_screen=True,
        real_dice=(file.dice or {}).get("real") is True,
    )
    return await _start(request, start, seating, file.steps, name)


@router.post("/games/{id}/fork", **described(Fork, Tickets, 201))
async def fork(request: Request) -> Response:
    """Play on from any moment of a game, as a new game with dice of its own."""
    table, wanted = await table_of(request), await body_of(request, Fork)
    steps = steps_until(request, table, wanted.played)
    start = await context_of(request).lobby.setup_of(table)
    return await _start(request, start, wanted, [*steps, *wanted.steps])


@router.post("/games/{id}/rematch", **described(Rematch, Tickets, 201, "seat"))
async def rematch(request: Request) -> Response:
    """Take your seat in a finished game's rematch, starting it if nobody has."""
    table, token = await seated(request)
    spend(request, HEAVY)
    swap = (await body_of(request, Rematch)).swap
    claimed = await claim_rematch(context_of(request).lobby, table, token, swap)
    return json_reply(tickets(request, *claimed), 201)
