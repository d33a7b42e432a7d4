"""Starting a finished game's rematch, and taking a seat in it."""

from fireteam.server.messages.requests import HUMAN
from fireteam.server.refusals import Refusal
from fireteam.server.security.keys import derived, hashed, new_secret
from fireteam.server.storage.store import Record
from fireteam.server.tables.lobby import Lobby
from fireteam.server.tables.table import Table
from fireteam.server.tasks import starting


async def claim_rematch(
    lobby: Lobby, table: Table, token: str, swap: bool, address: str
) -> tuple[Table, dict[str, str], str | None]:
    """The rematch, the asker's tokens in it, and its host's secret if the asker started it.

    Each new token derives from the old one, so asking twice gives the same, and none is stored.
    """
    new_token, host = derived(token, f"rematch {table.id}"), derived(token, f"host {table.id}")
    async with table.lock:
        held = table.seats_of(token)
        if table.latest.winner is None:
            raise Refusal(409, "Finish this game before asking for a rematch.", table.seq)
        if table.record.rematch is None:
            await _start_rematch(lobby, table, swap, host, address)
    assert table.record.rematch is not None
    rematch = await lobby.table(table.record.rematch)
    seats = [_seat_in_rematch(table.record, seat, table.record.swapped) for seat in held]
    key = hashed(new_token)
    async with rematch.lock:
        record = rematch.record
        if any(record.seats[seat] != HUMAN or record.keys.get(seat, key) != key for seat in seats):
            raise Refusal(403, "The rematch's host has given your seat to someone else.")
        await rematch.commit(keys={**record.keys, **dict.fromkeys(seats, key)})
    is_host = record.host_key == hashed(host)
    return rematch, dict.fromkeys(seats, new_token), host if is_host else None


async def _start_rematch(lobby: Lobby, table: Table, swap: bool, host: str, address: str) -> None:
    old = table.record
    swap = swap and all(seat == side for seat, side in old.sides.items())
    fresh = {
        "seats": {seat: old.seats[_seat_in_rematch(old, seat, swap)] for seat in old.seats},
        "keys": {},
        "host_key": hashed(host),
        "dice_secret": old.dice_secret and new_secret(),
        "given": 0,
        "orders": {},
        "resigning": (),
        "opened": (),
        "handovers": (),
        "paused": False,
    }
    record = old.model_copy(update=fresh)
    rematch, _ = await lobby.create(
        "referee", starting.rematch, table.version(), record, ordinary=old.built_in, address=address
    )
    await table.commit(rematch=rematch.id, swapped=swap)


def _seat_in_rematch(record: Record, seat: str, swapped: bool) -> str:
    return next(other for other in record.seats if other != seat) if swapped else seat
