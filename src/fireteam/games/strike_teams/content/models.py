"""What a Strike Teams pack and set-up may say. These models are also the JSON Schema."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from fireteam.files.validation import Id, Model, Normalized, Numeric, Prose, Title
from fireteam.games.strike_teams.rules.squares import MOST_SQUARES_ACROSS


def _unspaced(value: object) -> object:
    return "".join(value.split()) if isinstance(value, str) else value


Points = Annotated[int, Field(ge=0, le=12), Numeric]
Strength = Annotated[int, Field(ge=1, le=20), Numeric]
Amount = Annotated[int, Field(ge=0, le=20), Numeric]
Squares = Annotated[int, Field(ge=1, le=8), Numeric]
Bonus = Annotated[int, Field(ge=0, le=6), Numeric]
Side = Annotated[Literal["heroes", "mastermind"], Normalized]
Row = Annotated[str, BeforeValidator(_unspaced)]
Place = Annotated[str, StringConstraints(max_length=20), BeforeValidator(_unspaced), Normalized]
Emblem = Literal[
    "shield", "reactor", "serpent", "hammer", "bolt", "arrow",
    "lantern", "crown", "gear", "skull", "flame", "wing",
]  # fmt: skip


class Options(Model):
    """House rules: the other fair reading of each close call."""

    cards_ready_at_activation: bool = False
    """S7: a used card is ready again only at its owner's activation in the next round."""
    respawn_between_activations: bool = False
    """S23: henchmen may also respawn between the heroes' activations."""
    wall_corners_block: bool = False
    """S10: a line through a grid corner is blocked if any wall meets that corner."""


class Defend(Model):
    """Defense against an attack."""

    armor: Amount = 0
    """Points of armor."""
    dodge: Amount = 0
    """Points of dodge."""


class Ignores(Defend):
    """Points of defense that an attack ignores."""

    obstruction: Amount = 0
    """Points of obstruction."""


class Attack(Model):
    """An attack on one enemy or object."""

    reach: Annotated[Literal["melee", "ranged"], Normalized]
    """Melee hits an adjacent square; ranged hits from 2 squares away up to its range."""
    strength: Strength
    """Wounds dealt to a target with no defense."""
    range: Annotated[int, Field(ge=2, le=8), Numeric] = 3
    """The farthest that a ranged attack hits."""
    ignores: Ignores = Ignores()
    """Points of defense that it ignores."""


class PrimaryAttack(Attack):
    """The attack on a Character Card. It costs 2 AP."""

    name: Title = "Attack"
    """What the log calls it."""


class Area(Model):
    """A blast round the card's target, or round its user if the card has no attack."""

    radius: Annotated[int, Field(ge=1, le=3), Numeric] = 1
    """How many squares it spreads."""
    strength: Strength
    """Its strength against each enemy caught."""


class Push(Model):
    """Shoves each figure that the card wounds away from its user."""

    squares: Squares = 1
    """How far."""


class Move(Model):
    """A movement power. It pays no penalties."""

    squares: Squares
    """How far it goes at most."""
    straight: bool = False
    """Whether it must follow a row, column or diagonal."""
    through_enemies: bool = False
    """Whether it may cross enemies."""


class Heal(Model):
    """Removes wounds from its user or an ally."""

    wounds: Strength
    """How many at most."""
    range: Annotated[int, Field(ge=0, le=8), Numeric] = 0
    """How far away the ally may be; 0 heals only the user."""


class Modify(Model):
    """Lasting changes to the card's owner."""

    strength: Bonus = 0
    """Added to every attack and area."""
    range: Bonus = 0
    """Added to the range of every ranged attack."""
    income: Bonus = 0
    """Added to AP income."""
    health: Bonus = 0
    """Added to health."""


class Card(Model):
    """An Action Card: a timing, a cost and typed effects."""

    name: Title
    """Its title."""
    owner: Id
    """The character that holds it."""
    timing: Annotated[Literal["action", "reaction", "continuous"], Normalized] = "action"
    """Used in its owner's activation, used when she is attacked, or always at work."""
    cost: Points = 0
    """Its price in AP. A continuous card has none."""
    move: Move | None = None
    """Action: moves its user, before any other effect."""
    heal: Heal | None = None
    """Action: removes wounds."""
    attack: Attack | None = None
    """Action: attacks one target."""
    area: Area | None = None
    """Action: attacks every enemy in a blast."""
    push: Push | None = None
    """Action: shoves whoever the attack or area wounds."""
    defend: Defend | None = None
    """Reaction or continuous: adds defense."""
    modify: Modify | None = None
    """Continuous: changes its owner's values."""


class Reaction(Defend):
    """The reaction on a Character Card. It has no limit per round."""

    id: Id = "dodge"
    """Its word in the step `react dodge`."""
    name: Title = "Dodge"
    """What the log calls it."""
    cost: Points = 2
    """Its price in AP."""


class Character(Model):
    """A Character Card."""

    name: Title
    """What people call the character or group."""
    role: Annotated[Literal["hero", "villain", "henchmen"], Normalized]
    """Heroes are one side; villains and groups of henchmen are the Mastermind's."""
    figures: Annotated[int, Field(ge=1, le=12), Numeric] = 1
    """How many figures a group of henchmen has."""
    figure_name: Title | None = None
    """What one henchman is called, before his number."""
    income: Points
    """AP gained at each activation."""
    health: Annotated[int, Field(ge=1, le=60), Numeric]
    """The wounds at which a figure is defeated."""
    attack: PrimaryAttack
    """The primary attack."""
    reaction: Reaction | None = None
    """The Character Card's own reaction."""
    emblem: Annotated[Emblem, Normalized] | None = None
    """The picture on its figures. One is chosen if this is left out."""
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-f]{6}$"), Normalized] | None = None
    """The colour of its figures and cards, such as "#2f6fd0"."""


class ObjectKind(Model):
    """Something that stands in a square, gives cover and can be destroyed."""

    name: Title
    """What people call it."""
    symbol: Annotated[str, StringConstraints(pattern=r"^[A-Za-z]$"), Normalized]
    """Its letter in a map's rows: any but g, w and x."""
    strength: Strength
    """Its material strength: the cover it gives, and the damage that destroys it."""


class Map(Model):
    """Squares and walls."""

    name: Title | None = None
    """What people call it."""
    rows: Annotated[list[Row], Field(min_length=1, max_length=MOST_SQUARES_ACROSS)]
    """Top row first: . floor, # solid, G green point, W white point, X control square, or an
    object's letter."""
    walls: Annotated[list[Place], Field(max_length=20_000)] = Field(default_factory=list)
    """Each is the edge between two squares, such as "b1-c1"."""
    tiles: Annotated[list[Place], Field(max_length=64)] = Field(default_factory=list)
    """Rectangles of floor that are shaded as one tile, such as "a1-d4". No rule reads them."""


class Objective(Model):
    """Points scored when a stage ends."""

    kind: Annotated[Literal["spawn-points", "control", "demolish", "defeat"], Normalized]
    """What is counted: white points destroyed or standing, control squares held by each side,
    objects destroyed or standing, or figures defeated or not in this stage."""
    target: Id | None = None
    """The kind of object to demolish, or the Mastermind's character to defeat."""
    heroes: Points = 1
    """Points for each one that counts for the Heroes."""
    mastermind: Points = 1
    """Points for each one that counts for the Mastermind."""


class Stage(Model):
    """A Scenario Card."""

    name: Title
    """Its title."""
    rounds: Annotated[int, Field(ge=1, le=12), Numeric] = 4
    """How long it lasts."""
    objectives: Annotated[list[Objective], Field(max_length=6)] = Field(default_factory=list)
    """What scores at its end."""


class Mission(Model):
    """Up to three stages, played one after another on the same map."""

    name: Title
    """Its title."""
    description: Prose = ""
    """The story so far."""
    characters: Annotated[list[Id], Field(max_length=12)] | None = None
    """Who takes part; every character of the pack if this is left out."""
    stages: Annotated[list[Stage], Field(min_length=1, max_length=3)]
    """The stages, in order."""


class StrikePack(Model):
    """A Strike Teams pack."""

    options: Options = Options()
    """House rules."""
    characters: Annotated[dict[Id, Character], Field(min_length=2, max_length=40)]
    """Heroes, villains and groups of henchmen. Figures fill the spawn points in this order."""
    cards: Annotated[dict[Id, Card], Field(max_length=200)] = Field(default_factory=dict)
    """Action Cards."""
    objects: Annotated[dict[Id, ObjectKind], Field(max_length=23)] = Field(default_factory=dict)
    """The kinds of object that maps may hold."""
    maps: Annotated[dict[Id, Map], Field(max_length=100, json_schema_extra={"minProperties": 1})]
    """The first is the default."""
    missions: Annotated[dict[Id, Mission], Field(min_length=1, max_length=20)]
    """The first is the default."""


class Position(Model):
    """A game file's `[position]`: a side's turn is about to start."""

    turn: Side = "mastermind"
    stage: Annotated[int, Field(ge=1, le=3), Numeric] = 1
    round: Annotated[int, Field(ge=1, le=12), Numeric] = 1
    figures: dict[Id, Place]
    ap: dict[Id, Points] = Field(default_factory=dict)
    command: dict[Side, Points] = Field(default_factory=dict)
    wounds: dict[Id, Annotated[int, Field(ge=0), Numeric]] = Field(default_factory=dict)
