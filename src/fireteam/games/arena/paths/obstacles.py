"""What stands in one mover's way, as the route finder sees it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fireteam.games.arena.paths.tangents import ObstacleCircle, convex_corners, whole_circle
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.classes import MoveType
from fireteam.games.arena.rules.geometry.plane import passes_within
from fireteam.games.arena.rules.movement import is_leg_clear
from fireteam.games.arena.rules.state import ArenaState, Unit

DEFAULT_BUDGET: Final = 1_000_000
"""For one question from a person. A route on a usual map tries a few hundred tangents."""


class SearchBudget:
    """How many more tangents the route finder may try. With none, it finds only straight ways.

    Among thousands of corners, a search for a route that does not exist would try billions.
    """

    def __init__(self, tangents: i64 = DEFAULT_BUDGET) -> None:
        self.tangents = tangents


@mypyc_attr(allow_interpreted_subclasses=True)
class Obstacles:
    """Collision tests for a disc of this radius, and the circles that its path may bend round."""

    def __init__(self, radius: int, circles: vec[ObstacleCircle]) -> None:
        self.radius: Final = float(radius)
        self.circles: Final = circles

    def is_clear(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether the mover can go straight from a to b."""
        raise NotImplementedError

    def is_nearly_clear(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """The same for a mover a hundredth slimmer, which forgives the rounding of a and b."""
        return self.is_clear(ax, ay, bx, by)


class UnitObstacles(Obstacles):
    """One unit's obstacles now, for paths of at most `limit` hundredths."""

    def __init__(self, state: ArenaState, unit: Unit, way: MoveType, limit: float) -> None:
        radius = state.board.radius
        enemies = [] if way.crosses_enemies else state.team(1 - unit.side)
        circles = vec[ObstacleCircle](capacity=16)
        for enemy in enemies:
            circles = append(circles, whole_circle(enemy.x, enemy.y, 2 * radius))
        if not way.crosses_terrain:
            x, y = float(unit.x), float(unit.y)
            for corner in _terrain_corners(state.board):
                dx, dy, reach = corner.x - x, corner.y - y, limit + corner.radius
                if dx * dx + dy * dy <= reach * reach:
                    circles = append(circles, corner)
        super().__init__(radius, circles)
        self.state: Final = state
        self.unit: Final = unit
        self.way: Final = way
        self.enemies: Final = enemies

    def is_clear(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        return is_leg_clear(self.state, self.unit, ax, ay, bx, by, self.way.jump)

    def is_nearly_clear(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        board = self.state.board
        for enemy in self.enemies:
            if passes_within(ax, ay, bx, by, enemy.x, enemy.y, 2 * board.radius - 1):
                return False
        return (
            board.is_on_table(ax, ay)
            and board.is_on_table(bx, by)
            and (
                self.way.crosses_terrain
                or board.terrain.edge_in_the_way(ax, ay, bx, by, board.radius - 1) is None
            )
        )


@lru_cache(16)
def _terrain_corners(board: Board) -> vec[ObstacleCircle]:
    outlines = [list(piece.corners) for piece in board.terrain.pieces]
    return vec[ObstacleCircle](
        [corner for outline in outlines for corner in convex_corners(outline, board.radius)]
    )
