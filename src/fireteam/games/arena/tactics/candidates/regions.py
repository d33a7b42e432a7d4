"""Some cells at which a unit's move might end, and the best of them by one measure or another."""

from __future__ import annotations

from math import inf
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.tactics.combat.threats import Threats
from fireteam.games.arena.tactics.combat.traps import Traps
from fireteam.games.arena.tactics.ground.grid import NO_CELL, ROW_SHIFT, has_cell
from fireteam.games.arena.tactics.ground.spots import Ground, Spot

SAFETY_FIRST: Final = 1e5
"""A cost for a point of exposure that outweighs any distance."""
# A trap is sure to go off, while an enemy may choose another target.
_SURE_DAMAGE: Final = 3.0


class Region:
    """The cells' numbers, and the mean damage that threatens each, from enemies and their traps.

    A choice is the cell with the least cost, or `NO_CELL`. `caution` is the cost of a point of
    exposure, in hundredths of an inch.
    """

    def __init__(self, ground: Ground, threats: Threats, traps: Traps, cells: vec[i64]) -> None:
        numbers, exposures = vec[i64](capacity=128), vec[float](capacity=128)
        by_column, least = vec[float]([0.0] * 64), inf
        for row in range(len(cells)):
            bits = cells[row]
            if bits:
                threats.add_row(by_column, row, bits)
            while bits:
                column = lowest_bit(bits)
                if traps.cells[row] & bits & -bits:
                    by_column[column] += _SURE_DAMAGE * traps.damage
                numbers = append(numbers, (row << ROW_SHIFT) + column)
                exposures = append(exposures, by_column[column])
                least = min(least, by_column[column])
                bits &= bits - 1
        self.cells: Final = cells
        self.least_exposure: Final = least
        self._ground: Final = ground
        self._numbers: Final = numbers
        self._exposures: Final = exposures
        self._goal: Spot | None = None
        self._walks = vec[float]()

    def nearest(self, x: float, y: float, among: vec[i64]) -> i64:
        """The least exposed of those cells, and of these the nearest to the point."""
        return self._choose(x, y, 1.0, among)

    def furthest(self, x: float, y: float, among: vec[i64]) -> i64:
        return self._choose(x, y, -1.0, among)

    def towards(self, goal: Spot, caution: float) -> i64:
        """The one with the shortest walk to the goal."""
        if goal is not self._goal:
            self._goal, self._walks = goal, vec[float]([0.0] * len(self._numbers))
            for place in range(len(self._numbers)):
                self._walks[place] = self._ground.walk_from_cell(self._numbers[place], goal)
        best: i64 = NO_CELL
        least = inf
        for place in range(len(self._numbers)):
            cost = caution * self._exposures[place] + self._walks[place]
            if cost < least:
                best, least = self._numbers[place], cost
        return best

    def _choose(self, x: float, y: float, pull: float, among: vec[i64]) -> i64:
        grid = self._ground.grid
        best: i64 = NO_CELL
        least = inf
        for place in range(len(self._numbers)):
            cell, cost = self._numbers[place], SAFETY_FIRST * self._exposures[place]
            if cost - SAFETY_FIRST < least and has_cell(among, cell):
                cost += pull * norm(grid.xs[cell & 63] - x, grid.ys[cell >> ROW_SHIFT] - y)
                if cost < least:
                    best, least = cell, cost
        return best
