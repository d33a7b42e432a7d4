"""What the browser's Arena board may ask the engine. Points are in inches."""

from typing import Annotated, Literal

from pydantic import Field

from fireteam.engine import limits
from fireteam.files.validation import Model

_Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
_Point = tuple[_Coordinate, _Coordinate]
_Name = Annotated[str, Field(max_length=100)]


class UnitQuery(Model):
    """What can this unit do, where could it usefully go, or what could it move and fire on?"""

    kind: Literal["unit", "destinations", "threat"]
    unit: _Name


class RouteQuery(Model):
    """How far can it get through these points? It jumps if `jump`, or if only a jump arrives."""

    kind: Literal["route"]
    unit: _Name
    points: Annotated[list[_Point], Field(min_length=1, max_length=limits.PATH)]
    jump: bool = False


class ApproachQuery(Model):
    """Where can it move to attack this enemy, or failing that to get nearer?"""

    kind: Literal["approach"]
    unit: _Name
    target: _Name


class AdvanceQuery(Model):
    """How would every unit that can still move head for this point?"""

    kind: Literal["advance"]
    point: _Point


class SpotQuery(Model):
    """Where is the nearest to this point that it could lay a trap, or build?"""

    kind: Literal["spot"]
    unit: _Name
    ability: Literal["traps", "build"]
    point: _Point


class ZonesQuery(Model):
    """Which ground could each unit fire on from where it stands?"""

    kind: Literal["zones"]


class StepQuery(Model):
    """What would this step lead to?"""

    kind: Literal["step"]
    step: Annotated[str, Field(max_length=limits.STEP_LETTERS)]


class DeploymentQuery(Model):
    """Can the side deploy at these places? Places are suggested for the units not given."""

    kind: Literal["deployment"]
    places: Annotated[dict[_Name, _Point], Field(max_length=20)]


Query = Annotated[
    UnitQuery
    | RouteQuery
    | ApproachQuery
    | AdvanceQuery
    | SpotQuery
    | ZonesQuery
    | StepQuery
    | DeploymentQuery,
    Field(discriminator="kind"),
]
