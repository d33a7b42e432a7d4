"""What the server accepts and sends. The OpenAPI document and the browser's types come from here.

| Route under `/api`                  | Who      | Request       | Reply                    |
|-------------------------------------|----------|---------------|--------------------------|
| `GET /health`                       | anyone   |               | `Health`                 |
| `GET /catalog`                      | anyone   |               | `Catalog`                |
| `POST /owner`                       | anyone   | `OwnerKey`    | 204, and a cookie        |
| `GET /browser/games?skip=n`         | cookie   |               | `BrowserGames`           |
| `PUT /browser/games/{id}`           | cookie   | `Remember`    | `Remembered`             |
| `GET /games?ids=a,b`                | anyone   |               | `list[Summary]`          |
| `GET /games`                        | owner    |               | `list[Summary]`          |
| `POST /games`                       | anyone   | `NewGame`     | 201 `Tickets`            |
| `POST /games/upload?name=`          | anyone   | a game file   | 201 `Tickets`            |
| `GET /games/{id}?after=seq`         | anyone   |               | `Position`               |
| `GET /games/{id}/file`              | anyone   |               | the game file            |
| `GET /games/{id}/dice`              | anyone   |               | `DiceProof`              |
| `GET /games/{id}/frames`            | anyone   |               | `list[Update]`           |
| `POST /games/{id}/preview`          | anyone   | `Question`    | `Answer`                 |
| `POST /games/{id}/line`             | anyone   | `Line`        | `list[Update]`           |
| `POST /games/{id}/fork`             | anyone   | `Fork`        | 201 `Tickets`            |
| `POST /games/{id}/review`           | anyone   |               | `Reviewing`; ask again   |
| `POST /games/{id}/steps`            | seat     | `Play`        | `Stored`                 |
| `POST /games/{id}/undo`             | seat     | `Undo`        | `Stored`                 |
| `PUT /games/{id}/orders`            | seat     | `SetOrders`   | `Orders`                 |
| `POST /games/{id}/chat`             | seat     | `Say`         | 204                      |
| `POST /games/{id}/hint`             | seat     |               | `Hint`                   |
| `POST /games/{id}/rematch`          | seat     | `Rematch`     | 201 `Tickets`            |
| `PUT /games/{id}/seats/{seat}`      | host     | `Reseat`      | `Tickets`                |
| `DELETE /games/{id}`                | host     |               | 204                      |
| WebSocket `/games/{id}/socket`      | anyone   | `FromBrowser` | `ToBrowser`              |

A game's id is all that a spectator needs. A seat or the host sends `Authorization: Bearer SECRET`;
the server's owner may do whatever a host may. Every refusal is a `Problem`.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import Field, StrictInt, StringConstraints
from typing_extensions import TypedDict

from fireteam.bots.coach.results import Advice, Review
from fireteam.engine.events import Json
from fireteam.engine.protocols.previews import Order
from fireteam.files.packs import DEFAULT_PACK
from fireteam.files.validation import ONE_LINE, Model, Normalized, Title

HUMAN = "human"
Name = Annotated[str, StringConstraints(max_length=80), Normalized]
Secret = Annotated[str, StringConstraints(max_length=200)]


class Seating(Model):
    """Who plays a new game, and how."""

    seats: dict[Name, Name]
    """`"human"` or a bot's name, for each side or for each of a side's heroes."""
    title: Title | None = None
    """What the list of games calls it."""
    one_screen: bool = False
    """The people share one screen, and so one secret."""
    real_dice: bool = False
    """The people roll dice and type them in. It implies `one_screen`."""
    threats: bool = True
    """Whether boards may draw threat overlays."""
    hints: bool = True
    """Whether players may ask the coach during the game."""


class NewGame(Seating):
    """`map`, `mission`, `options`, `first`, `position` and `steps` are as in a game file."""

    game: Name
    pack: Name = DEFAULT_PACK
    """A built-in pack, or one that the owner has stored. Never a path."""
    map: Name | Json | None = None
    mission: Name | None = None
    options: Json | None = None
    first: Name | None = None
    position: Json | None = None
    steps: list[str] = Field(default_factory=list)


class Line(Model):
    """A moment of a game, and another way to go on from it."""

    played: Annotated[StrictInt, Field(ge=0)]
    """How many of the game's steps to keep."""
    steps: list[str] = Field(default_factory=list, max_length=200)
    """Steps to play after those, such as a review's better line."""


class Fork(Seating, Line):
    """Play on from there, as a new game."""


class Rematch(Model):
    """The first to ask starts the rematch; the others, asking, get their seats in it."""

    swap: bool = False
    """Exchange sides, if each side has one player."""


class Play(Model):
    """One `step`, or several `steps` that are all stored or all refused."""

    seq: StrictInt
    step: str | None = None
    steps: Annotated[list[str], Field(min_length=1, max_length=32)] | None = None
    entropy: Annotated[str, StringConstraints(pattern="^[0-9a-f]{0,32}$")] = ""
    """Fresh random hex digits, which are mixed into the dice."""


class Undo(Model):
    seq: StrictInt


class SetOrders(Model):
    orders: dict[Name, Order]
    """Standing orders by character or unit. Those left out stay as they are."""


class Say(Model):
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=500, pattern=ONE_LINE),
    ]


class Reseat(Model):
    player: Name
    """A bot's name, or `"human"` for a new link. The seat's old link stops working."""
    token: Secret | None = None
    """The seat's present token. Whoever has it need not wait until the seat is abandoned."""


class Remember(Model):
    """Secrets to keep for this browser. Any that is not the game's is ignored."""

    token: Secret | None = None
    """That of a seat which this browser now takes."""
    host: Secret | None = None
    invitations: list[Secret] = Field(default_factory=list, max_length=32)
    """The tokens of seats that it may give out."""


class Question(Model):
    query: Json
    """The game's own `query` message."""


class OwnerKey(Model):
    key: Secret


class Hello(Model):
    """The first message on a socket. Without a seat's `token` it is a spectator's."""

    type: Literal["hello"]
    token: Secret | None = None


class Ping(Model):
    """Answered by `Pong`, so that a page can tell a quiet game from a dead connection."""

    type: Literal["ping"]


FromBrowser = Hello | Ping


class FaultShown(TypedDict):
    file: str
    key: str
    message: str
    highlight: list[str]


class Problem(TypedDict):
    """A refusal. An illegal step has `rule` and `highlight`; a stale command has `seq`."""

    message: str
    rule: NotRequired[str]
    highlight: NotRequired[list[str]]
    faults: NotRequired[list[FaultShown]]
    seq: NotRequired[int]


class Health(TypedDict):
    status: Literal["ok", "storage-failing"]
    version: str
    games: int
    """How many are in memory."""
    sockets: int


class Cast(TypedDict):
    """Who takes part in a game."""

    split_seats: dict[str, list[str]]
    """For each side that several players can share, its seats."""
    names: dict[str, str]


class PackOffered(Cast):
    """Its own cast is that of its default mission."""

    id: str
    name: str
    description: str
    stored: bool
    """It is the owner's rather than built in."""
    maps: dict[str, str]
    """Display names by id, the default first; so too `missions`."""
    missions: dict[str, str]
    options: Json
    """The house rules' values."""
    casts: dict[str, Cast]
    """By mission."""


class GameOffered(TypedDict):
    id: str
    title: str
    sides: list[str]
    has_dice: bool
    keys: list[str]
    """Which of `NewGame`'s optional keys it takes."""
    options: Json
    """The JSON Schema of each house rule, by name."""
    packs: list[PackOffered]


class Catalog(TypedDict):
    games: list[GameOffered]
    bots: list[str]
    owner: bool
    """Whether the asker is the server's owner."""
    shared: bool
    compiled: bool


class Tickets(TypedDict):
    """Secrets. A script is shown them once; for a browser, they are also `Remembered`."""

    id: str
    tokens: dict[str, str]
    """By human seat."""
    links: dict[str, str]
    """By human seat: `/games/{id}#{token}`."""
    watch: str
    """The spectators' link."""
    host: str | None
    """The host's secret, for whoever made the game."""


class Summary(TypedDict):
    id: str
    game: str
    title: str | None
    pack: str
    seats: dict[str, str]
    one_screen: bool
    real_dice: bool
    seq: int
    deciders: list[str]
    winner: str | None
    updated: float
    """Seconds since 1970."""


class Remembered(TypedDict):
    """What the server keeps of one game for one browser."""

    id: str
    token: str | None
    """That of the seat that the browser took last."""
    host: str | None
    tokens: dict[str, str]
    """By seat: those that it has taken, and those that it may give out until they are opened."""
    watch: str
    """The spectators' link, at an address that others can reach. A seat's link adds `#token`."""
    kept: bool
    """False if the browser sent no cookie, or the server could not store this."""


class BrowserGames(TypedDict):
    games: list[Remembered]
    next: int | None
    """The `skip` that gives the following games, if there may be more."""


class Position(TypedDict):
    seq: int
    state: Json
    choices: list[str]
    """Those of the asker's seat if a token is sent, and otherwise those of whoever decides."""
    deciders: list[str]
    """The seats that may play now."""
    trouble: str | None
    """Why the game cannot go on for now."""


class Stored(TypedDict):
    """The command is on disk. A vote to resign that awaits a teammate leaves `seq` as it was."""

    seq: int
    state: Json


class DiceProof(TypedDict):
    """What is needed to check a game's rolls. Without a `commitment`, the server rolls no dice."""

    commitment: str | None
    secret: str | None
    """Null until the game is over."""
    given: int
    """How many steps the game began with. Their rolls were made elsewhere."""
    entropy: dict[str, str]
    """What was sent with each step, by the step's number counted from 1."""


class Answer(TypedDict):
    seq: int
    preview: Json


class Hint(TypedDict):
    """`line` starts with the step to play now. `chance` is that of winning by following it."""

    seq: int
    step: str
    reason: str
    line: list[Advice]
    chance: float


class Reviewing(TypedDict):
    """`review` is null until the coach has finished; until then, ask again."""

    progress: float
    """From 0 to 1."""
    review: Review | None


class Update(TypedDict):
    """One command with the rolls and automatic answers that followed it; also a replay's frame.

    The game's steps are now its first `kept`, then `steps`. An undo has no `steps`: drop the
    frames that reach beyond `kept`.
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


class SeatShown(TypedDict):
    seat: str
    side: str
    player: str
    """`"human"` or a bot's name."""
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


class Room(TypedDict):
    """Who is at the table. Sent whenever it changes."""

    type: Literal["room"]
    seats: list[SeatShown]
    spectators: int
    handovers: list[Handover]
    rematch: str | None
    """The rematch's id, once someone has asked for one."""
    trouble: str | None
    """Why the game cannot go on for now."""


class Chat(TypedDict):
    type: Literal["chat"]
    seat: str | None
    """Null for the table's own notices."""
    text: str
    at: float


class Orders(TypedDict):
    """The standing order of each character or unit that the receiver's seats control."""

    type: Literal["orders"]
    orders: dict[str, Order]


class Welcome(TypedDict):
    """The answer to `Hello`: all that a page needs, after any absence, but the log's `frames`."""

    type: Literal["welcome"]
    id: str
    game: str
    title: str | None
    pack: str
    one_screen: bool
    real_dice: bool
    threats: bool
    hints: bool
    commitment: str | None
    """The SHA-256 of the dice's secret, which the finished game's file reveals."""
    names: dict[str, str]
    scene: Json
    seats: list[str]
    """Those that the token holds."""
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
