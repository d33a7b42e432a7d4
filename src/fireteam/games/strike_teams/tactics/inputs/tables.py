"""Filling the three tables for a position."""

from typing import Final

from fireteam.engine.input_tables import InputTable
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, GameConfig
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.reactions import STRONGEST, with_hits_settled
from fireteam.games.strike_teams.tactics.inputs.enemies import ENEMY_INPUTS, add_enemy_rows
from fireteam.games.strike_teams.tactics.inputs.figures import Forecasts
from fireteam.games.strike_teams.tactics.inputs.heroes import HERO_INPUTS, add_hero_rows
from fireteam.games.strike_teams.tactics.inputs.whole import WHOLE_INPUTS, add_whole_row

INPUT_NAMES: Final = {"position": WHOLE_INPUTS, "heroes": HERO_INPUTS, "enemies": ENEMY_INPUTS}


def row_counts_of(config: GameConfig) -> list[int]:
    return [1, len(config.figures_by_side[HEROES]), len(config.figures_by_side[MASTERMIND])]


def add_rows(state: StrikeState, tables: list[InputTable]) -> None:
    """Pending hits are described as if they had landed."""
    if len(state.pending):
        state = with_hits_settled(state, STRONGEST)
    forecasts = Forecasts(Analysis(state))
    add_hero_rows(tables[1], forecasts)
    defeats = add_enemy_rows(tables[2], forecasts)
    add_whole_row(tables[0], forecasts, defeats)
