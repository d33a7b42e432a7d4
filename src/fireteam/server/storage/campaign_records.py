"""What is stored of each campaign."""

import hashlib
from typing import NamedTuple

from pydantic import TypeAdapter

from fireteam.engine.events import Json
from fireteam.engine.protocols.campaigns import Outcome, Standing
from fireteam.server.storage.seats import Seats

OUTCOME = TypeAdapter(Outcome)


class CampaignRecord(Seats):
    """The JSON in the column `campaigns.record`."""

    game: str
    built_in: bool
    """Whether its pack has the values of a built-in one."""
    progress: Json
    """Only the game's rules read it. The next three fields are what they say of it."""
    standing: Standing
    owners: dict[str, str]
    """Who takes a loadout into the coming mission, with the seat that chooses it."""
    chooser: str | None
    """The side that may choose a scenario."""
    ready: tuple[str, ...] = ()
    """The seats that are ready for the coming mission."""
    games: tuple[str | None, ...] = ()
    """The id of each finished mission's game; None for one that was played elsewhere."""


class StoredCampaign(NamedTuple):
    id: str
    pack: str
    """The digest of its pack."""
    record: CampaignRecord
    game: str | None
    """The id of the game of the first mission that `record` has no result for, if it has begun."""
    outcome: Outcome | None
    """How that game ended."""
    updated: float


def pack_digest(file: str) -> str:
    return hashlib.sha256(file.encode()).hexdigest()
