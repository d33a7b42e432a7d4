"""A class of unit at a spot: the cells that it can move to, fire on, and fire on after a move."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.tactics.combat.profiles import Profile
from fireteam.games.arena.tactics.ground.grid import NO_CELL, ROW_SHIFT, add_cells
from fireteam.games.arena.tactics.ground.spots import Bend, Ground, Spot

MARGIN: Final = 0.55
"""A move can end between cells. So a generous move counts this share of the spacing as well."""
# A threat is worked out from at most so many cells, and from fewer among many corners.
_MOST_VANTAGE_POINTS: Final = 48
_FEWEST_VANTAGE_POINTS: Final = 8
_VANTAGE_POINTS_TIMES_CORNERS: Final = 20_000


class Approach:
    """How a stance lies to the point.

    `moves` is about how many it takes to get there, and `is_within_move` tells whether one does.
    The shares are of the point's cells: in its field of fire, and in its zone.
    """

    def __init__(self, is_on: bool, is_within_move: bool, moves: float) -> None:
        self.is_on: Final = is_on
        self.is_within_move: Final = is_within_move
        self.moves: Final = moves
        self.share_in_field = 0.0
        self.share_in_zone = 0.0


class Stance:
    """Each set of cells is empty until `Stances` is first asked for it."""

    def __init__(self, profile: Profile, spot: Spot) -> None:
        self.profile: Final = profile
        self.spot: Final = spot
        self.hash: Final[i64] = 40_503 * spot.x + 9_973 * spot.y + 7_919 * profile.slot
        self.field = vec[i64]()
        self.bends = vec[Bend]()
        self.moves = vec[i64]()
        self.generous_moves = vec[i64]()
        self.zone = vec[i64]()
        self.share_in_zone = 0.0
        self.approach: Approach | None = None


class Stances:
    """Makes and keeps the stances of one set-up."""

    def __init__(self, ground: Ground, slots: i64) -> None:
        corners = len(ground.board.terrain.edges) + 1
        self.ground: Final = ground
        self.margin: Final = MARGIN * ground.grid.step
        self._slots: Final = slots
        self._on_grid: Final = vec[Stance | None](
            [None] * ((ground.grid.rows << ROW_SHIFT) * slots)
        )
        self._off_grid: Final[dict[int, Stance]] = {}
        self._vantage_points: Final[i64] = min(
            max(_VANTAGE_POINTS_TIMES_CORNERS // corners, _FEWEST_VANTAGE_POINTS),
            _MOST_VANTAGE_POINTS,
        )
        self._bytes: Final[i64] = 8 * ground.grid.rows + 100

    def of(self, profile: Profile, spot: Spot) -> Stance:
        if spot.cell != NO_CELL:
            place = spot.cell * self._slots + profile.slot
            stance = self._on_grid[place]
            if stance is None:
                stance = Stance(profile, spot)
                self._on_grid[place] = stance
                self.ground.size += 150
            return stance
        key = ((spot.x << 16) + spot.y) * self._slots + profile.slot
        stance = self._off_grid.get(key)
        if stance is None:
            stance = self._off_grid[key] = Stance(profile, spot)
            self.ground.size += 250
        return stance

    def field(self, stance: Stance) -> vec[i64]:
        """Its field of fire: the cells in range and in sight. They can fire on its spot as well."""
        if len(stance.field) == 0:
            ground, spot = self.ground, stance.spot
            sight = ground.view_from(spot).sight
            stance.field = ground.grid.disc(spot.real_x, spot.real_y, stance.profile.reach, sight)
            ground.size += self._bytes
        return stance.field

    def moves(self, stance: Stance) -> vec[i64]:
        """The cells that one move reaches. This also fills its `bends` and `generous_moves`."""
        if len(stance.moves) == 0:
            ground, grid, profile = self.ground, self.ground.grid, stance.profile
            moves, generous = grid.no_cells(), grid.no_cells()
            limit = 0.0 if profile.crosses_terrain else profile.move
            bends = ground.bends(stance.spot, limit)
            for bend in bends:
                spot, rest = bend.spot, profile.move - bend.length
                ahead = grid.free if profile.crosses_terrain else ground.view_from(spot).straight
                grid.add_disc(moves, spot.real_x, spot.real_y, rest, ahead)
                grid.add_disc(generous, spot.real_x, spot.real_y, rest + self.margin, ahead)
            stance.bends, stance.generous_moves, stance.moves = bends, generous, moves
            ground.size += 2 * self._bytes + 80 * len(bends)
        return stance.moves

    def zone(self, stance: Stance) -> vec[i64]:
        """The cells that it threatens: those that it might fire on in a turn, after moving."""
        if len(stance.zone) == 0:
            self.moves(stance)
            zone, rim = self.field(stance)[:], _rim_of(stance.generous_moves)
            count = 0 if stance.profile.kind.is_built else min(len(rim), self._vantage_points)
            for number in range(count):
                spot = self.ground.spot_of(rim[number * len(rim) // count])
                self._add_targets(zone, stance.profile, spot)
            for bend in stance.bends:
                self._add_targets(zone, stance.profile, bend.spot)
            add_cells(zone, stance.generous_moves)
            stance.share_in_zone, stance.zone = self.ground.grid.share_of(zone), zone
            self.ground.size += self._bytes
        return stance.zone

    def _add_targets(self, zone: vec[i64], profile: Profile, spot: Spot) -> None:
        if profile.lobs:
            grid = self.ground.grid
            grid.add_disc(zone, spot.real_x, spot.real_y, profile.reach, grid.free)
        else:
            add_cells(zone, self.field(self.of(profile, spot)))


def _rim_of(cells: vec[i64]) -> vec[i64]:
    """The numbers of those that have a neighbour outside the set."""
    rim, last = vec[i64](capacity=64), len(cells) - 1
    for row in range(len(cells)):
        bits = cells[row]
        if 0 < row < last:
            bits &= ~(cells[row - 1] & cells[row + 1] & bits << 1 & bits >> 1)
        while bits:
            rim = append(rim, (row << ROW_SHIFT) + lowest_bit(bits))
            bits &= bits - 1
    return rim
