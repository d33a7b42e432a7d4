"""Fitting an imported map to the grid: walls go to the nearest edges, and areas to squares."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from shapely import LineString, Point, Polygon, box, covers, get_coordinates, intersects_xy

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, MapSketch
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.squares import column_of, row_of, square_at, square_name

POINTS = {"green": "G", "white": "W", "control": "X"}
_POINT_NAMES = {"G": "green spawn points", "W": "white spawn points", "X": "control squares"}
_OFF_GRID = 0.1
# Taken from the corners of every wall, so that none runs exactly through a square's centre.
_NUDGE = (1.7320508e-5, 1.1e-5)


def map_from(sketch: MapSketch, pack: StrikePack) -> Json:
    grid = _Grid(max(1, round(sketch.width)), max(1, round(sketch.height)))
    # Later kinds are painted over earlier ones.
    symbols = {name: kind.symbol for name, kind in pack.objects.items()} | {SOLID: "#"} | POINTS
    lines = list(sketch.walls)
    for kind, symbol in symbols.items():
        for shape in sketch.areas.get(kind, ()):
            if grid.paint(shape, symbol):
                continue
            # It covers no square's centre: a thin solid becomes a wall, and anything else a square.
            if symbol == "#" and isinstance(shape, Polygon):
                lines.append(shape.exterior)
            else:
                grid.paint_one_square(shape, symbol)
    if moved := grid.add_walls(lines):
        sketch.notes.append(f"Walls off the grid were moved to the nearest edges ({moved:,}).")
    if left_out := grid.left_out:
        sketch.notes.append(f"Not carried over: shapes too small or off the map ({left_out:,}).")
    sketch.notes += _add_missing_points(grid, pack)
    if filled := _fill_outside(grid):
        sketch.notes.append(f"The squares outside the walls were made solid ({filled:,}).")
    return {"rows": grid.rows(), "walls": ["-".join(map(square_name, w)) for w in grid.walls()]}


class _Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.symbols: dict[int, str] = {}
        self.left_out = 0
        self._walls: set[tuple[int, int]] = set()
        self._squares = np.mgrid[:width, :height]

    def rows(self) -> list[str]:
        return [
            "".join(self.symbols.get(square_at(column, row), ".") for column in range(self.width))
            for row in range(self.height)
        ]

    def walls(self) -> list[tuple[int, int]]:
        """The walls, less those beside a solid square, which blocks the way already."""
        return sorted(wall for wall in self._walls if "#" not in map(self.symbols.get, wall))

    def is_on_edge(self, square: int) -> bool:
        return column_of(square) in (0, self.width - 1) or row_of(square) in (0, self.height - 1)

    def board(self) -> Board:
        solid = [square for square, symbol in self.symbols.items() if symbol == "#"]
        return Board(self.width, self.height, solid, self.walls(), {}, [], [], [], False)

    def paint(self, shape: Polygon | Point, symbol: str) -> bool:
        """Put the symbol on the squares whose centres the shape covers. False if there are none."""
        left, top, right, bottom = (max(0, int(side)) for side in shape.bounds)
        columns, rows = self._squares[:, left : right + 1, top : bottom + 1]
        covered = intersects_xy(shape, columns + 0.5, rows + 0.5)
        for column, row in zip(columns[covered].tolist(), rows[covered].tolist(), strict=True):
            self.symbols[square_at(column, row)] = symbol
        return bool(covered.any())

    def paint_one_square(self, shape: Polygon | Point, symbol: str) -> None:
        x, y = shape.representative_point().coords[0]
        if 0 <= x < self.width and 0 <= y < self.height:
            self.symbols[square_at(int(x), int(y))] = symbol
        else:
            self.left_out += 1

    def add_walls(self, lines: Sequence[LineString]) -> int:
        """Put a wall between two squares wherever a line runs between their centres.

        Returns how many of the lines were well off the edges that they became.
        """
        corners, numbers = get_coordinates(lines, return_index=True)
        corners -= _NUDGE
        in_one_line = numbers[:-1] == numbers[1:]
        segments = np.hstack([corners[:-1], corners[1:]])[in_one_line]
        numbers = numbers[1:][in_one_line]
        is_used, is_moved = np.zeros((2, len(lines)), bool)
        size = self.width, self.height
        # The walls between rows are found like those between columns, with x and y swapped.
        for order, x1_y1_x2_y2 in (1, segments), (-1, segments[:, [1, 0, 3, 2]]):
            for row, crossing, edges, gaps in _crossings(x1_y1_x2_y2, *size[::order]):
                is_used[numbers[crossing]] = True
                is_moved[numbers[crossing[gaps > _OFF_GRID]]] = True
                for edge in np.flatnonzero(np.bincount(edges)).tolist():
                    before, after = (edge - 1, row)[::order], (edge, row)[::order]
                    self._walls.add((square_at(*before), square_at(*after)))
        is_border = covers(box(0, 0, *size).exterior, lines)
        self.left_out += int((~is_used & ~is_border).sum())
        return int(is_moved.sum())


def _crossings(
    segments: NDArray[np.float64], width: int, height: int
) -> Iterator[tuple[int, NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]]:
    """Each row, the segments that cross its middle, the edge nearest each, and the gap to it."""
    x1, y1, x2, y2 = segments.T
    first_row, end_row = np.ceil(np.sort([y1, y2], axis=0) - 0.5)
    for row in range(height):
        i = np.flatnonzero((first_row <= row) & (row < end_row))
        x = x1[i] + (x2[i] - x1[i]) * (row + 0.5 - y1[i]) / (y2[i] - y1[i])
        edges = np.ceil(x - 0.5)
        inner = (edges > 0) & (edges < width)
        yield row, i[inner], edges[inner].astype(np.intp), abs(x - edges)[inner]


def _add_missing_points(grid: _Grid, pack: StrikePack) -> list[str]:
    """Add spawn points and control squares until it has as many as the pack's default map."""
    usual = "".join(next(iter(pack.maps.values())).rows).upper()
    board = grid.board()
    notes = []
    for symbol, name in _POINT_NAMES.items():
        missing = usual.count(symbol) - list(grid.symbols.values()).count(symbol)
        if missing <= 0:
            continue
        free = [square for square in _by_distance(grid, board) if square not in grid.symbols]
        if len(free) < missing:
            raise FireteamError(f"it has no room for its {name}; import it at a larger scale")
        chosen = sorted(_choose_squares(free, missing, symbol))
        grid.symbols.update(dict.fromkeys(chosen, symbol))
        where = ", ".join(map(square_name, chosen))
        notes.append(f"Added {name} at {where}; move them as you like.")
    return notes


def _choose_squares(free: list[int], count: int, symbol: str) -> list[int]:
    """Heroes start together, the Mastermind's figures are spread far off, and control is midway."""
    if symbol == "G":
        return free[:count]
    start, end = (len(free) // 2, len(free)) if symbol == "W" else (len(free) // 4, len(free) // 2)
    candidates = free[start:end] if end - start >= count else free
    return [candidates[-1 - index * len(candidates) // count] for index in range(count)]


def _by_distance(grid: _Grid, board: Board) -> list[int]:
    """The squares that the heroes can walk to, nearest first."""
    green = tuple(sorted(square for square, symbol in grid.symbols.items() if symbol == "G"))
    return list(board.steps_from(green or tuple(_main_room(grid, board)[-1:])))


def _rooms(board: Board) -> Iterator[list[int]]:
    seen: set[int] = set()
    for square in board.floor():
        if square not in seen:
            room = list(board.steps_from((square,)))
            seen.update(room)
            yield room


def _main_room(grid: _Grid, board: Board) -> list[int]:
    """The largest connected floor. One on the edge counts for less: it may be outside the walls."""

    def weight(room: list[int]) -> float:
        return len(room) / (5 if any(map(grid.is_on_edge, room)) else 1)

    return max(_rooms(board), key=weight, default=[])


def _fill_outside(grid: _Grid) -> int:
    """If the heroes are walled in, make the empty squares outside solid. Returns how many."""
    outer = [room for room in _rooms(grid.board()) if any(map(grid.is_on_edge, room))]
    squares = [square for room in outer for square in room]
    if any(square in grid.symbols for square in squares):
        return 0
    grid.symbols.update(dict.fromkeys(squares, "#"))
    return len(squares)
