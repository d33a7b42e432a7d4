"""The bodies of requests and replies about campaigns."""

from typing import Annotated

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.engine.protocols.campaigns import Standing
from fireteam.files.validation import Model
from fireteam.server.messages.requests import Name


class NewCampaign(Model):
    game: Name
    pack: Name
    """A built-in pack, or one that the owner has stored. The campaign keeps its values."""
    campaign: Name | None = None
    """One of the pack's campaigns; null means its first."""
    heroes: Annotated[list[Name], Field(max_length=12)] | None = None
    """The team; null leaves it to the seed."""
    seed: StrictInt | None = None
    """It decides every map; null means a new one."""
    seats: dict[Name, Name]
    """`"human"` or a bot's name, for each side or for each hero. At least one is a person's."""
    one_screen: bool = False
    """The people share one screen, and so one secret."""


class ForMission(Model):
    mission: StrictInt
    """The number of the coming mission, from 1. Any other gets 409, so a late request is safe."""


class LoadoutRequest(ForMission):
    cards: Annotated[list[Name], Field(max_length=64)] | None = None
    """In wound order, where `character` is the Character Card; null means the suggested ones."""


class ScenarioRequest(ForMission):
    scenario: Name


class ReadyRequest(ForMission):
    ready: bool = True


class CampaignSummary(TypedDict):
    id: str
    game: str
    standing: Standing
    seats: dict[str, str]
    sides: dict[str, str]
    """Each seat's side."""
    players: dict[str, str]
    """By seat, the names that people have given at the table."""
    one_screen: bool
    opened: list[str]
    """The seats whose link has been used."""
    ready: list[str]
    """The seats that are ready for the coming mission."""
    playing: str | None
    """The id of the game of the mission in play. The campaign's secrets are also that game's."""
    updated: float
    """Seconds since 1970."""


class CampaignReply(CampaignSummary):
    held: list[str]
    """The seats that the request's token holds."""
    owners: dict[str, str]
    """Who takes a loadout into the coming mission, with the seat that chooses it."""
    chooser: str | None
    """The side that may choose a scenario for the coming mission."""
    games: list[str | None]
    """The id of each finished mission's game; null if this server does not have it."""
    version: str
    """It changes whenever `view` does."""
    view: Json | None
    """The story, levels, cards and coming map. Null if the request named this `version`."""


class BrowserCampaign(CampaignSummary):
    held: list[str]
    """The seats that this browser has taken."""
    host: str | None
    """The host's secret, if this browser has it."""
