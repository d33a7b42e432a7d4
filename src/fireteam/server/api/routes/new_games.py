"""Routes that start a game: from a pack, a file, a draft or another game, or as a rematch."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from fireteam.engine.errors import FireteamError
from fireteam.files.packs import built_in_packs
from fireteam.games import ruleset_named
from fireteam.server.api.context import address_of, context_of, require_owner
from fireteam.server.api.dependencies import AnyTable, Seated
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import (
    CHARGE_COSTLY,
    COSTLY,
    charge,
    charge_for_replay,
    charge_for_upload,
)
from fireteam.server.api.responses import file_body
from fireteam.server.api.routes.browser_games import links_response
from fireteam.server.messages.replies import GameLinks
from fireteam.server.messages.requests import HUMAN, ForkRequest, NewGame, RematchRequest, Seating
from fireteam.server.messages.workshop import NewPlaytest
from fireteam.server.tables.rematches import claim_rematch
from fireteam.server.tasks import file_comments, new_games
from fireteam.server.workers import TaskKind

router = APIRouter(route_class=JsonRoute)
_QUICK_STEPS = 100
_CREATED: dict[str, Any] = {"status_code": 201, "response_model": GameLinks}


async def _start_game(
    request: Request,
    kind: TaskKind,
    task: Callable[..., new_games.CreatedGame],
    seating: Seating,
    *arguments: object,
    light: bool = False,
) -> Response:
    """Check the bots, and start the game that the task makes of `seating` and `arguments`."""
    context = context_of(request)
    for player in set(seating.seats.values()) - {HUMAN}:
        context.bots.spec(player)
    table, new = await context.tables.create(
        kind, task, seating, *arguments, light=light, address=address_of(request)
    )
    return await links_response(request, table, new.tokens, new.host)


@router.post("/games", **_CREATED, dependencies=[CHARGE_COSTLY])
async def new_game(request: Request, body: NewGame) -> Response:
    """Start a game. The reply has each human seat's secret, which a script is not shown again."""
    data, packs = context_of(request).settings.data, built_in_packs(ruleset_named(body.game))
    light = body.pack in (None, *packs) and not isinstance(body.map, dict)
    kind: TaskKind = "referee" if len(body.steps) <= _QUICK_STEPS else "replay"
    return await _start_game(request, kind, new_games.from_pack, body, data, light, light=light)


@router.post("/games/upload", **_CREATED, openapi_extra=file_body("A game file."))
async def upload(
    request: Request,
    name: Annotated[str, Query(max_length=255)] = "the file",
    bots: Annotated[bool, Query(description="Seat the bots that a downloaded file names.")] = False,
) -> Response:
    """Start a game at one screen from a game file. Fork it to seat other players."""
    source = await request.body()
    charge_for_upload(request, source)
    comments = file_comments.read(source, name)
    seats = {seat: _seatable(request, who) for seat, who in comments.seats.items() if bots}
    table, new = await context_of(request).tables.create(
        "replay",
        new_games.from_file,
        source,
        name,
        comments._replace(seats=seats),
        address=address_of(request),
    )
    return await links_response(request, table, new.tokens, new.host)


def _seatable(request: Request, player: str) -> str:
    """A person takes the seat of a bot that this server does not offer."""
    try:
        context_of(request).bots.spec(player)
    except FireteamError:
        return HUMAN
    return player


@router.post("/games/{id}/fork", **_CREATED)
async def fork(request: Request, table: AnyTable, body: ForkRequest) -> Response:
    """Play on from any moment of a game, as a new game with dice of its own."""
    charge_for_replay(request, table, COSTLY)
    old = table.version()
    return await _start_game(request, "replay", new_games.fork, body, old, light=table.is_light)


@router.post("/games/{id}/rematch", **_CREATED)
async def rematch(request: Request, seated: Seated, body: RematchRequest) -> Response:
    """Take your seat in a finished game's rematch, starting it if nobody has."""
    charge(request, COSTLY)
    if body.opponent is not None:
        context_of(request).bots.spec(body.opponent)
    tables, address = context_of(request).tables, address_of(request)
    return await links_response(request, *await claim_rematch(tables, *seated, body, address))


@router.post(
    "/workshop/trials",
    **_CREATED,
    tags=["workshop"],
    dependencies=[Depends(require_owner), CHARGE_COSTLY],
)
async def start_trial(request: Request, body: NewPlaytest) -> Response:
    """Start a game of a workshop draft. Only the server's owner may."""
    return await _start_game(request, "workshop", new_games.from_draft, body)
