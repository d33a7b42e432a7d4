"""Checking the points and ids that a bot gives, with errors that name the cause."""

from collections.abc import Iterable
from typing import Any

from fireteam.engine.errors import FireteamError, quoted, unknown
from fireteam.engine.notation import normalized
from fireteam.games.arena.rules.geometry.plane import HIGHEST, INCH, LOWEST, Point
from fireteam.games.arena.rules.lengths import hundredths
from fireteam.games.arena.rules.state import ArenaState, Unit


def checked_point(point: Any) -> Point:
    """A pair of numbers in inches, rounded to hundredths. It may be a little off the table."""
    try:
        x, y = point
        if all(LOWEST <= length * INCH <= HIGHEST for length in (x, y)):
            return hundredths(float(x)), hundredths(float(y))
    except (TypeError, ValueError):
        pass
    limits = f"each from {LOWEST // INCH} to {HIGHEST // INCH}"
    raise FireteamError(f"{quoted(str(point))} is not a point; give (x, y) in inches, {limits}")


def unit_id(name: object) -> str:
    if not isinstance(name, str):
        raise FireteamError(f"give a unit's id, such as 'red-scout', not {type(name).__name__}")
    return normalized(name)


def unit_ids(names: object) -> tuple[str, ...]:
    """From one id, or from any collection of them."""
    many = names if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    return tuple(map(unit_id, many))


def checked_unit(state: ArenaState, name: object) -> Unit:
    known = state.config.index_of
    key = name if isinstance(name, str) and name in known else unit_id(name)
    if key not in known:
        raise FireteamError(unknown("unit", key, known))
    return state.units[known[key]]


def standing_unit(state: ArenaState, name: object) -> Unit:
    unit = checked_unit(state, name)
    if not unit.on_table:
        raise FireteamError(f"{unit.id} is not on the table")
    return unit
