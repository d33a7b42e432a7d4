"""Arena's candidates and inputs, behind the engine's `Tactics` protocol."""

from random import Random

from fireteam.engine.input_tables import InputTable
from fireteam.engine.protocols.tactics import Candidate, Tactics
from fireteam.engine.state import State
from fireteam.games.arena.rules.state import arena_state
from fireteam.games.arena.tactics.candidates.decisions import candidates
from fireteam.games.arena.tactics.inputs.position import INPUT_NAMES, describe, row_counts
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
