"""The WebSocket that keeps a page up to date. Commands go by HTTP."""

import asyncio
from contextlib import suppress
from typing import Annotated

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from fireteam.engine.errors import FireteamError
from fireteam.files.fair_dice import commitment
from fireteam.server.api.context import address_of, context_of
from fireteam.server.api.dependencies import GameId
from fireteam.server.api.responses import problem_of
from fireteam.server.errors import RequestError
from fireteam.server.messages.websocket import FromBrowser, Hello, Pong, Refused, Welcome
from fireteam.server.storage.database import StorageError
from fireteam.server.tables.subscribers import Subscriber
from fireteam.server.tables.table import Table

router = APIRouter()
_MESSAGE: TypeAdapter[FromBrowser] = TypeAdapter(
    Annotated[FromBrowser, Field(discriminator="type")]
)
_HELLO_SECONDS = 60
_USAGE = 'Send {"type": "hello", "token": SECRET or null} first, and then only {"type": "ping"}.'
_POLICY_VIOLATION = 1008


@router.websocket("/games/{id}/socket")
async def socket(websocket: WebSocket, game_id: GameId) -> None:
    # The token comes in a message: in the URL, proxies would log it.
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with context_of(websocket).rate_limit.socket_slot(address_of(websocket)):
                await _serve(websocket, game_id)
        except FireteamError as error:
            status, problem = problem_of(error)
            await websocket.send_json(
                Refused(type="refused", status=status, message=problem["message"])
            )
            await websocket.close(_POLICY_VIOLATION)


async def _serve(websocket: WebSocket, game_id: str) -> None:
    try:
        hello = await asyncio.wait_for(_next_message(websocket), _HELLO_SECONDS)
    except TimeoutError:
        raise RequestError(408, _USAGE) from None
    if not isinstance(hello, Hello):
        raise RequestError(422, _USAGE)
    table = await context_of(websocket).tables.get(game_id, address_of(websocket))
    subscriber = await _join(table, hello.token)
    # Each ends only by raising: when the page leaves, or with an error to send to the page.
    tasks = [
        asyncio.create_task(_answer_pings(websocket, table, subscriber)),
        asyncio.create_task(_send_queued(websocket, subscriber)),
    ]
    try:
        await asyncio.gather(*tasks)
    finally:
        table.subscribers.remove(subscriber)
        table.mark_seen(subscriber.seats)
        table.broadcast_room()
        for task in tasks:
            task.cancel()


async def _join(table: Table, token: str | None) -> Subscriber:
    """Subscribe a player or, without a token, a spectator. Its first message is a `Welcome`."""
    if token is not None and not set(table.seats_of(token)) <= set(table.metadata.opened):
        async with table.lock:
            with suppress(StorageError):  # The game can still be watched.
                await table.commit(opened=table.metadata.opened_with(table.seats_of(token)))
    held, metadata = [] if token is None else table.seats_of(token), table.metadata
    store = table.services.store
    chat = store.chat(table.number)
    table.subscribers.append(subscriber := Subscriber(held))
    welcome: Welcome = {
        "type": "welcome",
        "id": table.id,
        "game": metadata.game,
        "title": metadata.title,
        "pack": metadata.pack,
        "campaign": metadata.campaign if store.campaigns.exists(metadata.campaign) else None,
        "one_screen": metadata.one_screen,
        "real_dice": metadata.real_dice,
        "threats": metadata.threats,
        "hints": metadata.hints,
        "commitment": metadata.dice_secret and commitment(metadata.dice_secret),
        "names": orjson.loads(table.names_json),
        "scene": orjson.loads(table.scene_json),
        "seats": held,
        "orders": table.orders(held),
        "chat": chat,
        "room": table.room(),
        "update": orjson.loads(table.latest.frame),
    }
    subscriber.send(welcome)
    table.broadcast_room()
    return subscriber


async def _next_message(websocket: WebSocket) -> FromBrowser:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return _MESSAGE.validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise RequestError(422, _USAGE) from None


async def _answer_pings(websocket: WebSocket, table: Table, subscriber: Subscriber) -> None:
    while not isinstance(await _next_message(websocket), Hello):
        context_of(websocket).rate_limit.admit(address_of(websocket))
        if table.metadata.clock and table.metadata.clock.running:
            subscriber.send(table.room())  # Either machine may have been asleep.
        subscriber.send(Pong(type="pong"))
    raise RequestError(422, _USAGE)


async def _send_queued(websocket: WebSocket, subscriber: Subscriber) -> None:
    while isinstance(message := await subscriber.outbox.get(), str):
        await websocket.send_text(message)
    raise message
