"""What concerns the whole server."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

import fireteam
from fireteam.engine.build import is_compiled
from fireteam.server.api.reading import HEAVY, body_of, described, spend
from fireteam.server.api.replies import json_reply
from fireteam.server.context import context_of, is_owner
from fireteam.server.messages.replies import Catalog, Health, Summary
from fireteam.server.messages.requests import OwnerKey
from fireteam.server.refusals import Refusal
from fireteam.server.security.cookies import set_cookie

router = APIRouter()
_MOST_LISTED = 500


@router.get("/health", **described(gives=Health, game=False))
async def health(request: Request) -> Response:
    """200, or 503 from a failed write until the next good one."""
    context = context_of(request)
    failing = context.lobby.store.database.failing
    report = Health(
        status="storage-failing" if failing else "ok",
        version=fireteam.__version__,
        games=len(context.lobby.tables),
        sockets=context.allowance.sockets.total(),
    )
    return json_reply(report, 503 if failing else 200)


@router.get("/catalog", **described(gives=Catalog, game=False))
async def catalog(request: Request) -> Response:
    """The games, packs, maps, house rules and bots that a new game can have."""
    context = context_of(request)
    return json_reply(
        Catalog(
            games=await context.catalog.games(),
            bots=context.thinking.bots(),
            owner=is_owner(request),
            shared=context.settings.shared,
            compiled=is_compiled(),
        )
    )


@router.post("/owner", **described(OwnerKey, status=204, game=False))
async def sign_in(request: Request) -> Response:
    """Exchange the owner's key for a cookie. A script can send it as `X-Owner-Key` instead."""
    spend(request, HEAVY)
    owner = context_of(request).owner
    if not owner.accepts((await body_of(request, OwnerKey)).key):
        raise Refusal(403, "That is not the owner's key; it is in the data folder, in owner.key.")
    reply = Response(status_code=204)
    set_cookie(request, reply, owner.cookie, owner.key)
    return reply


@router.get("/games", **described(gives=list[Summary], game=False))
async def games(
    request: Request,
    ids: Annotated[str | None, Query(description="Games' ids, separated by commas.")] = None,
) -> Response:
    """The games named, the latest played first. Without `ids` the owner gets all; others none."""
    wanted = None if ids is None and is_owner(request) else (ids or "").split(",")
    if wanted and len(wanted) > _MOST_LISTED:
        raise Refusal(422, f"The limit is {_MOST_LISTED} ids at a time.")
    return json_reply(context_of(request).lobby.store.summaries(wanted, _MOST_LISTED))
