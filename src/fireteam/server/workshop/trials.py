"""Routes that start a game from a draft as it stands. No stored pack is read or changed."""

import asyncio

from fastapi import APIRouter, Request, Response

from fireteam.server.catalog import _offered
from fireteam.server.context import context_of
from fireteam.server.messages import NewGame, PackOffered, Tickets
from fireteam.server.routes.reading import HEAVY, body_of, described, spend
from fireteam.server.routes.starting import _SETUP_KEYS, _start
from fireteam.server.workshop.messages import Source

router = APIRouter()


class NewTrial(NewGame, Source):
    """A new game whose pack is `text`. `pack` is ignored."""


@router.post("/trials/offer")
def offer_trial(source: Source) -> PackOffered:
    """The maps, missions, seats and house rules that a game of this draft can choose from."""
    return _offered(source.draft().pack(), "draft", stored=False)


@router.post("/trials", **described(NewTrial, Tickets, 201, game=False))
async def start_trial(request: Request) -> Response:
    """Start a game of a draft. The reply is that of `POST /api/games`."""
    spend(request, HEAVY)
    wanted = await body_of(request, NewTrial)
    pack = await asyncio.to_thread(wanted.draft().pack)
    keys = {key: value for key, value in wanted if key in _SETUP_KEYS}
    start = await context_of(request).lobby.setups.of_pack(pack, keys)
    return await _start(request, start, wanted, wanted.steps)
