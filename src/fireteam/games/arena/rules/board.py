"""A6: the table, its terrain and its spawn areas."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.plane import Path
from fireteam.games.arena.rules.geometry.terrain import Terrain


class Board:
    """`radius` is that of every base. `spawns` has an area for each side, or none at all."""

    def __init__(
        self, width: i64, height: i64, radius: i64, terrain: list[Path], spawns: list[Path]
    ) -> None:
        self.width: Final = width
        self.height: Final = height
        self.radius: Final = radius
        self.terrain: Final = Terrain(terrain)
        self.spawns: Final = [Terrain([corners]) for corners in spawns]

    def is_on_table(self, x: i64, y: i64) -> bool:
        """A6: whether a base there is wholly on the table."""
        radius = self.radius
        return radius <= x <= self.width - radius and radius <= y <= self.height - radius

    def is_on_terrain(self, x: i64, y: i64) -> bool:
        """A6: touching terrain is not being on it."""
        return self.terrain.piece_under(x, y, self.radius) is not None
