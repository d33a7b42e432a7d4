"""What the stages after the one in play could pay, and where the next one's objectives are."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    Objective,
    ObjectiveTiming,
    Stage,
)
from fireteam.games.strike_teams.rules.objectives import ObjectiveRule
from fireteam.games.strike_teams.rules.scoring import objective_points
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.walks import Walks


def with_first_markers(empty: StrikeState, objective: ObjectiveRule) -> StrikeState:
    state = empty.copy()
    state.markers = tuple(objective.first_markers())
    return state


class LaterStages:
    """`toured` are the squares of the sites that tours already forecast.

    Of other sites, and of markers, the Heroes are taken to score half.
    """

    def __init__(self, empty: StrikeState, stage: int, walks: Walks, toured: set[int]) -> None:
        stages = empty.config.stages[stage + 1 :]
        self.rounds: Final[i64] = sum([each.rounds for each in stages])
        # By side: what control squares and defeats could pay.
        self.control: Final = vec[i64]([0, 0])
        self.defeats: Final = vec[i64]([0, 0])
        self.stakes: i64 = 0
        """How far those other sites and the markers could move the lead."""
        self._markers_lead: i64 = 0  # if no hero touched them
        for each in stages:
            for objective in each.objectives:
                self._count(empty, each, cast(ObjectiveRule, objective), toured)
        self.lead: Final[i64] = self._markers_lead + self.stakes // 2
        """What the Heroes' lead can be expected to gain by them."""
        coming = stages[0].objectives if stages else []
        places = vec[i64]([square for each in coming for square in _places(empty, each)])
        self.walks: Final = walks.onto_any(places) if len(places) else vec[u8]()
        """To the nearest place of the next stage's objectives. It is empty if there is none."""

    def _count(
        self, empty: StrikeState, stage: Stage, objective: ObjectiveRule, toured: set[int]
    ) -> None:
        config, worth = empty.config, objective.worth
        times = stage.rounds if objective.timing is ObjectiveTiming.ROUND_END else 1
        held, hunted = objective.squares_to_hold(config.board), objective.figures_to_defeat(config)
        for side in (HEROES, MASTERMIND):
            holders = min(len(held), len(config.figures_by_side[side]))
            self.control[side] += worth[side] * holders * times
            self.defeats[side] += worth[side] * len(hunted)
        sites = [each for each in objective.squares_to_destroy(config.board) if each not in toured]
        self.stakes += sum(worth) * len(sites)
        if objective.first_markers():
            state = with_first_markers(empty, objective)
            heroes, mastermind = objective_points(state, objective)
            self._markers_lead += (heroes - mastermind) * times
            self.stakes += sum(worth) * sum(objective.tally(state)) * times


def _places(empty: StrikeState, objective: Objective) -> list[int]:
    board = empty.config.board
    markers: list[int] = [each.square for each in cast(ObjectiveRule, objective).first_markers()]
    return markers + objective.squares_to_hold(board) + objective.squares_to_destroy(board)
