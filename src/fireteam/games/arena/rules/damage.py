"""A11, A12: what damage dice do, and what that sets off."""

from typing import cast

from fireteam.engine.dice import NO_CRITICALS
from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import DEALS_DAMAGE, TAKES_DAMAGE
from fireteam.games.arena.rules.ending import check_end
from fireteam.games.arena.rules.events import Damaged, Removed, Rolled
from fireteam.games.arena.rules.lengths import point_in_inches
from fireteam.games.arena.rules.pending import AwaitingDamage, DamageRoll, Moving
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Trap, Unit
from fireteam.games.arena.rules.support_events import TrapRemoved
from fireteam.games.arena.rules.triggers import DamageTrigger, Trigger
from fireteam.games.arena.rules.wording import dice_text


def checked_sum(faces: tuple[int, ...], due: int, rule: str) -> int:
    """The sum of the faces, or `IllegalStep` if they are not the dice that are due."""
    if len(faces) != due:
        raise IllegalStep(rule, f"roll exactly {dice_text(due)}, not {len(faces)}")
    total = 0
    for face in faces:
        if not 1 <= face <= 6:
            raise IllegalStep(rule, f"a die shows 1 to 6, not {face}")
        total += face
    return total


def lowest_critical(state: ArenaState, due: AwaitingDamage) -> int:
    """A12: the lowest face that adds a die now. Added dice add no more, unless they chain."""
    is_first = due.total == 0
    return due.roll.critical_from if is_first or state.config.chain_criticals else NO_CRITICALS


def roll_damage(
    state: ArenaState, due: AwaitingDamage, faces: tuple[int, ...], events: list[Event] | None
) -> None:
    """A11, A12: damage lands after the last die that criticals add."""
    total = due.total + checked_sum(faces, due.dice, "A11")
    roll, critical = due.roll, lowest_critical(state, due)
    added = 0
    for face in faces:
        if face >= critical:
            added += 1
    state.stack.pop()
    if events is not None:
        attacker = state.units[roll.attacker]
        events.append(Rolled(attacker.id, roll.cause, list(faces), critical, due.total, added))
    if added:
        state.stack.append(AwaitingDamage(roll, added, total))
    else:
        _land(state, roll, total, events)


def _land(state: ArenaState, roll: DamageRoll, amount: int, events: list[Event] | None) -> None:
    attacker = state.units[roll.attacker]
    if events is not None and roll.trigger is not None:
        cast(Trigger, roll.trigger).announce(state, roll, events)
    for index in roll.victims:
        victim = state.units[index]
        # A trigger may have removed it as the damage landed on an earlier victim.
        if victim.on_table:
            take_damage(state, victim, amount, roll.cause, attacker.index, events)
            for ability in attacker.kind.by_timing[DEALS_DAMAGE]:
                cast(DamageTrigger, ability).take_effect(state, roll, victim, events)
            for ability in victim.kind.by_timing[TAKES_DAMAGE]:
                cast(DamageTrigger, ability).take_effect(state, roll, victim, events)
    _cancel_for_removed_units(state)
    check_end(state, events)


def _cancel_for_removed_units(state: ArenaState) -> None:
    """A removed unit goes no further, and is no longer a victim of any roll that is waiting."""
    for place in range(len(state.stack) - 1, -1, -1):
        record = state.stack[place]
        if isinstance(record, Moving) and not state.units[record.mover].on_table:
            state.stack.pop(place)
        elif isinstance(record, AwaitingDamage):
            roll = record.roll
            left = [index for index in roll.victims if state.units[index].on_table]
            if not left:
                state.stack.pop(place)
            elif len(left) < len(roll.victims):
                state.stack[place] = AwaitingDamage(roll.against(left), record.dice, record.total)


def take_damage(
    state: ArenaState, unit: Unit, amount: int, cause: str, source: int, events: list[Event] | None
) -> None:
    """A11: damage from an enemy or from burning. A unit at 0 health is removed."""
    state.harm_done = True
    before = unit.health
    unit.health = max(before - amount, 0)
    if events is not None:
        at = point_in_inches(unit.x, unit.y)
        dealer = unit if source == NOBODY else state.units[source]
        by, origin = "" if source == NOBODY else dealer.id, point_in_inches(dealer.x, dealer.y)
        events.append(Damaged(unit.id, at, cause, amount, before, by, origin))
    if unit.health == 0:
        _remove(state, unit, events)


def _remove(state: ArenaState, unit: Unit, events: list[Event] | None) -> None:
    """A26: it may return later. A29, A31: its traps and what it built go with it."""
    unit.on_table = unit.cloaked = False
    unit.health, unit.burning, unit.lit_by = 0, 0, NOBODY
    if state.mode.respawn_turns and not unit.kind.is_built:
        unit.returns_in = state.mode.respawn_turns + 1
    if events is not None:
        events.append(Removed(unit.id, point_in_inches(unit.x, unit.y)))
    for trap in state.traps:
        if trap.owner == unit.index:
            remove_trap(state, trap, events)
    built = unit.entry.builds
    if built != NOBODY and state.units[built].on_table:
        _remove(state, state.units[built], events)


def remove_trap(state: ArenaState, trap: Trap, events: list[Event] | None) -> None:
    """A29: take it off the table without its going off."""
    state.traps = tuple([each for each in state.traps if each is not trap])
    if events is not None:
        at = point_in_inches(trap.area.x, trap.area.y)
        events.append(TrapRemoved(state.units[trap.owner].id, at))
