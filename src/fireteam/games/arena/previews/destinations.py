"""A unit's candidate moves, described for a person who picks one from a list."""

from typing import Final

from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import can_hit
from fireteam.games.arena.tactics.listed.moves import (
    APPROACH,
    COVER,
    ENGAGE,
    HIDE,
    RETREAT,
    Candidate,
    candidate_moves,
)
from fireteam.games.arena.tactics.listed.unit_lookups import locator_of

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
    locator = locator_of(state.config)
    enemies = locator.team(state, 1 - unit.side)
    return [
        (("by a jump, " if candidate.move.jump else "") + _label(state, candidate), candidate.move)
        for candidate in candidate_moves(state, locator, unit, enemies, True)
        if _serves_its_purpose(state, unit, candidate)
    ]


def _serves_its_purpose(state: ArenaState, unit: Unit, candidate: Candidate) -> bool:
    """Candidates are chosen without regard to units that may stand in the line of fire."""
    if candidate.purpose != ENGAGE:
        return True
    enemy = state.units[candidate.about]
    return can_hit(state, unit, candidate.x, candidate.y, enemy, enemy.x, enemy.y)


def _label(state: ArenaState, candidate: Candidate) -> str:
    if candidate.purpose == ENGAGE:
        return f"in range of the {state.units[candidate.about].name}"
    if candidate.purpose == APPROACH:
        return f"towards the {state.units[candidate.about].name}"
    if candidate.purpose == HIDE:
        return f"out of the {state.units[candidate.about].name}'s sight"
    if candidate.purpose == COVER:
        return "to the safest ground near the enemy"
    return (
        "away from the enemy" if candidate.purpose == RETREAT else _HEADING_WORDS[candidate.about]
    )
