"""A socket joining a table, and leaving it."""

from contextlib import suppress

import orjson

from fireteam.files.fair_dice import commitment
from fireteam.server.messages.websocket import Welcome
from fireteam.server.storage.database import StorageError
from fireteam.server.tables.subscribers import Subscriber
from fireteam.server.tables.table import Table


async def join(table: Table, token: str | None) -> Subscriber:
    """Subscribe a player or, without a token, a spectator. Its first message is a `Welcome`."""
    if token is not None and table.opened_with(table.seats_of(token)) != table.metadata.opened:
        async with table.lock:
            with suppress(StorageError):  # The game can still be watched.
                await table.commit(opened=table.opened_with(table.seats_of(token)))
    held, metadata = [] if token is None else table.seats_of(token), table.metadata
    chat = table.services.store.chat(table.number)
    table.subscribers.append(subscriber := Subscriber(held))
    welcome: Welcome = {
        "type": "welcome",
        "id": table.id,
        "game": metadata.game,
        "title": metadata.title,
        "pack": metadata.pack,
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


def leave(table: Table, subscriber: Subscriber) -> None:
    table.subscribers.remove(subscriber)
    table.mark_seen(subscriber.seats)
    table.broadcast_room()
