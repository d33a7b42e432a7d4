"""A position, as the board draws it."""

from typing import Literal

from fireteam.games.arena.narration import prompt, result_lines, status
from fireteam.games.arena.previews.attacks import could_attack_now
from fireteam.games.arena.previews.messages import UnitView, View
from fireteam.games.arena.previews.reactions import reaction_preview
from fireteam.games.arena.previews.status import game_status
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.lengths import point_in_inches
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit


def view(state: ArenaState) -> View:
    return {
        "prompt": prompt(state),
        "status": game_status(state),
        "result": result_lines(state),
        "phase": _phase(state),
        "turn": SIDES[state.turn],
        "active": None if state.active == NOBODY else state.units[state.active].id,
        "units": {unit.id: _unit_view(state, unit) for unit in state.units},
        "reaction": reaction_preview(state) if state.is_reaction() else None,
    }


def _phase(state: ArenaState) -> Literal["deploying", "playing", "reacting", "rolling", "over"]:
    if state.result is not None:
        return "over"
    if state.stack:
        return "reacting" if state.is_reaction() else "rolling"
    return "deploying" if state.is_deploying() else "playing"


def _unit_view(state: ArenaState, unit: Unit) -> UnitView:
    return {
        "at": point_in_inches(unit.x, unit.y) if unit.on_table else None,
        "health": unit.health,
        "burning": unit.burning > 0,
        "ready": may_move(state, unit) or could_attack_now(state, unit),
        "status": status(state, unit),
    }
