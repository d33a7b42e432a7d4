"""What the Strike Teams board is told, and what it may ask. Squares are names, such as `c3`."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from fireteam.engine import limits
from fireteam.engine.protocols.previews import Briefing, GameStatus
from fireteam.games.strike_teams.content.models import Emblem
from fireteam.games.strike_teams.previews.narration import Status

Word = Annotated[str, Field(max_length=60)]
CardPicture = Literal[
    "melee", "ranged", "area", "move", "heal", "defend", "modify",
    "stun", "throw", "turret", "gain", "run", "march",
]  # fmt: skip
Verb = Literal[
    "auto",
    "activate",
    "rest",
    "move",
    "use",
    "smash",
    "destroy",
    "free",
    "respawn",
    "reinforce",
    "react",
    "pass",
    "end",
    "wait",
]
MarkKind = Literal["ground", "march", "dial", "respawn", "target", "lethal", "may-fall", "friend"]
MarkerKind = Literal["captive", "case", "exit", "escort", "checkpoint", "reached", "turret"]


class MarkedValue(TypedDict):
    """One value on a card, and whether it is the rulebook's."""

    text: str
    rulebook: bool


Sentence = list[str | MarkedValue]


class CardText(TypedDict):
    """An Action Card, or an ability on a Character Card. The primary attack has no id."""

    id: str
    name: str
    timing: Literal["action", "reaction", "continuous", "triggered"]
    picture: CardPicture
    cost: MarkedValue
    kind: str
    """How often it can be used, such as "Action, once a round"."""
    sentences: list[Sentence]
    slots: int
    """An Action Card's wound slots."""


class WoundSlots(TypedDict):
    """One card's, which are all filled once its holder has `full_at` wounds."""

    card: str
    """Empty for the Character Card."""
    name: str
    slots: int
    full_at: int


class PlaceText(TypedDict):
    name: str
    sentences: list[Sentence]


class CharacterText(TypedDict):
    id: str
    name: str
    side: str
    role: Literal["hero", "villain", "henchmen"]
    emblem: Emblem | None
    colour: str | None
    figures: list[str]
    health: int
    sentences: list[Sentence]
    cards: list[CardText]
    wound_slots: list[WoundSlots]
    """In the order that they fill. Empty unless an Action Card has some."""


class ObjectiveText(TypedDict):
    """How one objective scores, and the squares and figures that it counts."""

    sentence: str
    squares: list[str]
    figures: list[str]
    flags: list[str]
    """Those of the squares that score by being held."""
    markers: list[MarkerKind]
    """The kinds that it sets out."""
    route: list[str]
    """A way through an escort's checkpoints."""


class ObjectText(TypedDict):
    kind: str
    name: str
    strength: int
    rulebook: bool


class Scene(TypedDict):
    width: int
    height: int
    solid: list[str]
    walls: list[tuple[str, str]]
    tiles: list[tuple[str, str]]
    objects: dict[str, ObjectText]
    green: list[str]
    white: list[str]
    control: list[str]
    characters: list[CharacterText]
    briefings: list[Briefing]
    objectives: list[list[ObjectiveText]]
    """By stage."""
    materials: dict[str, PlaceText]
    """By the kind of object."""
    glossary: dict[str, PlaceText]
    interruption: NotRequired[str]
    """What the Mastermind's own standing order is for, if she has one."""


class Shot(TypedDict):
    """A hit as it would land if nobody reacted."""

    origin: str
    square: str
    figure: str | None
    """None for an object."""
    target: str
    sum: str
    damage: int
    lethal: bool
    """It defeats the figure, or destroys the object."""
    least: int
    """The damage after the best reaction that the defender could pay for."""
    surely_lethal: bool
    """It is lethal whatever the defender does."""
    lessened_by: list[str]
    """What lowers its damage without a reaction, such as "cover"."""
    obstructions: list[str]
    answers: list[str]
    """For each reaction that the defender could pay for, the damage after it."""
    fills: list[str]
    """The cards whose last wound slot it would fill."""


class CharacterView(TypedDict):
    ap: int
    status: Status
    spent: list[str]
    dearer: list[str]
    """The abilities that cost more, as wounds fill their cards."""


class FigureView(TypedDict):
    square: str
    wounds: int
    note: Literal["", "acting", "finished", "respawned", "safe"]
    is_stunned: bool


class Marker(TypedDict):
    """Something on the map that blocks nobody."""

    kind: MarkerKind
    square: str
    figure: str | None
    """A turret's owner, or whoever carries a case."""
    label: str
    target: str | None
    """The square that a turret would attack now, or that the escort would go on to."""
    note: str
    """A sentence or two on how it stands."""


class View(TypedDict):
    prompt: str
    result: list[str]
    status: GameStatus
    command: dict[str, int]
    characters: dict[str, CharacterView]
    figures: dict[str, FigureView]
    spawns: list[str]
    rubble: list[str]
    markers: list[Marker]
    incoming: Shot | None
    """The attack that awaits an answer."""


class Intent(TypedDict):
    """The action that the player has chosen, before she points at a square.

    With `auto` she has chosen none: the square decides between an attack and a move.
    To `smash` is to `use` a power on an object although an enemy stands on it.
    To `reinforce` is to respawn a henchman without activating his group.
    To `wait` is to activate and end at once, whatever the square.
    """

    verb: Verb
    figure: Word
    card: Word
    destination: Word
    """For a card that moves and then needs a target: the square already chosen."""


class Refusal(TypedDict):
    rule: str
    message: str


class MarkedSquare(TypedDict):
    """A square that an intent can be pointed at."""

    square: str
    kind: MarkKind
    """`dial` is ground that takes Command Points too, `march` ground that takes a March, `lethal`
    a target that would fall, and `may-fall` one that a reaction could save."""
    label: str
    path: list[str]
    """The way there, starting where the figure stands; empty for a target."""


class Option(TypedDict):
    """A button. It has a `step` to play at once, or `marks` to point at, or a `refusal`.

    Wait has none of them, as it is two steps: the preview of its intent gives both.
    """

    intent: Intent
    label: str
    detail: str
    prompt: str
    """What to do once it has been pressed."""
    step: str | None
    marks: list[MarkedSquare]
    needs_target: bool
    """Its marks are destinations, each of which still needs a target."""
    refusal: Refusal | None
    warning: str | None


class Menu(TypedDict):
    kind: Literal["menu"]
    line: str
    """What to do now."""
    details: list[str]
    figure: str | None
    """Whose actions these are."""
    figures: list[str]
    """Every figure that could be chosen, this one included."""
    options: list[Option]
    intent: Intent | None
    """What pointing at the board means while no button is pressed."""
    marks: list[MarkedSquare]
    """That intent's."""
    danger: dict[str, int]
    """By square, how many enemies can attack it from where they stand."""
    dial: int
    """The most CP that the player can choose to spend first."""


class Risk(TypedDict):
    """What the enemy's next turn could do to a figure where she stands, moves included."""

    line: str
    sentences: list[str]
    is_lethal: bool


class Tag(TypedDict):
    """A word or a number on a square, for an effect that no shot shows."""

    square: str
    text: str
    tone: Literal["target", "friend", "stun"]


class StepOutcome(TypedDict):
    """What a step would lead to if nobody reacted, or why it is refused."""

    kind: Literal["outcome"]
    step: str
    refusal: Refusal | None
    activation: str | None
    """The step to play before it, if its figure has yet to activate."""
    run: str | None
    """A Run to play between those two, if the step is the rest of the way."""
    label: str
    line: str
    """What it does, or why it is refused, without coordinates or a rule's number."""
    warning: str | None
    is_offer: bool
    """It is a walk in the place of the attack that was asked for."""
    cost: list[str]
    """Such as "5 AP" and "1 CP"."""
    sentences: list[str]
    """The arithmetic behind the line. Each ends with its rule's number."""
    figure: str | None
    path: list[str]
    penalties: list[str]
    shots: list[Shot]
    blast: list[str]
    pushes: list[list[str]]
    thrown: list[str]
    """The square of the object that is thrown, and where it lands."""
    turret: Marker | None
    """One that is set."""
    covered: list[str]
    """The squares in that turret's range."""
    tags: list[Tag]
    squares: list[str]
    """Other squares to highlight: what is destroyed or healed, or what is in the way."""
    targets: list[str]
    """After a move: the squares that a click could then attack."""
    threats: list[str]
    """After a move: the enemies, and the squares of turrets, whose attacks reach that square."""
    risk: Risk | None
    """After a move, unless no enemy could wound her there."""


class MenuQuery(TypedDict):
    kind: Literal["menu"]
    figure: Word
    begun: Intent | None
    """A card whose destination is chosen, so that its option marks targets instead."""
    cp: Annotated[int, Field(ge=0, le=99)]
    """Spend up to this much CP before any AP."""
    seats: NotRequired[Annotated[list[Word], Field(max_length=16)]]
    """Offer only what these sides or heroes may decide."""


class RangeQuery(TypedDict):
    kind: Literal["range"]
    subject: Word
    """A figure, a character for all of its figures, or `@c3` for the turrets on a square."""
    card: Word | None
    """One ability, or None for every attack."""


class Range(TypedDict):
    kind: Literal["range"]
    squares: list[str]


class PointQuery(TypedDict):
    kind: Literal["point"]
    intent: Intent
    square: Word
    cp: Annotated[int, Field(ge=0, le=99)]


class StepQuery(TypedDict):
    kind: Literal["step"]
    step: Annotated[str, Field(max_length=limits.STEP_LETTERS)]


Query = Annotated[MenuQuery | RangeQuery | PointQuery | StepQuery, Field(discriminator="kind")]
Preview = Menu | Range | StepOutcome
