"""Whether a unit could shoot at a spot, from where it stands or after a move, and from where."""

from __future__ import annotations

from math import inf
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.paths.vectors import norm, unit_vector
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.tactics.combat.stances import Stance, Stances
from fireteam.games.arena.tactics.ground.grid import (
    NO_CELL,
    ROW_SHIFT,
    fringe_of,
    has_cell,
    overlap,
)
from fireteam.games.arena.tactics.ground.spots import Spot

# How good a shot is.
NONE: Final = 0
AFTER_MOVE: Final = 1
DIRECT: Final = 2

_CACHED: Final = 1 << 14
# Fewer directions are tried for a move that has less than this left.
_SHORT_FAN: Final = 250.0
# A path that hugs a corner is about this much shorter than one by way of its bend.
_SAVED_AT_A_CORNER: Final = 10.0


class Shot:
    """It heeds terrain only. To fire `weapon`, the shooter would move to (x, y), near `after`.

    `after` is the shooter's own stance if it is best off where it stands. `is_lob` tells
    that it has a direct shot without sight (A28).
    """

    def __init__(self, shooter: Stance, target: Spot, away: float) -> None:
        self.shooter: Final = shooter
        self.target: Final = target
        self.away: Final = away
        self.level: i64 = NONE
        self.is_lob = False
        self.after = shooter
        self.x: i64 = shooter.spot.x
        self.y: i64 = shooter.spot.y
        self.weapon = shooter.profile.weapon(away, False)


class Shots:
    """Works shots out, and keeps the latest in a table."""

    def __init__(self, stances: Stances) -> None:
        self._stances: Final = stances
        self._ground: Final = stances.ground
        self._table: Final = vec[Shot | None]([None] * _CACHED)

    def at(self, shooter: Stance, target: Stance) -> Shot | None:
        """A32: against a cloaked target, the shot's stances have the profile for that."""
        if target.profile.is_cloaked:
            shooter = self._stances.of(shooter.profile.against_cloak, shooter.spot)
        return self.between(shooter, target.spot)

    def between(self, shooter: Stance, target: Spot) -> Shot | None:
        profile, away = shooter.profile, shooter.spot.distance_to(target)
        if away > profile.reach + profile.move:
            return None
        place = (shooter.hash + 69_069 * target.x + 1_237 * target.y) & (_CACHED - 1)
        shot = self._table[place]
        if shot is None or shot.shooter is not shooter or shot.target is not target:
            shot = Shot(shooter, target, away)
            self._work_out(shot)
            self._table[place] = shot
        return None if shot.level == NONE else shot

    def _work_out(self, shot: Shot) -> None:
        stances, shooter, target = self._stances, shot.shooter, shot.target
        profile = shooter.profile
        is_in_sight = self._ground.sees(shooter.spot, target)
        if is_in_sight and shot.away <= profile.reach:
            shot.level = DIRECT
            if shot.weapon.mean >= max(profile.near.mean, profile.far.mean):
                return
        elif profile.lobs and shot.away <= profile.reach:
            shot.level, shot.weapon, shot.is_lob = DIRECT, profile.lob, True
        if profile.kind.is_built:
            return
        field = stances.field(stances.of(profile, target))
        cell = self._best_cell(shot, stances.moves(shooter), field)
        if cell != NO_CELL:
            spot = self._ground.spot_of(cell)
            weapon = profile.weapon(spot.distance_to(target), False)
            if shot.level == NONE or weapon.mean > shot.weapon.mean:
                shot.level = max(shot.level, AFTER_MOVE)
                shot.after, shot.weapon = stances.of(profile, spot), weapon
                shot.x, shot.y = spot.x, spot.y
        elif shot.level == NONE:
            self._look_between_cells(shot, field, is_in_sight)
            if shot.level == NONE and profile.lobs:
                self._look_for_a_lob(shot)

    def _look_for_a_lob(self, shot: Shot) -> None:
        stances, grid, profile = self._stances, self._ground.grid, shot.shooter.profile
        in_range = grid.disc(shot.target.real_x, shot.target.real_y, profile.reach, grid.free)
        cell = self._best_cell(shot, stances.moves(shot.shooter), in_range)
        if cell != NO_CELL:
            spot = self._ground.spot_of(cell)
            shot.level, shot.after, shot.weapon = AFTER_MOVE, stances.of(profile, spot), profile.lob
            shot.x, shot.y = spot.x, spot.y

    def _best_cell(self, shot: Shot, moves: vec[i64], field: vec[i64]) -> i64:
        """Of the cells in both sets, one with the best dice, and far off for a short move."""
        grid, start, target = self._ground.grid, shot.shooter.spot, shot.target
        profile = shot.shooter.profile
        best: i64 = NO_CELL
        most = -inf
        for row in range(len(moves)):
            bits, y = moves[row] & field[row], grid.ys[row]
            while bits:
                column = lowest_bit(bits)
                x = grid.xs[column]
                away = norm(x - target.real_x, y - target.real_y)
                value = away - 0.5 * norm(x - start.real_x, y - start.real_y)
                if away <= profile.near_reach:
                    value += 1e5 * (profile.near.mean - profile.far.mean)
                if value > most:
                    best, most = (row << ROW_SHIFT) + column, value
                bits &= bits - 1
        return best

    def _look_between_cells(self, shot: Shot, field: vec[i64], is_in_sight: bool) -> None:
        """No cell has the shot. Try the corners within the move, and then its very limit."""
        shooter, target, grid = shot.shooter, shot.target, self._ground.grid
        profile, start, fringe = shooter.profile, shooter.spot, fringe_of(field)
        if is_in_sight:
            share = min(shot.away - profile.reach + 2.0, profile.move) / shot.away
            dx, dy = target.real_x - start.real_x, target.real_y - start.real_y
            self._try_point(shot, start, share * dx, share * dy)
        if overlap(fringe, shooter.generous_moves):
            for bend in shooter.bends:
                saved = 0.0 if bend.spot is start else _SAVED_AT_A_CORNER
                self._try_fan(shot, bend.spot, profile.move - bend.length + saved, fringe)
        if shot.level != NONE:
            cell = grid.cell_near(float(shot.x), float(shot.y))
            is_free = has_cell(grid.free, cell)
            spot = self._ground.spot_of(cell) if is_free else self._ground.spot_at(shot.x, shot.y)
            shot.after = self._stances.of(profile, spot)
            shot.weapon = profile.weapon(spot.distance_to(target), False)

    def _try_fan(self, shot: Shot, start: Spot, length: float, fringe: vec[i64]) -> None:
        """The start, and those points that far from it that are near the target's field of fire."""
        grid, stride = self._ground.grid, 1 if length > _SHORT_FAN else 2
        self._try_point(shot, start, 0.0, 0.0)
        direction: i64 = 0
        while direction < len(_COSINES) and shot.level == NONE:
            dx, dy = length * _COSINES[direction], length * _SINES[direction]
            if has_cell(fringe, grid.cell_near(start.real_x + dx, start.real_y + dy)):
                self._try_point(shot, start, dx, dy)
            direction += stride

    def _try_point(self, shot: Shot, start: Spot, dx: float, dy: float) -> None:
        """By the rules, whether a straight move that far from the start gives the shot."""
        ground, target, profile = self._ground, shot.target, shot.shooter.profile
        away = norm(start.real_x + dx - target.real_x, start.real_y + dy - target.real_y)
        if shot.level == NONE and away <= profile.reach - 1.5:
            x, y = start.x + i64(dx), start.y + i64(dy)
            if (
                ground.roadmap.is_free(x, y)
                and ground.sees_point(target, x, y)
                and (profile.crosses_terrain or ground.is_straight(start, x, y))
            ):
                shot.level, shot.x, shot.y = AFTER_MOVE, x, y


def _directions(per_side: int) -> list[tuple[float, float]]:
    """Unit vectors towards evenly spaced points on a square, which takes no trigonometry."""
    offsets = [2.0 * number / per_side - 1.0 for number in range(per_side)]
    side = [unit_vector(1.0, offset) for offset in offsets]
    half = side + [(-y, x) for x, y in side]
    return half + [(-x, -y) for x, y in half]


_COSINES: Final = vec[float]([x for x, _ in _directions(20)])
_SINES: Final = vec[float]([y for _, y in _directions(20)])
