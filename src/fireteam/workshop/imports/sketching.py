"""What the readers of every format share: lenient models, and a sketch that stays within limits."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field
from shapely import LineString, Point, Polygon, get_num_coordinates

from fireteam.engine.errors import FireteamError
from fireteam.engine.protocols.workshop import Sketch
from fireteam.files.validation import Model

MOST_CORNERS = 100_000
MOST_AREAS = 10_000
# Shapely simplifies by recursion, and overflows the stack on a jagged outline ten times as long.
MOST_AREA_CORNERS = 9_000

Coordinate = Annotated[float, Field(ge=-1e7, le=1e7), AfterValidator(lambda x: round(x, 6))]


class Foreign(Model):
    """Part of another program's file, which has many keys that mean nothing to us."""

    model_config = ConfigDict(extra="ignore")


class Place(Foreign):
    x: Coordinate
    y: Coordinate


def check_corners(count: int) -> None:
    if count > MOST_CORNERS:
        raise FireteamError(
            f"its shapes have more corners than the limit of {MOST_CORNERS:,}; "
            "export a simpler map, or a part of it"
        )


class Sketcher:
    """Collects shapes that are measured in the file's grid cells, and counts what is left out."""

    def __init__(self) -> None:
        self.walls: list[LineString] = []
        self.areas: dict[str, list[Polygon | Point]] = {}
        self._left_out: Counter[str] = Counter()
        self._corners = 0

    def add_wall(self, corners: Sequence[tuple[float, float]]) -> None:
        self._count(len(corners))
        if len(set(corners)) > 1:
            self.walls.append(LineString(corners))

    def add_area(self, kind: str, shape: Polygon | Point) -> None:
        corners = int(get_num_coordinates(shape))
        self._count(corners)
        if corners > MOST_AREA_CORNERS:
            raise FireteamError(
                f"one shape has more corners than the limit of {MOST_AREA_CORNERS:,}; simplify it"
            )
        if shape.is_empty or not shape.is_valid:
            self.leave_out("shapes that cross themselves or have no inside")
            return
        self.areas.setdefault(kind, []).append(shape)
        if sum(map(len, self.areas.values())) > MOST_AREAS:
            raise FireteamError(f"it has more shapes than the limit of {MOST_AREAS:,}; join some")

    def leave_out(self, what: str, count: int = 1) -> None:
        if count:
            self._left_out[what] += count

    def sketch(self, width: float, height: float) -> Sketch:
        notes = [f"Not carried over: {what} ({n:,})." for what, n in self._left_out.most_common(20)]
        if len(self._left_out) > len(notes):
            notes.append(f"Not carried over: {len(self._left_out) - len(notes):,} more kinds.")
        return Sketch(width, height, self.walls, self.areas, notes)

    def _count(self, corners: int) -> None:
        self._corners += corners
        check_corners(self._corners)
