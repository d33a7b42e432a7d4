"""Where the Mastermind's figures would be in the heroes' way (S12, S13)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.movement import is_beside_enemy
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.tours import Tours

# The weight of a step that she will not take until a later round.
_LATER_STEP: Final = 0.4
_MOST_STEPS: Final = 14
# Standing on her only way costs her about this many AP.
_BLOCKING: Final = 0.8


def hindrance(analysis: Analysis, tours: Tours, absent: Figure | None) -> vec[float]:
    """By square: about how many AP one more figure there would add to the heroes' tours.

    To weigh a figure's own square against others, give him as `absent`.
    """
    state = analysis.state
    if absent is not None:
        state = state.copy()
        state.place(absent, NOWHERE)
    added = vec[float]([0.0] * state.config.board.size)
    for place, hero in enumerate(state.config.figures_by_side[HEROES]):
        if not state.is_on_map(hero):
            continue
        front = vec[i64]([state.square_of(hero)])
        points = analysis.points_this_round(hero.character)
        _slow(state, front, 1.0, added)
        for site in tours.sites_of(place)[:2]:
            access = tours.site_set.by_hero[place].accesses[site]
            for _ in range(_MOST_STEPS):
                ahead = _one_step_on(analysis, front, access.walks)
                if len(ahead) == 0:
                    break
                front = ahead
                points -= 1
                _slow(state, front, 1.0 if points >= 0 else _LATER_STEP, added)
            points -= access.cost
    return added


def _one_step_on(analysis: Analysis, front: vec[i64], walks: vec[u8]) -> vec[i64]:
    """The next squares of the cheapest walks from any of these."""
    least = i64(walks[front[0]])
    for square in front:
        least = min(least, i64(walks[square]))
    ahead = vec[i64]()
    for square in front:
        if i64(walks[square]) <= least + 1 and least > 0:
            for near in analysis.walks.board.neighbours(square):
                left = i64(walks[near]) + analysis.walks.entry_cost(near)
                if left == i64(walks[square]) and near not in ahead:
                    ahead = append(ahead, near)
    return ahead


def _slow(state: StrikeState, front: vec[i64], weight: float, added: vec[float]) -> None:
    share = weight / float(len(front))
    for square in front:
        added[square] += _BLOCKING * share
        if not is_beside_enemy(state, HEROES, square):
            for near in state.config.board.neighbours(square):
                added[near] += share
