"""A4, A18: who may act, and the start and end of a side's turn."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.arena.rules.cloaks import restore_cloaks
from fireteam.games.arena.rules.config import side_id
from fireteam.games.arena.rules.damage import take_damage
from fireteam.games.arena.rules.ending import check_end
from fireteam.games.arena.rules.events import TurnBegan
from fireteam.games.arena.rules.health_packs import return_health_packs
from fireteam.games.arena.rules.respawning import respawn
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.wording import WORDING


def may_act(state: ArenaState, unit: Unit) -> bool:
    """A4: it is its side's turn, and no other unit has acted since it did."""
    return unit.on_table and unit.side == state.turn and not unit.finished


def absence_refusal(unit: Unit, rule: str) -> IllegalStep:
    """Why a unit is not on the table. `rule` is the one that needs it there."""
    if not unit.picked:
        return IllegalStep("A27", f"the {unit.name} was not picked, and takes no part")
    if unit.kind.is_built:
        return IllegalStep("A31", f"the {unit.name} is not built")
    if unit.returns_in:
        return IllegalStep("A26", f"the {unit.name} has not returned yet")
    return IllegalStep(rule, f"the {unit.name} is out of the game")


def acting_refusal(state: ArenaState, unit: Unit) -> IllegalStep:
    """Why a unit that fails `may_act` cannot."""
    if not unit.on_table:
        return absence_refusal(unit, "A4")
    if unit.side != state.turn:
        playing = side_id(state.turn).upper()
        return IllegalStep("A4", f"it is {playing}'s turn, not the {unit.name}'s", [unit.id])
    if unit.index == state.active:
        message = f"the {unit.name} attacked steady, and so has finished its turn"
        return IllegalStep(WORDING[unit.kind.steady_attack.key].rule, message, [unit.id])
    if unit.kind.is_built and not unit.attacked:
        return IllegalStep("A31", f"the {unit.name} cannot act until the next turn", [unit.id])
    return IllegalStep("A4", f"the {unit.name} was finished when another unit acted", [unit.id])


def activate(state: ArenaState, unit: Unit) -> None:
    """A4: a unit is finished once another acts."""
    if state.active != NOBODY and state.active != unit.index:
        state.units[state.active].finished = True
    state.active = unit.index


def end_turn(state: ArenaState, events: list[Event] | None) -> None:
    """A5: count a quiet turn. A20: note who stood still."""
    if state.config.has_cloaks:
        restore_cloaks(state, events)
    for unit in state.units:
        if unit.side == state.turn:
            unit.stood_still = unit.picked and not unit.moved
        unit.moved = unit.attacked = unit.finished = unit.reacted = False
    state.quiet_turns = 0 if state.harm_done else state.quiet_turns + 1
    state.mode.score_turn(state, events)
    check_end(state, events)
    if state.result is None:
        begin_turn(state, 1 - state.turn, events)


def begin_turn(state: ArenaState, side: int, events: list[Event] | None) -> None:
    """A18: the side's burning units take their damage. Then come A24, A26 and A33."""
    state.turn = side
    state.turns_begun += 1
    state.active = NOBODY
    state.harm_done = False
    if events is not None:
        events.append(TurnBegan(side_id(side), state.turns_begun))
    for unit in state.units:
        if unit.burning and unit.side == side:
            amount, source = unit.burning, unit.lit_by
            unit.burning, unit.lit_by = 0, NOBODY
            take_damage(state, unit, amount, "burning", source, events)
    check_end(state, events)
    if state.result is None and state.board.point is not None:
        state.mode.begin_turn(state, events)
        check_end(state, events)
    if state.result is None and state.mode.respawn_turns:
        respawn(state, events)
    if state.result is None and state.pack_waits:
        return_health_packs(state, events)
