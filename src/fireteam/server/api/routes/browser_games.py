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
from fireteam.server.storage.browsers import BrowserSecrets, BrowserStore, Kind
from fireteam.server.storage.database import DamageError, StorageError
from fireteam.server.storage.seats import Seats
from fireteam.server.tables.table import Table

router = APIRouter(prefix="/browser/games", route_class=JsonRoute)
_GAMES_PER_PAGE = 100
NO_STORE = {"cache-control": "no-store"}


@router.get("", response_model=BrowserGames)
async def browser_games(
    request: Request, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    """The games that this browser has made, played or watched, the latest made first."""
    browser, store = browser_store(request, "games"), context_of(request).store
    ids, games = (browser.ids(skip, _GAMES_PER_PAGE) if browser else []), []
    charge(request, len(ids) / COSTLY)
    for game_id in ids:
        with suppress(DamageError, ValidationError):  # A damaged game says so when it is opened.
            if browser and (found := store.game(game_id)):
                number, game = found
                stored = browser.secrets(number) or BrowserSecrets()
                secrets = stored.updated(game, None, [], None)
                games.append(describe_secrets(request, "games", game_id, game, secrets, kept=True))
    more = skip + len(ids) if len(ids) == _GAMES_PER_PAGE else None
    return json_response(BrowserGames(games=games, next=more), headers=NO_STORE)


@router.put("/{id}", response_model=BrowserGame)
async def remember(request: Request, table: AnyTable, body: SaveSecretsRequest) -> Response:
    """Add a game and any of its secrets to this browser's list. The reply has all that are kept."""
    saved = await _save(request, table, body.token, body.invitations, body.host)
    return json_response(saved, headers=NO_STORE)


async def links_response(
    request: Request, table: Table, tokens: dict[str, str], host: str | None, status: int = 201
) -> Response:
    """The reply with a new game's or link's secrets. For a browser, they are stored first."""
    saved = await _save(request, table, None, tokens.values(), host)
    return json_response(secret_links(saved, tokens, host), status, NO_STORE)


def secret_links(saved: BrowserGame, tokens: dict[str, str], host: str | None) -> GameLinks:
    links = {seat: f"{saved['watch']}#{token}" for seat, token in tokens.items()}
    return GameLinks(id=saved["id"], tokens=tokens, links=links, watch=saved["watch"], host=host)


def browser_store(request: Request, kind: Kind) -> BrowserStore | None:
    cookie, database = browser_cookie(request), context_of(request).store.database
    return None if cookie is None else BrowserStore(database, cookie, kind)


async def _save(
    request: Request, table: Table, token: str | None, invitations: Iterable[str], host: str | None
) -> BrowserGame:
    browser = browser_store(request, "games")
    async with table.browser_secrets_lock:
        saved = await save_secrets(browser, table.number, table.metadata, token, invitations, host)
    return describe_secrets(request, "games", table.id, table.metadata, *saved)


async def save_secrets(
    browser: BrowserStore | None,
    key: int | str,
    seats: Seats,
    token: str | None,
    invitations: Iterable[str],
    host: str | None,
) -> tuple[BrowserSecrets, bool]:
    """The browser's secrets with these added, and whether they could be stored."""
    old = browser.secrets(key) if browser else None
    secrets = (old or BrowserSecrets()).updated(seats, token, invitations, host)
    if browser and secrets != old:
        try:
            await browser.save(key, secrets)
        except StorageError:
            return secrets, False
    return secrets, browser is not None


def describe_secrets(
    request: Request, kind: Kind, ident: str, seats: Seats, secrets: BrowserSecrets, kept: bool
) -> BrowserGame:
    return {
        "id": ident,
        "token": secrets.taken[-1] if secrets.taken else None,
        "seats": secrets.seats_taken(seats),
        "host": secrets.host,
        "tokens": secrets.tokens_by_seat(seats),
        "watch": f"{_shareable_origin(request)}/{kind}/{ident}",
        "kept": kept,
    }


def _shareable_origin(request: Request) -> str:
    """The origin that the request came to, or the public one if others could not reach that."""
    url, public = request.url, context_of(request).settings.public_url
    # Only names are compared, as a proxy may leave the port out of `Host`.
    if public and (is_loopback(url.hostname or "") or urlsplit(public).hostname == url.hostname):
        return public
    return f"{url.scheme}://{url.netloc}"
