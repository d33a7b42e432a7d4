"""A grid of points over the table, called cells, and sets of them.

A set of cells is a bitboard: a `vec[i64]` with a word for each row and a bit for each column.
"""

from __future__ import annotations

from math import sqrt
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.arena.rules.board import Board

NO_CELL: Final = -1
ROW_SHIFT: Final = 6
"""A cell's number is its row shifted left by this, plus its column."""
MOST_COLUMNS: Final = 62
FINEST_SPACING: Final = 75
# Finding all that every cell sees takes cells times rows times corners, so many corners get few.
_MOST_WORK: Final = 50_000_000
# Keeps rounding from dropping a cell that is exactly on a boundary.
EPSILON: Final = 1e-7


class Grid:
    """`free` has the cells where a base can stand. `xs` is by column, and `ys` by row."""

    def __init__(self, board: Board) -> None:
        across = max(board.width - 2 * board.radius, 0)
        down = max(board.height - 2 * board.radius, 0)
        most = MOST_COLUMNS
        while most * most * most * len(board.terrain.edges) > _MOST_WORK:
            most -= 1
        spacing = max(FINEST_SPACING, max(across, down) // most + 1)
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
        free = vec[i64]([0] * rows)
        for row in range(rows):
            for column in range(columns):
                x, y = left + column * spacing, top + row * spacing
                if board.is_on_table(x, y) and not board.is_on_terrain(x, y):
                    free[row] |= bit_of(column)
        self.free: Final = free
        self._free_count: Final = float(max(count_of(free), 1))

    def share_of(self, cells: vec[i64]) -> float:
        """How much of the free ground they are."""
        return float(count_of(cells)) / self._free_count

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

    def cell_near(self, x: float, y: float) -> i64:
        column = min(i64(max(x - self.xs[0], 0.0) / self.step + 0.5), self.columns - 1)
        return (self.row_above(y + 0.5 * self.step) << ROW_SHIFT) + column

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


def has_cell(cells: vec[i64], cell: i64) -> bool:
    return cells[cell >> ROW_SHIFT] & bit_of(cell & 63) != 0


def add_cells(cells: vec[i64], others: vec[i64]) -> None:
    for row in range(len(cells)):
        cells[row] |= others[row]


def fringe_of(cells: vec[i64]) -> vec[i64]:
    """These and the eight neighbours of each."""
    grown = cells[:]
    for row in range(len(cells)):
        bits = cells[max(row - 1, 0)] | cells[row] | cells[min(row + 1, len(cells) - 1)]
        grown[row] = bits | bits << 1 | bits >> 1
    return grown


def without(cells: vec[i64], others: vec[i64]) -> vec[i64]:
    rest = cells[:]
    for row in range(len(rest)):
        rest[row] &= ~others[row]
    return rest


def shared_by(cells: vec[i64], others: vec[i64]) -> vec[i64]:
    shared = cells[:]
    for row in range(len(shared)):
        shared[row] &= others[row]
    return shared


def overlap(cells: vec[i64], others: vec[i64]) -> bool:
    shared: i64 = 0
    for row in range(len(cells)):
        shared |= cells[row] & others[row]
    return shared != 0


def has_outside(cells: vec[i64], among: vec[i64], others: vec[i64]) -> bool:
    """Whether a cell is in both of the first sets, and not in the third."""
    found: i64 = 0
    for row in range(len(cells)):
        found |= cells[row] & among[row] & ~others[row]
    return found != 0


def count_of(cells: vec[i64]) -> i64:
    count: i64 = 0
    for bits in cells:
        count += _bit_count(bits)
    return count


def count_outside(cells: vec[i64], others: vec[i64]) -> i64:
    count: i64 = 0
    for row in range(len(cells)):
        if cells[row]:
            count += _bit_count(cells[row] & ~others[row])
    return count


def _bit_count(bits: i64) -> i64:
    """It adds neighbouring bits, then pairs and then fours. Compiled, `int.bit_count` is slower."""
    bits -= bits >> 1 & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) % 255
