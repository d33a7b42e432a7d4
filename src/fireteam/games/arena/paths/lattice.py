"""Spots where a base can stand, linked to their neighbours: a coarse picture of one map.

A grid covers the open ground, and a spot off each terrain corner keeps narrow doors open.
"""

from __future__ import annotations

import math
from heapq import heappop, heappush
from typing import Final

from fireteam.games.arena.paths.pivots import Corner, corners_of, heading, whole
from fireteam.games.arena.rules.config import Board
from fireteam.games.arena.rules.geometry.plane import INCH, distance

MOST_GRID_SPOTS: Final = 1200
FAR: Final = 1 << 24
"""The length of a walk that does not exist."""


class Spot:
    """`sight` is filled in by the survey, and `links` when a walk first leaves the spot."""

    def __init__(self, index: int, x: int, y: int, is_corner: bool, is_hub: bool) -> None:
        self.index: Final = index
        self.x: Final = x
        self.y: Final = y
        self.is_corner: Final = is_corner
        # One grid spot in nine. Long walks are measured to hubs only, so few tables serve all.
        self.is_hub: Final = is_hub
        self.along_wall: Final[list[Spot]] = []
        self.links: list[Link] | None = None
        self.hub: Spot | None = None
        self.sight = bytearray()


class Link:
    """A straight way to a neighbour. It is tested only once a walk would gain by it."""

    def __init__(self, to: Spot, length: int) -> None:
        self.to: Final = to
        self.length: Final = length
        self.is_tested = False
        self.is_open = False


class Milestone:
    """A spot, and the length of the shortest walk between it and some source."""

    def __init__(self, spot: Spot, length: float) -> None:
        self.spot: Final = spot
        self.length: Final = length


class Walks:
    """The spots that walks from one source reach, and by spot the milestone just before it."""

    def __init__(self, count: int) -> None:
        self.reached: Final[list[Spot]] = []
        self.milestones: Final[list[Milestone | None]] = [None] * count


def nearest_of(spots: list[Spot], x: int, y: int) -> Spot:
    best, least = spots[0], math.inf
    for spot in spots:
        away = distance(x, y, spot.x, spot.y)
        if away < least:
            best, least = spot, away
    return best


class Lattice:
    def __init__(self, board: Board) -> None:
        spacing = max(INCH, math.ceil(math.sqrt(board.width * board.height / MOST_GRID_SPOTS)))
        columns = max(board.width - 2 * board.radius, 0) // spacing + 1
        rows = max(board.height - 2 * board.radius, 0) // spacing + 1
        self.board: Final = board
        self.spacing: Final = spacing
        self.columns: Final = columns
        self.rows: Final = rows
        # Centred, so that a symmetric map has symmetric spots.
        self.left: Final = (board.width - (columns - 1) * spacing) // 2
        self.top: Final = (board.height - (rows - 1) * spacing) // 2
        self.spots: Final[list[Spot]] = []
        self.cells: Final[list[list[Spot]]] = [[] for _ in range(columns * rows)]
        for row in range(rows):
            for column in range(columns):
                x, y = self.left + column * spacing, self.top + row * spacing
                if self._has_room(x, y):
                    self._add(x, y, False, column % 3 == 1 and row % 3 == 1)
        self._add_corridors()
        for piece in board.terrain.pieces:
            self._add_corners(corners_of(list(piece.corners), board.radius))
        # On a map too cramped for any spot, one stands in for all of it, and may be on terrain.
        self.has_real_spots: Final[bool] = len(self.spots) > 0
        if not self.spots:
            self._add(self.left, self.top, False, False)

    def nearest(self, x: int, y: int) -> Spot:
        """The spot that stands for a base at this point: a near one, on its side of any wall."""
        for spot in self.cells[self._row(y) * self.columns + self._column(x)]:
            # Two bases that overlap have no wall between them.
            if distance(x, y, spot.x, spot.y) < 2 * self.board.radius:
                return spot
        untried = self.within(x, y, 2 * self.spacing)
        fallback = nearest_of(untried or self.spots, x, y)
        while untried:
            spot = nearest_of(untried, x, y)
            if self.board.terrain.swept(x, y, spot.x, spot.y, 1) is None:
                return spot
            untried.remove(spot)
        return fallback

    def within(self, x: int, y: int, reach: int) -> list[Spot]:
        """The spots no further than `reach` as the crow flies."""
        found = []
        first, last = self._column(x - reach), self._column(x + reach)
        for row in range(self._row(y - reach), self._row(y + reach) + 1):
            for column in range(first, last + 1):
                for spot in self.cells[row * self.columns + column]:
                    if distance(x, y, spot.x, spot.y) <= reach:
                        found.append(spot)
        return found

    def hub_of(self, spot: Spot) -> Spot:
        """A hub one straight step away, or else the spot itself."""
        if spot.hub is None:
            hub, least = spot, 0 if spot.is_hub else FAR
            for link in self._links_of(spot):
                if link.to.is_hub and link.length < least and self._is_open(spot, link):
                    hub, least = link.to, link.length
            spot.hub = hub
        return spot.hub

    def walks_from(self, source: Spot, limit: int) -> Walks:
        """Dijkstra's search, as far as `limit`."""
        count = len(self.spots)
        walks = Walks(count)
        walks.milestones[source.index] = Milestone(source, 0.0)
        lengths = [FAR] * count
        lengths[source.index] = 0
        queue = [source.index]
        while queue:
            entry = heappop(queue)
            length, spot = entry // count, self.spots[entry % count]
            if length > lengths[spot.index]:
                continue
            walks.reached.append(spot)
            milestone = Milestone(spot, float(length))
            for link in self._links_of(spot):
                further, index = length + link.length, link.to.index
                if further < lengths[index] and further <= limit and self._is_open(spot, link):
                    lengths[index] = further
                    walks.milestones[index] = milestone
                    heappush(queue, further * count + index)
        return walks

    def is_straight(self, a: Spot, b: Spot) -> bool:
        """Whether a base can slide from one to the other."""
        return self.board.terrain.swept(a.x, a.y, b.x, b.y, self.board.radius) is None

    def _is_open(self, spot: Spot, link: Link) -> bool:
        if not link.is_tested:
            link.is_open = self.is_straight(spot, link.to)
            link.is_tested = True
        return link.is_open

    def _links_of(self, spot: Spot) -> list[Link]:
        if spot.links is None:
            # As far as a knight's move: a walk is then at most 3% longer than a straight line.
            neighbours = self.within(spot.x, spot.y, self.spacing * 23 // 10) + spot.along_wall
            spot.links = [
                Link(other, whole(distance(spot.x, spot.y, other.x, other.y)))
                for other in neighbours
                if other is not spot
            ]
        return spot.links

    def _column(self, x: int) -> int:
        return min(max((x - self.left + self.spacing // 2) // self.spacing, 0), self.columns - 1)

    def _row(self, y: int) -> int:
        return min(max((y - self.top + self.spacing // 2) // self.spacing, 0), self.rows - 1)

    def _has_room(self, x: int, y: int) -> bool:
        return self.board.has_room_for(x, y) and not self.board.is_on_terrain(x, y)

    def _add(self, x: int, y: int, is_corner: bool, is_hub: bool) -> Spot:
        spot = Spot(len(self.spots), x, y, is_corner, is_hub)
        self.spots.append(spot)
        self.cells[self._row(y) * self.columns + self._column(x)].append(spot)
        return spot

    def _add_corridors(self) -> None:
        """Spots half way between two blocked grid points, where a corridor runs between them."""
        blocked = [not cell for cell in self.cells]
        for cell in range(len(blocked)):
            row, column = divmod(cell, self.columns)
            x, y = self.left + column * self.spacing, self.top + row * self.spacing
            for across, down in [(1, 0), (0, 1)]:
                if blocked[cell] and column + across < self.columns and row + down < self.rows:
                    half_x, half_y = x + across * self.spacing // 2, y + down * self.spacing // 2
                    beyond = cell + across + down * self.columns
                    if blocked[beyond] and self._has_room(half_x, half_y):
                        self._add(half_x, half_y, False, False)

    def _add_corners(self, corners: list[Corner]) -> None:
        """A spot off each corner, where the lines that skirt its two edges meet."""
        ring: list[Spot] = []
        for corner in corners:
            back, ahead = corner.back, corner.ahead
            out_x, out_y = heading(-back[0] - ahead[0], -back[1] - ahead[1])
            away = (corner.radius + 1.0) / max(abs(out_x * back[1] - out_y * back[0]), 0.3)
            x, y = whole(corner.x + out_x * away), whole(corner.y + out_y * away)
            is_crowded = bool(ring) and distance(x, y, ring[-1].x, ring[-1].y) < corner.radius
            if not is_crowded and self._has_room(x, y):
                ring.append(self._add(x, y, True, False))
        for index, spot in enumerate(ring):
            spot.along_wall.append(ring[index - 1])
            ring[index - 1].along_wall.append(spot)
