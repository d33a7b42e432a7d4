"""A3, A10: where a base may stand, and deploying one there."""

from mypy_extensions import i64

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.events import Placed
from fireteam.games.arena.rules.lengths import point_in_inches, point_text
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.turn import absence_refusal, begin_turn


def can_stand(state: ArenaState, unit: Unit, x: i64, y: i64) -> bool:
    """A3, A10: a base at rest is on the table, off terrain, and overlaps no unit."""
    return (
        state.board.is_on_table(x, y)
        and overlapped(state, unit, x, y) is None
        and not state.board.is_on_terrain(x, y)
    )


def standing_refusal(
    state: ArenaState, unit: Unit, x: i64, y: i64, rule: str, terrain_rule: str
) -> IllegalStep:
    """Why a unit that fails `can_stand` cannot rest there."""
    where = point_text(x, y)
    start = f"at {where} the {unit.name} would"
    if not state.board.is_on_table(x, y):
        return IllegalStep(rule, f"{start} not be wholly on the table", [where])
    other = overlapped(state, unit, x, y)
    if other is not None:
        return IllegalStep(rule, f"{start} overlap the {other.name}", [where, other.id])
    return IllegalStep(terrain_rule, f"{start} stand on terrain", [where])


def is_in_spawn_area(state: ArenaState, unit: Unit, x: i64, y: i64) -> bool:
    """A3: whether its base there would be wholly inside its side's spawn area."""
    return state.board.spawns[unit.side].contains_disc(x, y, state.board.radius)


def place(state: ArenaState, unit: Unit, x: i64, y: i64, events: list[Event] | None) -> None:
    """A3: the first player places every unit, then the second, and then play begins."""
    if unit.side != state.turn:
        deploying = side_id(state.turn).upper()
        raise IllegalStep("A3", f"{deploying} is deploying, not the {unit.name}'s side", [unit.id])
    if unit.on_table:
        raise IllegalStep("A3", f"the {unit.name} is already placed", [unit.id])
    if not unit.health:
        raise absence_refusal(unit, "A3")
    if not can_stand(state, unit, x, y):
        raise standing_refusal(state, unit, x, y, "A3", "A3")
    if not is_in_spawn_area(state, unit, x, y):
        where = point_text(x, y)
        message = f"at {where} the {unit.name} would not be wholly inside its spawn area"
        raise IllegalStep("A3", message, [where])
    unit.enter(x, y)
    if events is not None:
        events.append(Placed(unit.id, point_in_inches(x, y)))
    side = deploying_side(state)
    if side == NOBODY:
        begin_turn(state, state.config.first, events)
    else:
        state.turn = side


def deploying_side(state: ArenaState) -> int:
    """A3: the side that places the next unit, or NOBODY if all are placed."""
    side = NOBODY
    for unit in state.units:
        if unit.health and not unit.on_table and side != state.config.first:
            side = unit.side
    return side
