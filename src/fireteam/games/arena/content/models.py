"""An Arena pack, as people write it. Lengths are inches."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Id, Model, Numeric, Prose, Title
from fireteam.games.arena.content import abilities as tables
from fireteam.games.arena.content.fields import Base, Dice, Extent, Health, Hundredths, Point, Range
from fireteam.games.arena.content.modes import EliminationTable, ModeTable
from fireteam.games.arena.content.options import Options

MOST_CORNERS = 2000
MOST_UNITS = 10

Outline = Annotated[list[Point], Field(min_length=3, max_length=MOST_CORNERS)]
Roster = Annotated[list[Id], Field(min_length=1, max_length=MOST_UNITS)]


class Class(Model):
    """A unit card: four numbers, and any abilities."""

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
    run: tables.RunTable | None = None
    """The Scout's run."""
    bat: tables.BatTable | None = None
    """The Scout's bat."""
    jump: tables.JumpTable | None = None
    """The Soldier's Rocket Jump."""
    splash: tables.SplashTable | None = None
    """The Soldier's splash."""
    flame: tables.FlameTable | None = None
    """The Pyro's flamethrower."""
    reaction: tables.ReactionTable | None = None
    """The Heavy's reaction."""
    steady: tables.SteadyTable | None = None
    """The Heavy's steady fire."""
    aim: tables.AimTable | None = None
    """The Sniper's aim."""
    close: tables.CloseTable | None = None
    """The Sniper's weakness at close range."""

    def abilities(self) -> dict[str, tables.AbilityTable]:
        """The ability tables that it has, by key."""
        return {key: table for key, table in self if isinstance(table, tables.AbilityTable)}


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


class ArenaPack(Model):
    """Classes, rosters, maps and house rules for Arena."""

    base: Base = 1
    """The width of every base, in inches."""
    classes: Annotated[dict[Id, Class], Field(min_length=1, max_length=100)]
    """Unit cards, by id."""
    rosters: Rosters
    """Who plays for each side."""
    maps: Annotated[dict[Id, Map], Field(max_length=100, json_schema_extra={"minProperties": 1})]
    """Maps, by id. The first is the default."""
    mode: ModeTable = EliminationTable()
    """How a game is scored and won."""
    options: Options = Options()
    """House rules."""
