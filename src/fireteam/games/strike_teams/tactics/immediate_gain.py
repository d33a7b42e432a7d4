"""How a position looks to a beginner, who counts points, wounds and nearness to the goal."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.state import DRAW
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, SIDES, Figure
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.escorts import EscortForecast
from fireteam.games.strike_teams.tactics.forecast.guards import Guards

# In points of the lead.
_FIGURE_DOWN: Final = 1.5
_HENCHMAN_DOWN: Final = 0.45
_GUARDED: Final = 0.15  # for each point that a captive or a case is worth
# Without this, the long walk to the next goal would outweigh delivering a case.
_MARKER_LEFT: Final = 1.0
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
    escorts, site_set = EscortForecast(analysis), analysis.goals.site_set(state)
    lead = float(analysis.goals.lead(state) + escorts.gain_now)
    if site_set.tasks:
        lead -= _GUARDED * float(Guards(analysis, site_set).guarded_worth)
        lead -= _MARKER_LEFT * float(len(state.markers))
    gain = -lead if own == MASTERMIND else lead
    for figure in state.config.figures:
        character = figure.character
        down = _HENCHMAN_DOWN if character.is_group else _FIGURE_DOWN
        if state.is_on_map(figure):
            down *= 0.8 * float(state.wounds[figure.index]) / character.health
        if figure.side != own:
            gain += down
            continue
        walk = i64(_LONGEST_WALK)
        if state.is_on_map(figure):
            walk = _walk_to_goal(analysis, escorts, figure)
        gain -= 0.4 * down
        gain -= float(walk) * (_HENCHMAN_AP_NEARER if character.is_group else _AP_NEARER)
    return 0.5 + 0.5 * gain / (_CLEAR_LEAD + abs(gain))


def _walk_to_goal(analysis: Analysis, escorts: EscortForecast, figure: Figure) -> i64:
    """To what she wants in this stage; or else in the next one, if a hero; or else to a fight."""
    state, goals = analysis.state, analysis.goals
    origin = state.square_of(figure)
    nearest = min(escorts.walks[figure.index], i64(_LONGEST_WALK))
    for square in goals.control:
        if state.figure_at(square) is None or square == origin:
            nearest = min(nearest, i64(analysis.walks.onto(square)[origin]))
    to_site = _walk_to_site(analysis, figure)
    if goals.rounds_to_sites == 0:
        nearest = min(nearest, to_site)
    to_fight = i64(_LONGEST_WALK)
    for enemy in figure.enemies:
        if state.is_on_map(enemy):
            walk = i64(analysis.walks_to_fight(figure, enemy)[origin])
            to_fight = min(to_fight, walk)
            if analysis.is_hunted(enemy):
                nearest = min(nearest, walk)
    if nearest == _LONGEST_WALK and figure.side == HEROES:
        onward = goals.later.walks
        nearest = min(to_site, i64(onward[origin])) if len(onward) else to_site
    return nearest if nearest < _LONGEST_WALK else to_fight


def _walk_to_site(analysis: Analysis, figure: Figure) -> i64:
    """A hero's to any that she can score. An enemy's to a captive or a case, to guard it."""
    state, origin = analysis.state, analysis.state.square_of(figure)
    site_set, nearest = analysis.goals.site_set(state), i64(_LONGEST_WALK)
    if figure.side == MASTERMIND:
        for site in site_set.sites:
            if site.task is not None and not site.is_exit:
                nearest = min(nearest, i64(site.walks_to_guard(analysis.walks)[origin]))
        return nearest
    wanted = site_set.open_to(site_set.standing(state), site_set.exit_for(state, figure))
    for sites in site_set.by_hero:
        for index, access in enumerate(sites.accesses):
            if sites.hero is figure and wanted >> index & 1:
                nearest = min(nearest, i64(access.walks[origin]))
    return nearest
