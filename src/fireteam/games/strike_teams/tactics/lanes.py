"""Where the heroes will walk on their raids, and where the other side can slow them."""

from typing import Final

from fireteam.games.strike_teams.rules.scenario import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.tactics.outlook import Outlook


class Lanes:
    """`shares` is by square: 1 where a hero has no way round, and less where she has."""

    def __init__(self, outlook: Outlook) -> None:
        self.state: Final = outlook.state
        self.shares: Final = [0.0] * outlook.state.scenario.board.size
        self.squares: Final[list[int]] = []
        self.goals: Final[list[int]] = []  # by raid: the square of its next site, or NOWHERE
        self._unwatched: list[float] | None = None
        # The lane squares that have just one enemy of the heroes beside them, with his index.
        self._watched: Final[list[tuple[int, int]]] = []
        for raid in outlook.raids:
            points = raid.points + raid.to_come
            first = outlook.next_site(raid.sites, raid.origin, points)
            self.goals.append(NOWHERE if first is None else first.square)
            if first is None:
                continue
            lane = outlook.atlas.lane(raid.origin, first.square)
            self._add(lane, 1.0)
            points -= outlook.atlas.to_stand_beside(first.square)[raid.origin] + first.cost
            stance = lane[-1][0]
            second = outlook.next_site(raid.sites & ~first.bit, stance, points)
            if second is not None:
                self._add(outlook.atlas.lane(stance, second.square), outlook.tastes.second_lane)

    def _add(self, lane: list[tuple[int, float]], weight: float) -> None:
        for square, share in lane:
            if self.shares[square] == 0.0:
                self.squares.append(square)
            self.shares[square] += weight * share

    def slowed_by(self, figure: Figure) -> list[float]:
        """By square: how much of the lanes he would slow from there (S13) that no ally does."""
        unwatched = self._unwatched
        if unwatched is None:
            unwatched = self._unwatched = self._survey()
        slowed = unwatched
        for square, watcher in self._watched:
            if watcher == figure.index:
                if slowed is unwatched:
                    slowed = unwatched.copy()
                self._spread(square, slowed)
        return slowed

    def _survey(self) -> list[float]:
        state = self.state
        board = state.scenario.board
        counts, watchers = [0] * board.size, [0] * board.size
        for figure in state.scenario.forces[MASTERMIND]:
            if state.at[figure.index] != NOWHERE:
                for square in board.neighbours(state.at[figure.index]):
                    counts[square] += 1
                    watchers[square] = figure.index
        unwatched = [0.0] * board.size
        for square in self.squares:
            if counts[square] == 0:
                self._spread(square, unwatched)
            elif counts[square] == 1:
                self._watched.append((square, watchers[square]))
        return unwatched

    def _spread(self, square: int, slowed: list[float]) -> None:
        share = self.shares[square]
        for beside in self.state.scenario.board.neighbours(square):
            slowed[beside] += share
