"""A6: the table, with its terrain, spawn areas, point and health packs."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.plane import Path, squared
from fireteam.games.arena.rules.geometry.terrain import Terrain

HEALTH_PACK_RADIUS: Final = 25
MOST_HEALTH_PACKS: Final = 8


class Circle:
    """A mark on the table that blocks nothing: the point, a health pack or a trap."""

    def __init__(self, x: i64, y: i64, radius: i64) -> None:
        self.x: Final = x
        self.y: Final = y
        self.radius: Final = radius


class Board:
    """`radius` is that of every base. `spawns` has an area for each side, or none at all.

    There is a `point` if and only if the mode uses one.
    """

    def __init__(
        self,
        width: i64,
        height: i64,
        radius: i64,
        terrain: list[Path],
        spawns: list[Path],
        point: Circle | None = None,
        health_packs: Path = (),
    ) -> None:
        self.width: Final = width
        self.height: Final = height
        self.radius: Final = radius
        self.terrain: Final = Terrain(terrain)
        self.spawns: Final = [Terrain([corners]) for corners in spawns]
        self.point: Final = point
        self.health_packs: Final = [Circle(x, y, HEALTH_PACK_RADIUS) for x, y in health_packs]

    def is_on_table(self, x: i64, y: i64) -> bool:
        """A6: whether a base there is wholly on the table."""
        radius = self.radius
        return radius <= x <= self.width - radius and radius <= y <= self.height - radius

    def is_on_terrain(self, x: i64, y: i64) -> bool:
        """A6: touching terrain is not being on it."""
        return self.terrain.piece_under(x, y, self.radius) is not None

    def touches(self, x: i64, y: i64, circle: Circle) -> bool:
        """A23, A29, A33: whether a base there touches the circle, or overlaps it."""
        return squared(x - circle.x, y - circle.y) <= squared(self.radius + circle.radius, 0)

    def is_on_point(self, x: i64, y: i64) -> bool:
        """A23: whether a base there touches the point."""
        point = self.point
        return point is not None and self.touches(x, y, point)

    def has_objectives(self) -> bool:
        """Whether it has a point or a health pack."""
        return self.point is not None or len(self.health_packs) > 0
