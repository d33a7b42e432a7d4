"""The roadmap nodes that one move can reach from a node."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from fireteam.games.arena.paths.roadmap import Roadmap, Site

_DIRECTIONS: Final = 12
_ANGLES: Final = [2.0 * math.pi * (number + 0.25) / _DIRECTIONS for number in range(_DIRECTIONS)]
_COSINES: Final = vec[float]([math.cos(angle) for angle in _ANGLES])
_SINES: Final = vec[float]([math.sin(angle) for angle in _ANGLES])


class MoveRange:
    """Its `nodes` are slightly generous, since a unit seldom stands exactly on its node.

    `vantage_points` are the start and the furthest node in each of a dozen directions: enough to
    say what the mover could see. `corners` are the terrain corners in reach, and the vantage
    points that lie round one.
    """

    def __init__(self, roadmap: Roadmap, start: Site, length: i64, over_terrain: bool) -> None:
        reach = length + roadmap.spacing // 3
        if over_terrain:
            nodes = vec[i16]([i16(site.node) for site in roadmap.within(start.x, start.y, reach)])
        else:
            nodes = roadmap.paths_from(start.node, reach).reached
        points, corners = vec[i16]([i16(start.node)]), vec[i16]()
        for direction in range(len(_COSINES)):
            node = _furthest(roadmap, nodes, _COSINES[direction], _SINES[direction])
            if node not in points:
                points = append(points, node)
        for node in nodes:
            if len(corners) < _DIRECTIONS and roadmap.is_corner(i64(node)) and node not in points:
                corners = append(corners, node)
        for node in points:
            site = roadmap.sites[i64(node)]
            if roadmap.is_corner(site.node) or not (
                over_terrain or roadmap.is_straight(start, site.x, site.y)
            ):
                corners = append(corners, node)
        self.nodes: Final = nodes
        self.vantage_points: Final = points
        self.corners: Final = corners


def _furthest(roadmap: Roadmap, nodes: vec[i16], dx: float, dy: float) -> i16:
    xs, ys, best = roadmap.xs, roadmap.ys, nodes[0]
    best_x, best_y = xs[i64(best)], ys[i64(best)]
    for node in nodes:
        x, y = xs[i64(node)], ys[i64(node)]
        if (x - best_x) * dx + (y - best_y) * dy > 1e-6:
            best, best_x, best_y = node, x, y
    return best
