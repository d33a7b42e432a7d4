"""An Arena pack, as people write it. Lengths are inches."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Id, Model, Prose, Title
from fireteam.games.arena.content.classes import Classes
from fireteam.games.arena.content.modes import ModeName
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.value_types import Base, Extent, Point

MOST_CORNERS = 2000
MOST_UNITS = 10

Outline = Annotated[list[Point], Field(min_length=3, max_length=MOST_CORNERS)]
Roster = Annotated[list[Id], Field(min_length=1, max_length=MOST_UNITS)]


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
    classes: Classes
    """Unit cards, by id."""
    rosters: Rosters
    """Who plays for each side."""
    maps: Annotated[dict[Id, Map], Field(max_length=100, json_schema_extra={"minProperties": 1})]
    """Maps, by id. The first is the default."""
    mode: ModeName = "elimination"
    """How a game is scored and won."""
    options: Options = Options()
    """House rules."""
