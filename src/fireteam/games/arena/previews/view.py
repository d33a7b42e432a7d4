"""A position, as the board draws it."""

from fireteam.games.arena.narration import prompt, result_lines, status
from fireteam.games.arena.previews.attacks import could_attack_now
from fireteam.games.arena.previews.board_messages import DraftView, Phase, TrapView, UnitView, View
from fireteam.games.arena.previews.point import point_view
from fireteam.games.arena.previews.reactions import reaction_preview
from fireteam.games.arena.previews.status import game_status
from fireteam.games.arena.previews.support import could_set_something_down
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.draft import side_of_pick
from fireteam.games.arena.rules.lengths import inches, point_in_inches
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Trap, Unit


def view(state: ArenaState) -> View:
    shown: View = {
        "prompt": prompt(state),
        "status": game_status(state),
        "result": result_lines(state),
        "phase": _phase(state),
        "turn": SIDES[state.turn],
        "active": None if state.active == NOBODY else state.units[state.active].id,
        "units": {unit.id: _unit_view(state, unit) for unit in state.units},
        "reaction": reaction_preview(state) if state.is_reaction() else None,
    }
    if shown["phase"] == "drafting":
        shown["draft"] = _draft_view(state)
    if state.board.point is not None:
        shown["point"] = point_view(state)
    if state.traps:
        shown["traps"] = [_trap_view(state, trap) for trap in state.traps]
    if state.pack_waits:
        shown["health_packs"] = list(state.pack_waits)
    return shown


def _draft_view(state: ArenaState) -> DraftView:
    picks = 2 * state.config.draft
    order = [SIDES[side_of_pick(state.config.first, number)] for number in range(picks)]
    return {"order": order, "made": picks - state.picks_left}


def _trap_view(state: ArenaState, trap: Trap) -> TrapView:
    at = point_in_inches(trap.area.x, trap.area.y)
    return {"owner": state.units[trap.owner].id, "at": at, "radius": inches(trap.area.radius)}


def _phase(state: ArenaState) -> Phase:
    if state.result is not None:
        return "over"
    if state.stack:
        return "reacting" if state.is_reaction() else "rolling"
    if state.is_drafting():
        return "drafting"
    return "deploying" if state.is_deploying() else "playing"


def _unit_view(state: ArenaState, unit: Unit) -> UnitView:
    has_a_use = could_attack_now(state, unit) or could_set_something_down(state, unit)
    shown: UnitView = {
        "at": point_in_inches(unit.x, unit.y) if unit.on_table else None,
        "health": unit.health,
        "burning": unit.burning > 0,
        "ready": may_move(state, unit) or has_a_use,
        "status": status(state, unit),
    }
    if not unit.picked or (unit.kind.is_built and not unit.on_table):
        shown["absent"] = True
    if unit.cloaked:
        shown["cloaked"] = True
    if unit.returns_in and state.result is None:
        shown["returns_in"] = unit.returns_in
    return shown
