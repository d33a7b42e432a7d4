"""Fitting a sketch to the grid: walls go to the nearest edges, and areas to squares."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil

import numpy as np
from shapely import LineString, Point, Polygon, box, intersects_xy

from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, Sketch
from fireteam.games.strike_teams.content.models import StrikePack
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.squares import column_of, row_of, square_at, square_name

POINTS = {"green": "G", "white": "W", "control": "X"}
_POINT_NAMES = {"G": "green spawn points", "W": "white spawn points", "X": "control squares"}
_OFF_GRID = 0.1
# Walls are moved a hair, askew, so that one through a square's centre passes on one side of it.
_ASIDE = (1.7320508e-5, 1.1e-5)


def map_from(sketch: Sketch, pack: StrikePack) -> Json:
    grid = _Grid(max(1, round(sketch.width)), max(1, round(sketch.height)))
    # Later kinds are painted over earlier ones.
    symbols = {name: kind.symbol for name, kind in pack.objects.items()} | {SOLID: "#"} | POINTS
    for kind, symbol in symbols.items():
        for shape in sketch.areas.get(kind, ()):
            grid.paint(shape, symbol)
    for wall in sketch.walls:
        grid.add_wall(wall)
    if grid.bent:
        sketch.notes.append(f"Walls off the grid were moved to the nearest edges ({grid.bent:,}).")
    if grid.lost:
        sketch.notes.append(f"Not carried over: shapes too small or off the map ({grid.lost:,}).")
    sketch.notes += _add_points(grid, pack)
    if filled := _fill_void(grid):
        sketch.notes.append(f"The squares outside the walls were made solid ({filled:,}).")
    return {"rows": grid.rows(), "walls": ["-".join(map(square_name, w)) for w in grid.walls()]}


class _Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.symbols: dict[int, str] = {}
        self.bent = self.lost = 0
        self._walls: set[tuple[int, int]] = set()
        self._columns, self._rows = (axis.ravel() for axis in np.mgrid[:width, :height])

    def rows(self) -> list[str]:
        return [
            "".join(self.symbols.get(square_at(column, row), ".") for column in range(self.width))
            for row in range(self.height)
        ]

    def walls(self) -> list[tuple[int, int]]:
        """Without those that a solid square has anyway."""
        return sorted(wall for wall in self._walls if "#" not in map(self.symbols.get, wall))

    def is_on_edge(self, square: int) -> bool:
        return column_of(square) in (0, self.width - 1) or row_of(square) in (0, self.height - 1)

    def board(self) -> Board:
        solid = [square for square, symbol in self.symbols.items() if symbol == "#"]
        return Board(self.width, self.height, solid, self.walls(), {}, [], [], [], False)

    def paint(self, shape: Polygon | Point, symbol: str) -> None:
        """The squares whose centres it covers. A thin solid is a wall; a small mark gets one."""
        covered = intersects_xy(shape, self._columns + 0.5, self._rows + 0.5)
        squares = list(
            map(square_at, self._columns[covered].tolist(), self._rows[covered].tolist())
        )
        if symbol == "#" and isinstance(shape, Polygon) and not squares:
            self.add_wall(LineString(shape.exterior))
            return
        x, y = shape.representative_point().coords[0]
        if not squares and 0 <= x < self.width and 0 <= y < self.height:
            squares = [square_at(int(x), int(y))]
        self.lost += not squares
        self.symbols.update(dict.fromkeys(squares, symbol))

    def add_wall(self, wall: LineString) -> None:
        """An edge gets a wall if the line runs between the centres of its two squares."""
        found: set[tuple[int, int]] = set()
        is_bent = False
        for (x1, y1), (x2, y2) in pairwise((x - _ASIDE[0], y - _ASIDE[1]) for x, y in wall.coords):
            for column, row, off in _crossings(x1, y1, x2, y2, self.width, self.height):
                found.add((square_at(column - 1, row), square_at(column, row)))
                is_bent |= off > _OFF_GRID
            for row, column, off in _crossings(y1, x1, y2, x2, self.height, self.width):
                found.add((square_at(column, row - 1), square_at(column, row)))
                is_bent |= off > _OFF_GRID
        self._walls |= found
        self.bent += is_bent
        if not found and not box(0, 0, self.width, self.height).exterior.covers(wall):
            self.lost += 1


def _crossings(
    u1: float, v1: float, u2: float, v2: float, across: int, along: int
) -> Iterator[tuple[int, int, float]]:
    """Where a line crosses each middle of a row: the nearest edge, the row, and the gap to it."""
    first, last = sorted((v1, v2))
    for row in range(max(0, ceil(first - 0.5)), min(along, ceil(last - 0.5))):
        crossing = u1 + (u2 - u1) * (row + 0.5 - v1) / (v2 - v1)
        edge = ceil(crossing - 0.5)
        if 0 < edge < across:
            yield edge, row, abs(crossing - edge)


def _add_points(grid: _Grid, pack: StrikePack) -> list[str]:
    """Make up the points that are missing, so that it has as many as the pack's usual map."""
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
        chosen = sorted(_choose(free, missing, symbol))
        grid.symbols.update(dict.fromkeys(chosen, symbol))
        where = ", ".join(map(square_name, chosen))
        notes.append(f"Added {name} at {where}; move them as you like.")
    return notes


def _choose(free: list[int], count: int, symbol: str) -> list[int]:
    """Heroes start together, the Mastermind's figures are spread far off, and control is midway."""
    if symbol == "G":
        return free[:count]
    start, end = (len(free) // 2, len(free)) if symbol == "W" else (len(free) // 4, len(free) // 2)
    stretch = free[start:end] if end - start >= count else free
    return [stretch[-1 - place * len(stretch) // count] for place in range(count)]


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
    """The largest connected floor. The void round a dungeon reaches the edge, so it counts less."""

    def weight(room: list[int]) -> float:
        return len(room) / (5 if any(map(grid.is_on_edge, room)) else 1)

    return max(_rooms(board), key=weight, default=[])


def _fill_void(grid: _Grid) -> int:
    """If the heroes are walled in, make the bare floor round them solid. Returns how much."""
    outer = [room for room in _rooms(grid.board()) if any(map(grid.is_on_edge, room))]
    squares = [square for room in outer for square in room]
    if any(square in grid.symbols for square in squares):
        return 0
    grid.symbols.update(dict.fromkeys(squares, "#"))
    return len(squares)
