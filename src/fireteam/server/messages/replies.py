"""The bodies of HTTP replies."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fireteam.bots.coach.results import Advice, Review
from fireteam.engine.events import Json
from fireteam.engine.protocols.content import DrawChoices
from fireteam.engine.protocols.previews import GameStatus
from fireteam.server.messages.websocket import ClockStatus


class FaultInfo(TypedDict):
    file: str
    key: str
    message: str
    highlight: list[str]


class Problem(TypedDict):
    """A refusal. An illegal step has `rule` and `highlight`; a stale command has `seq`."""

    message: str
    rule: NotRequired[str]
    highlight: NotRequired[list[str]]
    faults: NotRequired[list[FaultInfo]]
    seq: NotRequired[int]


class Health(TypedDict):
    status: Literal["ok", "storage-failing"]
    version: str
    games: int
    """How many games are in memory."""
    sockets: int


class Participants(TypedDict):
    """The seats and display names of those who take part in a game."""

    split_seats: dict[str, list[str]]
    """For each side that several players can share, its seats."""
    names: dict[str, str]


class CatalogPack(Participants):
    """A pack that a new game can use. `split_seats` and `names` are its default mission's."""

    id: str
    name: str
    description: str
    stored: bool
    """Whether it is one of the owner's packs rather than a built-in one."""
    superseded: bool
    """Whether a newer built-in pack has taken its place. It stays for the files that name it."""
    maps: dict[str, str]
    """Display names by id, the default first. The next two have the same form."""
    missions: dict[str, str]
    campaigns: dict[str, str]
    options: Json
    """The values of the house rules that apply to it."""
    draw: DrawChoices | None
    casts: dict[str, Participants]
    """By mission."""


class CatalogGame(TypedDict):
    id: str
    title: str
    sides: list[str]
    has_dice: bool
    keys: list[str]
    """Which of `NewGame`'s optional keys it takes."""
    options: Json
    """The JSON Schema of each house rule, by name."""
    packs: list[CatalogPack]


class CatalogLevel(TypedDict):
    """A level of the ladder. A seat takes either `level` or `bot`, its name in the list of bots."""

    level: str
    bot: str
    description: str


class Catalog(TypedDict):
    games: list[CatalogGame]
    bots: list[str]
    levels: list[CatalogLevel]
    """Weakest first."""
    owner: bool
    """Whether the request came from the server's owner."""
    shared: bool
    compiled: bool


class GameLinks(TypedDict):
    """A game's or campaign's links and secrets. A script gets them once; a browser's are stored."""

    id: str
    tokens: dict[str, str]
    """By human seat."""
    links: dict[str, str]
    """By human seat: `/games/{id}#{token}`."""
    watch: str
    """The spectators' link."""
    host: str | None
    """The host's secret, for whoever made the game."""


class GameSummary(TypedDict):
    id: str
    game: str
    title: str | None
    pack: str
    map: str | None
    """Its display name, if it has one. So is `mission`."""
    mission: str | None
    seats: dict[str, str]
    sides: dict[str, str]
    """Each seat's side."""
    names: dict[str, str]
    """The display names of the seats and the sides."""
    players: dict[str, str]
    """By seat, the names that people have given."""
    one_screen: bool
    real_dice: bool
    seq: int
    deciders: list[str]
    winner: str | None
    out_of_time: str | None
    """The side that lost because its time ran out."""
    status: GameStatus | None
    """Null while a game that an earlier version stored is still being brought up to date."""
    clock: ClockStatus | None
    campaign: str | None
    """The id of the campaign that it was begun as a mission of."""
    counts_as_result: bool
    """False for an upload, a fork, a set position, given steps, or after a handover."""
    updated: float
    """Seconds since 1970."""


class BrowserGame(TypedDict):
    """What the server keeps of one game or campaign for one browser."""

    id: str
    token: str | None
    """The token of the seat that the browser took last."""
    seats: list[str]
    """The seats that it has taken, without those that it only has invitations for."""
    host: str | None
    tokens: dict[str, str]
    """By seat: the tokens that it has used, and those of invitations not yet opened."""
    watch: str
    """The spectators' link, at an address that others can reach. A seat's link adds `#token`."""
    kept: bool
    """False if the browser sent no cookie, or the server could not store this."""


class BrowserGames(TypedDict):
    games: list[BrowserGame]
    next: int | None
    """The `skip` that gives the following games, if there may be more."""


class PositionReply(TypedDict):
    seq: int
    state: Json
    choices: list[str]
    """The legal steps: of the token's seat if one is sent, and otherwise of whoever decides."""
    deciders: list[str]
    """The seats that may play now."""
    trouble: str | None
    """Why the game cannot go on for now."""


class CommandReply(TypedDict):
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
    """The entropy that was sent with each step, by the step's number counted from 1."""


class PreviewReply(TypedDict):
    seq: int
    preview: Json


class HintReply(TypedDict):
    """`line` starts with the step to play now. `chance` is that of winning by following it.

    `action` is `step` in words, and `afterwards` sums up the rest of the turn after the line.
    """

    seq: int
    step: str
    action: str
    reason: str
    line: list[Advice]
    afterwards: str
    chance: float


class ReviewStatus(TypedDict):
    """`review` is null until the coach has finished; until then, ask again."""

    progress: float
    """From 0 to 1."""
    review: Review | None
