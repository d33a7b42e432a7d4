"""A8: is there a clear straight line from the rim of one base to the rim of another?

Every such line lies in the strip between the bases' outer tangents. Two quick tests in integers
settle most questions: a line parallel to the strip is clear, or one outline cuts right across it.
The rest go to `TangentSearch`, which would give the same answers to all.
"""

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.blockers import Blocker
from fireteam.games.arena.rules.geometry.boxes import lowest_bit
from fireteam.games.arena.rules.geometry.plane import distance, squared
from fireteam.games.arena.rules.geometry.tangent_search import TangentSearch
from fireteam.games.arena.rules.geometry.terrain import Edge, Terrain

_MOST_EDGES_FOLLOWED: Final = 32


class Sight:
    """One question of sight between bases whose centres are off the terrain.

    Add the other units with `add_disc`, and then ask. Distances along and across the strip are
    multiplied by its length, which makes them whole numbers.
    """

    def __init__(self, terrain: Terrain, ax: i64, ay: i64, bx: i64, by: i64, radius: i64) -> None:
        length = distance(ax, ay, bx, by)
        half_width = i64(length * float(radius))
        # A quarter of a hundredth, which is more than the search's own tolerances.
        margin = i64(0.25 * length) + 2
        self._terrain: Final = terrain
        self._x: Final = ax
        self._y: Final = ay
        self._dx: Final = bx - ax
        self._dy: Final = by - ay
        self._radius: Final = radius
        self._length: Final = squared(bx - ax, by - ay)
        self._half_width: Final = half_width
        self._margin: Final = margin
        # The parallel lines from `_low` to `_high` across the strip are clear of all seen so far.
        self._low = margin - half_width
        self._high = half_width - margin
        self._discs: tuple[tuple[int, int, int], ...] = ()
        # After `is_clear`: an edge of an outline that cuts right across the strip, if it met one.
        self.cutting_edge: Edge | None = None

    def add_disc(self, x: i64, y: i64, tag: int) -> None:
        """A third base, which `discs` will name by its tag."""
        across, reach = self._across(x, y), self._half_width + self._margin
        if abs(across) < 2 * reach and -2 * reach < self._along(x, y) < self._length + 2 * reach:
            self._discs += ((x, y, tag),)
            if -reach < self._along(x, y) < self._length + reach:
                self._exclude(across - reach, across + reach)

    def is_clear(self) -> bool:
        x, y, radius, terrain = self._x, self._y, self._radius, self._terrain
        if self._length <= 4 * radius * radius:
            return True
        for index in terrain.edge_indexes:
            near = index.near(x, y, x + self._dx, y + self._dy, radius)
            while near:
                edge = terrain.edges[index.first + lowest_bit(near)]
                one, two = self._across(edge.ax, edge.ay), self._across(edge.bx, edge.by)
                if min(one, two) < self._half_width and max(one, two) > -self._half_width:
                    if (one > 0) != (two > 0) and self._cuts_strip(edge):
                        self.cutting_edge = edge
                        return False
                    self._exclude_edge(edge, one, two)
                near &= near - 1
        return self._low <= self._high or not self._blockers()

    def line(self) -> tuple[float, float, float, float]:
        """A clear line from a's end to b's, as x, y, x, y; failing that, the centres' line."""
        return self._search().line()

    def pieces(self) -> list[int]:
        """The numbers of the terrain pieces that, with `discs`, block every line."""
        return sorted({blocker.tag for blocker in self._blockers() if blocker.edge is not None})

    def discs(self) -> list[int]:
        return sorted([blocker.tag for blocker in self._blockers() if blocker.edge is None])

    def _blockers(self) -> list[Blocker]:
        return self._search().blockers

    def _search(self) -> TangentSearch:
        x, y = self._x, self._y
        search = TangentSearch(self._terrain, x, y, x + self._dx, y + self._dy, self._radius)
        for disc_x, disc_y, tag in self._discs:
            search.add_disc(disc_x, disc_y, tag)
        if search.run():
            search.blockers.clear()
        return search

    def _along(self, x: i64, y: i64) -> i64:
        return (x - self._x) * self._dx + (y - self._y) * self._dy

    def _across(self, x: i64, y: i64) -> i64:
        return (y - self._y) * self._dx - (x - self._x) * self._dy

    def _exclude(self, low: i64, high: i64) -> None:
        """Rule out those parallel lines, and keep the wider of the two bands that they leave."""
        if low - self._low > self._high - high:
            self._high = min(self._high, low)
        else:
            self._low = max(self._low, high)

    def _exclude_edge(self, edge: Edge, one: i64, two: i64) -> None:
        """Its ends are `one` and `two` across the strip. Only the part between the bases counts."""
        start, end = self._along(edge.ax, edge.ay), self._along(edge.bx, edge.by)
        if start > end:
            start, end, one, two = end, start, two, one
        if end < 0 or start > self._length:
            return
        rise, run = two - one, end - start
        if start < 0:
            one -= rise * start // run
        if end > self._length:
            two -= rise * (end - self._length) // run
        self._exclude(min(one, two) - self._margin, max(one, two) + self._margin)

    def _cuts_strip(self, edge: Edge) -> bool:
        """Whether the outline runs from this edge, between the bases, out of both sides."""
        x, y = self._x, self._y
        if edge.separates(x, y, x + self._dx, y + self._dy, self._radius):
            return True
        box = self._terrain.pieces[edge.piece].box
        return (
            box.right - box.left + box.bottom - box.top >= 2 * self._radius
            and edge.side_of(x, y) * edge.side_of(x + self._dx, y + self._dy) < 0
            and self._exit_side(edge, True) * self._exit_side(edge, False) < 0
        )

    def _exit_side(self, edge: Edge, forwards: bool) -> i64:
        """1 or -1: where the outline leaves the strip. 0 if it cuts a base or is slow to leave."""
        x, y, radius = self._x, self._y, self._radius
        for _ in range(_MOST_EDGES_FOLLOWED):
            if edge.is_near(x, y, radius) or edge.is_near(x + self._dx, y + self._dy, radius):
                break
            across = self._across(edge.bx, edge.by) if forwards else self._across(edge.ax, edge.ay)
            if abs(across) >= self._half_width:
                return 1 if across > 0 else -1
            edges = self._terrain.pieces[edge.piece].edges
            edge = edges[edge.index + 1 - len(edges) if forwards else edge.index - 1]
        return 0
