"""Points on one map, with what a base sees from each and how far it has to walk between them."""

from __future__ import annotations

from math import inf
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from fireteam.games.arena.paths.roadmap import NO_LIMIT, NO_NODE, PathTree, Roadmap
from fireteam.games.arena.paths.vectors import norm
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.tactics.ground.grid import NO_CELL, ROW_SHIFT, Grid, has_cell
from fireteam.games.arena.tactics.ground.shadows import Shadows

_MOST_BENDS: Final = 8
"""A move's range is worked out round this many of the nearest corners."""


class Spot:
    """A point, which may be one of the grid's cells. `Ground` makes one for each, when asked."""

    def __init__(self, x: i64, y: i64, cell: i64, node: i64) -> None:
        self.x: Final = x
        self.y: Final = y
        self.real_x: Final = float(x)
        self.real_y: Final = float(y)
        self.cell: Final = cell
        # The roadmap node that stands for it in long walks.
        self.node: Final = node
        self.view: View | None = None
        self.paths: PathTree | None = None

    def distance_to(self, other: Spot) -> float:
        return norm(other.real_x - self.real_x, other.real_y - self.real_y)


class View:
    """The cells in `sight` of a spot, and those that a base can walk `straight` to from it."""

    def __init__(self, grid: Grid, shadows: Shadows, spot: Spot) -> None:
        sight, straight = grid.no_cells(), grid.no_cells()
        shadows.fill(spot.real_x, spot.real_y, sight, straight)
        self.sight: Final = sight
        self.straight: Final = straight
        self.share_in_sight: Final = grid.share_of(sight)


class Bend:
    """A spot at which a walk may turn, and the length of the walk to it."""

    def __init__(self, spot: Spot, length: float) -> None:
        self.spot: Final = spot
        self.length = length
        self.is_settled = False


class Ground:
    """It heeds terrain only. `size` is about how many bytes of answers it has kept."""

    def __init__(self, board: Board) -> None:
        grid, roadmap = Grid(board), Roadmap(board, True)
        self.board: Final = board
        self.grid: Final = grid
        self.roadmap: Final = roadmap
        self.size: i64 = 0
        self._shadows: Final = Shadows(board, grid)
        self._on_grid: Final = vec[Spot | None]([None] * (grid.rows << ROW_SHIFT))
        self._nodes: Final = vec[i16]([NO_NODE] * (grid.rows << ROW_SHIFT))
        self._off_grid: Final[dict[int, Spot]] = {}
        self._trees: Final[dict[int, PathTree]] = {}
        self._corners: Final = vec[Spot](
            [self.spot_at(site.x, site.y) for site in roadmap.sites if roadmap.is_corner(site.node)]
        )

    def spot_at(self, x: i64, y: i64) -> Spot:
        grid = self.grid
        column, row = (x - grid.left) // grid.spacing, (y - grid.top) // grid.spacing
        is_on_grid = x == grid.left + column * grid.spacing and y == grid.top + row * grid.spacing
        if is_on_grid and 0 <= row < grid.rows and 0 <= column < grid.columns:
            return self.spot_of((row << ROW_SHIFT) + column)
        spot = self._off_grid.get((x << 16) + y)
        if spot is None:
            spot = self._off_grid[(x << 16) + y] = Spot(x, y, NO_CELL, self.roadmap.node_at(x, y))
            self.size += 200
        return spot

    def spot_of(self, cell: i64) -> Spot:
        spot = self._on_grid[cell]
        if spot is None:
            grid = self.grid
            x = grid.left + (cell & 63) * grid.spacing
            y = grid.top + (cell >> ROW_SHIFT) * grid.spacing
            spot = Spot(x, y, cell, self.roadmap.node_at(x, y))
            self._on_grid[cell], self._nodes[cell] = spot, i16(spot.node)
        return spot

    def free_spots_near(self, x: i64, y: i64) -> list[Spot]:
        """The point itself if a base can stand there, and otherwise the nearest free cells.

        All that are equally near are given, so that neither side of a symmetric map is favoured.
        """
        if self.roadmap.is_free(x, y):
            return [self.spot_at(x, y)]
        grid, least = self.grid, inf
        nearest = [self.spot_of(grid.cell_near(float(x), float(y)))]
        for row in range(grid.rows):
            for column in range(grid.columns):
                cell = (row << ROW_SHIFT) + column
                away = norm(grid.xs[column] - float(x), grid.ys[row] - float(y))
                if away <= least and has_cell(grid.free, cell):
                    nearest = (nearest if away == least else []) + [self.spot_of(cell)]
                    least = away
        return nearest

    def view_from(self, spot: Spot) -> View:
        view = spot.view
        if view is None:
            view = spot.view = View(self.grid, self._shadows, spot)
            self.size += 16 * self.grid.rows + 200
        return view

    def sees(self, one: Spot, other: Spot) -> bool:
        if other.cell != NO_CELL:
            return has_cell(self.view_from(one).sight, other.cell)
        if one.cell != NO_CELL:
            return has_cell(self.view_from(other).sight, one.cell)
        return self.sees_point(one, other.x, other.y)

    def sees_point(self, spot: Spot, x: i64, y: i64) -> bool:
        return Sight(self.board.terrain, spot.x, spot.y, x, y, self.board.radius).is_clear()

    def is_straight(self, spot: Spot, x: i64, y: i64) -> bool:
        """Whether terrain lets a base slide from the spot to the point."""
        return self.board.terrain.edge_in_the_way(spot.x, spot.y, x, y, self.board.radius) is None

    def bends(self, start: Spot, limit: float) -> vec[Bend]:
        """The start, and the corners that a walk of that length can get to, by Dijkstra."""
        near = [Bend(start, 0.0)]
        for corner in self._corners:
            if (away := corner.distance_to(start)) < limit:
                near.append(Bend(corner, away))
        if len(near) > _MOST_BENDS + 1:
            near = sorted(near, key=_length_of)[: _MOST_BENDS + 1]
        for index in range(1, len(near)):
            near[index].length = inf
        reached = vec[Bend](capacity=len(near))
        latest: Bend | None = near[0]
        while latest is not None:
            latest.is_settled, reached = True, append(reached, latest)
            latest = self._next_bend(latest, near, limit)
        return reached

    def _next_bend(self, latest: Bend, bends: list[Bend], limit: float) -> Bend | None:
        nearest: Bend | None = None
        for bend in bends:
            if not bend.is_settled:
                spot = bend.spot
                length = latest.length + latest.spot.distance_to(spot)
                if length < min(bend.length, limit) and self.is_straight(
                    latest.spot, spot.x, spot.y
                ):
                    bend.length = length
                if bend.length < (limit if nearest is None else nearest.length):
                    nearest = bend
        return nearest

    def paths_to(self, spot: Spot) -> PathTree:
        """The shortest paths from every node to a hub near the spot."""
        tree = spot.paths
        if tree is None:
            hub = self.roadmap.hub_of(spot.node)
            tree = self._trees.get(hub)
            if tree is None:
                tree = self._trees[hub] = self.roadmap.paths_from(hub, NO_LIMIT)
                self.size += 8 * len(self.roadmap.sites)
            spot.paths = tree
        return tree

    def walk(self, start: Spot, goal: Spot) -> float:
        """About how far it is on foot. Where there is no way, the straight distance."""
        if start.cell != NO_CELL:
            is_straight = has_cell(self.view_from(goal).straight, start.cell)
        else:
            is_straight = self.is_straight(start, goal.x, goal.y)
        if is_straight:
            return start.distance_to(goal)
        return self._detour(start.real_x, start.real_y, start.node, goal)

    def walk_from_cell(self, cell: i64, goal: Spot) -> float:
        x, y = self.grid.xs[cell & 63], self.grid.ys[cell >> ROW_SHIFT]
        if has_cell(self.view_from(goal).straight, cell):
            return norm(goal.real_x - x, goal.real_y - y)
        node = i64(self._nodes[cell])
        return self._detour(x, y, self.spot_of(cell).node if node == NO_NODE else node, goal)

    def _detour(self, x: float, y: float, node: i64, goal: Spot) -> float:
        paths, roadmap = self.paths_to(goal), self.roadmap
        direct, via = norm(goal.real_x - x, goal.real_y - y), paths.previous(node)
        if via == NO_NODE:
            return direct
        rest = float(paths.length_to_previous(node))
        return max(direct, norm(roadmap.xs[via] - x, roadmap.ys[via] - y) + rest)


def _length_of(bend: Bend) -> float:
    return bend.length
