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
from fireteam.games.strike_teams.tactics.forecast.walks import FAR


class ControlForecast:
    """On each side, figures that hold no square take the free ones, shortest walk first.

    `walks` is by figure: 0 if she holds a square, and `FAR` if none is left for her.
    """

    def __init__(self, analysis: Analysis) -> None:
        self.walks: Final = vec[i64]([FAR] * len(analysis.state.squares))
        # The points that each side could add if the other took no more squares.
        self.heroes_gain: i64 = 0
        self.mastermind_gain: i64 = 0
        self.contested: i64 = 0
        """What the Heroes would lose of their gain if the Mastermind got there first."""
        if len(analysis.goals.control):
            worth = analysis.goals.control_worth
            theirs, ours = self._take(analysis, MASTERMIND), self._take(analysis, HEROES)
            for index in range(len(analysis.goals.control)):
                self.mastermind_gain += worth[MASTERMIND] * (theirs >> index & 1)
                self.heroes_gain += worth[HEROES] * (ours >> index & 1)
                self.contested += worth[HEROES] * ((ours & theirs) >> index & 1)

    def _take(self, analysis: Analysis, side: i64) -> i64:
        """The squares, as bits, that the side can reach in time."""
        state, goals = analysis.state, analysis.goals
        figures = state.config.figures_by_side[int(side)]
        for figure in figures:
            if state.is_on_map(figure) and goals.is_control[state.square_of(figure)]:
                self.walks[figure.index] = 0
        given: i64 = 0
        reached: i64 = 0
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
            if walked[taker.character.index] + least <= _points_in_stage(analysis, taker):
                walked[taker.character.index] += least
                reached |= 1 << taken


def _points_in_stage(analysis: Analysis, figure: Figure) -> i64:
    state, character, rounds = analysis.state, figure.character, analysis.stage_rounds
    if figure.side == HEROES:
        return points_to_come(analysis, figure, rounds) + state.command[HEROES]
    now = analysis.points_this_round(character) if can_act(state, figure) else i64(0)
    return now + rounds * character.income
