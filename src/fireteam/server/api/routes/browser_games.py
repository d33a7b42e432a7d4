"""Giving out a game's secrets, and storing them for the browser that they were given to."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError

from fireteam.server.api.context import context_of
from fireteam.server.api.dependencies import AnyTable
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import COSTLY, charge
from fireteam.server.api.responses import json_response
from fireteam.server.messages.replies import BrowserGame, BrowserGames, GameLinks
from fireteam.server.messages.requests import SaveSecretsRequest
from fireteam.server.security.cookies import browser_cookie
from fireteam.server.settings import is_loopback
from fireteam.server.storage.browsers import BrowserSecrets, BrowserStore
from fireteam.server.storage.database import DamageError, StorageError
from fireteam.server.storage.records import GameMetadata
from fireteam.server.tables.table import Table

router = APIRouter(prefix="/browser/games", route_class=JsonRoute)
_GAMES_PER_PAGE = 100
_NO_STORE = {"cache-control": "no-store"}


@router.get("", response_model=BrowserGames)
async def browser_games(
    request: Request, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    """The games that this browser has made, played or watched, the latest made first."""
    browser, store = _browser_store(request), context_of(request).store
    ids, games = (browser.game_ids(skip, _GAMES_PER_PAGE) if browser else []), []
    charge(request, len(ids) / COSTLY)
    for game_id in ids:
        with suppress(DamageError, ValidationError):  # A damaged game says so when it is opened.
            if browser and (found := store.game(game_id)):
                number, game = found
                stored = browser.secrets(number) or BrowserSecrets()
                secrets = stored.updated(game, None, [], None)
                games.append(_describe(request, game_id, game, secrets, kept=True))
    more = skip + len(ids) if len(ids) == _GAMES_PER_PAGE else None
    return json_response(BrowserGames(games=games, next=more), headers=_NO_STORE)


@router.put("/{id}", response_model=BrowserGame)
async def remember(request: Request, table: AnyTable, body: SaveSecretsRequest) -> Response:
    """Add a game and any of its secrets to this browser's list. The reply has all that are kept."""
    saved = await _save(request, table, body.token, body.invitations, body.host)
    return json_response(saved, headers=_NO_STORE)


async def links_response(
    request: Request, table: Table, tokens: dict[str, str], host: str | None, status: int = 201
) -> Response:
    """The reply with a new game's or link's secrets. For a browser, they are stored first."""
    watch = (await _save(request, table, None, tokens.values(), host))["watch"]
    links = {seat: f"{watch}#{token}" for seat, token in tokens.items()}
    reply = GameLinks(id=table.id, tokens=tokens, links=links, watch=watch, host=host)
    return json_response(reply, status, _NO_STORE)


def _browser_store(request: Request) -> BrowserStore | None:
    cookie = browser_cookie(request)
    return None if cookie is None else BrowserStore(context_of(request).store.database, cookie)


async def _save(
    request: Request, table: Table, token: str | None, invitations: Iterable[str], host: str | None
) -> BrowserGame:
    browser = _browser_store(request)
    async with table.browser_secrets_lock:
        old, kept = browser.secrets(table.number) if browser else None, browser is not None
        secrets = (old or BrowserSecrets()).updated(table.metadata, token, invitations, host)
        if browser and secrets != old:
            try:
                await browser.save(table.number, secrets)
            except StorageError:
                kept = False
    return _describe(request, table.id, table.metadata, secrets, kept)


def _describe(
    request: Request, game_id: str, game: GameMetadata, secrets: BrowserSecrets, kept: bool
) -> BrowserGame:
    return {
        "id": game_id,
        "token": secrets.taken[-1] if secrets.taken else None,
        "seats": secrets.seats_taken(game),
        "host": secrets.host,
        "tokens": secrets.tokens_by_seat(game),
        "watch": f"{_shareable_origin(request)}/games/{game_id}",
        "kept": kept,
    }


def _shareable_origin(request: Request) -> str:
    """The origin that the request came to, or the public one if others could not reach that."""
    url, public = request.url, context_of(request).settings.public_url
    # Only names are compared, as a proxy may leave the port out of `Host`.
    if public and (is_loopback(url.hostname or "") or urlsplit(public).hostname == url.hostname):
        return public
    return f"{url.scheme}://{url.netloc}"
