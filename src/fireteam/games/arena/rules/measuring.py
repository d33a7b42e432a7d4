"""A7 and A8: range and sight. Each takes points, so it can be asked of places where no unit is."""

from math import ceil

from mypy_extensions import i64

from fireteam.games.arena.rules.geometry.plane import distance, squared
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.state import ArenaState, Unit


def is_within(state: ArenaState, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> bool:
    """A7: whether the gap between bases at a and b is at most `reach`."""
    return squared(bx - ax, by - ay) <= squared(reach + 2 * state.board.radius, 0)


def gap(state: ArenaState, ax: i64, ay: i64, bx: i64, by: i64) -> int:
    """A7: from edge to edge, rounded up so that it never looks in range when it is not."""
    return max(ceil(distance(ax, ay, bx, by)) - 2 * state.board.radius, 0)


def overlapped(state: ArenaState, unit: Unit, x: i64, y: i64) -> Unit | None:
    """A6: another unit that this one would overlap there, or None. Bases may touch."""
    touching = squared(2 * state.board.radius, 0)
    for other in state.units:
        if other.on_table and other is not unit and squared(other.x - x, other.y - y) < touching:
            return other
    return None


def sight_through_units(state: ArenaState, ax: i64, ay: i64, bx: i64, by: i64) -> Sight:
    """A14, A17: only terrain blocks."""
    return Sight(state.board.terrain, ax, ay, bx, by, state.board.radius)


def sight(state: ArenaState, one: Unit, ax: i64, ay: i64, other: Unit, bx: i64, by: i64) -> Sight:
    """A8: between `one` at a and `other` at b. Terrain and every third unit block."""
    question = sight_through_units(state, ax, ay, bx, by)
    for third in state.units:
        if third.on_table and third is not one and third is not other:
            question.add_disc(third.x, third.y, third.index)
    return question
