"""Routes that need a seat's token or the host's secret."""

from fastapi import APIRouter, Request, Response

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.engine.state import DICE
from fireteam.server.api.context import address_of, context_of, is_owner
from fireteam.server.api.dependencies import HostedTable, Seated
from fireteam.server.api.json_route import JsonRoute
from fireteam.server.api.request_costs import COSTLY, charge, task_slot
from fireteam.server.api.responses import json_response
from fireteam.server.api.routes.browser_games import links_response
from fireteam.server.errors import RequestError
from fireteam.server.messages.replies import CommandReply, GameLinks, HintReply
from fireteam.server.messages.requests import (
    HUMAN,
    ChatRequest,
    HandoverRequest,
    NameRequest,
    PlayRequest,
    SetOrders,
    UndoRequest,
)
from fireteam.server.messages.websocket import Orders
from fireteam.server.security.tokens import new_secret
from fireteam.server.tables import playing
from fireteam.server.tables.handovers import hand_over
from fireteam.server.tasks import coach

router = APIRouter(prefix="/games/{id}", route_class=JsonRoute)


@router.post("/steps", response_model=CommandReply)
async def play(request: Request, seated: Seated, body: PlayRequest) -> Response:
    """Play a step. 200 means that it is on disk, with the rolls and standing answers after it.

    401 or 403: a wrong seat. 409: a stale `seq`. 422: an illegal step, with its `rule`.
    """
    table, token = seated
    if (body.step is None) == (body.steps is None):
        raise FireteamError("Give either a step or a list of steps.")
    steps = body.steps or [body.step or ""]
    async with task_slot(request, "referee", table):
        await playing.play(table, token, body.seq, steps, body.entropy, address_of(request))
    return json_response(CommandReply(seq=table.seq, state=table.state()))


@router.post("/undo")
async def undo(request: Request, seated: Seated, body: UndoRequest) -> CommandReply:
    """Take back your last command, unless a roll or another player's decision has followed it."""
    table, token = seated
    async with task_slot(request, "referee", table):
        await playing.undo(table, token, body.seq, address_of(request))
    return CommandReply(seq=table.seq, state=table.state())


@router.put("/orders")
async def set_orders(request: Request, seated: Seated, body: SetOrders) -> Orders:
    """Give private standing orders for your own reactions."""
    table, token = seated
    async with task_slot(request, "referee", table):
        return await playing.set_orders(table, token, body.orders, address_of(request))


@router.post("/chat", status_code=204, response_class=Response)
async def chat(request: Request, seated: Seated, body: ChatRequest) -> None:
    """Say something to everyone at the table, spectators included."""
    table, token = seated
    charge(request, COSTLY)
    held = table.seats_of(token)
    speaker = next((seat for seat in held if seat in table.deciders), held[0])
    await table.add_chat(speaker, body.text)


@router.put("/name", status_code=204, response_class=Response)
async def set_name(request: Request, seated: Seated, body: NameRequest) -> None:
    """Give the name that everyone at the table sees for your seat."""
    charge(request, COSTLY)
    await playing.set_name(*seated, body.name)


@router.post("/hint")
async def hint(request: Request, seated: Seated) -> HintReply:
    """What the coach would play in your seat now, and why."""
    table, token = seated
    if not table.metadata.hints:
        raise RequestError(403, "Hints are switched off in this game.")
    table.check_playable()
    charge(request, COSTLY)
    async with task_slot(request, "hint", table), table.hint_lock:
        due = [seat for seat in table.seats_of(token) if seat in table.deciders]
        if not due or table.state()["waiting"] == DICE:
            raise RequestError(409, "You have nothing to decide now.", table.seq)
        seat = due[0] if len(due) == 1 else table.metadata.sides[due[0]]
        return await context_of(request).workers.run_on_game("hint", table, coach.hint, seat)


@router.put("/seats/{seat}", response_model=GameLinks)
async def reseat(
    request: Request, table: HostedTable, seat: str, body: HandoverRequest
) -> Response:
    """Hand an abandoned seat to a bot, or make a new link for it. The game keeps a note of this.

    409: the seat's player is at the table, or was seen too recently.
    """
    seat, metadata, bots = normalized(seat), table.metadata, context_of(request).bots
    if seat not in metadata.seats:
        raise RequestError(404, unknown("seat", seat, metadata.seats))
    if body.player != HUMAN:
        bots.spec(body.player)
        bots.check_capacity()
    is_own = body.token is not None and seat in metadata.seats_held_by(body.token)
    # A game that only one person or screen has played has no opponent to take a seat from.
    is_alone = metadata.one_screen or (is_owner(request) and not metadata.is_between_people())
    token = new_secret()
    held = await hand_over(table, seat, body.player, token, if_abandoned=not (is_own or is_alone))
    return await links_response(request, table, dict.fromkeys(held, token), None, 200)


@router.delete("", status_code=204, response_class=Response)
async def delete(request: Request, table: HostedTable) -> None:
    """Delete a game for everyone. Only the owner can while others are still playing it."""
    has_other_players = table.metadata.is_between_people() and table.metadata.human_seats()
    if has_other_players and not table.latest.winner and not is_owner(request):
        raise RequestError(409, "Others are still playing this game; resign it first.", table.seq)
    is_mission = table.services.store.campaigns.exists(table.metadata.campaign)
    if is_mission and not table.latest.winner and not is_owner(request):
        message = "This game is a campaign's mission; finish it, resign it or delete the campaign."
        raise RequestError(409, message, table.seq)
    await table.delete()
