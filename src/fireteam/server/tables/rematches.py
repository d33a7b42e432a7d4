"""Starting a finished game's rematch, and taking a seat in it."""

from contextlib import suppress

from fireteam.engine.errors import FireteamError
from fireteam.server.errors import RequestError
from fireteam.server.messages.requests import HUMAN, RematchRequest
from fireteam.server.security.tokens import derived, hashed, new_secret
from fireteam.server.storage.clock import Clock
from fireteam.server.storage.database import StorageError
from fireteam.server.storage.records import GameMetadata
from fireteam.server.tables.registry import TableRegistry
from fireteam.server.tables.table import Table
from fireteam.server.tasks import new_games


async def claim_rematch(
    tables: TableRegistry, table: Table, token: str, request: RematchRequest, address: str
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
        players = _players(table.metadata, held, request.opponent)
        if is_new := _needs_new_rematch(table, players if request.opponent else None):
            await _start_rematch(tables, table, players, request.swap, host, address)
    assert table.metadata.rematch is not None
    rematch = await tables.get(table.metadata.rematch)
    if is_new and table.metadata.swapped:
        with suppress(StorageError):  # The tokens must reach the player all the same.
            await table.add_chat(None, "A rematch is ready, with the sides swapped.")
            await rematch.add_chat(None, "The sides are swapped in this rematch.")
    seats = [_seat_in_rematch(table.metadata, seat, table.metadata.swapped) for seat in held]
    key = hashed(new_token)
    async with rematch.lock:
        new = rematch.metadata
        if any(new.seats[seat] != HUMAN or new.keys.get(seat, key) != key for seat in seats):
            raise RequestError(403, "The rematch's host has given your seat to someone else.")
        await rematch.commit(keys={**new.keys, **dict.fromkeys(seats, key)})
    is_host = new.host_key == hashed(host)
    return rematch, dict.fromkeys(seats, new_token), host if is_host else None


def _players(old: GameMetadata, held: list[str], opponent: str | None) -> dict[str, str]:
    """Who plays in the rematch, by their seats in the old game."""
    if opponent is None:
        return old.seats
    others = [seat for seat, side in old.sides.items() if side != old.sides[held[0]]]
    if not (bots := [seat for seat in others if old.seats[seat] != HUMAN]):
        raise FireteamError("opponent: the other side has no bot to replace")
    return {**old.seats, **dict.fromkeys(bots, opponent)}


def _needs_new_rematch(table: Table, players: dict[str, str] | None) -> bool:
    """Whether there is none, or someone who plays alone now asks for other `players`."""
    old = table.metadata
    if (found := table.services.store.game(old.rematch or "")) is None:
        return True
    if players is None or old.is_between_people():
        return False
    return _by_new_seat(old, players, old.swapped) != found[1].seats


async def _start_rematch(
    tables: TableRegistry,
    table: Table,
    players: dict[str, str],
    swap: bool,
    host: str,
    address: str,
) -> None:
    old = table.metadata
    swap = swap and all(seat == side for seat, side in old.sides.items())
    reset = {
        "seats": _by_new_seat(old, players, swap),
        "player_names": _by_new_seat(old, old.player_names, swap),
        "keys": {},
        "host_key": hashed(host),
        "dice_secret": old.dice_secret and new_secret(),
        "given": 0,
        "orders": {},
        "resigning": (),
        "opened": (),
        "handovers": (),
        "paused": False,
        "clock": old.clock and Clock.of(old.clock.control, tuple(old.clock.left)),
        "out_of_time": None,
        "copied": False,
        "rematch": None,
        "swapped": False,
        "rematch_of": table.id,
        "campaign": None,
    }
    metadata = old.model_copy(update=reset)
    rematch, _ = await tables.create(
        "referee", new_games.rematch, table.version(), metadata, light=old.built_in, address=address
    )
    await table.commit(rematch=rematch.id, swapped=swap)


def _by_new_seat(old: GameMetadata, values: dict[str, str], swapped: bool) -> dict[str, str]:
    former = {seat: _seat_in_rematch(old, seat, swapped) for seat in old.seats}
    return {seat: values[former[seat]] for seat in old.seats if former[seat] in values}


def _seat_in_rematch(metadata: GameMetadata, seat: str, swapped: bool) -> str:
    return next(other for other in metadata.seats if other != seat) if swapped else seat
