"""A9, A10, A13 and A15: which paths are legal, and following one."""

from math import ceil

from fireteam.engine import limits
from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules import attack
from fireteam.games.arena.rules import events as told
from fireteam.games.arena.rules.geometry.plane import Path, passes_within, path_length
from fireteam.games.arena.rules.interruptions import next_interruption, setting_off
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.pending import AwaitingReaction, Moving
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import in_inches, inches, length_text, point_text, spots
from fireteam.games.arena.rules.turn import (
    acting_refusal,
    activate,
    can_stand,
    may_act,
    standing_refusal,
)


def may_move(state: ArenaState, unit: Unit) -> bool:
    """A4: one move a turn."""
    return may_act(state, unit) and not unit.moved


def can_jump(unit: Unit) -> bool:
    """A15: it needs more health than the jump costs."""
    return unit.kind.jumps and unit.health > unit.kind.jump_cost


def crosses_terrain(unit: Unit, jump: bool) -> bool:
    """A13, A15."""
    return jump or unit.kind.runs


def crosses_enemies(unit: Unit) -> bool:
    """A13."""
    return unit.kind.runs


def enemy_in_the_way(
    state: ArenaState, unit: Unit, ax: int, ay: int, bx: int, by: int
) -> Unit | None:
    """A10: a base passes through allies, but not through enemies."""
    if not crosses_enemies(unit):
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
    state: ArenaState, unit: Unit, ax: int, ay: int, bx: int, by: int, jump: bool
) -> bool:
    """A10: whether the whole base can go from a, where it may be, straight to b."""
    board = state.board
    return (
        board.has_room_for(bx, by)
        and enemy_in_the_way(state, unit, ax, ay, bx, by) is None
        and (
            crosses_terrain(unit, jump) or board.terrain.swept(ax, ay, bx, by, board.radius) is None
        )
    )


def mover_refusal(state: ArenaState, unit: Unit, jump: bool) -> IllegalStep | None:
    """Why the unit cannot move, or jump, at all; None if it can."""
    if not may_act(state, unit):
        return acting_refusal(state, unit)
    if unit.moved:
        return IllegalStep("A4", f"the {unit.name} has already moved this turn", [unit.id])
    if jump and not unit.kind.jumps:
        return IllegalStep("A15", f"the {unit.name} has no Rocket Jump", [unit.id])
    if jump and not can_jump(unit):
        needs = f"a Rocket Jump needs more than {unit.kind.jump_cost} health"
        return IllegalStep("A15", f"{needs}, and the {unit.name} has {unit.health}", [unit.id])
    return None


def path_refusal(state: ArenaState, unit: Unit, path: Path, jump: bool) -> IllegalStep | None:
    """Why the path, from where the unit stands, is illegal; None if it is legal."""
    if len(path) > limits.PATH:
        return IllegalStep("A9", f"the limit is {limits.PATH} corners in a path")
    # First, as only points on the table are safe to measure.
    for x, y in path:
        if not state.board.has_room_for(x, y):
            return standing_refusal(state, unit, x, y, "A10", "A10")
    length = path_length(unit.x, unit.y, path)
    if length == 0.0:
        return IllegalStep("A9", f"the path must take the {unit.name} somewhere", [unit.id])
    if length > float(unit.kind.stride):
        long, most = length_text(ceil(length)), length_text(unit.kind.stride)
        message = f"the path is {long} in long, and the {unit.name} moves at most {most} in"
        return IllegalStep("A9", message, [unit.id])
    x, y = unit.x, unit.y
    for to_x, to_y in path:
        if not is_leg_clear(state, unit, x, y, to_x, to_y, jump):
            return _leg_refusal(state, unit, x, y, to_x, to_y)
        x, y = to_x, to_y
    if can_stand(state, unit, x, y):
        return None
    return standing_refusal(state, unit, x, y, "A10", "A15" if jump else "A13")


def _leg_refusal(state: ArenaState, unit: Unit, ax: int, ay: int, bx: int, by: int) -> IllegalStep:
    start, end = point_text(ax, ay), point_text(bx, by)
    enemy = enemy_in_the_way(state, unit, ax, ay, bx, by)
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
    if jump:
        # A5, A15: paid before he moves, and not damage by an enemy.
        if events is not None:
            at = in_inches(unit.x, unit.y)
            events.append(told.Jumped(unit.id, at, unit.kind.jump_cost, unit.health))
        unit.health -= unit.kind.jump_cost
    _advance(state, setting_off(state, unit, path, jump), events)


def resume(state: ArenaState, events: list[Event] | None) -> None:
    """A19: once an interruption is settled, a mover that survives goes on."""
    moving = state.pending()
    if not isinstance(moving, Moving):
        return
    state.stack.pop()
    mover = state.units[moving.mover]
    # A won game stops where it is, unless that would leave two bases overlapping.
    if mover.on_table and (
        state.result is None or overlapped(state, mover, mover.x, mover.y) is not None
    ):
        _advance(state, moving, events)


def _advance(state: ArenaState, moving: Moving, events: list[Event] | None) -> None:
    """Go to the next interruption, or else to the end of the path."""
    mover = state.units[moving.mover]
    stop = next_interruption(state, moving)
    if stop is None:
        _travel(mover, moving.route[moving.leg + 1 :], moving.jump, True, events)
        return
    passed = moving.route[moving.leg + 1 : stop.rest.leg + 1]
    _travel(mover, (*passed, (stop.x, stop.y)), moving.jump, False, events)
    state.stack.append(stop.rest)
    if stop.is_reaction:
        state.stack.append(AwaitingReaction(stop.enemy, mover.index))
    else:
        attack.swing(state, mover, state.units[stop.enemy], events)


def _travel(mover: Unit, path: Path, jump: bool, arrives: bool, events: list[Event] | None) -> None:
    if events is not None:
        length = path_length(mover.x, mover.y, path)
        if arrives or length > 0.0:
            points = spots(((mover.x, mover.y), *path))
            gait = "jump" if jump else "run" if mover.kind.runs else "walk"
            events.append(told.Moved(mover.id, points, inches(ceil(length)), gait, arrives))
    mover.x, mover.y = path[-1]
