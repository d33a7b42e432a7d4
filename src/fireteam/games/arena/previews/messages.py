"""What the engine tells the browser's Arena board. Points and lengths are inches."""

from typing import Literal

from typing_extensions import TypedDict

from fireteam.engine.errors import IllegalStep
from fireteam.engine.protocols.previews import Briefing, GameStatus
from fireteam.games.arena.rules.lengths import InchPoint

Area = list[list[InchPoint]]
"""Closed outlines; a point is in the area if it is inside an odd number of them."""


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


class RosterUnit(TypedDict):
    """A unit of either roster."""

    id: str
    side: str
    card: str
    number: int
    """Its number among its side's units of that class, or 0 if it is the only one."""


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


class UnitView(TypedDict):
    """A unit as it is now."""

    at: InchPoint | None
    health: int
    burning: bool
    ready: bool
    """Whether it may still move in this turn, or has an attack left and a target for it."""
    status: str


class Odds(TypedDict):
    """What one roll means for one victim. The chances and the average allow for a miss."""

    attacker: str
    victim: str
    cause: str
    dice: int
    critical_from: int
    hit: float
    average: float
    defeat: float
    burn: int
    """The damage that it would then take from burning."""
    defeat_with_burn: float


class ReactionPreview(TypedDict):
    odds: Odds
    line: tuple[InchPoint, InchPoint]
    path: list[InchPoint]
    """The rest of the move, from where the mover is."""
    later_movers: int
    """How many other enemies may yet move in this turn."""


class View(TypedDict):
    prompt: str
    status: GameStatus
    result: list[str]
    phase: Literal["deploying", "playing", "reacting", "rolling", "over"]
    turn: str
    active: str | None
    units: dict[str, UnitView]
    reaction: ReactionPreview | None


class Refusal(TypedDict):
    rule: str
    message: str
    highlight: list[str]


def refusal_of(error: IllegalStep | None) -> Refusal | None:
    if error is None:
        return None
    return {"rule": error.rule, "message": error.message, "highlight": list(error.highlight)}


class Shot(TypedDict):
    """An attack that range and sight allow, along the line that the engine found."""

    line: tuple[InchPoint, InchPoint]
    odds: Odds


class PossibleAttacks(TypedDict):
    """From one position: whom the unit can attack, and who can attack it without moving."""

    shots: list[Shot]
    threats: list[Shot]


class Threat(TypedDict):
    """A roll that an enemy could make against a unit in its next turn."""

    moves: bool
    """Whether the enemy would move to make it."""
    odds: Odds


class Risk(TypedDict):
    """What a unit would suffer before its next turn, if every enemy that can went for it."""

    threats: list[Threat]
    damage: float
    """On average, with the fire that it draws on the way, and burning."""
    defeat: float


class NextAttack(TypedDict):
    """An attack that a move leads to, counting blows dealt on the way, and burning."""

    target: str
    damage: float
    defeat: float


class LostMove(TypedDict):
    """Another unit that could move now, and could not once this one has acted."""

    unit: str
    is_at_risk: bool
    """Whether its defeat is likely where it stands."""


class PathEncounter(TypedDict):
    """A bat hit or a possible reaction along a path, if nobody has fallen by then."""

    at: InchPoint
    line: tuple[InchPoint, InchPoint]
    odds: Odds


class UnitPreview(TypedDict):
    kind: Literal["unit"]
    unit: str
    move_refusal: Refusal | None
    jump_refusal: Refusal | None
    attack_refusal: Refusal | None
    jump_cost: int | None
    reach: Area
    jump_reach: Area
    exchange: PossibleAttacks
    risk: Risk | None
    lost_move: LostMove | None


class MovePreview(TypedDict):
    kind: Literal["move"]
    unit: str
    step: str
    refusal: Refusal | None
    path: list[InchPoint]
    """From where the unit stands."""
    length: float
    allowance: float
    cost: int | None
    """The health that it costs, if it is a Rocket Jump."""
    falls_short: bool
    """Whether it ends well short of the spot that was pointed at."""
    forfeits: list[str]
    """The units that could attack now, and could not after this move."""
    lost_move: LostMove | None
    hazards: list[PathEncounter]
    may_attack: bool
    attack: NextAttack | None
    """At the enemy that it approaches, or else the best from its end."""
    exchange: PossibleAttacks
    risk: Risk | None
    """At its end, once it has made `attack`. None if it is refused."""
    is_reckless: bool
    """Whether defeat is likely there, though the unit could be somewhere much safer."""


class AdvancePreview(TypedDict):
    kind: Literal["advance"]
    moves: list[MovePreview]
    """To be played in this order. Each is described as if the earlier ones had been."""
    forfeits: list[str]
    """The units that would lose an attack, from where they stand or from where they arrive."""


class FireZone(TypedDict):
    at: InchPoint
    """Where the unit stands."""
    area: Area
    """Where the centre of an enemy would be in its range and, but for other units, its sight."""


class ZonesPreview(TypedDict):
    kind: Literal["zones"]
    zones: dict[str, FireZone]


class ThreatPreview(TypedDict):
    kind: Literal["threat"]
    zone: FireZone
    """What the unit could fire on after one move."""


class AttackOption(TypedDict):
    """One way to make an attack."""

    step: str
    name: str
    steady: bool
    refusal: Refusal | None
    odds: list[Odds]


class AttackPreview(TypedDict):
    kind: Literal["attack"]
    unit: str
    targets: list[str]
    gap: float
    """To the first target."""
    lines: list[tuple[InchPoint, InchPoint]]
    blocking_terrain: list[int]
    splash_range: float | None
    forfeits: list[str]
    """Other units that could attack now, and could not after this attack."""
    lost_move: LostMove | None
    manners: list[AttackOption]
    """The one that was asked about comes first."""


class DeploymentPreview(TypedDict):
    kind: Literal["deployment"]
    places: dict[str, InchPoint]
    steps: list[str]
    refusal: Refusal | None


class Destination(TypedDict):
    purpose: str
    step: str


class DestinationsPreview(TypedDict):
    kind: Literal["destinations"]
    destinations: list[Destination]


class PlainPreview(TypedDict):
    """A step with nothing to draw."""

    kind: Literal["plain"]
    step: str
    label: str
    unused: list[str]
    """For the end of a turn: the units that could still attack from where they stand."""
    could_engage: list[str]
    """Those that could still move and then attack."""
    at_risk: list[str]
    """Those that could still move, and whose defeat is likely where they stand."""
    wastes_turn: bool
    """Whether it ends a turn in which no unit has acted."""


Preview = (
    UnitPreview
    | MovePreview
    | AdvancePreview
    | ZonesPreview
    | ThreatPreview
    | AttackPreview
    | DeploymentPreview
    | DestinationsPreview
    | PlainPreview
)
