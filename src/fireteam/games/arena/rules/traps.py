"""A29: laying a trap, and setting one off."""

from typing import cast

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.board import Board, Circle
from fireteam.games.arena.rules.classes import TrapType
from fireteam.games.arena.rules.damage import remove_trap
from fireteam.games.arena.rules.lengths import inches, length_text, point_in_inches, point_text
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Trap, Unit
from fireteam.games.arena.rules.support_events import TrapLaid, TrapTriggered
from fireteam.games.arena.rules.targets import attacker_refusal
from fireteam.games.arena.rules.triggers import Trigger, await_damage
from fireteam.games.arena.rules.turn import activate


def is_open_ground(board: Board, x: i64, y: i64) -> bool:
    """Whether the point itself is on the table and off terrain."""
    return (
        0 <= x <= board.width
        and 0 <= y <= board.height
        and board.terrain.piece_under(x, y, 1) is None
    )


def _enemy_within(state: ArenaState, unit: Unit, area: Circle) -> Unit | None:
    for enemy in state.units:
        if (
            enemy.on_table
            and enemy.side != unit.side
            and state.board.touches(enemy.x, enemy.y, area)
        ):
            return enemy
    return None


def can_lay_trap(state: ArenaState, unit: Unit, x: i64, y: i64) -> bool:
    """Whether the place is legal for a trap, from where the unit stands."""
    traps = unit.kind.traps
    return (
        traps is not None
        and is_open_ground(state.board, x, y)
        and state.board.touches(unit.x, unit.y, Circle(x, y, traps.reach))
        and _enemy_within(state, unit, Circle(x, y, traps.radius)) is None
    )


def trap_refusal(state: ArenaState, unit: Unit, x: i64, y: i64) -> IllegalStep | None:
    """Why the unit cannot lay a trap there now; None if it can."""
    traps = unit.kind.traps
    if traps is None:
        return IllegalStep("A29", f"the {unit.name} has no traps", [unit.id])
    refusal = attacker_refusal(state, unit, False)
    if refusal is not None or can_lay_trap(state, unit, x, y):
        return refusal
    where = point_text(x, y)
    if not is_open_ground(state.board, x, y):
        return IllegalStep(
            "A29", f"a trap at {where} would be on terrain or off the table", [where]
        )
    enemy = _enemy_within(state, unit, Circle(x, y, traps.radius))
    if enemy is not None:
        near = f"within {length_text(traps.radius)} in of the {enemy.name}"
        return IllegalStep("A29", f"a trap at {where} would be {near}", [where, enemy.id])
    far = f"more than {length_text(traps.reach)} in from the {unit.name}"
    return IllegalStep("A29", f"a trap at {where} would be {far}", [where, unit.id])


def lay_trap(state: ArenaState, unit: Unit, x: i64, y: i64, events: list[Event] | None) -> None:
    """It takes the place of the unit's attack. If that makes too many, its oldest goes."""
    refusal = trap_refusal(state, unit, x, y)
    if refusal is not None:
        raise refusal
    traps = cast(TrapType, unit.kind.traps)
    activate(state, unit)
    unit.attacked = True
    state.traps = (*state.traps, Trap(unit.index, Circle(x, y, traps.radius)))
    if events is not None:
        events.append(TrapLaid(unit.id, point_in_inches(x, y), inches(traps.radius)))
    own = [trap for trap in state.traps if trap.owner == unit.index]
    if len(own) > traps.most:
        remove_trap(state, own[0], events)


def traps_at(state: ArenaState, unit: Unit, x: i64, y: i64) -> list[Trap]:
    """The traps that the unit would set off by ending a move there, oldest first."""
    return [
        trap
        for trap in state.traps
        if state.units[trap.owner].side != unit.side and state.board.touches(x, y, trap.area)
    ]


def trap_roll(state: ArenaState, trap: Trap, victim: Unit) -> DamageRoll:
    owner = state.units[trap.owner]
    return cast(Trigger, cast(TrapType, owner.kind.traps).trigger).roll(owner, [victim.index])


def set_off_traps(state: ArenaState, unit: Unit, events: list[Event] | None) -> None:
    """Every enemy trap where the unit has ended its move goes off, each with a roll of its own."""
    triggered = traps_at(state, unit, unit.x, unit.y)
    state.traps = tuple([trap for trap in state.traps if trap not in triggered])
    if events is not None:
        for trap in triggered:
            at = point_in_inches(trap.area.x, trap.area.y)
            events.append(TrapTriggered(state.units[trap.owner].id, at, unit.id))
    for trap in reversed(triggered):
        await_damage(state, trap_roll(state, trap, unit))
