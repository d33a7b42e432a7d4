"""Which roadmap nodes see which past the terrain, worked out pair by pair as they are asked for."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.arena.paths.roadmap import Roadmap, Site
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.geometry.terrain import Edge

UNKNOWN: Final = 0
NO: Final = 1
YES: Final = 2


def new_row(nodes: i64) -> vec[u8]:
    """An answer for each node, `UNKNOWN` at first. Four go in a byte, to fit the CPU's cache."""
    return vec[u8]([UNKNOWN] * (nodes // 4 + 1))


def answer_in(row: vec[u8], node: i64) -> i64:
    return i64(row[node >> 2]) >> 2 * (node & 3) & 3


def set_answer(row: vec[u8], node: i64, answer: bool) -> None:
    row[node >> 2] |= u8((YES if answer else NO) << 2 * (node & 3))


class Visibility:
    """`rows` has, for each node, whether it sees each other node."""

    def __init__(self, roadmap: Roadmap) -> None:
        self.roadmap: Final = roadmap
        self.rows: Final = vec[vec[u8]]([new_row(len(roadmap.sites)) for _ in roadmap.sites])
        # By node, the edge that last hid another from it. It often hides the next one too.
        self._last_edges: Final = vec[Edge | None]([None] * len(roadmap.sites))

    def sees(self, one: i64, other: i64) -> bool:
        known = answer_in(self.rows[one], other)
        if known != UNKNOWN:
            return known == YES
        # Always in one order, so that the answer cannot depend on which end asked first.
        sites = self.roadmap.sites
        is_clear = self._work_out(sites[min(one, other)], sites[max(one, other)])
        set_answer(self.rows[one], other, is_clear)
        set_answer(self.rows[other], one, is_clear)
        return is_clear

    def _work_out(self, a: Site, b: Site) -> bool:
        board = self.roadmap.board
        for end in range(2):
            edge = self._last_edges[b.node if end else a.node]
            if edge is not None and edge.separates(a.x, a.y, b.x, b.y, board.radius):
                break
        else:
            sight = Sight(board.terrain, a.x, a.y, b.x, b.y, board.radius)
            if sight.is_clear():
                return True
            edge = sight.cutting_edge
        if edge is not None:
            self._last_edges[a.node] = self._last_edges[b.node] = edge
        return False
