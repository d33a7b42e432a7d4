"""A3, A4, A5 and A18: deployment, turns, burning, and the end of the game."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.engine.state import DRAW
from fireteam.games.arena.rules import events as told
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.measuring import overlapped
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.steps import in_inches, point_text


def can_stand(state: ArenaState, unit: Unit, x: int, y: int) -> bool:
    """A3, A10: a base at rest is on the table, off terrain, and overlaps no unit."""
    return (
        state.board.has_room_for(x, y)
        and overlapped(state, unit, x, y) is None
        and not state.board.is_on_terrain(x, y)
    )


def standing_refusal(
    state: ArenaState, unit: Unit, x: int, y: int, rule: str, terrain_rule: str
) -> IllegalStep:
    """Why a unit that fails `can_stand` cannot rest there."""
    where = point_text(x, y)
    start = f"at {where} the {unit.name} would"
    if not state.board.has_room_for(x, y):
        return IllegalStep(rule, f"{start} not be wholly on the table", [where])
    other = overlapped(state, unit, x, y)
    if other is not None:
        return IllegalStep(rule, f"{start} overlap the {other.name}", [where, other.id])
    return IllegalStep(terrain_rule, f"{start} stand on terrain", [where])


def can_place(state: ArenaState, unit: Unit, x: int, y: int) -> bool:
    """A3: wholly inside its side's spawn area, overlapping nothing."""
    spawn = state.board.spawns[unit.side]
    return can_stand(state, unit, x, y) and spawn.holds(x, y, state.board.radius)


def place(state: ArenaState, unit: Unit, x: int, y: int, events: list[Event] | None) -> None:
    """A3: the first player places every unit, then the second, and then play begins."""
    if unit.side != state.turn:
        deploying = side_id(state.turn).upper()
        raise IllegalStep("A3", f"{deploying} is deploying, not the {unit.name}'s side", [unit.id])
    if unit.on_table:
        raise IllegalStep("A3", f"the {unit.name} is already placed", [unit.id])
    if not can_stand(state, unit, x, y):
        raise standing_refusal(state, unit, x, y, "A3", "A3")
    if not can_place(state, unit, x, y):
        where = point_text(x, y)
        message = f"at {where} the {unit.name} would not be wholly inside its spawn area"
        raise IllegalStep("A3", message, [where])
    unit.x, unit.y, unit.on_table = x, y, True
    if events is not None:
        events.append(told.Placed(unit.id, in_inches(x, y)))
    if all(other.on_table for other in state.units):
        begin_turn(state, state.config.first, events)
    elif all(other.on_table or other.side != unit.side for other in state.units):
        state.turn = 1 - state.turn


def may_act(state: ArenaState, unit: Unit) -> bool:
    """A4: it is its side's turn, and no other unit has acted since it did."""
    return unit.on_table and unit.side == state.turn and not unit.finished


def acting_refusal(state: ArenaState, unit: Unit) -> IllegalStep:
    """Why a unit that fails `may_act` cannot."""
    if not unit.on_table:
        return IllegalStep("A4", f"the {unit.name} is out of the game")
    if unit.side != state.turn:
        playing = side_id(state.turn).upper()
        return IllegalStep("A4", f"it is {playing}'s turn, not the {unit.name}'s", [unit.id])
    if unit.index == state.active:
        message = f"the {unit.name} attacked steady, and so has finished its turn"
        return IllegalStep("A22" if unit.kind.scope_dice else "A20", message, [unit.id])
    return IllegalStep("A4", f"the {unit.name} was finished when another unit acted", [unit.id])


def activate(state: ArenaState, unit: Unit) -> None:
    """A4: a unit is finished once another acts."""
    if state.active != NOBODY and state.active != unit.index:
        state.units[state.active].finished = True
    state.active = unit.index


def end_turn(state: ArenaState, events: list[Event] | None) -> None:
    """A5: too many quiet turns are a draw. A20: note who stood still."""
    for unit in state.units:
        if unit.side == state.turn:
            unit.stood_still = not unit.moved
        unit.moved = unit.attacked = unit.finished = unit.reacted = False
    state.quiet_turns = 0 if state.harm_done else state.quiet_turns + 1
    if 0 < state.options.quiet_turns <= state.quiet_turns:
        state.result = DRAW
        if events is not None:
            events.append(told.Stalled(state.quiet_turns))
    else:
        begin_turn(state, 1 - state.turn, events)


def begin_turn(state: ArenaState, side: int, events: list[Event] | None) -> None:
    """A18: the side's burning units take their damage and stop burning."""
    state.turn = side
    state.turns_begun += 1
    state.active = NOBODY
    state.harm_done = False
    if events is not None:
        events.append(told.TurnBegan(side_id(side), state.turns_begun))
    for unit in state.units:
        if unit.burning and unit.side == side:
            amount, unit.burning = unit.burning, 0
            harm(state, unit, amount, "burning", unit.lit_by, events)
    check_victory(state, events)


def harm(
    state: ArenaState, unit: Unit, amount: int, cause: str, source: int, events: list[Event] | None
) -> None:
    """A11: damage from an enemy or from burning. A unit at 0 health is removed."""
    state.harm_done = True
    before = unit.health
    unit.health = max(before - amount, 0)
    if events is not None:
        at = in_inches(unit.x, unit.y)
        dealer = unit if source == NOBODY else state.units[source]
        by, origin = "" if source == NOBODY else dealer.id, in_inches(dealer.x, dealer.y)
        events.append(told.Damaged(unit.id, at, cause, amount, before, by, origin))
    if unit.health == 0:
        unit.on_table = False
        unit.burning = 0
        if events is not None:
            events.append(told.Removed(unit.id, in_inches(unit.x, unit.y)))


def check_victory(state: ArenaState, events: list[Event] | None) -> None:
    """A5: a side wins as soon as the other has no units."""
    for side in range(2):
        if not any(unit.on_table and unit.side != side for unit in state.units):
            state.result = side_id(side)
            if events is not None:
                events.append(told.Won(side_id(side)))
            return
