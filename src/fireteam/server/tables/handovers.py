"""A host giving a seat to a bot or to a new link."""

import math
import time
from contextlib import suppress

from fireteam.engine.errors import FireteamError
from fireteam.server.messages.requests import HUMAN
from fireteam.server.messages.websocket import Handover
from fireteam.server.refusals import Refusal
from fireteam.server.security.keys import hashed
from fireteam.server.storage.database import StorageError
from fireteam.server.tables.table import Table

_MOST_HANDOVERS = 100


async def hand_over(
    table: Table, seat: str, player: str, token: str, *, if_abandoned: bool
) -> list[str]:
    """Give a seat to a bot, or to whoever holds `token`. Returns the seats that it holds."""
    async with table.lock:
        record = table.record
        if record.real_dice and player != record.seats[seat]:
            raise FireteamError("A game with real dice keeps its players; play on from here.")
        if len(record.handovers) >= _MOST_HANDOVERS:
            raise FireteamError(f"A game's seats can be handed over {_MOST_HANDOVERS} times.")
        if if_abandoned and record.seats[seat] == HUMAN:
            _check_abandoned(table, seat)
        shared = record.people() if record.one_screen and player == HUMAN else []
        changed = list(dict.fromkeys([*shared, seat]))
        keys = {other: key for other, key in record.keys.items() if other not in changed}
        given = changed if player == HUMAN else []
        private = table.orders(changed)
        handover = Handover(
            seat=seat,
            former=record.seats[seat],
            player=player,
            played=table.latest.played,
            at=time.time(),
        )
        await table.commit(
            paused=False,
            seats={**record.seats, seat: player},
            keys={**keys, **dict.fromkeys(given, hashed(token))},
            orders={unit: its for unit, its in record.orders.items() if unit not in private},
            resigning=(),
            opened=tuple(each for each in record.opened if each not in changed),
            handovers=(*record.handovers, handover),
        )
        table.presence.note(table.number, given)
        for watcher in {watcher for each in changed for watcher in table.audience.at(each)}:
            # At one screen, the token may still hold other seats.
            status = 503 if set(watcher.seats) - set(changed) else 403
            watcher.dismiss(Refusal(status, "The host has given this seat a new link or a bot."))
    to = "a new link" if player == HUMAN else player
    # The new token must reach the host, even if the notice cannot be stored.
    with suppress(StorageError):
        await table.say(None, f"The host gave the seat of {table.name(seat)} to {to}.")
    return given


def _check_abandoned(table: Table, seat: str) -> None:
    who = f"Whoever plays {table.name(seat)}"
    if table.audience.at(seat):
        raise Refusal(409, f"{who} is still at the table.", table.seq)
    if seconds := table.presence.seconds_left(table.number, seat):
        wait = f"{math.ceil(seconds / 60)} min" if seconds > 60 else f"{math.ceil(seconds)} s"
        raise Refusal(
            409,
            f"{who} may still be playing. The seat can be handed over after {wait} more"
            " without a sign of them (limit abandoned-seconds).",
            table.seq,
        )
