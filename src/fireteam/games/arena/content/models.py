"""An Arena pack, and a game file's set-up, as people write them. Lengths are inches."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Discriminator, Field, Tag

from fireteam.engine import limits
from fireteam.files.validation import Id, Model, Normalized, Numeric, Prose, Title
from fireteam.games.arena.rules.geometry.plane import HIGHEST, INCH, LOWEST

MOST_CORNERS = 2000
MOST_UNITS = 10
LONGEST_SIDE = 200


def hundredths(length: float) -> int:
    return round(length * INCH)


def _whole_hundredths(length: float) -> float:
    if abs(length * INCH - hundredths(length)) > 1e-6:
        raise ValueError(f"should have at most two decimals; write {length:.2f}")
    return hundredths(length) / INCH


def _even_hundredths(length: float) -> float:
    if hundredths(length) % 2:
        raise ValueError(f"should be a multiple of 0.02; write {length + 0.01:.2f}")
    return length


Hundredths = AfterValidator(_whole_hundredths)
Length = Annotated[float, Field(ge=0, le=LONGEST_SIDE), Hundredths, Numeric]
Extent = Annotated[float, Field(ge=1, le=LONGEST_SIDE), Hundredths, Numeric]
Coordinate = Annotated[float, Field(ge=LOWEST // INCH, le=HIGHEST // INCH), Hundredths, Numeric]
Spot = tuple[Coordinate, Coordinate]
Outline = Annotated[list[Spot], Field(min_length=3, max_length=MOST_CORNERS)]
Dice = Annotated[int, Field(ge=1, le=limits.DICE), Numeric]
Health = Annotated[int, Field(ge=1, le=200), Numeric]
Damage = Annotated[int, Field(ge=0, le=200), Numeric]
Side = Annotated[Literal["red", "blu"], Normalized]
Roster = Annotated[list[Id], Field(min_length=1, max_length=MOST_UNITS)]
Range = Annotated[
    Annotated[Length, Tag("inches")] | Annotated[Literal["any"], Normalized, Tag("word")],
    Discriminator(lambda value: "word" if isinstance(value, str) else "inches"),
]


class Run(Model):
    """A13: moves further, through enemies and over terrain."""

    factor: Annotated[int, Field(ge=1, le=4), Numeric] = 2
    """How many times its move distance it may go."""


class Bat(Model):
    """A14: hits each enemy that it moves through or past."""

    reach: Length = 0.5
    """The widest gap between bases that the bat crosses, in inches."""
    dice: Dice = 1
    """Damage dice against each enemy."""


class Jump(Model):
    """A15: may hurt itself to move over terrain."""

    cost: Damage = 2
    """The health that a jump costs."""


class Splash(Model):
    """A16: its attack also damages enemies near the target."""

    range: Length = 2
    """The widest gap from the target's base, in inches."""
    dice: Dice = 1
    """Damage dice, rolled once for everyone splashed."""


class Flame(Model):
    """A17, A18: attacks any enemies in range, through units, and never burns."""

    burn: Damage = 2
    """Damage to each burning enemy when its turn starts; 0 sets nobody alight."""


class Reaction(Model):
    """A19: may fire once in each enemy turn at an enemy that moves through its range."""

    dice: Dice = 1
    """Damage dice of the reaction."""


class Steady(Model):
    """A20: has more criticals if it does not move."""

    critical_from: Annotated[int, Field(ge=2, le=5), Numeric] = 5
    """The lowest face that is a critical."""


class Aim(Model):
    """A21, A22: must roll to hit before it rolls damage."""

    dice: Dice = 2
    """Dice that it aims with."""
    needs: Annotated[int, Field(ge=1, le=6 * limits.DICE), Numeric] = 6
    """The lowest sum that hits."""
    scoped_dice: Annotated[int, Field(ge=0, le=limits.DICE), Numeric] = 3
    """Dice that it aims with if it gives up its move; 0 if it cannot Scope In."""


class Close(Model):
    """A21: rolls other dice against a target that is near."""

    range: Length = 5
    """The widest gap that counts as close, in inches."""
    dice: Dice = 1
    """Damage dice against a close target."""


class Class(Model):
    """A unit card: four numbers, and any traits."""

    name: Title
    """What people call it."""
    health: Health
    """The damage that removes it."""
    move: Annotated[float, Field(ge=0.1, le=50), Hundredths, Numeric]
    """Its move distance, in inches."""
    range: Range
    """The widest gap that it attacks across, in inches, or "any"."""
    dice: Dice
    """Its damage dice."""
    run: Run | None = None
    """The Scout's run."""
    bat: Bat | None = None
    """The Scout's bat."""
    jump: Jump | None = None
    """The Soldier's Rocket Jump."""
    splash: Splash | None = None
    """The Soldier's splash."""
    flame: Flame | None = None
    """The Pyro's flamethrower."""
    reaction: Reaction | None = None
    """The Heavy's reaction."""
    steady: Steady | None = None
    """The Heavy's steady fire."""
    aim: Aim | None = None
    """The Sniper's aim."""
    close: Close | None = None
    """The Sniper's weakness at close range."""


class Rosters(Model):
    """A1: each side's classes, in order. A class may repeat."""

    red: Roster
    """RED's classes."""
    blu: Roster
    """BLU's classes."""


class Spawns(Model):
    """A3: where each side deploys."""

    red: Outline
    """The corners of RED's area."""
    blu: Outline
    """The corners of BLU's area."""


class Map(Model):
    """A table. Points are [x, y] in inches from its top left corner."""

    name: Title | None = None
    """What people call it."""
    description: Prose = ""
    """A line or two about it."""
    size: tuple[Extent, Extent]
    """Width and height, in inches."""
    terrain: Annotated[list[Outline], Field(max_length=MOST_CORNERS)] = Field(default_factory=list)
    """Polygons, each a list of corners. They may be concave, touch or overlap."""
    spawns: Spawns | None = None
    """The spawn areas. Only a game file with a position can do without them."""


class Options(Model):
    """House rules."""

    chain_criticals: bool = False
    """A12: dice added by criticals can add more."""
    quiet_turns: Annotated[int, Field(ge=0, le=1000), Numeric] = 20
    """A5: this many turns in a row without damage are a draw; 0 for never."""
    bat_replaces_shotgun: bool = False
    """A14: a turn has bat hits or an attack, whichever comes first, and not both."""
    flame_rolls_per_target: bool = False
    """A17: each target of a flame has its own roll."""
    terrain_stops_splash: bool = False
    """A16: splash spares an enemy that terrain hides from the target."""


class ArenaPack(Model):
    """Classes, rosters, maps and house rules for Arena."""

    base: Annotated[
        float, Field(ge=0.2, le=4), Hundredths, AfterValidator(_even_hundredths), Numeric
    ] = 1
    """The width of every base, in inches."""
    classes: Annotated[dict[Id, Class], Field(min_length=1, max_length=100)]
    """Unit cards, by id."""
    rosters: Rosters
    """Who plays for each side."""
    maps: Annotated[dict[Id, Map], Field(max_length=100, json_schema_extra={"minProperties": 1})]
    """Maps, by id. The first is the default."""
    options: Options = Options()
    """House rules."""


class Position(Model):
    """A game in progress, just before a side's turn starts."""

    turn: Side | None = None
    """Whose turn starts; the first player's by default."""
    units: dict[str, Spot]
    """Where each unit stands. A unit that is not listed is gone."""
    health: dict[str, Health] = Field(default_factory=dict)
    """By unit; full by default."""
    burning: list[Annotated[str, Normalized]] = Field(default_factory=list)
    """The units that are burning."""


class Opening(Model):
    """A game file's keys, apart from `map`."""

    first: Side = "red"
    """A2: the side that deploys and plays first."""
    options: Options = Options()
    """Changes to the pack's house rules."""
    position: Position | None = None
    """Where play starts, instead of deployment."""
