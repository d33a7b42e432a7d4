"""The roadmap nodes that one move can reach from a node."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from fireteam.games.arena.paths.roadmap import Roadmap, Site
from fireteam.games.arena.tactics.tables.visibility import YES, answer_in, new_row, set_answer

_DIRECTIONS: Final = 12
_ANGLES: Final = [2.0 * math.pi * (number + 0.25) / _DIRECTIONS for number in range(_DIRECTIONS)]
_SAMPLE_SIZE: Final = 64


class MoveRange:
    """Slightly generous, since a unit seldom stands exactly on its node.

    `vantage_points` are the start and the furthest node in each of a dozen directions: enough to
    say what the mover could see. `corners` are the terrain corners in reach, and the vantage
    points that lie round one. `sample` is an even share of all the `nodes`.
    """

    def __init__(self, roadmap: Roadmap, start: Site, length: i64, over_terrain: bool) -> None:
        reach = length + roadmap.spacing // 3
        if over_terrain:
            sites = vec[Site](roadmap.within(start.x, start.y, reach))
        else:
            sites = vec[Site](roadmap.paths_from(start.node, reach).reached)
        points = [start]
        for angle in _ANGLES:
            point = _furthest(sites, math.cos(angle), math.sin(angle))
            if not _has(points, point):
                points.append(point)
        row = new_row(len(roadmap.sites))
        for site in sites:
            set_answer(row, site.node, True)
        corners = [
            site for site in sites if roadmap.is_corner(site.node) and not _has(points, site)
        ]
        hidden = [
            point
            for point in points
            if roadmap.is_corner(point.node)
            or not (over_terrain or roadmap.is_straight(start, point.x, point.y))
        ]
        every = 1 + len(sites) // _SAMPLE_SIZE
        self.nodes: Final = vec[i16]([i16(site.node) for site in sites])
        self._row: Final = row
        self.vantage_points: Final = vec[i16]([i16(point.node) for point in points])
        self.corners: Final = vec[i16]([i16(site.node) for site in corners[:_DIRECTIONS] + hidden])
        self.sample: Final = vec[i16](
            [i16(sites[index].node) for index in range(0, len(sites), every)]
        )

    def includes(self, node: i64) -> bool:
        return answer_in(self._row, node) == YES


def _furthest(sites: vec[Site], dx: float, dy: float) -> Site:
    best = sites[0]
    for site in sites:
        if (site.real_x - best.real_x) * dx + (site.real_y - best.real_y) * dy > 1e-6:
            best = site
    return best


def _has(sites: list[Site], wanted: Site) -> bool:
    for site in sites:  # noqa: SIM110 - `in` and `any` are slow when compiled
        if site is wanted:
            return True
    return False
