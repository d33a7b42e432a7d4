"""Who can come back to the map, and where (S22, S23, S27)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.scenario import HEROES, MASTERMIND, Character, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState

RESPAWN_COST: Final = 3


def respawn_cost(figure: Figure) -> int:
    """S22, S23: a henchman's return costs 3 AP; anyone else's costs her activation."""
    return RESPAWN_COST if figure.character.is_group else 0


def home_points(state: StrikeState, figure: Figure) -> tuple[int, ...]:
    return state.scenario.board.green if figure.side == HEROES else state.spawns


def respawn_squares(state: StrikeState, figure: Figure) -> list[int]:
    """A free point of her side's. If none is free, all but henchmen take a nearest free square."""
    homes = home_points(state, figure)
    free = [square for square in homes if state.figure_at(square) is None]
    if free or figure.character.is_group:
        return free
    fewest = 0
    for square, steps in state.scenario.board.steps_from(homes).items():
        if free and steps > fewest:
            break
        if state.figure_at(square) is None:
            free.append(square)
            fewest = steps
    return sorted(free)


def returnable(state: StrikeState, group: Character) -> list[Figure]:
    """S23: the group's defeated henchmen, if it can pay for one's return."""
    if budget(state, group) < RESPAWN_COST:
        return []
    return [figure for figure in group.figures if state.at[figure.index] == NOWHERE]


def reinforcements(state: StrikeState) -> list[Figure]:
    """Every henchman, of any group, who could respawn now if the Mastermind were asked."""
    groups = [each for each in state.scenario.teams[MASTERMIND] if each.is_group]
    figures = [figure for group in groups for figure in returnable(state, group)]
    return figures if figures and respawn_squares(state, figures[0]) else []
