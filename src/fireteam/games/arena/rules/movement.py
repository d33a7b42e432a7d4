"""A9, A10: which paths are legal, and following one."""

from math import ceil

from mypy_extensions import i64

from fireteam.engine import limits
from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import MoveType
from fireteam.games.arena.rules.events import Jumped, Moved
from fireteam.games.arena.rules.geometry.plane import Path, passes_within, path_length
from fireteam.games.arena.rules.health_packs import take_health_pack
from fireteam.games.arena.rules.interruptions import (
    interrupt,
    next_interruption,
    passes_an_encounter,
    starting_move,
)
from fireteam.games.arena.rules.lengths import (
    inches,
    length_text,
    path_in_inches,
    point_in_inches,
    point_text,
)
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.pending import Moving
from fireteam.games.arena.rules.placement import can_stand, standing_refusal
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.traps import set_off_traps
from fireteam.games.arena.rules.turn import acting_refusal, activate, may_act


def may_move(state: ArenaState, unit: Unit) -> bool:
    """A4: one move a turn. A31: a unit that is built has none."""
    return may_act(state, unit) and not unit.moved and not unit.kind.is_built


def can_use(unit: Unit, way: MoveType) -> bool:
    """A15: its class has this way to move, and it has more health than that costs."""
    return way.is_available and unit.health > way.cost


def is_worthwhile(unit: Unit, way: MoveType) -> bool:
    """Whether it can move in this way, and the way is its walk or goes where a walk cannot."""
    walk = unit.kind.walk
    return can_use(unit, way) and (
        way is walk
        or way.distance > walk.distance
        or (way.crosses_terrain and not walk.crosses_terrain)
        or (way.crosses_enemies and not walk.crosses_enemies)
    )


def _enemy_in_the_way(
    state: ArenaState, unit: Unit, ax: i64, ay: i64, bx: i64, by: i64, way: MoveType
) -> Unit | None:
    """A10: a base passes through allies, but not through enemies."""
    if not way.crosses_enemies:
        touching = 2 * state.board.radius
        for other in state.units:
            if (
                other.side != unit.side
                and other.on_table
                and passes_within(ax, ay, bx, by, other.x, other.y, touching)
            ):
                return other
    return None


def is_leg_clear(
    state: ArenaState, unit: Unit, ax: i64, ay: i64, bx: i64, by: i64, jump: bool
) -> bool:
    """A10: whether the whole base can go from a, where it may be, straight to b."""
    board, way = state.board, unit.kind.move_type(jump)
    return (
        board.is_on_table(bx, by)
        and _enemy_in_the_way(state, unit, ax, ay, bx, by, way) is None
        and (
            way.crosses_terrain
            or board.terrain.edge_in_the_way(ax, ay, bx, by, board.radius) is None
        )
    )


def mover_refusal(state: ArenaState, unit: Unit, jump: bool) -> IllegalStep | None:
    """Why the unit cannot move, or jump, at all; None if it can."""
    if not may_act(state, unit):
        return acting_refusal(state, unit)
    if unit.kind.is_built:
        return IllegalStep("A31", f"the {unit.name} cannot move", [unit.id])
    if unit.moved:
        return IllegalStep("A4", f"the {unit.name} has already moved this turn", [unit.id])
    if jump and not unit.kind.jump.is_available:
        return IllegalStep("A15", f"the {unit.name} has no Rocket Jump", [unit.id])
    if jump and not can_use(unit, unit.kind.jump):
        needs = f"a Rocket Jump needs more than {unit.kind.jump.cost} health"
        return IllegalStep("A15", f"{needs}, and the {unit.name} has {unit.health}", [unit.id])
    return None


def path_refusal(state: ArenaState, unit: Unit, path: Path, jump: bool) -> IllegalStep | None:
    """Why the path, from where the unit stands, is illegal; None if it is legal."""
    if len(path) > limits.PATH:
        return IllegalStep("A9", f"the limit is {limits.PATH} corners in a path")
    # This comes first, because measuring to a point far off the table could overflow.
    for x, y in path:
        if not state.board.is_on_table(x, y):
            return standing_refusal(state, unit, x, y, "A10", "A10")
    way, length = unit.kind.move_type(jump), path_length(unit.x, unit.y, path)
    if length == 0.0:
        return IllegalStep("A9", f"the path must take the {unit.name} somewhere", [unit.id])
    if length > float(way.distance):
        long, most = length_text(ceil(length)), length_text(way.distance)
        message = f"the path is {long} in long, and the {unit.name} moves at most {most} in"
        return IllegalStep("A9", message, [unit.id])
    x, y = unit.x, unit.y
    for to_x, to_y in path:
        if not is_leg_clear(state, unit, x, y, to_x, to_y, jump):
            return _leg_refusal(state, unit, x, y, to_x, to_y, way)
        x, y = to_x, to_y
    if can_stand(state, unit, x, y):
        return None
    return standing_refusal(state, unit, x, y, "A10", "A15" if jump else "A13")


def _leg_refusal(
    state: ArenaState, unit: Unit, ax: i64, ay: i64, bx: i64, by: i64, way: MoveType
) -> IllegalStep:
    start, end = point_text(ax, ay), point_text(bx, by)
    enemy = _enemy_in_the_way(state, unit, ax, ay, bx, by, way)
    obstacle = "terrain" if enemy is None else f"the {enemy.name}"
    message = f"{obstacle} is in the {unit.name}'s way from {start} to {end}"
    return IllegalStep("A10", message, [end] if enemy is None else [end, enemy.id])


def move(state: ArenaState, unit: Unit, path: Path, jump: bool, events: list[Event] | None) -> None:
    refusal = mover_refusal(state, unit, jump)
    if refusal is None:
        refusal = path_refusal(state, unit, path, jump)
    if refusal is not None:
        raise refusal
    activate(state, unit)
    unit.moved = True
    # A5, A15: the cost is paid before he moves, and is not damage by an enemy.
    cost = unit.kind.move_type(jump).cost
    if jump and events is not None:
        events.append(Jumped(unit.id, point_in_inches(unit.x, unit.y), cost, unit.health))
    unit.health -= cost
    if passes_an_encounter(state, unit, path):
        _advance(state, starting_move(state, unit, path, jump), events)
    else:
        _arrive(state, unit, path, jump, events)


def resume(state: ArenaState, moving: Moving, events: list[Event] | None) -> None:
    """A19: once an interruption is resolved, a mover that survives goes on."""
    mover = state.units[moving.mover]
    if state.result is None:
        _advance(state, moving, events)
    elif overlapped(state, mover, mover.x, mover.y) is not None:
        # A game that is over stops where it is, unless that would leave two bases overlapping.
        _travel(mover, moving.route[1:], moving.jump, True, events)


def _advance(state: ArenaState, moving: Moving, events: list[Event] | None) -> None:
    """Go to the next interruption, or else to the end of the path."""
    mover = state.units[moving.mover]
    stop = next_interruption(state, moving)
    if stop is None:
        _arrive(state, mover, moving.route[1:], moving.jump, events)
    else:
        passed = moving.route[1 : len(moving.route) - len(stop.rest.route) + 1]
        _travel(mover, (*passed, (stop.x, stop.y)), moving.jump, False, events)
        interrupt(state, stop, events)


def _arrive(
    state: ArenaState, mover: Unit, path: Path, jump: bool, events: list[Event] | None
) -> None:
    """Go to the end of the path. There a health pack (A33) comes before any trap (A29)."""
    _travel(mover, path, jump, True, events)
    if state.pack_waits:
        take_health_pack(state, mover, events)
    if state.traps:
        set_off_traps(state, mover, events)


def _travel(mover: Unit, path: Path, jump: bool, arrives: bool, events: list[Event] | None) -> None:
    if events is not None:
        length = path_length(mover.x, mover.y, path)
        if arrives or length > 0.0:
            points = path_in_inches(((mover.x, mover.y), *path))
            gait = mover.kind.move_type(jump).gait
            events.append(Moved(mover.id, points, inches(ceil(length)), gait, arrives))
    mover.x, mover.y = path[-1]
