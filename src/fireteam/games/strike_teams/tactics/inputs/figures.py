"""What the rows of both sides' figures share, and the totals that they leave for the whole."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.control import ControlForecast
from fireteam.games.strike_teams.tactics.forecast.threats import reaction_points
from fireteam.games.strike_teams.tactics.forecast.tours import Tours
from fireteam.games.strike_teams.tactics.inputs.scales import nearness, within

FIGURE_INPUTS: Final = [
    "on-map",
    "off-map",
    "heroes-turn",
    "lateness",
    "protected",
    "engaged",
    "health-left",
    "wounds",
    "defeat-worth",
    "primary-damage",
    "range",
    "own-reaction",
    "reaction-card",
    "control-held",
    "control-nearness",
]


class Forecasts:
    """All the forecasts of one position, and the totals that its rows add up."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis: Final = analysis
        self.tours: Final = Tours(analysis)
        self.control: Final = ControlForecast(analysis)
        self.lateness: Final = 1.0 / (1.0 + float(analysis.rounds))
        self.stage_lateness: Final = 1.0 / (1.0 + float(analysis.stage_rounds))
        # The most that the lead would move by one defeat that no reaction can stop.
        self.hero_lost_now: i64 = 0
        self.hero_lost_next: i64 = 0
        self.enemy_lost_now: i64 = 0


def add_figure_inputs(table: InputTable, forecasts: Forecasts, figure: Figure) -> None:
    analysis = forecasts.analysis
    state, profile = analysis.state, analysis.tables.profile_of(figure)
    is_on_map = state.is_on_map(figure)
    table.add_flag(is_on_map)
    table.add_flag(not is_on_map)
    table.add_flag(state.turn == HEROES)
    table.add(forecasts.lateness)
    table.add_flag(state.protected & figure.bit != 0)
    table.add_flag(analysis.engaged & figure.bit != 0)
    table.add(float(min(analysis.health_left(figure), i64(30))) * 0.125)
    table.add(within(state.wounds[figure.index], 6))
    table.add(float(analysis.defeat_worth(figure)) * 0.5)
    table.add(profile.primary_damage * 0.25)
    table.add(within(profile.reach - 1, 5))
    points, own, card = reaction_points(analysis, figure), profile.reaction, profile.reaction_card
    table.add(float(own.points) / float(own.cost + 1) if own.cost <= points else 0.0)
    has_card = card.cost <= points and state.spent & card.bit == 0
    table.add(within(card.points, 5) if has_card else 0.0)
    walk = forecasts.control.walks[figure.index]
    worth = float(analysis.goals.control_worth[figure.side])
    table.add(worth * forecasts.stage_lateness if walk == 0 else 0.0)
    table.add(0.5 * worth * nearness(walk))
