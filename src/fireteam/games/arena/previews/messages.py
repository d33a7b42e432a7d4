"""The engine's answers to the browser's Arena board. Points and lengths are inches."""

from typing import Literal

from typing_extensions import TypedDict

from fireteam.engine.errors import IllegalStep
from fireteam.games.arena.rules.lengths import InchPoint

Area = list[list[InchPoint]]
"""Closed outlines; a point is in the area if it is inside an odd number of them."""
Support = Literal["heal", "traps", "build"]
"""An ability that takes the place of an attack."""
PointChange = Literal["waits", "takes", "holds", "contests", "leaves"]
"""What a move does about the point. A unit waits on one that is not open yet."""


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
    is_lobbed: bool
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


class SprungTrap(TypedDict):
    """A trap that a move would set off."""

    at: InchPoint
    radius: float
    odds: Odds


class SupportOffer(TypedDict):
    """Something that a unit's card lets it do in place of its attack."""

    ability: Support
    label: str
    detail: str
    advice: str
    """What to point at."""
    refusal: Refusal | None
    ground: Area
    """Where it could lay or build."""
    allies: list[str]
    """Those that it could heal, the worst hurt first."""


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
    supports: list[SupportOffer]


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
    traps: list[SprungTrap]
    health_gain: int
    """From a health pack at its end."""
    point: PointChange | None
    could_heal: list[str]
    """From its end."""
    stays_cloaked: bool
    """Whether `risk` counts on a cloak, as the unit makes no attack."""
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
    """Where it could attack the centre of an enemy, if no other unit were in the way."""
    against_cloaked: dict[str, Area]
    """The same for each enemy that can cloak, while it is cloaked."""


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
    is_lobbed: bool
    uncloaks: bool
    blocking_terrain: list[int]
    splash_range: float | None
    forfeits: list[str]
    """Other units that could attack now, and could not after this attack."""
    lost_move: LostMove | None
    manners: list[AttackOption]
    """The one that was asked about comes first."""


class SupportPreview(TypedDict):
    """A step that heals, lays a trap or builds."""

    kind: Literal["support"]
    ability: Support
    unit: str
    step: str
    refusal: Refusal | None
    label: str
    action: str
    """Such as "Heal the Heavy"."""
    outcome: str
    details: str
    rule: str
    at: InchPoint | None
    target: str | None
    """The unit that is healed or built."""
    gain: int
    radius: float
    """A trap's."""
    replaced: InchPoint | None
    """The oldest trap, if this one would be one too many."""
    zone: Area
    """What the built unit could fire on."""
    forfeits: list[str]
    lost_move: LostMove | None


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
    point_warning: str | None
    """How ending the turn would lose the game, or give away a capture that could be stopped."""


Preview = (
    UnitPreview
    | MovePreview
    | AdvancePreview
    | ZonesPreview
    | ThreatPreview
    | AttackPreview
    | SupportPreview
    | DeploymentPreview
    | DestinationsPreview
    | PlainPreview
)
