"""A8: the complete search for a clear line between two bases, among common tangents.

A clear line can be slid and turned until it rests against two things. So if there is one, there
is one tangent to two discs or points: the bases, the other units, the terrain's corners, and
the points where a blocker crosses a rim. Sampling rays would miss slits; trying tangents cannot.

Discs are taken only from blockers that have stopped a candidate. If those few stop all of their
own tangents they stop every line, so the rest of a detailed map costs almost nothing.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.blockers import TOLERANCE, Blocker, Disc
from fireteam.games.arena.rules.geometry.plane import distance, squared
from fireteam.games.arena.rules.geometry.terrain import Edge, Terrain

# In hundredths. Together they stay under the 0.001 in by which a line must give sight. Shrinking
# more than widening keeps a blocker that only touches a base clear of it.
_SHRINK: Final = 0.05
_WIDEN: Final = 0.04


class TangentSearch:
    """It works in a frame with one centre at the origin and the other at (`_length`, 0)."""

    def __init__(self, terrain: Terrain, ax: i64, ay: i64, bx: i64, by: i64, radius: i64) -> None:
        # One order for both directions, so that rounding cannot make sight one-sided.
        swapped = bx < ax or (bx == ax and by < ay)
        if swapped:
            ax, ay, bx, by = bx, by, ax, ay
        self._terrain: Final = terrain
        self._swapped: Final = swapped
        self._x: Final = ax
        self._y: Final = ay
        self._dx: Final = bx - ax
        self._dy: Final = by - ay
        self._radius: Final = radius
        self._rim: Final = float(radius) - _SHRINK
        self._length: Final = distance(ax, ay, bx, by)
        self._nearby: Final[list[Blocker]] = []
        # The blockers that have stopped a candidate.
        self.blockers: Final[list[Blocker]] = []
        self._line = (0.0, 0.0, self._length, 0.0)

    def add_disc(self, x: i64, y: i64, tag: int) -> None:
        reach = 2.0 * float(self._radius)
        if self._length > reach:
            along, across = self._along(x, y), self._across(x, y)
            if -reach < across < reach and -reach < along < self._length + reach:
                wide = float(self._radius) + _WIDEN
                self._nearby.append(Blocker(along, across, along, across, wide, None, tag))

    def line(self) -> tuple[float, float, float, float]:
        """After `run`: the clear line from a's end to b's, or failing that the centres' line."""
        start = self._on_table(self._line[0], self._line[1])
        end = self._on_table(self._line[2], self._line[3])
        if self._swapped:
            start, end = end, start
        return start[0], start[1], end[0], end[1]

    def _along(self, x: i64, y: i64) -> float:
        return float((x - self._x) * self._dx + (y - self._y) * self._dy) / self._length

    def _across(self, x: i64, y: i64) -> float:
        return float((y - self._y) * self._dx - (x - self._x) * self._dy) / self._length

    def _on_table(self, along: float, across: float) -> tuple[float, float]:
        length = max(self._length, 1.0)
        dx, dy = float(self._dx) / length, float(self._dy) / length
        return float(self._x) + along * dx - across * dy, float(self._y) + along * dy + across * dx

    def run(self) -> bool:
        """Whether there is a clear line."""
        radius = self._radius
        if squared(self._dx, self._dy) <= 4 * radius * radius:
            return True
        x, y = self._x, self._y
        for edge in self._terrain.edges_near(x, y, x + self._dx, y + self._dy, radius):
            a_across, b_across = self._across(edge.ax, edge.ay), self._across(edge.bx, edge.by)
            if min(a_across, b_across) < float(radius) and max(a_across, b_across) > float(-radius):
                a_along, b_along = self._along(edge.ax, edge.ay), self._along(edge.bx, edge.by)
                blocker = Blocker(a_along, a_across, b_along, b_across, _WIDEN, edge, edge.piece)
                if blocker.spans(self._length, self._rim):
                    self.blockers.append(blocker)
                    return False
                self._nearby.append(blocker)
        return self._try_line(0.0, 1.0, 0.0) or self._try_tangents()

    def _try_tangents(self) -> bool:
        discs = [Disc(0.0, 0.0, self._rim), Disc(self._length, 0.0, self._rim)]
        paired, expanded = 1, 0
        while paired < len(discs) or expanded < len(self.blockers):
            if paired == len(discs):
                blocker = self.blockers[expanded]
                if blocker.spans(self._length, self._rim):
                    return False
                _add_discs(discs, blocker)
                expanded += 1
                continue
            one = discs[paired]
            for earlier in range(paired):
                other = discs[earlier]
                if self._try_pair(one, other, other.radius) or self._try_pair(
                    one, other, -other.radius
                ):
                    return True
            paired += 1
        return False

    def _try_pair(self, one: Disc, other: Disc, side: float) -> bool:
        """Try both lines that have one centre `one.radius` to their left, and the other `side`."""
        dx, dy, rise = other.x - one.x, other.y - one.y, side - one.radius
        apart = dx * dx + dy * dy
        if apart == 0.0 or apart < rise * rise:
            return False
        run = sqrt(apart - rise * rise)
        for _ in range(2):
            nx, ny = (dx * rise - dy * run) / apart, (dy * rise + dx * run) / apart
            if self._try_line(nx, ny, nx * one.x + ny * one.y - one.radius):
                return True
            run = -run
        return False

    def _try_line(self, nx: float, ny: float, offset: float) -> bool:
        """Whether the line n·p = offset meets both bases and is clear between their rims."""
        if ny < 0.0:
            nx, ny, offset = -nx, -ny, -offset
        rim, far_offset = self._rim, offset - nx * self._length
        if abs(offset) > rim + TOLERANCE or abs(far_offset) > rim + TOLERANCE:
            return False
        start = sqrt(max(rim * rim - offset * offset, 0.0))
        end = ny * self._length - sqrt(max(rim * rim - far_offset * far_offset, 0.0))
        for blocker in reversed(self.blockers):
            if blocker.blocks(nx, ny, offset, start, end):
                return False
        for blocker in self._nearby:
            if blocker.blocks(nx, ny, offset, start, end):
                chord = self._chord(blocker, nx, ny)
                self.blockers.append(chord if chord.blocks(nx, ny, offset, start, end) else blocker)
                return False
        x, y = nx * offset, ny * offset
        self._line = (x + ny * start, y - nx * start, x + ny * end, y - nx * end)
        return True

    def _chord(self, blocker: Blocker, nx: float, ny: float) -> Blocker:
        """One long blocker for a run of short edges, reaching as far as it can each way along n.

        Between the bases, a line that crosses a chord of an outline crosses the outline too.
        """
        edge = blocker.edge
        if edge is None:
            return blocker
        low = high = (blocker.ax, blocker.ay)
        for corner in self._run_between_bases(edge):
            height = nx * corner[0] + ny * corner[1]
            if height < nx * low[0] + ny * low[1]:
                low = corner
            elif height > nx * high[0] + ny * high[1]:
                high = corner
        return Blocker(low[0], low[1], high[0], high[1], _WIDEN, edge, edge.piece)

    def _run_between_bases(self, edge: Edge) -> list[tuple[float, float]]:
        """The corners before and after the edge's start, while they stay between the bases."""
        edges = self._terrain.pieces[edge.piece].edges
        margin = float(self._radius) + 1.0
        run: list[tuple[float, float]] = []
        for direction in [1, -1]:
            for steps in range(len(edges)):
                corner = edges[(edge.index + direction * steps) % len(edges)]
                along = self._along(corner.ax, corner.ay)
                if not margin < along < self._length - margin:
                    break
                run.append((along, self._across(corner.ax, corner.ay)))
            if len(run) == len(edges):
                break
        return run


def _add_discs(discs: list[Disc], blocker: Blocker) -> None:
    fresh = [
        Disc(blocker.ax, blocker.ay, blocker.radius),
        Disc(blocker.bx, blocker.by, blocker.radius),
    ]
    for new in fresh + blocker.rim_crossings(discs[0]) + blocker.rim_crossings(discs[1]):
        for old in discs:
            if old.x == new.x and old.y == new.y and old.radius == new.radius:
                break
        else:
            discs.append(new)
