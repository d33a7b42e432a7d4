"""Whether a unit could shoot at a spot, from where it stands or after a move, and from where."""

from __future__ import annotations

from math import inf
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.tactics.combat.profiles import Profile
from fireteam.games.arena.tactics.combat.stances import Stance, Stances
from fireteam.games.arena.tactics.ground.spots import NO_CELL, ROW_SHIFT, Spot

# How good a shot is.
NONE: Final = 0
MARGINAL: Final = 1
"""None was found, but it is so close that there may be one."""
AFTER_MOVE: Final = 2
DIRECT: Final = 3

_CACHED: Final = 1 << 14
_MOST_LIMIT_POINTS: Final = 6


class Shot:
    """It heeds terrain only. To fire `weapon`, the shooter would move to (x, y), near `after`.

    `after` is the shooter's own stance if it is best off where it stands.
    """

    def __init__(self, shooter: Stance, target: Spot, away: float) -> None:
        self.shooter: Final = shooter
        self.target: Final = target
        self.away: Final = away
        self.level: i64 = NONE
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

    def between(self, shooter: Stance, target: Spot) -> Shot | None:
        profile, away = shooter.profile, shooter.spot.distance_to(target)
        if away > profile.reach + profile.move + self._stances.margin:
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
            cell = self._best_cell(shot, shooter.generous_moves, field)
            if cell != NO_CELL:
                spot = self._ground.spot_of(cell)
                shot.level, shot.after = MARGINAL, stances.of(profile, spot)
                shot.weapon = profile.weapon(spot.distance_to(target), False)
            if is_in_sight and shot.away <= profile.reach + profile.move + 0.5 * stances.margin:
                shot.level = MARGINAL
                self._try_limit(shot, target.real_x, target.real_y, shot.away - profile.reach + 2.0)
            self._try_limits(shot, field)

    def _best_cell(self, shot: Shot, moves: vec[i64], field: vec[i64]) -> i64:
        """Of the cells in both sets, one with the best dice, and far off for a short move."""
        grid, start, target = self._ground.grid, shot.shooter.spot, shot.target
        profile: Profile = shot.shooter.profile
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

    def _try_limits(self, shot: Shot, field: vec[i64]) -> None:
        """Try a full move towards each cell that has the shot, and is only just too far."""
        grid, moves = self._ground.grid, shot.shooter.generous_moves
        tries: i64 = 0
        for row in range(len(moves)):
            bits = moves[row] & field[row]
            while bits and shot.level == MARGINAL and tries < _MOST_LIMIT_POINTS:
                self._try_limit(shot, grid.xs[lowest_bit(bits)], grid.ys[row], inf)
                bits, tries = bits & (bits - 1), tries + 1

    def _try_limit(self, shot: Shot, to_x: float, to_y: float, length: float) -> None:
        """Whether a straight move of up to that length, towards the point, gives the shot."""
        ground, start, profile = self._ground, shot.shooter.spot, shot.shooter.profile
        dx, dy = to_x - start.real_x, to_y - start.real_y
        share = min(length, profile.move) / max(norm(dx, dy), 1.0)
        x, y = start.x + i64(dx * share), start.y + i64(dy * share)
        away = norm(float(x - shot.target.x), float(y - shot.target.y))
        if (
            away <= profile.reach
            and ground.roadmap.is_free(x, y)
            and (profile.crosses_terrain or ground.is_straight(start, x, y))
            and ground.sees_point(shot.target, x, y)
        ):
            shot.level, shot.x, shot.y = AFTER_MOVE, x, y
            shot.weapon = profile.weapon(away, False)
