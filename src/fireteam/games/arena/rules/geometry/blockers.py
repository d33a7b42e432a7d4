"""What can block a line of sight, as shapes with real coordinates."""

from math import sqrt
from typing import Final

from fireteam.games.arena.rules.geometry.terrain import Edge

# Far above rounding error, and far below any real clearance: a tangent must count as clear.
TOLERANCE: Final = 1e-6


class Disc:
    """A circle, or with radius 0 a point, that a candidate line is tangent to."""

    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x: Final = x
        self.y: Final = y
        self.radius: Final = radius


class Blocker:
    """Everything within `radius` of the segment ab: an edge of terrain, or a disc if a is b."""

    def __init__(
        self, ax: float, ay: float, bx: float, by: float, radius: float, edge: Edge | None, tag: int
    ) -> None:
        self.ax: Final = ax
        self.ay: Final = ay
        self.bx: Final = bx
        self.by: Final = by
        self.radius: Final = radius
        self.edge: Final = edge
        self.tag: Final = tag

    def blocks(self, nx: float, ny: float, offset: float, start: float, end: float) -> bool:
        """Whether it meets the line n·p = offset, from `start` to `end` along (ny, -nx)."""
        reach = self.radius - TOLERANCE
        a_off = nx * self.ax + ny * self.ay - offset
        b_off = nx * self.bx + ny * self.by - offset
        if (a_off >= reach and b_off >= reach) or (a_off <= -reach and b_off <= -reach):
            return False
        a_along = ny * self.ax - nx * self.ay
        b_along = ny * self.bx - nx * self.by
        if a_off * b_off < 0.0:
            crossing = a_along + (b_along - a_along) * a_off / (a_off - b_off)
            if start <= crossing <= end:
                return True
        return (
            _is_near(start, 0.0, end, 0.0, a_along, a_off, reach)
            or _is_near(start, 0.0, end, 0.0, b_along, b_off, reach)
            or _is_near(a_along, a_off, b_along, b_off, start, 0.0, reach)
            or _is_near(a_along, a_off, b_along, b_off, end, 0.0, reach)
        )

    def spans(self, length: float, radius: float) -> bool:
        """Whether it crosses both outer tangents of discs at (0, 0) and (length, 0)."""
        if min(self.ay, self.by) > -radius or max(self.ay, self.by) < radius:
            return False
        slope = (self.bx - self.ax) / (self.by - self.ay)
        middle = self.ax - slope * self.ay
        # Far enough from both centres to cut neither disc.
        clearance = radius * sqrt(1.0 + slope * slope)
        return clearance <= middle <= length - clearance

    def rim_crossings(self, base: Disc) -> list[Disc]:
        """Points that include all those where its outline crosses the rim of a base."""
        found: list[Disc] = []
        if not _is_near(
            self.ax, self.ay, self.bx, self.by, base.x, base.y, base.radius + self.radius
        ):
            return found
        for x, y in [(self.ax, self.ay), (self.bx, self.by)]:
            dx, dy = x - base.x, y - base.y
            apart = sqrt(dx * dx + dy * dy)
            if apart > 0.0:
                excess = base.radius * base.radius - self.radius * self.radius
                _add_chord(found, base, dx / apart, dy / apart, (apart + excess / apart) / 2.0)
        dx, dy = self.bx - self.ax, self.by - self.ay
        length = sqrt(dx * dx + dy * dy)
        if length > 0.0:
            nx, ny = -dy / length, dx / length
            offset = nx * (self.ax - base.x) + ny * (self.ay - base.y)
            _add_chord(found, base, nx, ny, offset - self.radius)
            _add_chord(found, base, nx, ny, offset + self.radius)
        return found


def _add_chord(found: list[Disc], base: Disc, nx: float, ny: float, offset: float) -> None:
    """Add the ends of the base's chord that lies `offset` from its centre, in direction n."""
    half_squared = base.radius * base.radius - offset * offset
    if half_squared >= 0.0:
        half = sqrt(half_squared)
        x, y = base.x + nx * offset, base.y + ny * offset
        found.append(Disc(x - ny * half, y + nx * half, 0.0))
        found.append(Disc(x + ny * half, y - nx * half, 0.0))


def _is_near(ax: float, ay: float, bx: float, by: float, x: float, y: float, reach: float) -> bool:
    """Whether (x, y) is nearer than `reach` to the segment ab."""
    dx, dy, x, y = bx - ax, by - ay, x - ax, y - ay
    along = x * dx + y * dy
    if along > 0.0:
        share = min(along / (dx * dx + dy * dy), 1.0)
        x, y = x - share * dx, y - share * dy
    return x * x + y * y < reach * reach
