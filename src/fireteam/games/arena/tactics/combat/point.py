"""A23: the cells of the point, and how far each stance is from them."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.tactics.combat.stances import Approach, Stance, Stances
from fireteam.games.arena.tactics.ground.grid import count_of, count_outside, overlap
from fireteam.games.arena.tactics.ground.spots import Spot

_NEVER: Final = 1000.0


class PointTables:
    """`cells` are those where a base is on the point. `exists` is false in a mode without one."""

    def __init__(self, stances: Stances) -> None:
        ground, point = stances.ground, stances.ground.board.point
        cells, reach = ground.grid.no_cells(), 0.0
        centres: list[Spot] = []
        if point is not None:
            reach = float(point.radius + ground.board.radius)
            cells = ground.grid.disc(float(point.x), float(point.y), reach, ground.grid.free)
            centres = ground.free_spots_near(point.x, point.y)
        self.cells: Final = cells
        self.exists: Final = point is not None
        self._centres: Final = centres
        self._reach: Final = reach
        self._count: Final = count_of(cells)
        self._stances: Final = stances
        self._no_approach: Final = Approach(False, False, _NEVER)

    def centre_for(self, spot: Spot) -> Spot | None:
        """Its centre, or if terrain covers that, a place beside the terrain on the spot's side."""
        nearest: Spot | None = None
        for centre in self._centres:
            if nearest is None or spot.distance_to(centre) < spot.distance_to(nearest):
                nearest = centre
        return nearest

    def share_in(self, cells: vec[i64]) -> float:
        """How much of the point is among these cells."""
        return float(self._count - count_outside(self.cells, cells)) / float(max(self._count, 1))

    def approach(self, stance: Stance) -> Approach:
        approach = stance.approach
        if approach is None:
            centre = self.centre_for(stance.spot)
            if centre is None:
                return self._no_approach
            approach = stance.approach = self._approach(stance, centre)
            approach.share_in_field = self.share_in(self._stances.field(stance))
            approach.share_in_zone = self.share_in(self._stances.zone(stance))
            self._stances.ground.size += 60
        return approach

    def _approach(self, stance: Stance, centre: Spot) -> Approach:
        ground, profile, spot = self._stances.ground, stance.profile, stance.spot
        # A31: a unit that is built never holds the point.
        if profile.kind.is_built:
            return Approach(False, False, _NEVER)
        if ground.board.is_on_point(spot.x, spot.y):
            return Approach(True, True, 0.0)
        walk = spot.distance_to(centre) if profile.crosses_terrain else ground.walk(spot, centre)
        moves = max(walk - self._reach, 0.0) / profile.move
        return Approach(False, overlap(self._stances.moves(stance), self.cells), moves)
