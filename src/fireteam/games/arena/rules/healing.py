"""A30: healing an ally."""

from typing import cast

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import HealType
from fireteam.games.arena.rules.health_packs import health_regained
from fireteam.games.arena.rules.lengths import length_text, point_in_inches
from fireteam.games.arena.rules.measuring import gap, is_within, sight
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.support_events import Healed
from fireteam.games.arena.rules.targets import attacker_refusal, sight_refusal
from fireteam.games.arena.rules.turn import absence_refusal, activate


def needs_healing(unit: Unit, ally: Unit) -> bool:
    """Whether it is another unit of the same side that is hurt, and not one that is built."""
    return (
        ally.on_table
        and ally.side == unit.side
        and ally is not unit
        and not ally.kind.is_built
        and ally.health < ally.kind.health
    )


def can_heal(state: ArenaState, unit: Unit, x: i64, y: i64, ally: Unit) -> bool:
    """Whether the unit at (x, y) could heal the ally."""
    way = unit.kind.heal
    return (
        way is not None
        and needs_healing(unit, ally)
        and is_within(state, x, y, ally.x, ally.y, way.range)
        and sight(state, unit, x, y, ally, ally.x, ally.y).is_clear()
    )


def heal_targets(state: ArenaState, unit: Unit, x: i64, y: i64) -> list[Unit]:
    """Every ally that it could heal from there, in the roster's order."""
    return [ally for ally in state.units if can_heal(state, unit, x, y, ally)]


def heal_refusal(state: ArenaState, unit: Unit, ally: Unit) -> IllegalStep | None:
    """Why the unit cannot heal the ally now; None if it can."""
    way = unit.kind.heal
    if way is None:
        return IllegalStep("A30", f"the {unit.name} cannot heal", [unit.id])
    refusal = attacker_refusal(state, unit, False)
    if refusal is not None:
        return refusal
    if not ally.on_table:
        return absence_refusal(ally, "A30")
    if not needs_healing(unit, ally):
        return IllegalStep("A30", _why_not_a_patient(unit, ally), [ally.id])
    if not is_within(state, unit.x, unit.y, ally.x, ally.y, way.range):
        away, reach = (
            length_text(gap(state, unit.x, unit.y, ally.x, ally.y)),
            length_text(way.range),
        )
        message = f"the {ally.name} is {away} in away, and the {unit.name} heals within {reach} in"
        return IllegalStep("A30", message, [ally.id])
    line = sight(state, unit, unit.x, unit.y, ally, ally.x, ally.y)
    return sight_refusal(state, line, unit, ally)


def _why_not_a_patient(unit: Unit, other: Unit) -> str:
    if other is unit:
        return f"the {unit.name} cannot heal itself"
    if other.side != unit.side:
        return f"the {other.name} is no ally of the {unit.name}"
    return f"the {other.name} " + ("cannot be healed" if other.kind.is_built else "is not hurt")


def heal(state: ArenaState, unit: Unit, ally: Unit, events: list[Event] | None) -> None:
    """It takes the place of the unit's attack."""
    refusal = heal_refusal(state, unit, ally)
    if refusal is not None:
        raise refusal
    activate(state, unit)
    unit.attacked = True
    amount = health_regained(ally, cast(HealType, unit.kind.heal).health)
    if events is not None:
        at = point_in_inches(ally.x, ally.y)
        events.append(Healed(unit.id, ally.id, at, amount, ally.health))
    ally.health += amount
