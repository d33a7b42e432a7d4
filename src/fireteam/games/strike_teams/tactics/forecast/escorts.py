"""How far the heroes could bring each escort by the end of the stage (S41)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.marker_objectives import figures_at
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule, Task
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.guards import ap_to_remove
from fireteam.games.strike_teams.tactics.forecast.tours import points_to_come
from fireteam.games.strike_teams.tactics.forecast.walks import FAR, walk_with_run


class Escort:
    """One that has yet to arrive. `task` is the Heroes', and a checkpoint is worth `swing`."""

    def __init__(self, analysis: Analysis, objective: ObjectiveRule, task: Task) -> None:
        state, square = analysis.state, task.square
        place = objective.squares.index(square)
        self.task: Final = task
        self.swing: Final[i64] = task.swing
        self.next_square: Final[i64] = objective.squares[place + 1]
        self.checkpoints: Final[i64] = len(objective.squares) - 1 - place
        heroes, enemies = figures_at(state, HEROES, square), figures_at(state, MASTERMIND, square)
        self.is_moving: Final = len(heroes) > 0 and not task.is_blocked
        """Whether it would go on if the round ended now."""
        self.majority: Final[i64] = len(heroes) - len(enemies)
        holder = state.figure_at(square)
        self.blocker: Final = holder if holder is not None and holder.side == MASTERMIND else None

    def checkpoints_in_time(self, analysis: Analysis) -> i64:
        """It gains one in each round from the first in which the heroes could set it going."""
        rounds = analysis.stage_rounds
        delay: i64 = 0
        while not self.is_moving and delay <= rounds and not self._could_move(analysis, delay):
            delay += 1
        return min(self.checkpoints, rounds + 1 - delay)

    def _could_move(self, analysis: Analysis, rounds: i64) -> bool:
        """Whether enough heroes could come in time, with the AP left to defeat any blocker."""
        state, blocker = analysis.state, self.blocker
        walks = analysis.walks.near(self.task.square, 1)
        there: i64 = 0
        coming: i64 = 0
        spare = state.command[HEROES] + rounds
        for hero in state.config.figures_by_side[HEROES]:
            is_on_map, run = state.is_on_map(hero), analysis.ready_run(hero)
            walk = i64(walks[state.square_of(hero) if is_on_map else state.config.board.green[0]])
            left = points_to_come(analysis, hero, rounds)
            left -= walk if run is None else walk_with_run(walk, run)
            if walk == 0 and is_on_map:
                there += 1
            elif left + state.command[HEROES] >= 0:
                coming += 1
            spare += max(left, i64(0))
        if there + coming == 0 or (blocker is not None and spare < ap_to_remove(analysis, blocker)):
            return False
        return rounds > 0 or self.majority + coming + spare // 4 >= 0


def escorts_of(analysis: Analysis) -> list[Escort]:
    return [
        Escort(analysis, objective, task)
        for objective in analysis.goals.escorts
        for task in objective.tasks(analysis.state, HEROES)
    ]


class EscortForecast:
    """The Heroes' lead would grow by `gain_now` if the round ended, and `later_gain` besides."""

    def __init__(self, analysis: Analysis) -> None:
        state = analysis.state
        self.gain_now: i64 = 0
        self.later_gain: i64 = 0
        self.blocked: i64 = 0
        self.majority: i64 = 0
        self.swing: i64 = 0
        self.spare_rounds: i64 = 0
        # By figure: to where she helps or hinders an escort, and to its next checkpoint.
        self.walks: Final = vec[i64]([FAR] * len(state.squares))
        self.onward_walks: Final = vec[i64]([FAR] * len(state.squares))
        if analysis.goals.escorts:
            for escort in escorts_of(analysis):
                self._add(analysis, escort)

    def _add(self, analysis: Analysis, escort: Escort) -> None:
        state, swing = analysis.state, escort.swing
        now = swing * i64(escort.is_moving)
        self.gain_now += now
        self.later_gain += swing * escort.checkpoints_in_time(analysis) - now
        self.blocked += swing * i64(escort.task.is_blocked)
        self.majority += escort.majority
        self.swing = max(self.swing, swing)
        self.spare_rounds = analysis.stage_rounds + 1 - escort.checkpoints
        has_next = escort.checkpoints > 1 and analysis.stage_rounds > 0
        for figure in state.config.figures:
            if not state.is_on_map(figure):
                continue
            square, reach = state.square_of(figure), i64(figure.side == HEROES)
            walk = i64(analysis.walks.near(escort.task.square, reach)[square])
            self.walks[figure.index] = min(self.walks[figure.index], walk)
            if has_next:
                walk = i64(analysis.walks.onto(escort.next_square)[square])
                self.onward_walks[figure.index] = min(self.onward_walks[figure.index], walk)
