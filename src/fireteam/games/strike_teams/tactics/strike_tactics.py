"""The `Tactics` that bots are given for Strike Teams."""

from random import Random
from typing import Final

from fireteam.engine.input_tables import InputTable
from fireteam.engine.protocols.tactics import Candidate, Solution, Tactics
from fireteam.engine.state import State
from fireteam.games.strike_teams.rules.config import HEROES, SIDES
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.state import as_strike
from fireteam.games.strike_teams.tactics.candidates.decisions import candidates_for
from fireteam.games.strike_teams.tactics.forecast.reactions import is_interrupted
from fireteam.games.strike_teams.tactics.immediate_gain import immediate_gain
from fireteam.games.strike_teams.tactics.inputs.tables import INPUT_NAMES, add_rows, row_counts_of
from fireteam.games.strike_teams.tactics.solver.best_play import solve

# Winning by this many points is a margin of a half.
_CLEAR_WIN: Final = 4


class StrikeTactics(Tactics):
    def candidates(
        self, position: State, seat: str, is_wide: bool, rng: Random, deadline: float
    ) -> list[Candidate]:
        return candidates_for(as_strike(position), seat, is_wide, rng, deadline)

    def is_interruption(self, position: State) -> bool:
        return is_interrupted(as_strike(position))

    def input_names(self) -> dict[str, list[str]]:
        return INPUT_NAMES

    def row_counts(self, position: State) -> list[int]:
        return row_counts_of(as_strike(position).config)

    def describe(self, position: State, tables: list[InputTable]) -> str:
        add_rows(as_strike(position), tables)
        return SIDES[HEROES]

    def margin(self, position: State, side: str) -> float:
        heroes, mastermind = score_now(as_strike(position))
        lead = heroes - mastermind if side == SIDES[HEROES] else mastermind - heroes
        return lead / (_CLEAR_WIN + abs(lead))

    def immediate_gain(self, position: State, side: str) -> float:
        return immediate_gain(as_strike(position), side)

    def solve(self, position: State, nodes: int, deadline: float) -> Solution:
        return solve(as_strike(position), nodes, deadline)
