"""The tables of a pack from which missions are drawn (S43, S44). Also part of the JSON Schema."""

from typing import Annotated

from pydantic import Field

from fireteam.files.validation import Id, Model, Numeric, Prose, Title
from fireteam.games.strike_teams.content.cards import Points
from fireteam.games.strike_teams.content.field_types import (
    MOST_HEROES,
    MOST_STAGES,
    ObjectiveName,
    Place,
    Row,
)

MOST_LEVEL = 5
SMALLEST_TILE, LARGEST_TILE = 3, 8

_BY_TEAM = Field(min_length=MOST_HEROES, max_length=MOST_HEROES)
_BY_LEVEL = Field(min_length=1, max_length=MOST_LEVEL + 1)
Steps = Annotated[int, Field(ge=0, le=40), Numeric]
Percentages = Annotated[tuple[Annotated[int, Field(ge=10, le=300), Numeric], ...], _BY_TEAM]
Tenths = Annotated[tuple[Annotated[int, Field(ge=-200, le=200), Numeric], ...], _BY_TEAM]


class Levels(Model):
    """What each level gives. Every list has a number for each level, from level 0 up."""

    points: Annotated[tuple[Annotated[int, Field(ge=0, le=1000), Numeric], ...], _BY_LEVEL] = (0,)
    """The Objective Points with which a side reaches the level."""
    build: Annotated[tuple[Annotated[int, Field(ge=0, le=60), Numeric], ...], _BY_LEVEL] = (0,)
    """The build points of each of the side's characters."""
    cards: Annotated[tuple[Annotated[int, Field(ge=0, le=8), Numeric], ...], _BY_LEVEL] = (8,)
    """The most cards that a character may hold, starter cards included."""


class Tile(Model):
    """A square piece of map. One with green points is an entrance, and each map has one."""

    name: Title | None = None
    """What people call it."""
    rows: Annotated[list[Row], Field(min_length=SMALLEST_TILE, max_length=LARGEST_TILE)]
    """As in a map, and the same size in every tile. Each W may become a white point."""
    walls: Annotated[list[Place], Field(max_length=120)] = Field(default_factory=list)
    """Walls inside the tile, such as "b1-c1"."""
    open: bool = False
    """Two open tiles join with no wall between them. Any other pair gets a wall with a door."""


class Placement(Model):
    """Where markers go. Each distance is in steps of walking, and is met as nearly as it can be."""

    count: Annotated[tuple[Annotated[int, Field(ge=1, le=6), Numeric], ...], _BY_TEAM] = (
        1,
        1,
        1,
        1,
    )
    """How many markers, against one, two, three and four heroes."""
    from_team: Steps | None = None
    """From where the stage before left the team; in the first stage, from the green points."""
    from_entrance: Steps | None = None
    """From the green points."""
    from_previous: Steps | None = None
    """From the markers that this scenario card placed just before."""
    apart: Steps = 5
    """From one of these markers to the nearest other."""


class ScenarioObjective(Model):
    """An objective whose squares and target are settled when a mission is drawn."""

    kind: ObjectiveName
    """What is counted, as in a mission's objective."""
    target: Id | None = None
    """The kind of object to demolish; or who is to be defeated: villain, henchmen or hero."""
    heroes: Points = 1
    """Points for each one that counts for the Heroes."""
    mastermind: Points = 1
    """Points for each one that counts for the Mastermind."""
    every_round: bool = False
    """Whether it scores as each round ends, and not only as the stage does."""
    place: Placement | None = None
    """Where its flags, objects, captives or cases go, or where an escort starts."""
    exit: Placement | None = None
    """Where cases are delivered, or where an escort's checkpoints end."""


class Scenario(Model):
    """A scenario card, from which one stage of a mission is made."""

    name: Title
    """Its title."""
    description: Prose = ""
    """Its story. {villain}, {henchmen} and {hero} stand for those whom the mission names."""
    stage: Annotated[int, Field(ge=1, le=MOST_STAGES), Numeric]
    """The stage for which it can be drawn."""
    rounds: Annotated[int, Field(ge=1, le=12), Numeric] = 4
    """How long it lasts."""
    objectives: Annotated[list[ScenarioObjective], Field(min_length=1, max_length=6)]
    """What scores."""


class Scaling(Model):
    """How a drawn mission suits its team. Every list is for one, two, three and four heroes."""

    tiles: Annotated[tuple[Annotated[int, Field(ge=2, le=16), Numeric], ...], _BY_TEAM] = (
        5,
        6,
        7,
        8,
    )
    """The tiles in the map."""
    white_points: Annotated[tuple[Annotated[int, Field(ge=1, le=24), Numeric], ...], _BY_TEAM] = (
        1,
    ) * 4
    """The least number of white points. There is always one for each figure."""
    safe_distance: Steps = 7
    """The fewest steps from a green point to a white one."""
    groups: Annotated[tuple[Annotated[int, Field(ge=1, le=3), Numeric], ...], _BY_TEAM] = (
        1,
        1,
        2,
        2,
    )
    """The groups of henchmen."""
    henchman_figures: Percentages = (100,) * 4
    """Each group's figures, in percent of its Character Card's."""
    henchman_income: Percentages = (100,) * 4
    """Each group's income, in percent."""
    villain_income: Percentages = (100,) * 4
    """The villain's income, in percent."""
    villain_health: Percentages = (100,) * 4
    """The slots of the villain's Character Card, in percent."""


class Balance(Model):
    """What each part of a mission adds to the Heroes' expected lead, in tenths of a point.

    Every list is for one, two, three and four heroes. The other side gets the sum as a head start.
    """

    most: Points = 4
    """The largest head start."""
    team: Tenths = (0,) * 4
    """In every mission."""
    level: Tenths = (0,) * 4
    """For each level that both sides have reached."""
    level_lead: Tenths = (0,) * 4
    """For each level that the Heroes are ahead; taken off for each that they are behind."""
    characters: Annotated[dict[Id, Tenths], Field(max_length=40)] = Field(default_factory=dict)
    """For each character that takes part."""
    scenarios: Annotated[dict[Id, Tenths], Field(max_length=100)] = Field(default_factory=dict)
    """For each scenario card."""
