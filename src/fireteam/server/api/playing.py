"""What a seat and a host can do."""

from fastapi import APIRouter, Request, Response

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.engine.state import DICE
from fireteam.server.api.reading import HEAVY, body_of, described, hosted, seated, spend, turn
from fireteam.server.api.remembering import tickets_reply
from fireteam.server.api.replies import json_reply
from fireteam.server.context import address_of, context_of, is_owner
from fireteam.server.messages.replies import Hint, Stored, Tickets
from fireteam.server.messages.requests import HUMAN, Play, Reseat, Say, SetOrders, Undo
from fireteam.server.messages.websocket import Orders
from fireteam.server.refusals import Refusal
from fireteam.server.security.keys import new_secret
from fireteam.server.tables.handovers import hand_over
from fireteam.server.tasks import thinking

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
    steps = command.steps or [command.step or ""]
    async with turn(request, "referee", table):
        await table.play(token, command.seq, steps, command.entropy, address_of(request))
    return json_reply(Stored(seq=table.seq, state=table.state()))


@router.post("/games/{id}/undo", **described(Undo, Stored, needs="seat"))
async def undo(request: Request) -> Response:
    """Take back your last command, unless a roll or another player's decision has followed it."""
    table, token = await seated(request)
    seq = (await body_of(request, Undo)).seq
    async with turn(request, "referee", table):
        await table.undo(token, seq, address_of(request))
    return json_reply(Stored(seq=table.seq, state=table.state()))


@router.put("/games/{id}/orders", **described(SetOrders, Orders, needs="seat"))
async def set_orders(request: Request) -> Response:
    """Give private standing orders for your own reactions."""
    table, token = await seated(request)
    orders = (await body_of(request, SetOrders)).orders
    async with turn(request, "referee", table):
        return json_reply(await table.set_orders(token, orders, address_of(request)))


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
    table.check_playable()
    spend(request, HEAVY)
    async with turn(request, "hint", table), table.hinting:
        mine = [seat for seat in table.seats_of(token) if seat in table.deciders]
        if not mine or table.state()["waiting"] == DICE:
            raise Refusal(409, "You have nothing to decide now.", table.seq)
        seat = mine[0] if len(mine) == 1 else table.record.sides[mine[0]]
        found = await context_of(request).workers.on_game("hint", table, thinking.hint, seat)
    return json_reply(found)


@router.put("/games/{id}/seats/{seat}", **described(Reseat, Tickets, needs="host"))
async def reseat(request: Request, seat: str) -> Response:
    """Hand an abandoned seat to a bot, or make a new link for it. It stays in the game's record.

    409: the seat's player is at the table, or has given a sign too lately.
    """
    table, seat = await hosted(request), normalized(seat)
    wanted, record = await body_of(request, Reseat), table.record
    if seat not in record.seats:
        raise Refusal(404, unknown("seat", seat, record.seats))
    if wanted.player != HUMAN:
        context_of(request).thinking.spec(wanted.player)
        context_of(request).thinking.check_room()
    is_own = wanted.token is not None and seat in record.held_by(wanted.token)
    # Nobody can take a seat from an opponent in a game that only one person or screen has played.
    is_alone = record.one_screen or (is_owner(request) and not record.is_between_people())
    token = new_secret()
    held = await hand_over(table, seat, wanted.player, token, if_abandoned=not (is_own or is_alone))
    return await tickets_reply(request, table, dict.fromkeys(held, token), None, 200)


@router.delete("/games/{id}", **described(status=204, needs="host"))
async def delete(request: Request) -> Response:
    """Delete a game for everyone. Only the owner can while others are still playing it."""
    table = await hosted(request)
    record = table.record
    others_playing = record.is_between_people() and record.people() and not table.latest.winner
    if others_playing and not is_owner(request):
        raise Refusal(409, "Others are still playing this game; resign it first.", table.seq)
    await table.delete()
    return Response(status_code=204)
