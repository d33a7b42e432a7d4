"""A game's campaigns: missions that are played in order, with something carried between them."""

from collections.abc import Mapping
from typing import Any, Protocol

from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import GameStatus, PackValues


class Outcome(TypedDict):
    """How a mission's game ended. It can be read from the game's last update, without its rules."""

    winner: str
    score: dict[str, int]
    """By side, as the game's status has it."""
    resigned: bool


def outcome_of(winner: str, status: GameStatus, last_step: str) -> Outcome:
    return {"winner": winner, "score": status["score"], "resigned": last_step.startswith("resign ")}


class Standing(TypedDict):
    """What a list says of a campaign."""

    name: str
    results: list[str]
    """The winner of each mission that has been played."""
    missions: int
    next: str | None
    """The name of the coming mission; null once the last has been played."""
    winner: str | None
    names: dict[str, str]
    """The display names of the sides, and of their parts that can have seats."""
    split_seats: dict[str, list[str]]
    """For each side that several players can share, its seats."""


class Campaign(Protocol):
    """A campaign between two missions. It never changes: each decision gives another.

    A decision that its rules refuse raises `BadFile`.
    """

    @property
    def progress(self) -> Json:
        """All that has been decided and played, which `Campaigns.open` reads back."""
        ...

    def standing(self) -> Standing: ...

    def setup_keys(self) -> Json:
        """The game file keys of the coming mission."""
        ...

    def owners(self) -> Mapping[str, str]:
        """Who takes a loadout into the coming mission, with the narrowest seat that chooses it."""
        ...

    def chooser(self) -> str | None:
        """The side that may choose a scenario for the coming mission, if one may."""
        ...

    def with_loadout(self, character: str, cards: list[str] | None) -> "Campaign":
        """None goes back to the suggested loadout, which is also the one that a bot takes."""
        ...

    def with_scenario(self, scenario: str | None) -> "Campaign":
        """None goes back to the one that a bot would choose."""
        ...

    def after(self, outcome: Outcome) -> "Campaign":
        """The campaign once the coming mission has ended so."""
        ...

    def view(self) -> Mapping[str, Any]:
        """All that the campaign's page shows. The server passes it on unread."""
        ...

    def text(self) -> str:
        """The results, levels and briefing, for a terminal."""
        ...

    def cards_text(self, character: str) -> str:
        """The cards on offer to one of the `owners`, for a terminal."""
        ...


class Campaigns(Protocol):
    @property
    def shapes(self) -> Mapping[str, Any]:
        """The types of the `offer` and `view` messages."""
        ...

    @property
    def progress_keys(self) -> tuple[str, ...]:
        """The keys of a campaign's file that `open` reads."""
        ...

    def offer(self, pack: PackValues) -> Mapping[str, Any]:
        """What a person chooses from to start one: the pack's campaigns, and its characters."""
        ...

    def open(self, pack: PackValues, progress: Json) -> Campaign:
        """The campaign, or `BadFile` with what is impossible. A new one needs only a `seed`."""
        ...
