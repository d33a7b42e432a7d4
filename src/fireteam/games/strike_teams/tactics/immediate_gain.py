"""How a position looks to a beginner, who counts points, wounds and nearness to the goal."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, SIDES, Figure
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis

# In points of the lead.
_FIGURE_DOWN: Final = 1.5
_HENCHMAN_DOWN: Final = 0.45
_AP_NEARER: Final = 0.06
_HENCHMAN_AP_NEARER: Final = 0.02
_LONGEST_WALK: Final = 30
# A lead of this much looks three quarters won.
_CLEAR_LEAD: Final = 8.0


def immediate_gain(state: StrikeState, side: str) -> float:
    if state.result is not None:
        return 0.5 if state.result == DRAW else 1.0 if state.result == side else 0.0
    analysis = Analysis(state)
    own = HEROES if side == SIDES[HEROES] else MASTERMIND
    gain = float(analysis.goals.lead(state) * (1 - 2 * own))
    for figure in state.config.figures:
        character = figure.character
        down = _HENCHMAN_DOWN if character.is_group else _FIGURE_DOWN
        if state.is_on_map(figure):
            down *= 0.8 * float(state.wounds[figure.index]) / character.health
        if figure.side != own:
            gain += down
            continue
        walk = _walk_to_goal(analysis, figure) if state.is_on_map(figure) else i64(_LONGEST_WALK)
        gain -= 0.4 * down
        gain -= float(walk) * (_HENCHMAN_AP_NEARER if character.is_group else _AP_NEARER)
    return 0.5 + 0.5 * gain / (_CLEAR_LEAD + abs(gain))


def _walk_to_goal(analysis: Analysis, figure: Figure) -> i64:
    """To the nearest site or control square that she wants or, if there is none, to a fight."""
    state, goals = analysis.state, analysis.goals
    origin, nearest = state.square_of(figure), i64(_LONGEST_WALK)
    for square in goals.control:
        if state.figure_at(square) is None or square == origin:
            nearest = min(nearest, i64(analysis.walks.onto(square)[origin]))
    if figure.side == HEROES:
        site_set = goals.site_set(state)
        standing = site_set.standing(state)
        for sites in site_set.by_hero:
            for index, access in enumerate(sites.accesses):
                if sites.hero is figure and standing >> index & 1:
                    nearest = min(nearest, i64(access.walks[origin]))
    if nearest < _LONGEST_WALK:
        return nearest
    for enemy in figure.enemies:
        if state.is_on_map(enemy):
            walks = analysis.walks_to_fight(figure, enemy)
            nearest = min(nearest, i64(walks[origin]))
    return nearest
