"""An Arena pack, as people write it. Lengths are inches."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Id, Model, Numeric, Prose, Title
from fireteam.games.arena.content.classes import Classes
from fireteam.games.arena.content.modes import ModeName
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.value_types import Base, Extent, Hundredths, Point
from fireteam.games.arena.rules.board import MOST_HEALTH_PACKS

MOST_CORNERS = 2000
MOST_UNITS = 10

Outline = Annotated[list[Point], Field(min_length=3, max_length=MOST_CORNERS)]
Roster = Annotated[list[Id], Field(min_length=1, max_length=MOST_UNITS)]


class Rosters(Model):
    """A1: each side's classes, in order, or those that it picks from. A class may repeat."""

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


class ControlPoint(Model):
    """A23: the circle that the sides fight to hold."""

    at: Point
    """Its centre."""
    radius: Annotated[float, Field(ge=0.1, le=20), Hundredths, Numeric] = 1.5
    """Its radius, in inches."""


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
    point: ControlPoint | None = None
    """The point, for a mode that has one. Without this, it is midway between the spawn areas."""
    health_packs: Annotated[list[Point], Field(max_length=MOST_HEALTH_PACKS)] = Field(
        default_factory=list
    )
    """A33: the centre of each health pack."""


class ArenaPack(Model):
    """Classes, rosters, maps and house rules for Arena."""

    base: Base = 1
    """The width of every base, in inches."""
    classes: Classes
    """Unit cards, by id."""
    rosters: Rosters
    """Who plays for each side."""
    draft: Annotated[int, Field(ge=0, le=MOST_UNITS), Numeric] = 0
    """A27: how many units each side picks from its roster; with 0, all of them play."""
    maps: Annotated[dict[Id, Map], Field(max_length=100, json_schema_extra={"minProperties": 1})]
    """Maps, by id. The first is the default."""
    mode: ModeName = "elimination"
    """How a game is won: by elimination alone (A5), or also on the point (A24, A26)."""
    options: Options = Options()
    """House rules."""

    def with_built(self, roster: list[str]) -> list[str]:
        """A31: the classes, and then the class of each unit that one of them builds."""
        builds = [self.classes[key].build for key in roster if key in self.classes]
        return roster + [build.unit for build in builds if build]

    def classes_in_play(self) -> list[str]:
        """Those in a roster or built by one that is, each once."""
        return list(dict.fromkeys(self.with_built([*self.rosters.red, *self.rosters.blu])))

    def team_sizes(self) -> list[int]:
        """How many units each side deploys."""
        return [self.draft or len(roster) for roster in (self.rosters.red, self.rosters.blu)]
