"""Which roadmap nodes see which past the terrain, worked out pair by pair as they are asked for."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.arena.paths.roadmap import Roadmap
from fireteam.games.arena.rules.geometry.sight import Sight

UNKNOWN: Final = 0
NO: Final = 1
YES: Final = 2


class Visibility:
    def __init__(self, roadmap: Roadmap) -> None:
        self.roadmap: Final = roadmap
        self._rows: Final = vec[vec[u8]]([vec[u8]() for _ in roadmap.sites])

    def row(self, node: i64) -> vec[u8]:
        """By node: whether this one sees it, as `YES`, `NO` or `UNKNOWN`."""
        if len(self._rows[node]) == 0:
            self._rows[node] = vec[u8]([UNKNOWN] * len(self._rows))
        return self._rows[node]

    def sees(self, one: i64, other: i64) -> bool:
        row = self.row(one)
        if row[other] == UNKNOWN:
            board, a, b = self.roadmap.board, self.roadmap.sites[one], self.roadmap.sites[other]
            is_clear = Sight(board.terrain, a.x, a.y, b.x, b.y, board.radius).is_clear()
            row[other] = self.row(other)[one] = u8(YES if is_clear else NO)
        return row[other] == YES
