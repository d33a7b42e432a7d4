"""A unit's purposeful moves, described for a person who picks one from a list."""

from typing import Final

from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import can_hit
from fireteam.games.arena.tactics.purposes import (
    APPROACH,
    COVER,
    ENGAGE,
    HIDE,
    RETREAT,
    Errand,
    errands,
)

_HEADING_WORDS: Final = [
    "to the right",
    "down and to the right",
    "down the table",
    "down and to the left",
    "to the left",
    "up and to the left",
    "up the table",
    "up and to the right",
]


def destinations(state: ArenaState, unit: Unit) -> list[tuple[str, Move]]:
    """Legal moves with distinct labels, such as "in range of the BLU Scout"."""
    if state.stack or state.is_deploying() or state.result or not may_move(state, unit):
        return []
    return [
        (("by a jump, " if errand.move.jump else "") + _label(state, errand), errand.move)
        for errand in errands(state, unit, True)
        if _still_serves(state, unit, errand)
    ]


def _still_serves(state: ArenaState, unit: Unit, errand: Errand) -> bool:
    """An errand knows nothing of the units that may stand in its line of fire."""
    if errand.purpose != ENGAGE:
        return True
    enemy = state.units[errand.about]
    return can_hit(state, unit, errand.x, errand.y, enemy, enemy.x, enemy.y)


def _label(state: ArenaState, errand: Errand) -> str:
    if errand.purpose == ENGAGE:
        return f"in range of the {state.units[errand.about].name}"
    if errand.purpose == APPROACH:
        return f"towards the {state.units[errand.about].name}"
    if errand.purpose == HIDE:
        return f"out of the {state.units[errand.about].name}'s sight"
    if errand.purpose == COVER:
        return "to the safest ground near the enemy"
    return "away from the enemy" if errand.purpose == RETREAT else _HEADING_WORDS[errand.about]
