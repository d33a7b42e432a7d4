"""Filling a new game's seats, and the secrets that hold them."""

from collections.abc import Callable

from fireteam.bots.ladder import Entrant
from fireteam.kernel.errors import BadFile, Fault, FireteamError, unknown
from fireteam.kernel.setups import Setup
from fireteam.server.keys import derived, hashed, new_secret
from fireteam.server.lobby import Lobby
from fireteam.server.messages import HUMAN, Seating
from fireteam.server.refusals import Refusal
from fireteam.server.store import Record
from fireteam.server.table import Table


def new_record(
    setup: Setup, seating: Seating, given: int, host: str, entrant: Callable[[str], Entrant]
) -> tuple[Record, dict[str, str]]:
    """The record of a game that begins with `given` steps, and each human seat's token."""
    ruleset = setup.ruleset
    sides = _sides(setup, seating.seats)
    for player in set(seating.seats.values()) - {HUMAN}:
        entrant(player)
    people = [seat for seat in sides if seating.seats[seat] == HUMAN]
    real_dice = seating.real_dice and ruleset.has_dice
    if real_dice and not people:
        raise FireteamError("Real dice need a person to roll them.")
    one_screen, shared = seating.one_screen or seating.real_dice, new_secret()
    tokens = {seat: shared if one_screen else new_secret() for seat in people}
    record = Record(
        game=ruleset.id,
        pack=setup.pack.name,
        title=seating.title,
        seats={seat: seating.seats[seat] for seat in sides},
        sides=sides,
        keys={seat: hashed(token) for seat, token in tokens.items()},
        host_key=hashed(host),
        one_screen=one_screen,
        real_dice=real_dice,
        threats=seating.threats,
        hints=seating.hints,
        dice_secret=new_secret() if ruleset.has_dice and not real_dice else None,
        given=given,
    )
    return record, tokens


def _sides(setup: Setup, seats: dict[str, str]) -> dict[str, str]:
    """The side of each seat. A side is one seat, or all of its parts."""
    split = setup.opening.split_seats()
    known = [*setup.ruleset.sides, *(part for parts in split.values() for part in parts)]
    faults = [unknown("seat", seat, known) for seat in seats if seat not in known]
    sides: dict[str, str] = {}
    for side in setup.ruleset.sides:
        parts = split.get(side, ())
        shared = any(part in seats for part in parts)
        if shared and side in seats:
            faults.append(f"give {side}, or each of {', '.join(parts)}, but not both")
        sides |= dict.fromkeys(parts if shared else [side], side)
    faults += [f'{seat} needs a player: "human" or a bot' for seat in sides if seat not in seats]
    if faults:
        raise BadFile(Fault("seats", message) for message in faults)
    return sides


async def claim_rematch(
    lobby: Lobby, table: Table, token: str, swap: bool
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
            await _start_rematch(lobby, table, swap, host)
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


async def _start_rematch(lobby: Lobby, table: Table, swap: bool, host: str) -> None:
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
    }
    rematch = await lobby.create(await lobby.setup_of(table), old.model_copy(update=fresh))
    await table.commit(rematch=rematch.id, swapped=swap)


def _seat_in_rematch(record: Record, seat: str, swapped: bool) -> str:
    return next(other for other in record.seats if other != seat) if swapped else seat
