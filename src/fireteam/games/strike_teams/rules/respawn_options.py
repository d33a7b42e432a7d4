"""Who can come back to the map, and where (S22, S23, S27)."""

from typing import Final

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Character, Figure
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.state import NOBODY, StrikeState

RESPAWN_COST: Final = 3


def respawn_rule(figure: Figure) -> str:
    """The rule that says how this figure comes back."""
    if figure.character.is_group:
        return "S23"
    return "S22" if figure.side == HEROES else "S27"


def respawn_cost(figure: Figure) -> int:
    """S22, S23: a henchman's return costs 3 AP; anyone else's costs her activation."""
    return RESPAWN_COST if figure.character.is_group else 0


def spawn_points(state: StrikeState, figure: Figure) -> tuple[int, ...]:
    return state.config.board.green if figure.side == HEROES else state.spawns


def respawn_squares(state: StrikeState, figure: Figure) -> list[int]:
    """A free point of her side's. If none is free, all but henchmen take a nearest free square."""
    points = spawn_points(state, figure)
    free = [square for square in points if state.side_at(square) == NOBODY]
    if free or figure.character.is_group:
        return free
    fewest = 0
    for square, steps in state.config.board.steps_from(points).items():
        if free and steps > fewest:
            break
        if state.side_at(square) == NOBODY:
            free.append(square)
            fewest = steps
    return sorted(free)


def respawnable_henchmen(state: StrikeState, group: Character) -> list[Figure]:
    """S23: the group's defeated henchmen, if it can pay for one's return."""
    if budget(state, group) < RESPAWN_COST:
        return []
    return [figure for figure in group.figures if not state.is_on_map(figure)]


def reinforcements(state: StrikeState) -> list[Figure]:
    """Every henchman, of any group, who could respawn now if the Mastermind were asked."""
    groups = [each for each in state.config.characters_by_side[MASTERMIND] if each.is_group]
    figures = [figure for group in groups for figure in respawnable_henchmen(state, group)]
    return figures if figures and respawn_squares(state, figures[0]) else []


def is_time_to_ask(state: StrikeState) -> bool:
    """S23, by the book: she is asked before the Heroes' next step, unless she has just passed."""
    is_open = state.result is None and state.turn == HEROES and state.pending_hit() is None
    return state.config.respawn_at_any_time and is_open and len(reinforcements(state)) > 0
