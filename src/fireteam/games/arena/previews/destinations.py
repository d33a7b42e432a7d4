"""A unit's candidate moves, described for a person who steps through them."""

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

_MOST_USEFUL_FIRST: Final = [ENGAGE, COVER, APPROACH, HIDE, RETREAT]


def destinations(state: ArenaState, unit: Unit) -> list[tuple[str, Move]]:
    """Distinct legal moves, each with its purpose, such as "in range of the BLU Scout"."""
    if state.stack or state.is_deploying() or state.result or not may_move(state, unit):
        return []
    locator = locator_of(state.config)
    enemies = locator.team(state, 1 - unit.side)
    useful = [
        candidate
        for candidate in candidate_moves(state, locator, unit, enemies, True)
        if candidate.purpose in _MOST_USEFUL_FIRST and _serves_its_purpose(state, unit, candidate)
    ]
    useful.sort(key=lambda each: (_MOST_USEFUL_FIRST.index(each.purpose), each.move.jump))
    listed: dict[str, tuple[str, Move]] = {}
    for candidate in useful:
        listed.setdefault(str(candidate.move), (_label(state, candidate), candidate.move))
    return list(listed.values())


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
    return "away from the enemy"
