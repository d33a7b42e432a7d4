"""The WebSocket that keeps a page up to date. Commands go by HTTP."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError

from fireteam.engine.errors import FireteamError
from fireteam.server.api.replies import problem_of
from fireteam.server.context import address_of, context_of
from fireteam.server.messages.websocket import FromBrowser, Hello, Pong, Refused
from fireteam.server.refusals import Refusal
from fireteam.server.tables.audience import Watcher

router = APIRouter()
_MESSAGE: TypeAdapter[FromBrowser] = TypeAdapter(
    Annotated[FromBrowser, Field(discriminator="type")]
)
_HELLO_SECONDS = 60
_USAGE = 'Send {"type": "hello", "token": SECRET or null} first, and then only {"type": "ping"}.'
_POLICY_VIOLATION = 1008


@router.websocket("/games/{id}/socket")
async def socket(websocket: WebSocket) -> None:
    # The token comes in a message: in the address, proxies would log it.
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with context_of(websocket).allowance.socket(address_of(websocket)):
                await _attend(websocket)
        except FireteamError as error:
            status, problem = problem_of(error)
            await websocket.send_json(
                Refused(type="refused", status=status, message=problem["message"])
            )
            await websocket.close(_POLICY_VIOLATION)


async def _attend(websocket: WebSocket) -> None:
    try:
        hello = await asyncio.wait_for(_next_message(websocket), _HELLO_SECONDS)
    except TimeoutError:
        raise Refusal(408, _USAGE) from None
    if not isinstance(hello, Hello):
        raise Refusal(422, _USAGE)
    table = await context_of(websocket).lobby.table(
        websocket.path_params["id"], address_of(websocket)
    )
    watcher = await table.join(hello.token)
    # Either ends only by raising: when the page leaves, or with the refusal to send it.
    tasks = [asyncio.create_task(job(websocket, watcher)) for job in (_listen, _deliver)]
    try:
        await asyncio.gather(*tasks)
    finally:
        table.leave(watcher)
        for task in tasks:
            task.cancel()


async def _next_message(websocket: WebSocket) -> FromBrowser:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return _MESSAGE.validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise Refusal(422, _USAGE) from None


async def _listen(websocket: WebSocket, watcher: Watcher) -> None:
    while not isinstance(await _next_message(websocket), Hello):
        context_of(websocket).allowance.spend(address_of(websocket))
        watcher.send(Pong(type="pong"))
    raise Refusal(422, _USAGE)


async def _deliver(websocket: WebSocket, watcher: Watcher) -> None:
    while isinstance(message := await watcher.outbox.get(), str):
        await websocket.send_text(message)
    raise message
