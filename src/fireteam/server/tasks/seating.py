"""Checking who sits where in a new game, and making each seat's token."""

from fireteam.engine.errors import BadFile, Fault, FireteamError, unknown
from fireteam.files.setups import Setup
from fireteam.server.messages.requests import HUMAN, Seating
from fireteam.server.security.tokens import hashed, new_secret
from fireteam.server.storage.records import GameMetadata


def new_metadata(
    setup: Setup, seating: Seating, given: int, host: str, built_in: bool
) -> tuple[GameMetadata, dict[str, str]]:
    """The metadata of a game that begins with `given` steps, and each human seat's token."""
    ruleset = setup.ruleset
    sides = _side_of_each_seat(setup, seating.seats)
    humans = [seat for seat in sides if seating.seats[seat] == HUMAN]
    real_dice = seating.real_dice and ruleset.has_dice
    if real_dice and not humans:
        raise FireteamError("Real dice need a person to roll them.")
    one_screen, shared = seating.one_screen or seating.real_dice, new_secret()
    tokens = {seat: shared if one_screen else new_secret() for seat in humans}
    metadata = GameMetadata(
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
        built_in=built_in,
    )
    return metadata, tokens


def _side_of_each_seat(setup: Setup, seats: dict[str, str]) -> dict[str, str]:
    """A side has either one seat, or one for each of its parts."""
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
