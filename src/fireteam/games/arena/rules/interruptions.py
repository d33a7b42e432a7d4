"""A14, A19: the abilities that trigger along a path, and the points at which they do."""

from typing import Final, cast

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import OWN_MOVE, Ability
from fireteam.games.arena.rules.config import Encounter
from fireteam.games.arena.rules.events import Passed
from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.geometry.plane import Path, passes_within
from fireteam.games.arena.rules.geometry.sight import Sight
from fireteam.games.arena.rules.measuring import is_within, sight, sight_through_units
from fireteam.games.arena.rules.pending import AwaitingReaction, DamageRoll, Moving
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import MoveTrigger, await_damage


class Interruption:
    """The encounter happens with the mover at (x, y), and `rest` is what remains of the move."""

    def __init__(self, encounter: Encounter, x: i64, y: i64, rest: Moving) -> None:
        self.encounter: Final = encounter
        self.enemy: Final = encounter.enemy
        self.is_reaction: Final = encounter.is_reaction
        self.x: Final = x
        self.y: Final = y
        self.rest: Final = rest


def may_react(unit: Unit) -> bool:
    """A19: once in each enemy turn."""
    return unit.kind.reaction_dice > 0 and unit.on_table and not unit.reacted


def _may_trigger(mover: Unit, ability: Ability) -> bool:
    """A14: on top of the unit's attack, unless the ability takes the attack's place."""
    return not (ability.uses_attack and mover.attacked)


def is_open(state: ArenaState, encounter: Encounter, resolved: int) -> bool:
    """Whether it can still happen, in a move that has resolved these encounters."""
    enemy = state.units[encounter.enemy]
    return (
        enemy.on_table
        and not resolved & encounter.bit
        # A32: a cloaked mover draws no reaction.
        and not (encounter.is_reaction and (enemy.reacted or state.units[encounter.mover].cloaked))
    )


def passes_an_encounter(state: ArenaState, unit: Unit, path: Path) -> bool:
    """A quick test that rules most moves out: if it is false, nothing can interrupt this one."""
    # Rounding moves a point of the path by less than a hundredth.
    margin = 2 * state.board.radius + 1
    for encounter in state.config.encounters[unit.index]:
        if is_open(state, encounter, 0):
            enemy, x, y = state.units[encounter.enemy], unit.x, unit.y
            for to_x, to_y in path:
                if passes_within(x, y, to_x, to_y, enemy.x, enemy.y, encounter.reach + margin):
                    return True
                x, y = to_x, to_y
    return False


def starting_move(state: ArenaState, unit: Unit, path: Path, jump: bool) -> Moving:
    """A move at its very start. An ability that the unit may not use counts as resolved."""
    resolved = 0
    for encounter in state.config.encounters[unit.index]:
        if not encounter.is_reaction and not _may_trigger(unit, encounter.ability):
            resolved |= encounter.bit
    return Moving(unit.index, ((unit.x, unit.y), *path), jump, 0, resolved)


def interruptions_along(
    state: ArenaState, unit: Unit, path: Path, jump: bool
) -> list[Interruption]:
    """Everything that would interrupt a legal move, in order, if nobody fell on the way."""
    found: list[Interruption] = []
    if not passes_an_encounter(state, unit, path):
        return found
    stop = next_interruption(state, starting_move(state, unit, path, jump))
    while stop is not None:
        found.append(stop)
        stop = next_interruption(state, stop.rest)
    return found


def next_interruption(state: ArenaState, moving: Moving) -> Interruption | None:
    """A19: the first in path order, and on a tie the first of the mover's encounters."""
    route, touching = moving.route, 2 * state.board.radius
    for number in range(len(route) - 1):
        leg = Leg(route[number], route[number + 1])
        start, end = 0 if number else moving.point, leg.last
        found: Encounter | None = None
        for encounter in state.config.encounters[moving.mover]:
            if not is_open(state, encounter, moving.resolved):
                continue
            enemy = state.units[encounter.enemy]
            first, last = leg.points_near(enemy.x, enemy.y, encounter.reach + touching)
            for point in range(max(first, start), min(last, end) + 1):
                x, y = leg.point(point)
                if happens_at(state, encounter, x, y, moving.jump):
                    found, end = encounter, point - 1
                    break
        if found is not None:
            x, y = leg.point(end + 1)
            resolved = moving.resolved | found.bit
            rest = Moving(moving.mover, route[number:], moving.jump, end + 1, resolved)
            return Interruption(found, x, y, rest)
    return None


def happens_at(state: ArenaState, encounter: Encounter, x: i64, y: i64, jump: bool) -> bool:
    """Whether a mover there is in reach, off terrain and in sight.

    A walker never counts as on terrain, even at a point that rounding has put just over its edge.
    """
    enemy, way = state.units[encounter.enemy], state.units[encounter.mover].kind.move_type(jump)
    return (
        is_within(state, x, y, enemy.x, enemy.y, encounter.reach)
        and not (way.crosses_terrain and state.board.is_on_terrain(x, y))
        and encounter_sight(state, encounter, x, y).is_clear()
    )


def encounter_sight(state: ArenaState, encounter: Encounter, x: i64, y: i64) -> Sight:
    """From the enemy to the mover at (x, y)."""
    enemy = state.units[encounter.enemy]
    if encounter.ability.through_units:
        return sight_through_units(state, enemy.x, enemy.y, x, y)
    return sight(state, enemy, enemy.x, enemy.y, state.units[encounter.mover], x, y)


def encounter_roll(state: ArenaState, encounter: Encounter) -> DamageRoll:
    owner = state.units[encounter.owner]
    return cast(MoveTrigger, encounter.ability).roll(owner, [encounter.victim])


def passing_rolls(state: ArenaState, unit: Unit, enemy: Unit) -> list[DamageRoll]:
    """The rolls that the unit would make against the enemy, if it now moved past it."""
    return [
        cast(MoveTrigger, ability).roll(unit, [enemy.index])
        for ability in unit.kind.by_timing[OWN_MOVE]
        if _may_trigger(unit, ability)
    ]


def interrupt(state: ArenaState, stop: Interruption, events: list[Event] | None) -> None:
    """Leave the rest of the move on the stack, under whatever the encounter needs."""
    state.stack.append(stop.rest)
    if stop.is_reaction:
        state.stack.append(AwaitingReaction(stop.encounter))
    else:
        _take_effect(state, stop.encounter, events)


def react(
    state: ArenaState, asked: AwaitingReaction, fires: bool, events: list[Event] | None
) -> None:
    """A19: passing keeps the shot for a later mover."""
    state.stack.pop()
    reactor = state.units[asked.reactor]
    if fires:
        reactor.reacted = True
        _take_effect(state, asked.encounter, events)
    elif events is not None:
        events.append(Passed(reactor.id, state.units[asked.mover].id))


def _take_effect(state: ArenaState, encounter: Encounter, events: list[Event] | None) -> None:
    trigger, owner = cast(MoveTrigger, encounter.ability), state.units[encounter.owner]
    if trigger.uses_attack:
        owner.attacked = True
    if events is not None:
        events.append(trigger.event(owner, state.units[encounter.victim]))
    await_damage(state, encounter_roll(state, encounter))
