"""Collecting a map file's shapes into a `MapSketch`, within the limits on their number."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from shapely import Point, Polygon, get_num_coordinates, linestrings, transform

from fireteam.engine.errors import FireteamError
from fireteam.engine.protocols.workshop import MapSketch

_MAX_CORNERS = 100_000
_MAX_AREAS = 10_000
# Shapely simplifies by recursion, and overflows the stack on a jagged outline ten times as long.
_MAX_AREA_CORNERS = 9_000

Corners = Sequence[tuple[float, float]]


def check_corners(count: int) -> None:
    if count > _MAX_CORNERS:
        raise FireteamError(
            f"its shapes have more corners than the limit of {_MAX_CORNERS:,}; "
            "export a simpler map, or a part of it"
        )


def transformed(
    sketch: MapSketch, width: float, height: float, move: Callable[[Any], Any]
) -> MapSketch:
    """The sketch at a new size. `move` takes an array of corners and returns where they go."""
    areas = {kind: list(transform(shapes, move)) for kind, shapes in sketch.areas.items()}
    return MapSketch(width, height, list(transform(sketch.walls, move)), areas, sketch.notes)


class SketchBuilder:
    """Collects shapes that are measured in the file's grid cells, and counts what is left out."""

    def __init__(self) -> None:
        self._walls: list[Corners] = []
        self._areas: dict[str, list[Polygon | Point]] = {}
        self._left_out: Counter[str] = Counter()
        self._corners = 0

    def add_wall(self, corners: Corners) -> None:
        self._corners += len(corners)
        check_corners(self._corners)
        if len(set(corners)) > 1:
            self._walls.append(corners)

    def add_area(self, kind: str, shape: Polygon | Point) -> None:
        corners = int(get_num_coordinates(shape))
        self._corners += corners
        check_corners(self._corners)
        if corners > _MAX_AREA_CORNERS:
            raise FireteamError(
                f"one shape has more corners than the limit of {_MAX_AREA_CORNERS:,}; simplify it"
            )
        if shape.is_empty or not shape.is_valid:
            self.leave_out("shapes that cross themselves or have no inside")
            return
        self._areas.setdefault(kind, []).append(shape)
        if sum(map(len, self._areas.values())) > _MAX_AREAS:
            raise FireteamError(f"it has more shapes than the limit of {_MAX_AREAS:,}; join some")

    def leave_out(self, what: str, count: int = 1) -> None:
        if count:
            self._left_out[what] += count

    def build(self, width: float, height: float) -> MapSketch:
        notes = [f"Not carried over: {what} ({n:,})." for what, n in self._left_out.most_common(20)]
        if len(self._left_out) > len(notes):
            notes.append(f"Not carried over: {len(self._left_out) - len(notes):,} more kinds.")
        corners = np.reshape([corner for wall in self._walls for corner in wall], (-1, 2))
        wall_numbers = [number for number, wall in enumerate(self._walls) for _ in wall]
        walls = np.asarray(linestrings(corners, indices=wall_numbers)).tolist()
        return MapSketch(width, height, walls, self._areas, notes)
