"""The comments at the end of a downloaded game file, which say what its format has no keys for."""

import re
from typing import NamedTuple

from fireteam.files.toml_reading import decode
from fireteam.server.messages.requests import HUMAN
from fireteam.server.storage.records import GameMetadata

_A_PERSON = "a person"
_SEAT = re.compile(r"# The seat (\S+) is played by (a person|\S{1,80})\.(?!\S)")
_OUT_OF_TIME = re.compile(r"# The side (\S+) ran out of time")
_CHARACTERS_READ = 1 << 14


class FileComments(NamedTuple):
    seats: dict[str, str]
    """Each seat's player. Empty unless one of them is a bot."""
    out_of_time: str | None


def write(metadata: GameMetadata) -> str:
    lines = [
        f"After step {each['played']}, the host gave the seat {each['seat']} to"
        f" {'a new link' if each['player'] == HUMAN else each['player']}."
        for each in metadata.handovers
    ]
    if metadata.has_bots():
        lines += [
            f"The seat {seat} is played by {_A_PERSON if player == HUMAN else player}."
            for seat, player in metadata.seats.items()
        ]
    if side := metadata.out_of_time:
        lines.append(f"The side {side} ran out of time, which the last step records as resigning.")
    return "".join(f"# {line}\n" for line in lines)


def read(source: bytes, file: str) -> FileComments:
    end = decode(source, file)[-_CHARACTERS_READ:]
    seats = {seat: HUMAN if who == _A_PERSON else who for seat, who in _SEAT.findall(end)}
    late = _OUT_OF_TIME.search(end)
    return FileComments(seats, late[1] if late else None)
