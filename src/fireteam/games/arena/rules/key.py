"""A position's key. It covers what play still depends on, and no other history."""

from fireteam.engine.keys import position_key
from fireteam.engine.state import DRAW
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.interruptions import is_open
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.pending import (
    AwaitingAim,
    AwaitingDamage,
    AwaitingReaction,
    DamageRoll,
    Moving,
    Pending,
)
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.targets import may_attack


def key_of(state: ArenaState) -> int:
    numbers: list[int] = list(state.counters)
    for unit in state.units:
        numbers += [unit.health, unit.x, unit.y] if unit.on_table else [unit.health, -1, -1]
    if state.result is not None:
        numbers.append(2 if state.result == DRAW else SIDES.index(state.result))
        return position_key(state.config.digest(), numbers)
    numbers += [state.turn, state.config.first if state.is_deploying() else -1]
    if state.mode.quiet_limit:
        numbers.append(-1 if state.harm_done else state.quiet_turns)
    if state.mode.turn_limit:
        numbers += [state.turns_begun, state.config.first]
    if state.mode.respawn_turns:
        numbers += [unit.returns_in for unit in state.units]
    if state.config.has_traps:
        numbers.append(len(state.traps))
        for trap in state.traps:
            numbers += [trap.owner, trap.area.x, trap.area.y]
    numbers += state.pack_waits
    for unit in state.units:
        if unit.on_table:
            numbers += [unit.burning, _turn_flags(state, unit)]
    for record in state.stack:
        numbers += _pending_numbers(state, record)
    return position_key(state.config.digest(), numbers)


def _turn_flags(state: ArenaState, unit: Unit) -> int:
    """What the unit may still do. Which unit is active follows: only it can have done just half."""
    is_still = not unit.moved if unit.side == state.turn else unit.stood_still
    return (
        int(may_move(state, unit))
        + 2 * int(may_attack(state, unit))
        + 4 * int(unit.reacted)
        + 8 * int(is_still and unit.kind.rewards_standing_still)
        + 16 * int(unit.cloaked)
        + 32 * int(unit.attacked and unit.kind.can_cloak)
    )


def _pending_numbers(state: ArenaState, record: Pending) -> list[int]:
    """The first number tells the kind of record."""
    if isinstance(record, Moving):
        mover, route = state.units[record.mover], record.route
        # At the end of a leg, where that leg began no longer fixes any point of the path (A19).
        if route[1] == (mover.x, mover.y):
            route = route[1:]
        numbers = [0, record.mover, int(record.jump), len(route)]
        for x, y in route:
            numbers += [x, y]
        encounters = state.config.encounters[record.mover]
        return numbers + [int(is_open(state, each, record.resolved)) for each in encounters]
    if isinstance(record, AwaitingReaction):
        return [1, state.config.encounters[record.mover].index(record.encounter)]
    if isinstance(record, AwaitingAim):
        numbers = [2, record.dice, len(record.rolls)]
        for roll in record.rolls:
            numbers += _roll_numbers(state, roll)
        return numbers
    assert isinstance(record, AwaitingDamage)
    return [3, record.dice, record.total, *_roll_numbers(state, record.roll)]


def _roll_numbers(state: ArenaState, roll: DamageRoll) -> list[int]:
    """All victims take the same damage, so the order in which they were named is left out."""
    abilities = state.units[roll.attacker].kind.abilities
    trigger = -1 if roll.trigger is None else abilities.index(roll.trigger)
    victims = sum([1 << index for index in roll.victims])
    return [roll.attacker, trigger, victims, roll.dice, roll.critical_from]
