"""Tables of sight and distance between a map's spots, filled as they are asked for.

They heed terrain only, and only rank ideas: whatever is proposed is then put to the rules.
Every entry depends on the map alone, so play is the same whether the tables are empty or full.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final

from fireteam.games.arena.paths.lattice import FAR, Lattice, Milestone, Spot, Walks, nearest_of
from fireteam.games.arena.rules.config import Board
from fireteam.games.arena.rules.geometry.plane import Path, distance
from fireteam.games.arena.rules.geometry.sight import Sight

POSTS: Final = 12
MOST_ENTRIES: Final = 10_000_000
"""Bytes, roughly, that a kind of table may take before it is emptied."""

_UNKNOWN: Final = 0
_HIDDEN: Final = 1
_SEEN: Final = 2


class Roaming:
    """Where one move can go from a spot.

    `posts` are the spot itself and the furthest in each of a dozen directions: enough to say what
    the mover could see. `landmarks` are the corners in reach, and the posts that lie round one.
    """

    def __init__(self, home: Spot, spots: list[Spot], lattice: Lattice, flies: bool) -> None:
        posts = [home]
        for number in range(POSTS):
            angle = 2.0 * math.pi * (number + 0.25) / POSTS
            post = _furthest(spots, math.cos(angle), math.sin(angle))
            if post not in posts:
                posts.append(post)
        includes = bytearray(len(lattice.spots))
        for spot in spots:
            includes[spot.index] = 1
        self.spots: Final = spots
        self.includes: Final = includes
        self.posts: Final = posts
        corners = [spot for spot in spots if spot.is_corner and spot not in posts][:POSTS]
        self.landmarks: Final = corners + [
            post
            for post in posts
            if post.is_corner or not (flies or lattice.is_straight(home, post))
        ]
        # By spot: the distance to the nearest post that sees it, in grains; 0 if unknown.
        self.firing_lines: Final = bytearray(len(lattice.spots))


def _furthest(spots: list[Spot], dx: float, dy: float) -> Spot:
    best = spots[0]
    for spot in spots:
        if (spot.x - best.x) * dx + (spot.y - best.y) * dy > 1e-6:
            best = spot
    return best


class Visibility:
    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self.lattice: Final = Lattice(board)
        self.grain: Final = distance(0, 0, board.width, board.height) / 250.0
        self._roamings: Final[dict[int, Roaming]] = {}
        self._walks: Final[dict[int, Walks]] = {}

    def sees(self, a: Spot, b: Spot) -> bool:
        """Whether terrain leaves a line of sight. Rows belong to `a`, so put the busier first."""
        if not a.sight:
            a.sight = bytearray(len(self.lattice.spots))
        known = a.sight[b.index]
        if known == _UNKNOWN:
            if b.sight and b.sight[a.index] != _UNKNOWN:
                known = b.sight[a.index]
            else:
                line = Sight(self.board.terrain, a.x, a.y, b.x, b.y, self.board.radius)
                known = _SEEN if line.is_clear() else _HIDDEN
            a.sight[b.index] = known
        return known == _SEEN

    def roaming(self, home: Spot, stride: int, flies: bool) -> Roaming:
        """Slightly generous, since a unit seldom stands exactly on its spot."""
        lattice = self.lattice
        key = (2 * stride + int(flies)) * len(lattice.spots) + home.index
        roaming = self._roamings.get(key)
        if roaming is None:
            reach = stride + lattice.spacing // 3
            if flies:
                spots = lattice.within(home.x, home.y, reach)
            else:
                spots = lattice.walks_from(home, reach).reached
            roaming = Roaming(home, spots, lattice, flies)
            if len(self._roamings) * len(lattice.spots) > MOST_ENTRIES:
                self._roamings.clear()
            self._roamings[key] = roaming
        return roaming

    def firing_line(self, roaming: Roaming, target: Spot) -> float:
        """The shortest line of sight that a mover could get on a spot; infinite if none."""
        known = roaming.firing_lines[target.index]
        if known == _UNKNOWN:
            known = 255
            untried = roaming.posts.copy()
            while untried and known == 255:
                post = nearest_of(untried, target.x, target.y)
                untried.remove(post)
                if self.sees(post, target):
                    known = 1 + int(distance(post.x, post.y, target.x, target.y) / self.grain)
            roaming.firing_lines[target.index] = known
        return math.inf if known == 255 else (known - 1) * self.grain

    def milestones_to(self, goal: Spot) -> list[Milestone | None]:
        """By spot, the next milestone on the way to the goal's hub; None where there is no way."""
        hub = self.lattice.hub_of(goal)
        walks = self._walks.get(hub.index)
        if walks is None:
            walks = self.lattice.walks_from(hub, FAR)
            if len(self._walks) * len(self.lattice.spots) * 24 > MOST_ENTRIES:
                self._walks.clear()
            self._walks[hub.index] = walks
        return walks.milestones


@lru_cache(16)
def survey_of(board: Board) -> Visibility:
    outlines = tuple([piece.corners for piece in board.terrain.pieces])
    return _survey_of_shape(board.width, board.height, board.radius, outlines)


@lru_cache(4)
def _survey_of_shape(
    width: int, height: int, radius: int, outlines: tuple[Path, ...]
) -> Visibility:
    """Every set-up builds its own board, but those of one map share a survey."""
    return Visibility(Board(width, height, radius, list(outlines), []))
