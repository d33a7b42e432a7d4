"""Routes that start, show, change, export and delete a campaign."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials

from fireteam.engine.errors import FireteamError, refuse_file, unknown
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.packs import built_in_packs
from fireteam.games import ruleset_named
from fireteam.server.api.context import address_of, context_of, is_owner, require_owner
from fireteam.server.api.dependencies import HOST_SECRET, SEAT_TOKEN, bearer_secret
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import CHARGE_COSTLY, COSTLY, charge, charge_for_upload
from fireteam.server.api.responses import TOML, file_body, json_response, toml_response
from fireteam.server.api.routes.browser_campaigns import links_response
from fireteam.server.campaigns.commands import Commands
from fireteam.server.campaigns.registry import summary_of, view_version
from fireteam.server.errors import RequestError
from fireteam.server.messages import campaigns as messages
from fireteam.server.messages.replies import GameLinks
from fireteam.server.messages.requests import HUMAN, HandoverRequest
from fireteam.server.security.tokens import hashed, new_secret
from fireteam.server.storage.campaign_records import StoredCampaign
from fireteam.server.tasks import campaigns as tasks
from fireteam.server.workers import TaskKind

router = APIRouter(prefix="/campaigns", route_class=JsonRoute, tags=["campaigns"])
CampaignId = Annotated[str, Path(alias="id")]
_Word = Annotated[str, Query(max_length=80)]
_Seat = Annotated[HTTPAuthorizationCredentials | None, Depends(SEAT_TOKEN)]
_Host = Annotated[HTTPAuthorizationCredentials | None, Depends(HOST_SECRET)]
_CREATED: dict[str, Any] = {"status_code": 201, "response_model": GameLinks}


async def _on_pack(
    request: Request, game: str, pack: str, task: Callable[..., Any], *more: Any
) -> Any:
    light = pack in built_in_packs(ruleset_named(game))
    return await _run(request, "referee", task, *more, light=light)


async def _run(
    request: Request, kind: TaskKind, task: Callable[..., Any], *arguments: Any, light: bool
) -> Any:
    workers, address = context_of(request).workers, address_of(request)
    async with workers.task_slot(kind, address, light=light):
        return await workers.run(kind, task, *arguments, light=light, address=address)


async def _add(request: Request, new: tasks.CreatedCampaign, file: str = "") -> Response:
    context = context_of(request)
    for seat, player in new.record.seats.items():
        try:
            if player != HUMAN:
                context.bots.spec(player)
        except FireteamError as error:
            raise refuse_file(file, f"seats.{seat}", str(error)) from None
    campaign = await context.campaigns.add(new, address_of(request))
    return await links_response(request, campaign, new.tokens, new.host)


@router.get("/offer", response_model=Json)
async def campaign_offer(request: Request, game: _Word, pack: _Word) -> Response:
    """A pack's campaigns, and the heroes that can play them, with their cards."""
    data, pack = context_of(request).settings.data, normalized(pack)
    return json_response(await _on_pack(request, game, pack, tasks.offer, data, game, pack))


@router.post("", **_CREATED, dependencies=[CHARGE_COSTLY])
async def new_campaign(request: Request, body: messages.NewCampaign) -> Response:
    """Start a campaign. Its secrets, which a script is not shown again, are also its games'."""
    context = context_of(request)
    context.campaigns.check_capacity()
    arguments = tasks.from_pack, body, context.settings.data
    return await _add(request, await _on_pack(request, body.game, body.pack, *arguments))


@router.post("/upload", **_CREATED, openapi_extra=file_body("A campaign file."))
async def upload_campaign(
    request: Request, name: Annotated[str, Query(max_length=255)] = "the file"
) -> Response:
    """Go on with the campaign in a file, with the seats that it names and new secrets."""
    source = await request.body()
    charge_for_upload(request, source)
    context_of(request).campaigns.check_capacity()
    new = await _run(request, "replay", tasks.from_file, source, name, light=False)
    return await _add(request, new, name)


async def _reply(
    request: Request, campaign: StoredCampaign, token: str, known: str = ""
) -> Response:
    context, record, version = context_of(request), campaign.record, view_version(campaign)
    context.tables.presence.mark_seen(campaign.id, held := record.seats_held_by(token))
    view = None if known == version else await context.campaigns.view(campaign, address_of(request))
    reply: messages.CampaignReply = {
        **summary_of(campaign),
        "held": held,
        "owners": record.owners,
        "chooser": record.chooser,
        "games": [
            None if context.store.progress(game or "") == "deleted" else game
            for game in record.games
        ],
        "version": version,
        "view": None if view is None else orjson.loads(view),
    }
    return json_response(reply, headers={"cache-control": "no-store"})


@asynccontextmanager
async def _commands(request: Request, campaign_id: str) -> AsyncIterator[Commands]:
    registry, address = context_of(request).campaigns, address_of(request)
    async with registry.locked(campaign_id, address) as campaign:
        yield Commands(registry, campaign, address)


@router.get("/{id}", response_model=messages.CampaignReply)
async def campaign(
    request: Request,
    campaign_id: CampaignId,
    seat: _Seat,
    known: Annotated[str, Query(description="The `version` whose view you have.")] = "",
) -> Response:
    """The campaign as it stands. With a seat's token, it also shows that its player is present."""
    found = await context_of(request).campaigns.get(campaign_id, address_of(request))
    return await _reply(request, found, seat.credentials if seat else "", known)


@router.put("/{id}/loadouts/{character}", response_model=messages.CampaignReply)
async def set_loadout(
    request: Request,
    campaign_id: CampaignId,
    character: str,
    seat: _Seat,
    body: messages.LoadoutRequest,
) -> Response:
    """Choose the cards of one of your characters. 422 says why a loadout is impossible."""
    async with _commands(request, campaign_id) as commands:
        changed = await commands.set_loadout(bearer_secret(seat), normalized(character), body)
    return await _reply(request, changed, bearer_secret(seat))


@router.put("/{id}/scenario", response_model=messages.CampaignReply)
async def set_scenario(
    request: Request, campaign_id: CampaignId, seat: _Seat, body: messages.ScenarioRequest
) -> Response:
    """Choose the coming mission's first Scenario Card, if your side is the `chooser`."""
    async with _commands(request, campaign_id) as commands:
        changed = await commands.set_scenario(bearer_secret(seat), body)
    return await _reply(request, changed, bearer_secret(seat))


@router.put("/{id}/ready", response_model=messages.CampaignReply)
async def set_ready(
    request: Request, campaign_id: CampaignId, seat: _Seat, body: messages.ReadyRequest
) -> Response:
    """Once every person is ready, the mission begins, and `playing` is its game's id."""
    charge(request, COSTLY)
    async with _commands(request, campaign_id) as commands:
        changed = await commands.set_ready(bearer_secret(seat), body)
    return await _reply(request, changed, bearer_secret(seat))


@router.get("/{id}/file", response_class=Response, responses=TOML, dependencies=[CHARGE_COSTLY])
async def campaign_file(request: Request, campaign_id: CampaignId) -> Response:
    """The campaign's file, with its pack and the steps of any mission in play."""
    context, address = context_of(request), address_of(request)
    async with context.campaigns.locked(campaign_id, address) as found:
        in_play = (await context.tables.get(found.game)).version() if found.game else None
        text = await context.campaigns.run(found, address, tasks.file_text, in_play)
    return toml_response(text, f"campaign-{found.id[:6]}")


def _require_host(request: Request, found: StoredCampaign, host: _Host) -> None:
    """The server's owner may do whatever a host may."""
    if "authorization" not in request.headers:
        require_owner(request)
    elif hashed(bearer_secret(host)) != found.record.host_key:
        raise RequestError(403, "Only the campaign's host may do that.")


@router.put("/{id}/seats/{seat}", response_model=GameLinks)
async def reseat_campaign(
    request: Request, campaign_id: CampaignId, seat: str, host: _Host, body: HandoverRequest
) -> Response:
    """Between missions, hand an abandoned seat to a bot, or make a new link for it."""
    seat, token = normalized(seat), new_secret()
    async with _commands(request, campaign_id) as commands:
        _require_host(request, commands.campaign, host)
        record = commands.campaign.record
        if seat not in record.seats:
            raise RequestError(404, unknown("seat", seat, record.seats))
        if body.player != HUMAN:
            context_of(request).bots.spec(body.player)
        is_own = seat in record.seats_held_by(body.token or "")
        is_alone = record.one_screen or (is_owner(request) and not record.is_between_people())
        changed = await commands.hand_over(
            seat, body.player, token, if_abandoned=not (is_own or is_alone)
        )
    tokens = dict.fromkeys(changed.record.seats_held_by(token), token)
    return await links_response(request, changed, tokens, None, 200)


@router.delete("/{id}", status_code=204, response_class=Response)
async def delete_campaign(request: Request, campaign_id: CampaignId, host: _Host) -> None:
    """Delete a campaign for everyone; its games stay. Only the owner can while others play it."""
    async with _commands(request, campaign_id) as commands:
        _require_host(request, found := commands.campaign, host)
        record = found.record
        is_in_use = record.is_between_people() and len(record.opened) > 1
        if is_in_use and not record.standing["winner"] and not is_owner(request):
            raise RequestError(409, "Others are still playing this campaign.")
        await commands.registry.store.delete(found)
