"""What stands in one mover's way, as the route finder sees it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from fireteam.games.arena.paths.pivots import Corner, Pivot, corners_of, span
from fireteam.games.arena.rules.config import Board
from fireteam.games.arena.rules.geometry.plane import passes_within
from fireteam.games.arena.rules.movement import crosses_enemies, crosses_terrain, is_leg_clear
from fireteam.games.arena.rules.state import ArenaState, Unit

LEGS_FOR_A_ROUTE: Final = 1_000_000
"""The legs that one question from a person may try. A route on a usual map tries a few hundred."""


class Effort:
    """How many more legs the route finder may try. Once none are left, it finds only straight ways.

    Among thousands of corners, a search for a route that does not exist would try billions.
    """

    def __init__(self, legs: int = LEGS_FOR_A_ROUTE) -> None:
        self.legs = legs


@mypyc_attr(allow_interpreted_subclasses=True)
class Course:
    """Obstacles for a disc of this radius, and the pivots that a path may bend round."""

    def __init__(self, radius: int, pivots: list[Pivot]) -> None:
        self.radius: Final = radius
        self.pivots: Final = pivots

    def is_clear(self, ax: int, ay: int, bx: int, by: int) -> bool:
        """Whether the mover can go straight from a to b."""
        raise NotImplementedError

    def is_nearly_clear(self, ax: int, ay: int, bx: int, by: int) -> bool:
        """The same for a mover a hundredth slimmer, which forgives the rounding of a and b."""
        return self.is_clear(ax, ay, bx, by)


class UnitCourse(Course):
    """One unit's obstacles now, for paths of at most `limit` hundredths."""

    def __init__(self, state: ArenaState, unit: Unit, jump: bool, limit: float) -> None:
        radius = state.board.radius
        walks = not crosses_terrain(unit, jump)
        enemies = [] if crosses_enemies(unit) else state.team(1 - unit.side)
        pivots = [Pivot(enemy.x, enemy.y, 2 * radius) for enemy in enemies]
        if walks:
            x, y = float(unit.x), float(unit.y)
            for corner in terrain_corners(state.board):
                if span(corner.x - x, corner.y - y) <= limit + corner.radius:
                    pivots.append(corner)
        super().__init__(radius, pivots)
        self.state: Final = state
        self.unit: Final = unit
        self.jump: Final = jump
        self.walks: Final = walks
        self.enemies: Final = enemies

    def is_clear(self, ax: int, ay: int, bx: int, by: int) -> bool:
        return is_leg_clear(self.state, self.unit, ax, ay, bx, by, self.jump)

    def is_nearly_clear(self, ax: int, ay: int, bx: int, by: int) -> bool:
        board = self.state.board
        for enemy in self.enemies:
            if passes_within(ax, ay, bx, by, enemy.x, enemy.y, 2 * self.radius - 1):
                return False
        return (
            board.has_room_for(ax, ay)
            and board.has_room_for(bx, by)
            and not (self.walks and board.terrain.swept(ax, ay, bx, by, self.radius - 1))
        )


@lru_cache(16)
def terrain_corners(board: Board) -> list[Corner]:
    return [
        corner
        for piece in board.terrain.pieces
        for corner in corners_of(list(piece.corners), board.radius)
    ]
