"""Giving out a game's secrets, and remembering them for the browser that was given them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError

from fireteam.server.api.reading import HEAVY, body_of, described, spend, table_of
from fireteam.server.api.replies import json_reply
from fireteam.server.context import context_of
from fireteam.server.messages.replies import BrowserGames, Remembered, Tickets
from fireteam.server.messages.requests import Remember
from fireteam.server.security.browsers import Secrets, browser_of
from fireteam.server.settings import is_loopback
from fireteam.server.storage.database import Damaged, StorageError
from fireteam.server.storage.store import Record
from fireteam.server.tables.table import Table

router = APIRouter()
_GAMES_A_PAGE = 100


@router.get("/browser/games", **described(gives=BrowserGames, game=False))
async def browser_games(
    request: Request, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    """The games that this browser has made, played or watched, the latest made first."""
    browser, store = browser_of(request), context_of(request).lobby.store
    ids, games = browser.games(skip, _GAMES_A_PAGE) if browser else [], []
    spend(request, len(ids) / HEAVY)
    for game_id in ids:
        with suppress(Damaged, ValidationError):  # It says so when it is opened.
            if browser and (found := store.game(game_id)):
                number, record = found
                secrets = (browser.secrets(number) or Secrets()).adding(record, None, [], None)
                games.append(_shown(request, game_id, record, secrets, kept=True))
    more = skip + len(ids) if len(ids) == _GAMES_A_PAGE else None
    return _secret_reply(BrowserGames(games=games, next=more))


@router.put("/browser/games/{id}", **described(Remember, Remembered))
async def remember(request: Request) -> Response:
    """Add a game, and any secrets of it, to this browser's. The reply has all that are kept."""
    table, new = await table_of(request), await body_of(request, Remember)
    return _secret_reply(await _remember(request, table, new.token, new.invitations, new.host))


async def tickets_reply(
    request: Request, table: Table, tokens: dict[str, str], host: str | None, status: int = 201
) -> Response:
    """The `Tickets` of a new game or link. A browser's are remembered before it is sent them."""
    watch = (await _remember(request, table, None, tokens.values(), host))["watch"]
    links = {seat: f"{watch}#{token}" for seat, token in tokens.items()}
    tickets = Tickets(id=table.id, tokens=tokens, links=links, watch=watch, host=host)
    return _secret_reply(tickets, status)


async def _remember(
    request: Request, table: Table, token: str | None, invitations: Iterable[str], host: str | None
) -> Remembered:
    if (browser := browser_of(request)) is None:
        secrets = Secrets().adding(table.record, token, invitations, host)
        return _shown(request, table.id, table.record, secrets, kept=False)
    async with table.remembering:
        old, kept = browser.secrets(table.number), True
        secrets = (old or Secrets()).adding(table.record, token, invitations, host)
        if secrets != old:
            try:
                await browser.keep(table.number, secrets)
            except StorageError:
                kept = False
    return _shown(request, table.id, table.record, secrets, kept)


def _shown(
    request: Request, game_id: str, record: Record, secrets: Secrets, kept: bool
) -> Remembered:
    return {
        "id": game_id,
        "token": secrets.taken[-1] if secrets.taken else None,
        "host": secrets.host,
        "tokens": secrets.by_seat(record),
        "watch": f"{_origin(request)}/games/{game_id}",
        "kept": kept,
    }


def _origin(request: Request) -> str:
    """The address that the asker came by, unless it would be no use to anyone else."""
    url, public = request.url, context_of(request).settings.public_url
    # Only names are compared, as a proxy may leave the port out of `Host`.
    if public and (is_loopback(url.hostname or "") or urlsplit(public).hostname == url.hostname):
        return public
    return f"{url.scheme}://{url.netloc}"


def _secret_reply(content: object, status: int = 200) -> Response:
    reply = json_reply(content, status)
    reply.headers["cache-control"] = "no-store"
    return reply
