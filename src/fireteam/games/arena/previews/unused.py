"""What a step would leave unused: one unit's move, or the rest of the turn."""

from fireteam.games.arena.previews.attacks import could_attack_now
from fireteam.games.arena.previews.firing_spots import firing_spots
from fireteam.games.arena.previews.messages import LostMove, PlainPreview
from fireteam.games.arena.previews.point import end_of_turn_warning
from fireteam.games.arena.previews.risks import is_at_high_risk
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.targets import may_attack

_LABELS = {"end": "End turn", "fire": "Fire", "pass": "Hold fire", "pick": "Pick"}


def move_finished_by(state: ArenaState, unit: Unit) -> LostMove | None:
    """A4: the other unit, if any, that loses its move once this one acts."""
    if state.active in (NOBODY, unit.index):
        return None
    active = state.units[state.active]
    if not may_move(state, active):
        return None
    return {"unit": active.id, "is_at_risk": is_at_high_risk(state, active)}


def plain_preview(state: ArenaState, step: str) -> PlainPreview:
    team = state.team(state.turn) if step == "end" else []
    movers = [unit for unit in team if may_move(state, unit)]
    return {
        "kind": "plain",
        "step": step,
        "label": _LABELS.get(step.split()[0], "Roll"),
        "unused": [unit.id for unit in team if could_attack_now(state, unit)],
        "could_engage": [unit.id for unit in movers if _could_move_and_attack(state, unit)],
        "at_risk": [unit.id for unit in movers if is_at_high_risk(state, unit)],
        "wastes_turn": step == "end" and state.active == NOBODY,
        "point_warning": end_of_turn_warning(state) if step == "end" else None,
    }


def _could_move_and_attack(state: ArenaState, unit: Unit) -> bool:
    return may_attack(state, unit) and any(
        next(firing_spots(state, unit, enemy), None) for enemy in state.team(1 - unit.side)
    )
