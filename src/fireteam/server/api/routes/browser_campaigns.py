"""Giving out a campaign's secrets, and storing them for the browser that they were given to."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from fireteam.engine.errors import FireteamError
from fireteam.server.api.context import address_of, context_of, is_owner
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import COSTLY, charge
from fireteam.server.api.responses import json_response
from fireteam.server.api.routes.browser_games import (
    NO_STORE,
    browser_store,
    describe_secrets,
    save_secrets,
    secret_links,
)
from fireteam.server.campaigns.commands import Commands
from fireteam.server.campaigns.registry import summary_of
from fireteam.server.messages.campaigns import BrowserCampaign
from fireteam.server.messages.replies import BrowserGame
from fireteam.server.messages.requests import SaveSecretsRequest
from fireteam.server.storage.browsers import BrowserSecrets
from fireteam.server.storage.campaign_records import StoredCampaign
from fireteam.server.storage.database import StorageError

router = APIRouter(prefix="/browser/campaigns", route_class=JsonRoute, tags=["campaigns"])
_MOST_LISTED = 100


@router.get("", response_model=list[BrowserCampaign])
async def browser_campaigns(request: Request) -> Response:
    """The campaigns that this browser has opened, the latest played first; for the owner, all."""
    browser, registry = browser_store(request, "campaigns"), context_of(request).campaigns
    ids = browser.ids(0, _MOST_LISTED) if browser else []
    if is_owner(request):
        ids = list(dict.fromkeys([*ids, *registry.store.latest_ids(_MOST_LISTED)]))
    charge(request, len(ids) / COSTLY)
    listed: list[BrowserCampaign] = []
    for campaign_id in ids:
        with suppress(FireteamError):  # A damaged campaign says so when it is opened.
            found = await registry.get(campaign_id, address_of(request))
            secrets = (browser and browser.secrets(campaign_id)) or BrowserSecrets()
            secrets = secrets.updated(found.record, None, [], None)
            held = secrets.seats_taken(found.record)
            listed.append({**summary_of(found), "held": held, "host": secrets.host})
    return json_response(sorted(listed, key=lambda each: -each["updated"]), headers=NO_STORE)


@router.put("/{id}", response_model=BrowserGame)
async def remember_campaign(
    request: Request, campaign_id: Annotated[str, Path(alias="id")], body: SaveSecretsRequest
) -> Response:
    """Add a campaign and any of its secrets to this browser's. The reply has all that are kept."""
    registry, address = context_of(request).campaigns, address_of(request)
    async with registry.locked(campaign_id, address) as campaign:
        with suppress(StorageError):  # It can still be watched.
            campaign = await Commands(registry, campaign, address).note_opened(body.token or "")
        saved = await _save(request, campaign, body.token, body.invitations, body.host)
    return json_response(saved, headers=NO_STORE)


async def links_response(
    request: Request,
    campaign: StoredCampaign,
    tokens: dict[str, str],
    host: str | None,
    status: int = 201,
) -> Response:
    """The reply with a new campaign's or link's secrets. For a browser, they are stored first."""
    saved = await _save(request, campaign, None, tokens.values(), host)
    return json_response(secret_links(saved, tokens, host), status, NO_STORE)


async def _save(
    request: Request,
    campaign: StoredCampaign,
    token: str | None,
    invitations: Iterable[str],
    host: str | None,
) -> BrowserGame:
    browser, record = browser_store(request, "campaigns"), campaign.record
    secrets, kept = await save_secrets(browser, campaign.id, record, token, invitations, host)
    return describe_secrets(request, "campaigns", campaign.id, record, secrets, kept)
