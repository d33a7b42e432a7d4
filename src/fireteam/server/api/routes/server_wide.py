"""Routes that concern no one game: health, the catalog, the owner's sign-in and the game list."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

import fireteam
from fireteam.engine.compilation import is_compiled
from fireteam.server.api.context import context_of, is_owner
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import CHARGE_COSTLY
from fireteam.server.errors import RequestError
from fireteam.server.messages.replies import Catalog, GameSummary, Health
from fireteam.server.messages.requests import OwnerKey
from fireteam.server.security.cookies import set_cookie
from fireteam.server.tasks.packs import catalog_levels

router = APIRouter(route_class=JsonRoute)
_MOST_LISTED = 500


@router.get("/health")
async def health(request: Request, response: Response) -> Health:
    """200, or 503 from a failed write until the next good one."""
    context = context_of(request)
    failing = context.store.database.failing
    response.status_code = 503 if failing else 200
    return Health(
        status="storage-failing" if failing else "ok",
        version=fireteam.__version__,
        games=len(context.tables.loaded),
        sockets=context.rate_limit.sockets.total(),
    )


@router.get("/catalog")
async def catalog(request: Request) -> Catalog:
    """The games, packs, maps, house rules and bots that a new game can have."""
    context = context_of(request)
    return Catalog(
        games=await context.catalog.games(),
        bots=context.bots.names(),
        levels=catalog_levels(),
        owner=is_owner(request),
        shared=context.settings.shared,
        compiled=is_compiled(),
    )


@router.post("/owner", status_code=204, response_class=Response, dependencies=[CHARGE_COSTLY])
async def sign_in(request: Request, response: Response, body: OwnerKey) -> None:
    """Exchange the owner's key for a cookie. A script can send it as `X-Owner-Key` instead."""
    owner, public_url = context_of(request).owner, context_of(request).settings.public_url
    if not owner.accepts(body.key):
        message = "That is not the owner's key; it is in the data folder, in owner.key."
        raise RequestError(403, message)
    set_cookie(request, response, owner.cookie_name, owner.key, public_url)


@router.get("/games")
async def games(
    request: Request,
    ids: Annotated[str | None, Query(description="Games' ids, separated by commas.")] = None,
) -> list[GameSummary]:
    """The games named, the latest played first. Without `ids` the owner gets all; others none."""
    wanted = None if ids is None and is_owner(request) else (ids or "").split(",")
    if wanted and len(wanted) > _MOST_LISTED:
        raise RequestError(422, f"The limit is {_MOST_LISTED} ids at a time.")
    return await context_of(request).tables.summaries(wanted, _MOST_LISTED)
