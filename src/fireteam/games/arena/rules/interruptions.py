"""A14 and A19: what happens along a path, and where."""

from typing import Final

from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.geometry.plane import Path
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.measuring import is_within, sight, sight_through_units
from fireteam.games.arena.rules.pending import Moving
from fireteam.games.arena.rules.state import ArenaState, Unit


class Interruption:
    """With the mover at (x, y), the enemy with this index may react, or else is hit by the bat."""

    def __init__(self, enemy: int, is_reaction: bool, x: int, y: int, rest: Moving) -> None:
        self.enemy: Final = enemy
        self.is_reaction: Final = is_reaction
        self.x: Final = x
        self.y: Final = y
        self.rest: Final = rest


def may_react(unit: Unit) -> bool:
    """A19: once in each enemy turn."""
    return unit.kind.reaction_dice > 0 and unit.on_table and not unit.reacted


def may_swing(state: ArenaState, unit: Unit) -> bool:
    """A14: on top of the shotgun, unless a house rule makes it one or the other."""
    return unit.kind.bat_dice > 0 and not (state.options.bat_replaces_shotgun and unit.attacked)


def setting_off(state: ArenaState, unit: Unit, path: Path, jump: bool) -> Moving:
    """A move at its very start. With no bat to swing, every enemy counts as already hit."""
    batted = 0 if may_swing(state, unit) else (1 << len(state.units)) - 1
    return Moving(unit.index, ((unit.x, unit.y), *path), jump, 0, 0, 0, batted)


def along(state: ArenaState, unit: Unit, path: Path, jump: bool) -> list[Interruption]:
    """Everything that would interrupt a legal move, in order, if nobody fell on the way."""
    found: list[Interruption] = []
    stop = next_interruption(state, setting_off(state, unit, path, jump))
    while stop is not None:
        found.append(stop)
        stop = next_interruption(state, stop.rest)
    return found


def next_interruption(state: ArenaState, moving: Moving) -> Interruption | None:
    """A19: in path order; on a tie reactions come first, and then the roster's order."""
    for number in range(moving.leg, len(moving.route) - 1):
        leg = Leg(moving.route[number], moving.route[number + 1])
        start = moving.point if number == moving.leg else 0
        gunner, fires_at = _earliest(state, moving, leg, start, leg.last, True)
        victim, hit_at = _earliest(state, moving, leg, start, fires_at - 1, False)
        if victim is not None:
            return _interruption(moving, leg, number, hit_at, victim, False)
        if gunner is not None:
            return _interruption(moving, leg, number, fires_at, gunner, True)
    return None


def _interruption(
    moving: Moving, leg: Leg, number: int, point: int, enemy: Unit, is_reaction: bool
) -> Interruption:
    asked, batted = moving.asked, moving.batted
    if is_reaction:
        asked |= 1 << enemy.index
    else:
        batted |= 1 << enemy.index
    x, y = leg.point(point)
    rest = Moving(moving.mover, moving.route, moving.jump, number, point, asked, batted)
    return Interruption(enemy.index, is_reaction, x, y, rest)


def _earliest(
    state: ArenaState, moving: Moving, leg: Leg, start: int, end: int, is_reaction: bool
) -> tuple[Unit | None, int]:
    """The first enemy to react, or to be batted, from point `start` to `end`; else `end` + 1."""
    mover = state.units[moving.mover]
    done = moving.asked if is_reaction else moving.batted
    found: Unit | None = None
    for enemy in state.units:
        if enemy.side == mover.side or not enemy.on_table or (done >> enemy.index) & 1:
            continue
        if is_reaction and not may_react(enemy):
            continue
        reach = enemy.kind.range if is_reaction else mover.kind.bat_reach
        first, last = leg.points_near(enemy.x, enemy.y, reach + 2 * state.board.radius)
        for point in range(max(first, start), min(last, end) + 1):
            x, y = leg.point(point)
            if is_within(state, x, y, enemy.x, enemy.y, reach) and _is_exposed(
                state, moving, x, y, enemy, is_reaction
            ):
                found, end = enemy, point - 1
                break
    return found, end + 1


def _is_exposed(
    state: ArenaState, moving: Moving, x: int, y: int, enemy: Unit, is_reaction: bool
) -> bool:
    """Off terrain and in sight. A walker is never on terrain, even where rounding nudges it."""
    mover = state.units[moving.mover]
    if (moving.jump or mover.kind.runs) and state.board.is_on_terrain(x, y):
        return False
    return passing_sight(state, mover, x, y, enemy, is_reaction).is_clear()


def passing_sight(
    state: ArenaState, mover: Unit, x: int, y: int, enemy: Unit, is_reaction: bool
) -> Sight:
    """From the enemy to the mover at (x, y). Units block a reaction (A19), but no bat (A14)."""
    if is_reaction:
        return sight(state, enemy, enemy.x, enemy.y, mover, x, y)
    return sight_through_units(state, enemy.x, enemy.y, x, y)
