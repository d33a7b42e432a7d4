"""Arena's scripts, features and reasons, behind the engine's `Tactics` protocol."""

from random import Random

from fireteam.engine.input_tables import InputTable
from fireteam.engine.protocols.tactics import Candidate, Script, Tactics
from fireteam.engine.state import State
from fireteam.games.arena.rules.state import ArenaState, arena_state
from fireteam.games.arena.tactics.features import NAMES, features
from fireteam.games.arena.tactics.inputs.position import INPUT_NAMES, describe, row_counts
from fireteam.games.arena.tactics.proposals.decisions import candidates
from fireteam.games.arena.tactics.scoring.weights import (
    explorer_weights,
    rookie_weights,
    veteran_weights,
)
from fireteam.games.arena.tactics.script import ScoringScript
from fireteam.games.arena.tactics.strength import immediate_gain, margin


class ArenaTactics(Tactics):
    def candidates(
        self, position: State, seat: str, is_wide: bool, rng: Random, deadline: float
    ) -> list[Candidate]:
        return candidates(arena_state(position), seat, is_wide, rng, deadline)

    def input_names(self) -> dict[str, list[str]]:
        return INPUT_NAMES

    def row_counts(self, position: State) -> list[int]:
        return row_counts(arena_state(position))

    def describe(self, position: State, tables: list[InputTable]) -> str:
        return describe(arena_state(position), tables)

    def margin(self, position: State, side: str) -> float:
        return margin(arena_state(position), side)

    def immediate_gain(self, position: State, side: str) -> float:
        return immediate_gain(arena_state(position), side)

    def rookie(self, rng: Random) -> Script:
        return ScoringScript(rookie_weights(rng))

    def veteran(self, rng: Random) -> Script:
        return ScoringScript(veteran_weights(rng))

    def explorer(self, rng: Random) -> Script:
        return ScoringScript(explorer_weights(rng))

    def horizon(self) -> int:
        return 1

    def budget(self) -> int:
        return 12_000

    def feature_names(self) -> list[str]:
        return NAMES

    def features(self, position: State) -> list[float]:
        assert isinstance(position, ArenaState)
        return features(position)
