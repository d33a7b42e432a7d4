"""Checking the points and ids that a bot gives, with errors that name the cause."""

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


def checked_unit(state: ArenaState, name: object) -> Unit:
    known = state.config.index_of
    key = name if isinstance(name, str) and name in known else normalized(str(name))
    if key not in known:
        raise FireteamError(unknown("unit", key, known))
    return state.units[known[key]]


def standing_unit(state: ArenaState, name: object) -> Unit:
    unit = checked_unit(state, name)
    if not unit.on_table:
        raise FireteamError(f"{unit.id} is not on the table")
    return unit
