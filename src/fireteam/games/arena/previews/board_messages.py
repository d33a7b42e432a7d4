"""The scene and the view that the browser's Arena board draws. Points and lengths are inches.

A key that is not required is left out of games that have no such thing.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fireteam.engine.protocols.previews import Briefing, GameStatus
from fireteam.games.arena.previews.messages import ReactionPreview
from fireteam.games.arena.rules.lengths import InchPoint

Phase = Literal["drafting", "deploying", "playing", "reacting", "rolling", "over"]


class Phrase(TypedDict):
    """A piece of the text on a card."""

    text: str
    rulebook: bool
    """Whether this is a value from the rulebook."""


class CardAbility(TypedDict):
    """One of a class's abilities."""

    key: str
    name: str
    rule: str
    words: list[Phrase]


class ClassCard(TypedDict):
    name: str
    health: int
    range: float | None
    summary: list[Phrase]
    """Sentences on its health, its move and its attack."""
    traits: list[CardAbility]
    numbers: list[str]
    """Its main values, in short lines."""
    is_built: bool
    builds: NotRequired[str]
    """The class that it builds."""
    cloak_range: NotRequired[float]


class RosterUnit(TypedDict):
    """A unit of either roster."""

    id: str
    side: str
    card: str
    number: int
    """Its number among its side's units of that class, or 0 if it is the only one."""


class ScenePoint(TypedDict):
    at: InchPoint
    radius: float
    captures_to_win: int
    text: str


class Scene(TypedDict):
    size: InchPoint
    radius: float
    terrain: list[list[InchPoint]]
    spawns: dict[str, list[InchPoint]]
    cards: dict[str, ClassCard]
    roster: list[RosterUnit]
    terrain_text: str
    spawn_text: str
    briefings: list[Briefing]
    point: NotRequired[ScenePoint]
    health_packs: NotRequired[list[InchPoint]]
    health_pack_text: NotRequired[str]
    draft_text: NotRequired[str]


class UnitView(TypedDict):
    """A unit as it is now."""

    at: InchPoint | None
    health: int
    burning: bool
    ready: bool
    """Whether it may still move in this turn, or has its attack left and a use for it."""
    status: str
    absent: NotRequired[bool]
    """It has not been picked, or it is a unit to build that is not on the table."""
    cloaked: NotRequired[bool]
    returns_in: NotRequired[int]
    """In its side's turns."""


class PointView(TypedDict):
    state: Literal["locked", "open", "held", "contested"]
    side: str | None
    """The side that holds it."""
    opens_in: int
    """In turns of either side."""
    text: str


class TrapView(TypedDict):
    owner: str
    at: InchPoint
    radius: float


class DraftView(TypedDict):
    order: list[str]
    """The side that makes each pick."""
    made: int


class View(TypedDict):
    prompt: str
    status: GameStatus
    result: list[str]
    phase: Phase
    turn: str
    active: str | None
    units: dict[str, UnitView]
    reaction: ReactionPreview | None
    draft: NotRequired[DraftView]
    point: NotRequired[PointView]
    traps: NotRequired[list[TrapView]]
    health_packs: NotRequired[list[int]]
    """For each of the scene's: the turns until it is back, or 0 if it is there."""
