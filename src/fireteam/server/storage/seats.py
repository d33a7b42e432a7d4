"""Who holds the seats of a game or a campaign."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict

from fireteam.server.messages.requests import HUMAN
from fireteam.server.security.tokens import hashed, new_secret


class Seats(BaseModel):
    """Part of a stored record. Fields may be added, with defaults, but never renamed."""

    # It holds secrets, which an error's text would carry into the log.
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    seats: dict[str, str]
    """Each seat's player."""
    sides: dict[str, str]
    """Each seat's side."""
    keys: dict[str, str]
    """The hash of each human seat's token."""
    host_key: str
    """The hash of the host's secret."""
    one_screen: bool
    opened: tuple[str, ...] = ()
    """The seats whose current link has been used."""
    player_names: dict[str, str] = {}
    """By seat."""

    def seating(self) -> dict[str, Any]:
        """These fields alone, to be copied between a campaign and the game of its mission."""
        return {name: getattr(self, name) for name in Seats.model_fields}

    def human_seats(self, side: str | None = None) -> list[str]:
        """All of them, or those of one side."""
        return [
            seat
            for seat, player in self.seats.items()
            if player == HUMAN and side in (None, self.sides[seat])
        ]

    def has_bots(self) -> bool:
        return set(self.seats.values()) != {HUMAN}

    def seats_held_by(self, token: str) -> list[str]:
        token_hash = hashed(token)
        return [seat for seat, key in self.keys.items() if key == token_hash]

    def is_between_people(self) -> bool:
        """Whether two people have seats of their own."""
        return not self.one_screen and len(self.human_seats()) > 1

    def opened_with(self, seats: list[str]) -> tuple[str, ...]:
        """`opened`, once these seats' links have been used too."""
        return tuple(dict.fromkeys([*self.opened, *seats]))

    def handed_over(self, seat: str, player: str, token: str) -> tuple[list[str], dict[str, Any]]:
        """The seats that change hands if one goes to a bot or to `token`, and the new fields."""
        shared = self.human_seats() if self.one_screen and player == HUMAN else []
        changed = list(dict.fromkeys([*shared, seat]))
        keys = {other: key for other, key in self.keys.items() if other not in changed}
        return changed, {
            "seats": {**self.seats, seat: player},
            "keys": keys | dict.fromkeys(changed if player == HUMAN else [], hashed(token)),
            "player_names": {
                other: name for other, name in self.player_names.items() if other not in changed
            },
            "opened": tuple(each for each in self.opened if each not in changed),
        }


def new_seats(
    players: Mapping[str, str], sides: dict[str, str], one_screen: bool, host: str
) -> tuple[Seats, dict[str, str]]:
    """The seats, and a new token for each that a person has."""
    shared = new_secret()
    humans = [seat for seat in sides if players[seat] == HUMAN]
    tokens = {seat: shared if one_screen else new_secret() for seat in humans}
    seats = Seats(
        seats={seat: players[seat] for seat in sides},
        sides=sides,
        keys={seat: hashed(token) for seat, token in tokens.items()},
        host_key=hashed(host),
        one_screen=one_screen,
    )
    return seats, tokens
