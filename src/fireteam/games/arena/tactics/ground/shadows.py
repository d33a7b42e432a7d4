"""The cells that terrain hides from a base, found for a whole grid at once.

It follows a few lines from the base to each cell. A cell can be walked to straight if the line
between the centres and those along either side are all clear. It is in sight if any of them is, or
one of two that slant across. A8 allows any line, so a bot puts each real shot to the rules.
"""

from __future__ import annotations

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import INCH, Path
from fireteam.games.arena.tactics.ground.grid import Grid

# Stands for a height of 0, so that a level line has a slope.
_TINY: Final = 1e-9
# A slanting line passes from one side to the other in this length.
_SLANT_LENGTH: Final = 14.0 * INCH


class Shadows:
    """Its lengths are in cells."""

    def __init__(self, board: Board, grid: Grid) -> None:
        rings = [_anticlockwise(piece.corners) for piece in board.terrain.pieces]
        # Each outline begins again with its last corner.
        corners = [corner for ring in rings for corner in (ring[-1], *ring)]
        self._grid: Final = grid
        self._side: Final = float(board.radius - 1) / grid.step
        self._slant: Final = 2.0 * self._side * grid.step / _SLANT_LENGTH
        self._xs: Final = vec[float]([float(x - grid.left) / grid.step for x, _ in corners])
        self._ys: Final = vec[float]([float(y - grid.top) / grid.step for _, y in corners])
        self._is_first: Final = vec[bool]([n == 0 for ring in rings for n in range(len(ring) + 1)])

    def fill(self, x: float, y: float, sight: vec[i64], straight: vec[i64]) -> None:
        """Write the free cells that a base there sees, and those that it can walk straight to."""
        grid = self._grid
        x, y = (x - grid.xs[0]) / grid.step, (y - grid.ys[0]) / grid.step
        side, slant = self._side, self._slant
        left, right = self._hidden(x, y, -side, 0.0), self._hidden(x, y, side, 0.0)
        middle = self._hidden(x, y, 0.0, 0.0)
        rising, falling = self._hidden(x, y, -side, slant), self._hidden(x, y, side, -slant)
        for row in range(grid.rows):
            hidden = left[row] & middle[row] & right[row] & rising[row] & falling[row]
            sight[row] = grid.free[row] & ~hidden
            straight[row] = grid.free[row] & ~(left[row] | middle[row] | right[row])

    def _hidden(self, x: float, y: float, start: float, slant: float) -> vec[i64]:
        """The cells for which a line is blocked. It starts that far to one side, and slants.

        That line touches a corner when the centres' line is tangent to a circle round the corner.
        So each corner is moved to that tangent's end, and shadows are then cast from the centre.
        """
        hidden, last_x, last_y = self._grid.no_cells(), 0.0, 0.0
        for corner in range(len(self._xs)):
            dx, dy = self._xs[corner] - x, self._ys[corner] - y
            square = dx * dx + dy * dy + _TINY
            offset = min(max(start + slant * sqrt(square), -self._side), self._side)
            run = sqrt(max(square - offset * offset, _TINY))
            share = run / square
            next_x, next_y = share * (run * dx - offset * dy), share * (run * dy + offset * dx)
            if abs(next_y) < _TINY:
                next_y = _TINY
            if next_x * last_y > next_y * last_x and not self._is_first[corner]:
                self._add_shadow(hidden, x, y, next_x, next_y, last_x, last_y)
            last_x, last_y = next_x, next_y
        return hidden

    def _add_shadow(
        self, hidden: vec[i64], x: float, y: float, ax: float, ay: float, bx: float, by: float
    ) -> None:
        """What lies behind the edge ab, whose ends are measured from (x, y)."""
        grid, rise = self._grid, ay - by if abs(ay - by) > _TINY else _TINY
        slope_a, slope_b, slope = ax / ay, bx / by, (ax - bx) / rise
        first: i64 = 0
        last = grid.rows - 1
        if ay > 0.0 and by > 0.0:
            first = i64(y + min(ay, by) + 0.999)
        elif ay < 0.0 and by < 0.0:
            last = min(i64(y + max(ay, by) + 1.001) - 1, last)
        dy = float(first) - y
        for row in range(first, last + 1):
            at_a, at_b, at_edge = slope_a * dy, slope_b * dy, ax + slope * (dy - ay)
            low = max(at_a if ay < 0.0 else -1e9, at_b if by > 0.0 else -1e9)
            high = min(at_a if ay > 0.0 else 1e9, at_b if by < 0.0 else 1e9)
            if rise > 0.0:
                high = min(high, at_edge)
            else:
                low = max(low, at_edge)
            hidden[row] |= grid.span(x + low, x + high)
            dy += 1.0


def _anticlockwise(corners: Path) -> Path:
    """In the order that gives a positive area."""
    area = 0
    for index, (x, y) in enumerate(corners):
        area += corners[index - 1][0] * y - x * corners[index - 1][1]
    return corners if area > 0 else corners[::-1]
