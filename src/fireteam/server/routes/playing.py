"""What a seat and a host can do."""

from fastapi import APIRouter, Request, Response

from fireteam.kernel.errors import FireteamError, unknown
from fireteam.kernel.notation import folded
from fireteam.server.context import context_of, is_owner
from fireteam.server.keys import new_secret
from fireteam.server.messages import (
    HUMAN,
    Hint,
    Orders,
    Play,
    Reseat,
    Say,
    SetOrders,
    Stored,
    Tickets,
    Undo,
)
from fireteam.server.refusals import Refusal, json_reply
from fireteam.server.routes.reading import HEAVY, body_of, described, hosted, seated, spend, tickets

router = APIRouter()


@router.post("/games/{id}/steps", **described(Play, Stored, needs="seat"))
async def play(request: Request) -> Response:
    """Play a step. 200 means that it is on disk, with the rolls and standing answers after it.

    401 or 403: a wrong seat. 409: a stale `seq`. 422: an illegal step, with its `rule`.
    """
    table, token = await seated(request)
    command = await body_of(request, Play)
    if (command.step is None) == (command.steps is None):
        raise FireteamError("Give either a step or a list of steps.")
    await table.play(token, command.seq, command.steps or [command.step or ""], command.entropy)
    return json_reply(Stored(seq=table.seq, state=table.state()))


@router.post("/games/{id}/undo", **described(Undo, Stored, needs="seat"))
async def undo(request: Request) -> Response:
    """Take back your last command, unless a roll or another player's decision has followed it."""
    table, token = await seated(request)
    await table.undo(token, (await body_of(request, Undo)).seq)
    return json_reply(Stored(seq=table.seq, state=table.state()))


@router.put("/games/{id}/orders", **described(SetOrders, Orders, needs="seat"))
async def set_orders(request: Request) -> Response:
    """Give private standing orders for your own reactions."""
    table, token = await seated(request)
    return json_reply(await table.set_orders(token, (await body_of(request, SetOrders)).orders))


@router.post("/games/{id}/chat", **described(Say, status=204, needs="seat"))
async def chat(request: Request) -> Response:
    """Say something to everyone at the table, spectators included."""
    table, token = await seated(request)
    spend(request, HEAVY)
    text, held = (await body_of(request, Say)).text, table.seats_of(token)
    await table.say(next((seat for seat in held if seat in table.deciders), held[0]), text)
    return Response(status_code=204)


@router.post("/games/{id}/hint", **described(gives=Hint, needs="seat"))
async def hint(request: Request) -> Response:
    """What the coach would play in your seat now, and why."""
    table, token = await seated(request)
    if not table.record.hints:
        raise Refusal(403, "Hints are switched off in this game.")
    moment = table.live()
    mine = [seat for seat in table.seats_of(token) if seat in table.deciders]
    if not mine or moment.game.position.dice_due():
        raise Refusal(409, "You have nothing to decide now.", table.seq)
    spend(request, HEAVY)
    seat = mine[0] if len(mine) == 1 else table.record.sides[mine[0]]
    found = await context_of(request).thinking.hint(moment.game, seat)
    return json_reply(
        Hint(
            seq=moment.seq,
            step=found.step,
            reason=found.reason,
            line=found.line,
            chance=found.chance,
        )
    )


@router.put("/games/{id}/seats/{seat}", **described(Reseat, Tickets, needs="host"))
async def reseat(request: Request, seat: str) -> Response:
    """Hand an abandoned seat to a bot, or make a new link for it. Everyone at the table is told."""
    table, seat = await hosted(request), folded(seat)
    player = (await body_of(request, Reseat)).player
    if seat not in table.record.seats:
        raise Refusal(404, unknown("seat", seat, table.record.seats))
    if player != HUMAN:
        context_of(request).thinking.entrant(player)
        context_of(request).thinking.check_room()
    if table.audience.at(seat) and not (table.record.one_screen or is_owner(request)):
        raise Refusal(409, f"Whoever plays {table.name(seat)} is still at the table.", table.seq)
    token = new_secret()
    held = await table.reseat(seat, player, token)
    return json_reply(tickets(request, table, dict.fromkeys(held, token), None))


@router.delete("/games/{id}", **described(status=204, needs="host"))
async def delete(request: Request) -> Response:
    """Delete a game for everyone. On a shared server a host can, once others have finished it."""
    table = await hosted(request)
    record = table.record
    others_playing = len(record.people()) > 1 and not record.one_screen and not table.latest.winner
    if others_playing and not is_owner(request):
        raise Refusal(409, "Others are still playing this game; resign it first.", table.seq)
    await table.delete()
    return Response(status_code=204)
