"""Which side each seat of a game or a campaign plays."""

from collections.abc import Collection, Mapping, Sequence

from fireteam.engine.errors import BadFile, Fault, unknown


def side_of_each_seat(
    sides: Sequence[str], split: Mapping[str, Sequence[str]], seats: Collection[str], file: str = ""
) -> dict[str, str]:
    """A side has either one seat, or one for each of the parts that `split` gives it."""
    known = [*sides, *(part for parts in split.values() for part in parts)]
    faults = [unknown("seat", seat, known) for seat in seats if seat not in known]
    found: dict[str, str] = {}
    for side in sides:
        parts = split.get(side, ())
        shared = any(part in seats for part in parts)
        if shared and side in seats:
            faults.append(f"give {side}, or each of {', '.join(parts)}, but not both")
        found |= dict.fromkeys(parts if shared else [side], side)
    faults += [f'{seat} needs a player: "human" or a bot' for seat in found if seat not in seats]
    if faults:
        raise BadFile(Fault("seats", message, file) for message in faults)
    return found
