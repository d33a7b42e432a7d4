"""What each kind of objective counts (S34). Those with markers are in `marker_objectives.py`."""

from typing import Final, cast

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    Figure,
    GameConfig,
    Objective,
)
from fireteam.games.strike_teams.rules.state import Marker, StrikeState


class Task:
    """Something that a side can do for an objective's markers, for bots and previews to read.

    One of `figures`, a set of bits, comes within `reach` of `square`: 0 is on it, and 1 is on it
    or adjacent. There she pays `cost`, and her side's lead grows by `swing` points.
    """

    def __init__(
        self, verb: str, square: i64, reach: i64, swing: int, figures: i64, cost: i64 = 0
    ) -> None:
        self.verb: Final = verb
        self.square: Final = square
        self.reach: Final = reach
        self.swing: Final = swing
        self.figures: Final = figures
        self.cost: Final = cost
        self.stays = False  # it counts only for as long as she stays there
        self.is_blocked = False  # enemies at the square prevent it for now
        self.enemy: Figure | None = None  # it is done by defeating her, on that square


class ObjectiveRule(Objective):
    def tally(self, state: StrikeState) -> tuple[int, int]:
        """How many things count for the Heroes, and how many for the Mastermind."""
        raise NotImplementedError

    def tasks(self, state: StrikeState, side: i64) -> list[Task]:
        """S41: what the side can do next about its markers."""
        return []

    def first_markers(self) -> list[Marker]:
        """S41: those that are set out as its stage begins."""
        return []

    def on_arrival(self, state: StrikeState, figure: Figure, events: list[Event] | None) -> None:
        """The figure has ended a move."""

    def on_round_end(self, state: StrikeState, events: list[Event] | None) -> None:
        """A round of its stage is ending, and nothing has scored yet."""


def stage_objectives(state: StrikeState) -> list[ObjectiveRule]:
    """Those of the stage in play, with their own type."""
    return [cast(ObjectiveRule, each) for each in state.config.stages[state.stage].objectives]


class SpawnPointsObjective(ObjectiveRule):
    def squares_to_destroy(self, board: Board) -> list[int]:
        return list(self.squares or board.white)

    def tally(self, state: StrikeState) -> tuple[int, int]:
        points, standing = len(state.config.board.white), len(state.spawns)
        if self.squares:
            points = len(self.squares)
            standing = len([point for point in state.spawns if point in self.squares])
        return points - standing, standing


class ControlObjective(ObjectiveRule):
    def squares_to_hold(self, board: Board) -> list[int]:
        return list(self.squares or board.control)

    def tally(self, state: StrikeState) -> tuple[int, int]:
        sides = [state.side_at(square) for square in self.squares or state.config.board.control]
        return sides.count(HEROES), sides.count(MASTERMIND)


class DemolishObjective(ObjectiveRule):
    def squares_to_destroy(self, board: Board) -> list[int]:
        if self.squares:
            return list(self.squares)
        return [at for at, each in board.objects.items() if each.material.id == self.target]

    def tally(self, state: StrikeState) -> tuple[int, int]:
        destroyed = [at in state.rubble for at in self.squares_to_destroy(state.config.board)]
        return destroyed.count(True), destroyed.count(False)


class DefeatObjective(ObjectiveRule):
    def figures_to_defeat(self, config: GameConfig) -> list[Figure]:
        return config.character_by_id[self.target].figures

    def tally(self, state: StrikeState) -> tuple[int, int]:
        figures = self.figures_to_defeat(state.config)
        defeated = [state.defeated_this_stage & figure.bit != 0 for figure in figures]
        if figures[0].side == HEROES:
            return defeated.count(False), defeated.count(True)
        return defeated.count(True), defeated.count(False)
