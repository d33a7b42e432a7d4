"""A host giving a seat to a bot or to a new link."""

import math
import time
from contextlib import suppress

from fireteam.engine.errors import FireteamError
from fireteam.server.errors import RequestError
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Handover
from fireteam.server.storage.database import StorageError
from fireteam.server.tables.playing import end_if_out_of_time
from fireteam.server.tables.presence import Presence
from fireteam.server.tables.table import Table

_MOST_HANDOVERS = 100
_HANDED_OVER = "The host has given this seat a new link or a bot."


async def hand_over(
    table: Table, seat: str, player: str, token: str, *, if_abandoned: bool
) -> list[str]:
    """Give a seat to a bot, or to whoever holds `token`. Returns the seats that `token` holds."""
    async with table.lock:
        await end_if_out_of_time(table)
        metadata = table.metadata
        if metadata.real_dice and player != metadata.seats[seat]:
            raise FireteamError("A game with real dice keeps its players; play on from here.")
        if len(metadata.handovers) >= _MOST_HANDOVERS:
            raise FireteamError(f"A game's seats can be handed over {_MOST_HANDOVERS} times.")
        if if_abandoned and metadata.seats[seat] == HUMAN:
            _check_abandoned(table, seat)
        changed, seating = metadata.handed_over(seat, player, token)
        given = changed if player == HUMAN else []
        cleared = table.orders(changed)
        handover = Handover(
            seat=seat,
            former=metadata.seats[seat],
            player=player,
            played=table.latest.played,
            at=time.time(),
        )
        await table.commit(
            paused=False,
            **seating,
            orders={unit: order for unit, order in metadata.orders.items() if unit not in cleared},
            resigning=(),
            handovers=(*metadata.handovers, handover),
        )
        table.mark_seen(given)
        for subscriber in table.subscribers:
            if set(subscriber.seats) & set(changed):
                # At one screen, the token may still hold other seats, and 503 makes it reconnect.
                status = 503 if set(subscriber.seats) - set(changed) else 403
                subscriber.close(RequestError(status, _HANDED_OVER))
    to = "a new link" if player == HUMAN else player
    # The new token must reach the host, even if the notice cannot be stored.
    with suppress(StorageError):
        await table.add_chat(None, f"The host gave the seat of {table.display_name(seat)} to {to}.")
    return given


def _check_abandoned(table: Table, seat: str) -> None:
    name = table.display_name(seat)
    if table.subscribers.in_seat(seat):
        raise RequestError(409, f"Whoever plays {name} is still at the table.", table.seq)
    check_unseen(table.services.presence, table.number, seat, name, table.seq)


def check_unseen(
    presence: Presence, key: int | str, seat: str, name: str, seq: int | None = None
) -> None:
    """409, with the time to wait, unless the seat's player has gone unseen for long enough."""
    if seconds := presence.seconds_until_abandoned(key, seat):
        wait = f"{math.ceil(seconds / 60)} min" if seconds > 60 else f"{math.ceil(seconds)} s"
        raise RequestError(
            409,
            f"Whoever plays {name} may still be playing. The seat can be handed over after {wait}"
            " more without a sign of them (limit abandoned-seconds).",
            seq,
        )
