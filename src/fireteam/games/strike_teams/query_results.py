"""What `Queries` answers with: immutable records, in ids and square names."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from fireteam.games.strike_teams.rules.steps import Move


@dataclass(frozen=True)
class ObjectInfo:
    """A kind of object. `strength` is its material strength."""

    kind: str
    name: str
    strength: int


@dataclass(frozen=True)
class MapInfo:
    """The map as it is printed: `objects` and `white` include any that have been destroyed."""

    width: int
    height: int
    floor: tuple[str, ...]
    solid: frozenset[str]
    walls: frozenset[tuple[str, str]]
    """Each is the edge between two squares, the upper or left one first."""
    objects: Mapping[str, ObjectInfo]
    green: tuple[str, ...]
    white: tuple[str, ...]
    control: tuple[str, ...]


@dataclass(frozen=True)
class AbilityInfo:
    """A card, or a Character Card's attack, Run, March or reaction, as one character plays it.

    Its numbers include what her continuous cards add. One that does not apply is 0.
    """

    id: str | None
    """None for the primary attack."""
    name: str
    timing: Literal["action", "reaction", "continuous", "triggered"]
    cost: int
    """As printed. `FigureInfo.costs` has what it costs now."""
    strength: int
    range: int
    """Of its attack: 1 for melee. A ranged attack hits from 2 squares away up to this."""
    move: int
    armor: int
    dodge: int
    effects: Mapping[str, Mapping[str, Any]]
    """Every effect's values as the pack gives them, such as `effects["area"]["radius"]`."""
    when: str | None
    """What sets off a triggered card: "activates", "wounded" or "defeats"."""
    full_at: int | None
    """Its holder's wounds at which it costs 1 more; None if its card has no wound slots."""


@dataclass(frozen=True)
class CharacterInfo:
    """A hero, a villain or a group of henchmen, with what her continuous cards add."""

    id: str
    name: str
    side: str
    role: Literal["hero", "villain", "henchmen"]
    figures: tuple[str, ...]
    income: int
    health: int
    armor: int
    dodge: int
    attack: AbilityInfo
    cards: Mapping[str, AbilityInfo]
    """Her Action Cards, and the reaction, Run and March on her Character Card."""


@dataclass(frozen=True)
class FigureInfo:
    """A figure now. Its `square` is None while it is defeated."""

    id: str
    name: str
    character: str
    side: str
    square: str | None
    wounds: int
    health: int
    points: int
    """The most that it can pay: its character's AP, and its side's CP."""
    can_be_attacked: bool
    ready: tuple[str, ...]
    """Those of its character's `cards` that are not spent, nor its Run or March of this round."""
    stunned: bool
    attack_cost: int
    costs: Mapping[str, int]
    """What each of its character's `cards` costs it now, with its wounds."""


@dataclass(frozen=True)
class TurretInfo:
    """A turret on the map. Its `target` is whom it would attack now, if anyone."""

    owner: str
    card: str
    square: str
    strength: int
    range: int
    target: str | None


@dataclass(frozen=True)
class MarkerInfo:
    """A marker of the stage in play. `objective` is a place in the stage's `objectives`, from 0."""

    kind: str
    """One of "captive", "case" and "escort"."""
    objective: int
    square: str
    """For a case that is carried, its carrier's."""
    carrier: str | None


@dataclass(frozen=True)
class TaskInfo:
    """Something that one of `figures` can do about a marker, to add `swing` to her side's lead."""

    verb: str
    """For the Heroes, "free", "pick up", "deliver" or "escort"; else "guard" or "defeat"."""
    square: str
    reach: int
    """0 if she must be on the square, and 1 if she may also be adjacent to it."""
    cost: int
    swing: int
    figures: tuple[str, ...]
    stays: bool
    """Whether it counts only for as long as she stays there."""
    is_blocked: bool
    """Whether enemies at the square prevent it for now."""


@dataclass(frozen=True)
class ObjectiveInfo:
    """`heroes` and `mastermind` are each side's points for each thing that counts for it."""

    kind: str
    target: str | None
    heroes: int
    mastermind: int
    squares: tuple[str, ...]
    """Those to destroy or to hold, or where its markers start, or the escort's checkpoints."""
    exit: str | None
    every_round: bool


@dataclass(frozen=True)
class StageInfo:
    name: str
    rounds: int
    objectives: tuple[ObjectiveInfo, ...]


@dataclass(frozen=True)
class MissionInfo:
    id: str
    name: str
    stages: tuple[StageInfo, ...]
    head_start: Mapping[str, int]


@dataclass(frozen=True)
class PathInfo:
    """An advance: the `squares` that it enters, in order, and what it costs."""

    figure: str
    squares: tuple[str, ...]
    cost: int

    def step(self, cp: int | None = None) -> Move:
        """The step that plays it."""
        return Move(self.figure, self.squares, cp)


@dataclass(frozen=True)
class AttackOdds:
    """What an attack does to one figure or object. There are no dice, so each value is certain."""

    target: str
    strength: int
    obstruction: int
    damage: int
    """Without a reaction."""
    needed: int
    """The damage that would defeat the figure, or destroy the object."""
    reactions: Mapping[str, int]
    """The damage after each reaction that the target has ready and can pay for."""
    others: tuple["AttackOdds", ...] = ()
    """What the same attack does to everyone else that it hits."""
