"""The messages of a game's WebSocket, in both directions."""

from typing import Literal

from typing_extensions import TypedDict

from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import Order
from fireteam.files.validation import Model
from fireteam.server.messages.requests import Secret


class Hello(Model):
    """The first message on a socket. Without a seat's `token` it is a spectator's."""

    type: Literal["hello"]
    token: Secret | None = None


class Ping(Model):
    """Answered by `Pong`, so that a page can tell a quiet game from a dead connection."""

    type: Literal["ping"]


FromBrowser = Hello | Ping


class Update(TypedDict):
    """One command with the rolls and automatic answers that followed it; also a replay's frame.

    The game's steps are now the first `kept` that it had, followed by `steps`. An undo has no
    `steps`: drop the frames that reach beyond `kept`.
    """

    type: Literal["update"]
    seq: int
    by: str | None
    """The seat whose command it was."""
    kept: int
    steps: list[str]
    events: list[Json]
    view: Json
    state: Json
    deciders: list[str]
    """The seats that may play now, or type in real dice."""
    undo: str | None
    """The seat that may undo now."""


class SeatStatus(TypedDict):
    seat: str
    side: str
    player: str
    """`"human"` or a bot's name."""
    name: str | None
    """The name that its person has given."""
    present: bool
    thinking: bool
    resigning: bool
    """It has voted to resign, and waits for its teammates."""


class Handover(TypedDict):
    """The host gave a seat to a bot or, if `player` is `"human"`, to a new link."""

    seat: str
    former: str
    """Who played it until then: `"human"` or a bot's name."""
    player: str
    played: int
    """How many steps the game had."""
    at: float


class ClockStatus(TypedDict):
    """A game's time control, and its clocks at the moment when this was sent."""

    minutes: float | None
    increment: int
    days: int | None
    left: dict[str, float]
    """In seconds, for each side that has a person."""
    running: str | None
    """The side whose time is running."""
    started: bool
    """False until every person has taken a seat."""


class Room(TypedDict):
    """Who is at the table. Sent whenever it changes."""

    type: Literal["room"]
    seats: list[SeatStatus]
    spectators: int
    handovers: list[Handover]
    rematch: str | None
    """The rematch's id, once someone has asked for one."""
    rematch_state: Literal["open", "over", "deleted"] | None
    rematch_swapped: bool
    """Whether the players have exchanged sides in the rematch."""
    clock: ClockStatus | None
    out_of_time: str | None
    """The side that lost because its time ran out."""
    trouble: str | None
    """Why the game cannot go on for now."""


class Chat(TypedDict):
    type: Literal["chat"]
    seat: str | None
    """Null for the server's own notices."""
    text: str
    at: float


class Orders(TypedDict):
    """The standing order of each character or unit that the receiver's seats control."""

    type: Literal["orders"]
    orders: dict[str, Order]


class Welcome(TypedDict):
    """The answer to `Hello`. It has all that a page needs to show the game, except past frames."""

    type: Literal["welcome"]
    id: str
    game: str
    title: str | None
    pack: str
    campaign: str | None
    """The id of the campaign that it is a mission of, unless that has been deleted."""
    one_screen: bool
    real_dice: bool
    threats: bool
    hints: bool
    commitment: str | None
    """The SHA-256 of the dice's secret, which the finished game's file reveals."""
    names: dict[str, str]
    scene: Json
    seats: list[str]
    """The seats that the token holds."""
    orders: dict[str, Order]
    chat: list[Chat]
    room: Room
    update: Update


class Pong(TypedDict):
    type: Literal["pong"]


class Refused(TypedDict):
    """The last message before the server closes a socket. `status` is as in HTTP.

    Only after 429 or 5xx is it worth connecting again with the same token.
    """

    type: Literal["refused"]
    status: int
    message: str


ToBrowser = Welcome | Update | Room | Chat | Orders | Pong | Refused
