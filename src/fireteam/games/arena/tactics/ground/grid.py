"""A grid of points over the table, called cells, and sets of them.

A set of cells is a bitboard: a `vec[i64]` with a word for each row and a bit for each column.
"""

from __future__ import annotations

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.rules.board import Board

MOST_COLUMNS: Final = 62
FINEST_SPACING: Final = 75
# Keeps rounding from dropping a cell that is exactly on a boundary.
EPSILON: Final = 1e-7


class Grid:
    """`free` has the cells where a base can stand. `xs` is by column, and `ys` by row."""

    def __init__(self, board: Board) -> None:
        across = max(board.width - 2 * board.radius, 0)
        down = max(board.height - 2 * board.radius, 0)
        spacing = max(FINEST_SPACING, max(across, down) // MOST_COLUMNS + 1)
        columns, rows = across // spacing + 1, down // spacing + 1
        # Centred, so that a symmetric map has symmetric cells.
        left = (board.width - (columns - 1) * spacing) // 2
        top = (board.height - (rows - 1) * spacing) // 2
        self.spacing: Final[i64] = spacing
        self.columns: Final[i64] = columns
        self.rows: Final[i64] = rows
        self.left: Final[i64] = left
        self.top: Final[i64] = top
        self.step: Final = float(spacing)
        self.xs: Final = vec[float]([float(left + n * spacing) for n in range(columns)])
        self.ys: Final = vec[float]([float(top + n * spacing) for n in range(rows)])
        self.last_column: Final = float(columns - 1)
        self.free: Final = vec[i64]([0] * rows)
        for row in range(rows):
            for column in range(columns):
                x, y = left + column * spacing, top + row * spacing
                if board.is_on_table(x, y) and not board.is_on_terrain(x, y):
                    self.free[row] |= bit_of(column)

    def no_cells(self) -> vec[i64]:
        return vec[i64]([0] * self.rows)

    def span(self, low: float, high: float) -> i64:
        """The bits of the columns from `low` to `high`, which need not be whole or on the grid."""
        low, high = max(low - EPSILON, 0.0), min(high + EPSILON, self.last_column)
        if low > high:
            return 0
        return bit_of(i64(high) + 1) - bit_of(64 - i64(64.0 - low))

    def row_above(self, y: float) -> i64:
        """The last row whose y is no more than this, or else the first row."""
        return min(i64(max(y - self.ys[0], 0.0) / self.step + EPSILON), self.rows - 1)

    def add_disc(self, cells: vec[i64], x: float, y: float, radius: float, of: vec[i64]) -> None:
        """Add those of `of` that are within `radius` of the point."""
        middle, per_step = (x - self.xs[0]) / self.step, 1.0 / self.step
        for row in range(self.row_above(y - radius), self.row_above(y + radius) + 1):
            dy = self.ys[row] - y
            square = radius * radius - dy * dy
            if square >= 0.0:
                half = sqrt(square) * per_step
                cells[row] |= of[row] & self.span(middle - half, middle + half)

    def disc(self, x: float, y: float, radius: float, of: vec[i64]) -> vec[i64]:
        cells = self.no_cells()
        self.add_disc(cells, x, y, radius, of)
        return cells

    def dilated(self, cells: vec[i64], distance: float, crosses_terrain: bool) -> vec[i64]:
        """About those within that distance of any of these, by way of free cells if need be."""
        grown, every = cells[:], bit_of(self.columns) - 1
        for step in range(min(i64(distance / self.step + 0.3), MOST_COLUMNS)):
            above: i64 = 0
            for row in range(self.rows):
                here = grown[row]
                upright = above | here | (grown[row + 1] if row + 1 < self.rows else 0)
                # Diagonal steps one time in three make an octagon, which is near enough a disc.
                sideways = upright if step % 3 == 1 else here
                allowed = every if crosses_terrain else self.free[row]
                grown[row], above = (upright | sideways << 1 | sideways >> 1) & allowed, here
        return grown


def bit_of(column: i64) -> i64:
    one: i64 = 1
    return one << column


def without(cells: vec[i64], others: vec[i64]) -> vec[i64]:
    rest = cells[:]
    for row in range(len(rest)):
        rest[row] &= ~others[row]
    return rest


def overlap(cells: vec[i64], others: vec[i64]) -> bool:
    shared: i64 = 0
    for row in range(len(cells)):
        shared |= cells[row] & others[row]
    return shared != 0


def count_of(cells: vec[i64]) -> i64:
    count: i64 = 0
    for row in range(len(cells)):
        bits = cells[row]
        bits -= bits >> 1 & 0x1555555555555555
        bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
        count += ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) % 255
    return count
