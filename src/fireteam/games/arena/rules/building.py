"""A31: building a unit, such as the Engineer's sentry."""

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.lengths import length_text, point_in_inches, point_text
from fireteam.games.arena.rules.measuring import is_within
from fireteam.games.arena.rules.placement import can_stand, standing_refusal
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.support_events import Built
from fireteam.games.arena.rules.targets import attacker_refusal
from fireteam.games.arena.rules.turn import activate


def has_unit_to_build(state: ArenaState, unit: Unit) -> bool:
    """Whether it builds a unit, and that unit is off the table."""
    return unit.entry.builds != NOBODY and not state.units[unit.entry.builds].on_table


def can_build(state: ArenaState, unit: Unit, x: i64, y: i64) -> bool:
    """Whether it has a unit to build, and the place is legal from where it stands."""
    way = unit.kind.build
    return (
        way is not None
        and has_unit_to_build(state, unit)
        and can_stand(state, state.units[unit.entry.builds], x, y)
        and is_within(state, unit.x, unit.y, x, y, way.reach)
    )


def build_refusal(state: ArenaState, unit: Unit, x: i64, y: i64) -> IllegalStep | None:
    """Why the unit cannot build there now; None if it can."""
    way = unit.kind.build
    if way is None:
        return IllegalStep("A31", f"the {unit.name} cannot build", [unit.id])
    refusal = attacker_refusal(state, unit, False)
    if refusal is not None or can_build(state, unit, x, y):
        return refusal
    built = state.units[unit.entry.builds]
    if built.on_table:
        return IllegalStep("A31", f"the {built.name} is already built", [built.id])
    if not can_stand(state, built, x, y):
        return standing_refusal(state, built, x, y, "A31", "A31")
    where, far = point_text(x, y), f"more than {length_text(way.reach)} in from the {unit.name}"
    return IllegalStep("A31", f"at {where} the {built.name} would be {far}", [where, unit.id])


def build(state: ArenaState, unit: Unit, x: i64, y: i64, events: list[Event] | None) -> None:
    """It takes the place of the unit's attack. What is built cannot act in this turn."""
    refusal = build_refusal(state, unit, x, y)
    if refusal is not None:
        raise refusal
    activate(state, unit)
    unit.attacked = True
    built = state.units[unit.entry.builds]
    built.enter(x, y)
    built.finished = True
    if events is not None:
        events.append(Built(unit.id, built.id, point_in_inches(x, y), built.health))
