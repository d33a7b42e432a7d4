"""The bodies of HTTP requests."""

import unicodedata
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictInt, StringConstraints, model_validator

from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import Order
from fireteam.files.validation import ONE_LINE, Model, Normalized, Numeric, Title

HUMAN = "human"
Name = Annotated[str, StringConstraints(max_length=80), Normalized]
Secret = Annotated[str, StringConstraints(max_length=200)]

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode counts these as letters or symbols, though they show nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def _readable(name: str) -> str:
    categories = {unicodedata.category(each) for each in name if each not in _BLANKS}
    if categories & {"Cc", "Zl", "Zp"}:
        raise ValueError("should have no control characters")
    if _DIRECTION_CONTROLS & set(map(unicodedata.bidirectional, name)):
        raise ValueError("should have no characters that change the direction of text")
    if name and not any(category[0] in "LNPS" for category in categories):
        raise ValueError("should have a letter, a digit or a symbol")
    return name


PlayerName = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=24), AfterValidator(_readable)
]


class TimeControl(Model):
    """Either `minutes`, with any `increment`, or `days`. A side that runs out of time loses."""

    minutes: Annotated[float, Field(ge=0.01, le=600), Numeric] | None = None
    """Each side's time for the whole game."""
    increment: Annotated[StrictInt, Field(ge=0, le=600)] = 0
    """The seconds that a side gains when its turn ends."""
    days: Annotated[StrictInt, Field(ge=1, le=30)] | None = None
    """Each side's time for one turn."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if (self.minutes is None) == (self.days is None) or (self.days and self.increment):
            raise ValueError("should have either minutes, with any increment, or days")
        return self

    @property
    def seconds(self) -> float:
        """What each side starts with."""
        return 60 * (self.minutes or 0) + 24 * 3600 * (self.days or 0)


class Seating(Model):
    """Who plays a new game, and how."""

    seats: dict[Name, Name]
    """`"human"` or a bot's name, for each side or for each of a side's heroes."""
    title: Title | None = None
    """Its name in the list of games."""
    one_screen: bool = False
    """The people share one screen, and so one secret."""
    real_dice: bool = False
    """The people roll dice and type them in. It implies `one_screen`."""
    threats: bool = True
    """Whether boards may draw threat overlays."""
    hints: bool = True
    """Whether players may ask the coach during the game."""
    clock: TimeControl | None = None


class NewGame(Seating):
    """The keys from `map` onwards are as in a game file."""

    game: Name
    pack: Name | None = None
    """A built-in pack, or one that the owner has stored; never a path. Null means the default."""
    map: Name | Json | None = None
    mission: Name | None = None
    options: Json | None = None
    first: Name | None = None
    position: Json | None = None
    draw: Json | None = None
    teams: Json | None = None
    steps: list[str] = Field(default_factory=list)


class VariationRequest(Model):
    """A variation: the start of a game, and other steps to play after it."""

    played: Annotated[StrictInt, Field(ge=0)]
    """How many of the game's steps to keep."""
    steps: list[str] = Field(default_factory=list, max_length=200)
    """Steps to play after those, such as a review's better line."""


class ForkRequest(Seating, VariationRequest):
    """A new game that starts with the steps of a variation."""


class RematchRequest(Model):
    """The first player to send this starts the rematch. Each of the others gets a seat in it."""

    swap: bool = False
    """Exchange sides, if each side has one player."""
    opponent: Name | None = None
    """A bot to play in place of the other side's bots."""


class NameRequest(Model):
    name: PlayerName
    """What everyone at the table sees for the token's seats. An empty one removes the name."""


class PlayRequest(Model):
    """One `step`, or several `steps` that are all stored or all refused."""

    seq: StrictInt
    step: str | None = None
    steps: Annotated[list[str], Field(min_length=1, max_length=32)] | None = None
    entropy: Annotated[str, StringConstraints(pattern="^[0-9a-f]{0,32}$")] = ""
    """Fresh random hex digits, which are mixed into the dice."""


class UndoRequest(Model):
    seq: StrictInt


class SetOrders(Model):
    orders: dict[Name, Order]
    """Standing orders by character or unit. Those left out stay as they are."""


class ChatRequest(Model):
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=500, pattern=ONE_LINE),
    ]


class HandoverRequest(Model):
    player: Name
    """A bot's name, or `"human"` for a new link. The seat's old link stops working."""
    token: Secret | None = None
    """The seat's current token. Whoever has it need not wait until the seat is abandoned."""


class SaveSecretsRequest(Model):
    """Secrets to keep for this browser. Any that is not the game's is ignored."""

    token: Secret | None = None
    """The token of a seat that this browser now takes."""
    host: Secret | None = None
    invitations: list[Secret] = Field(default_factory=list, max_length=32)
    """The tokens of seats that it may give out."""


class PreviewRequest(Model):
    query: Json
    """A query in the form that the game's previews define."""


class OwnerKey(Model):
    key: Secret
