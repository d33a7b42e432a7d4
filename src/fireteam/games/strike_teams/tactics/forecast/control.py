"""Who could stand on which control square by the end of the stage."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import NOBODY
from fireteam.games.strike_teams.rules.turn import can_act
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis, comes_first
from fireteam.games.strike_teams.tactics.forecast.tours import points_to_come
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, walk_with_run


class ControlForecast:
    """On each side, figures that hold no square take the free ones, shortest walk first.

    `walks` is by figure: 0 if she holds a square, and `FAR` if none is left for her.
    `worths` has what her square would pay her side if she held it from this round on.
    """

    def __init__(self, analysis: Analysis) -> None:
        self.walks: Final = vec[i64]([FAR] * len(analysis.state.squares))
        self.worths: Final = vec[i64]([0] * len(analysis.state.squares))
        # The points that each side could add if the other took no more squares.
        self.heroes_gain: i64 = 0
        self.mastermind_gain: i64 = 0
        self.contested: i64 = 0
        """What the Heroes would lose of their gain if the Mastermind got there first."""
        if len(analysis.goals.control):
            theirs, ours = self._take(analysis, MASTERMIND), self._take(analysis, HEROES)
            for index in range(len(ours)):
                self.mastermind_gain += max(theirs[index], i64(0))
                self.heroes_gain += max(ours[index], i64(0))
                self.contested += max(ours[index], i64(0)) * i64(theirs[index] >= 0)

    def _take(self, analysis: Analysis, side: i64) -> vec[i64]:
        """By control square: the points that the side would get, or -1 if it is not in time."""
        state, goals, rounds = analysis.state, analysis.goals, analysis.stage_rounds
        figures = state.config.figures_by_side[int(side)]
        for figure in figures:
            if state.is_on_map(figure) and goals.is_control[state.square_of(figure)]:
                self.walks[figure.index] = 0
                self.worths[figure.index] = goals.hold_worth(side, state.square_of(figure), rounds)
        given: i64 = 0
        reached = vec[i64]([-1] * len(goals.control))
        walked = vec[i64]([0] * len(state.ap))  # by character
        while True:
            taker, taken, least = figures[0], i64(NOWHERE), i64(FAR)
            for index in range(len(goals.control)):
                square = goals.control[index]
                if given >> index & 1 or state.side_at(square) != NOBODY:
                    continue
                walks = analysis.walks.onto(square)
                for figure in figures:
                    if self.walks[figure.index] == FAR and state.is_on_map(figure):
                        walk = i64(walks[state.square_of(figure)])
                        walk += i64(analysis.engaged & figure.bit != 0)
                        is_level = walk == least and index == taken
                        if walk < least or (is_level and comes_first(state, figure, taker)):
                            taker, taken, least = figure, index, walk
            if taken == NOWHERE:
                return reached
            given |= 1 << taken
            self.walks[taker.index] = least
            self.worths[taker.index] = goals.hold_worth(side, goals.control[taken], rounds)
            delay = _rounds_to_walk(analysis, taker, walked[taker.character.index] + least)
            if delay <= rounds:
                walked[taker.character.index] += least
                reached[taken] = goals.hold_worth(side, goals.control[taken], rounds - delay)


def _rounds_to_walk(analysis: Analysis, figure: Figure, walk: i64) -> i64:
    """After this one; more than the stage has left if she would be too late."""
    run = analysis.ready_run(figure)
    walk = walk if run is None else walk_with_run(walk, run)
    rounds: i64 = 0
    while rounds <= analysis.stage_rounds and _points_within(analysis, figure, rounds) < walk:
        rounds += 1
    return rounds


def _points_within(analysis: Analysis, figure: Figure, rounds: i64) -> i64:
    state, character = analysis.state, figure.character
    if figure.side == HEROES:
        return points_to_come(analysis, figure, rounds) + state.command[HEROES]
    now = analysis.points_this_round(character) if can_act(state, figure) else i64(0)
    return now + rounds * character.income
