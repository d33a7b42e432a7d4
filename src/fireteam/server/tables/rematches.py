"""Starting a finished game's rematch, and taking a seat in it."""

from fireteam.server.errors import RequestError
from fireteam.server.messages.requests import HUMAN
from fireteam.server.security.tokens import derived, hashed, new_secret
from fireteam.server.storage.records import GameMetadata
from fireteam.server.tables.registry import TableRegistry
from fireteam.server.tables.table import Table
from fireteam.server.tasks import new_games


async def claim_rematch(
    tables: TableRegistry, table: Table, token: str, swap: bool, address: str
) -> tuple[Table, dict[str, str], str | None]:
    """The rematch, the player's tokens in it, and its host's secret if this player started it.

    Each new token derives from the old one, so asking twice gives the same, and none is stored.
    """
    new_token, host = derived(token, f"rematch {table.id}"), derived(token, f"host {table.id}")
    async with table.lock:
        held = table.seats_of(token)
        if table.latest.winner is None:
            raise RequestError(409, "Finish this game before asking for a rematch.", table.seq)
        if table.latest.played == 0:
            message = "This game was over when it began, so its rematch would be too."
            raise RequestError(409, message, table.seq)
        if table.metadata.rematch is None:
            await _start_rematch(tables, table, swap, host, address)
    assert table.metadata.rematch is not None
    rematch = await tables.get(table.metadata.rematch)
    seats = [_seat_in_rematch(table.metadata, seat, table.metadata.swapped) for seat in held]
    key = hashed(new_token)
    async with rematch.lock:
        new = rematch.metadata
        if any(new.seats[seat] != HUMAN or new.keys.get(seat, key) != key for seat in seats):
            raise RequestError(403, "The rematch's host has given your seat to someone else.")
        await rematch.commit(keys={**new.keys, **dict.fromkeys(seats, key)})
    is_host = new.host_key == hashed(host)
    return rematch, dict.fromkeys(seats, new_token), host if is_host else None


async def _start_rematch(
    tables: TableRegistry, table: Table, swap: bool, host: str, address: str
) -> None:
    old = table.metadata
    swap = swap and all(seat == side for seat, side in old.sides.items())
    reset = {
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
    metadata = old.model_copy(update=reset)
    rematch, _ = await tables.create(
        "referee", new_games.rematch, table.version(), metadata, light=old.built_in, address=address
    )
    await table.commit(rematch=rematch.id, swapped=swap)


def _seat_in_rematch(metadata: GameMetadata, seat: str, swapped: bool) -> str:
    return next(other for other in metadata.seats if other != seat) if swapped else seat
