"""Where the heroes will walk to reach their sites, and where the other side can slow them."""

from typing import Final

from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.tactics.analysis import Analysis


class HeroPaths:
    """`shares` is by square: 1 where a hero has no way round, and less where she has."""

    def __init__(self, analysis: Analysis) -> None:
        self.state: Final = analysis.state
        self.shares: Final = [0.0] * analysis.state.config.board.size
        self.squares: Final[list[int]] = []
        self.goals: Final[list[int]] = []  # by plan: the square of its next site, or NOWHERE
        self._slowed_by_anyone: list[float] | None = None
        # The paths' squares that have just one enemy of the heroes beside them, with his index.
        self._slowed_by_one: Final[list[tuple[int, int]]] = []
        for plan in analysis.plans:
            points = plan.points + plan.to_come
            first = analysis.next_site(plan.sites, plan.origin, points)
            self.goals.append(NOWHERE if first is None else first.square)
            if first is None:
                continue
            path = analysis.distances.path(plan.origin, first.square)
            self._add(path, 1.0)
            points -= analysis.distances.to_stand_beside(first.square)[plan.origin] + first.cost
            standpoint = path[-1][0]
            second = analysis.next_site(plan.sites & ~first.bit, standpoint, points)
            if second is not None:
                path = analysis.distances.path(standpoint, second.square)
                self._add(path, analysis.weights.second_path)

    def _add(self, path: list[tuple[int, float]], weight: float) -> None:
        for square, share in path:
            if self.shares[square] == 0.0:
                self.squares.append(square)
            self.shares[square] += weight * share

    def slowed_by(self, figure: Figure) -> list[float]:
        """By square: how much of the paths he would slow from there (S13), and no ally does."""
        slowed_by_anyone = self._slowed_by_anyone
        if slowed_by_anyone is None:
            slowed_by_anyone = self._slowed_by_anyone = self._find_slowed()
        slowed = slowed_by_anyone
        for square, slower in self._slowed_by_one:
            if slower == figure.index:
                if slowed is slowed_by_anyone:
                    slowed = slowed_by_anyone.copy()
                self._spread(square, slowed)
        return slowed

    def _find_slowed(self) -> list[float]:
        state = self.state
        board = state.config.board
        counts, slowers = [0] * board.size, [0] * board.size
        for figure in state.config.figures_by_side[MASTERMIND]:
            if state.is_on_map(figure):
                for square in board.neighbours(state.square_of(figure)):
                    counts[square] += 1
                    slowers[square] = figure.index
        slowed_by_anyone = [0.0] * board.size
        for square in self.squares:
            if counts[square] == 0:
                self._spread(square, slowed_by_anyone)
            elif counts[square] == 1:
                self._slowed_by_one.append((square, slowers[square]))
        return slowed_by_anyone

    def _spread(self, square: int, slowed: list[float]) -> None:
        share = self.shares[square]
        for beside in self.state.config.board.neighbours(square):
            slowed[beside] += share
