"""What each kind of objective counts (S34)."""

from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    Figure,
    GameConfig,
    Objective,
)
from fireteam.games.strike_teams.rules.state import StrikeState


class ObjectiveRule(Objective):
    def tally(self, state: StrikeState) -> tuple[int, int]:
        """How many things count for the Heroes, and how many for the Mastermind."""
        raise NotImplementedError


class SpawnPointsObjective(ObjectiveRule):
    def squares_to_destroy(self, board: Board) -> list[int]:
        return list(board.white)

    def tally(self, state: StrikeState) -> tuple[int, int]:
        return len(state.config.board.white) - len(state.spawns), len(state.spawns)


class ControlObjective(ObjectiveRule):
    def squares_to_hold(self, board: Board) -> list[int]:
        return list(board.control)

    def tally(self, state: StrikeState) -> tuple[int, int]:
        sides = [state.side_at(square) for square in state.config.board.control]
        return sides.count(HEROES), sides.count(MASTERMIND)


class DemolishObjective(ObjectiveRule):
    def squares_to_destroy(self, board: Board) -> list[int]:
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
        return defeated.count(True), defeated.count(False)
