"""Choosing squares for a scenario card's markers and objects, by walking distance (S44)."""

from collections.abc import Callable, Sequence
from random import Random

from fireteam.engine.errors import refuse_file
from fireteam.games.strike_teams.content.mission_tables import Placement
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.squares import distance

_FROM_WHITE = 3
"""The steps from a marker to the nearest white point that are aimed at, in every mission alike."""
_NEW_GROUND = 3
"""A square at less than this distance from an earlier stage's marker is not somewhere new."""
_OPEN_NEIGHBOURS = 5
"""A square with fewer neighbours is in a corner, where one figure could shut everybody out."""

Cost = Callable[[int], float]


class Placer:
    """Hands out the free squares of a connected map, stage by stage. None is given twice."""

    def __init__(self, board: Board, rng: Random) -> None:
        self._board, self._rng = board, rng
        self._steps: dict[int, dict[int, int]] = {}
        self._from_green = board.steps_from(board.green)
        taken = {*board.objects, *board.green, *board.white, *board.control}
        from_white = board.steps_from(board.white)
        self._free: dict[int, int] = {
            at: abs(from_white[at] - _FROM_WHITE)
            + 4 * max(0, _OPEN_NEIGHBOURS - len(board.neighbours(at)))
            for at in board.floor()
            if at not in taken
        }
        """Each with what speaks against it, whatever the marker."""
        self._team: Sequence[int] = board.green[:1]
        self._previous: Sequence[int] = self._team
        self._this_stage: list[int] = []

    def scattered(self, rule: Placement, count: int) -> list[int]:
        """Squares at the rule's distances, in reading order."""
        chosen: list[int] = []

        def cost(square: int) -> float:
            if not chosen:
                return self._misfit(rule, square)
            nearest = min(self._steps_from(each)[square] for each in chosen)
            return self._misfit(rule, square) + (nearest - rule.apart) ** 2

        for _ in range(count):
            chosen.append(self._take(cost))
        self._previous = chosen
        return sorted(chosen)

    def route(self, start: int, end: int, count: int) -> list[int]:
        """That many checkpoints from one square to the other, evenly along a shortest way."""
        out, back = self._steps_from(start), self._steps_from(end)

        def cost_at(share: float) -> Cost:
            done = share * out[end]
            left = out[end] - done
            return lambda at: 4 * (abs(out[at] - done) + abs(back[at] - left))

        between = [self._take(cost_at(leg / (count - 1))) for leg in range(1, count - 1)]
        return [start, *between, end]

    def end_stage(self) -> None:
        """The team is now expected at the stage's last markers, or else at the white points."""
        self._team = self._previous = self._previous if self._this_stage else self._board.white
        for square in self._free:
            if any(distance(square, each) < _NEW_GROUND for each in self._this_stage):
                self._free[square] += 6
        self._this_stage = []

    def _misfit(self, rule: Placement, square: int) -> float:
        errors = []
        if rule.from_entrance is not None:
            errors.append(float(self._from_green[square] - rule.from_entrance))
        for wanted, origins in ((rule.from_team, self._team), (rule.from_previous, self._previous)):
            if wanted is not None:
                total = sum(self._steps_from(origin)[square] for origin in origins)
                errors.append(total / len(origins) - wanted)
        misfit = 0.0
        for error in errors:  # Not `sum`, whose rounding differs between versions of Python.
            misfit += error * error
        return misfit

    def _take(self, cost: Cost) -> int:
        if not self._free:
            cause = "the map has no free square left for a marker"
            raise refuse_file("", "draw", f"{cause}; raise scaling.tiles, or place fewer markers")
        square = min(self._free, key=lambda at: cost(at) + self._free[at] + self._rng.random())
        del self._free[square]
        self._this_stage.append(square)
        return square

    def _steps_from(self, square: int) -> dict[int, int]:
        if square not in self._steps:
            self._steps[square] = self._board.steps_from((square,))
        return self._steps[square]
