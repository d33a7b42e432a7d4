"""The few places for a trap (A29) or a unit to build (A31) that `choices()` lists."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.arena.paths.vectors import unit_vector
from fireteam.games.arena.rules.building import can_build, has_unit_to_build
from fireteam.games.arena.rules.geometry.plane import Point, distance
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Build, LayTrap
from fireteam.games.arena.rules.traps import can_lay_trap

_HEADINGS: Final = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
"""Clockwise from the right of the table."""


def _towards(unit: Unit, dx: i64, dy: i64, length: float) -> Point:
    """The point that far from the unit's centre in that direction, rounded towards the unit."""
    x, y = unit_vector(float(dx), float(dy))
    return unit.x + int(x * length), unit.y + int(y * length)


def listed_traps(state: ArenaState, unit: Unit) -> list[LayTrap | None]:
    """One for each heading, then towards the point, and then towards each unit of the enemy's.

    Each is as far as it may go. None stands for a place that is illegal, or listed before.
    """
    traps, base, point = unit.kind.traps, state.board.radius, state.board.point
    if traps is None:
        return []
    reach = float(traps.reach + base)
    places: list[Point | None] = [_towards(unit, dx, dy, reach) for dx, dy in _HEADINGS]
    places.append(None if point is None else _short_of(unit, point.x, point.y, 0, reach))
    for enemy in state.units:
        if enemy.side != unit.side:
            # Two hundredths allow for rounding.
            place = _short_of(unit, enemy.x, enemy.y, traps.radius + base + 2, reach)
            places.append(place if enemy.on_table else None)
    return [
        LayTrap(unit.id, at[0], at[1], unit.index)
        if at is not None and places.index(at) == number and can_lay_trap(state, unit, at[0], at[1])
        else None
        for number, at in enumerate(places)
    ]


def _short_of(unit: Unit, x: i64, y: i64, gap: i64, reach: float) -> Point:
    length = min(distance(unit.x, unit.y, x, y) - float(gap), reach)
    return _towards(unit, x - unit.x, y - unit.y, length)


def listed_builds(state: ArenaState, unit: Unit) -> list[Build | None]:
    """One for each heading, as far as it may go; None where that is illegal."""
    way = unit.kind.build
    if way is None or not has_unit_to_build(state, unit):
        return []
    reach = float(way.reach + 2 * state.board.radius)
    return [
        Build(unit.id, x, y, unit.index) if can_build(state, unit, x, y) else None
        for x, y in [_towards(unit, dx, dy, reach) for dx, dy in _HEADINGS]
    ]
