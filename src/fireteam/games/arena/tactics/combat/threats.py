"""The damage that a team threatens on each cell, and the safest cell within a unit's move."""

from __future__ import annotations

from math import inf
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.tactics.combat.stances import Stance, Stances
from fireteam.games.arena.tactics.ground.grid import NO_CELL, ROW_SHIFT

IN_THE_OPEN: Final = 0.25
"""An enemy that need not move to fire counts this much more: it can fire steady, or then hide."""


class Threats:
    """Those of the enemies that have these stances."""

    def __init__(self, stances: Stances, enemies: vec[Stance]) -> None:
        self.enemies: Final = enemies
        self._stances: Final = stances
        self._refuges: Final[dict[Stance, Stance]] = {}

    def add_row(self, exposures: vec[float], row: i64, bits: i64) -> None:
        """For each of these cells of a row, write by column the mean damage that could reach it."""
        rest = bits
        while rest:
            exposures[lowest_bit(rest)] = 0.0
            rest &= rest - 1
        for enemy in self.enemies:
            firepower = enemy.profile.firepower
            rest, field = bits & self._stances.zone(enemy)[row], enemy.field[row]
            while rest:
                is_direct = field & rest & -rest != 0
                exposures[lowest_bit(rest)] += firepower * (1.0 + IN_THE_OPEN if is_direct else 1.0)
                rest &= rest - 1

    def refuge(self, stance: Stance) -> Stance:
        """After a move to the nearest of the least exposed cells."""
        known = self._refuges.get(stance)
        if known is None:
            known = self._refuges[stance] = self._find_refuge(stance)
        return known

    def _find_refuge(self, stance: Stance) -> Stance:
        ground, start = self._stances.ground, stance.spot
        moves, exposures = self._stances.moves(stance), vec[float]([0.0] * 64)
        best: i64 = NO_CELL
        least = inf
        for row in range(len(moves)):
            bits, dy = moves[row], ground.grid.ys[row] - start.real_y
            if bits:
                self.add_row(exposures, row, bits)
            while bits:
                column = lowest_bit(bits)
                cost = 1e6 * exposures[column] + norm(ground.grid.xs[column] - start.real_x, dy)
                if cost < least:
                    best, least = (row << ROW_SHIFT) + column, cost
                bits &= bits - 1
        return stance if best == NO_CELL else self._stances.of(stance.profile, ground.spot_of(best))
