"""What the rows of both sides' figures share, and the totals that they leave for the whole."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.strike_teams.rules.config import HEROES, Figure
from fireteam.games.strike_teams.rules.payment import is_full, is_ready
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.control import ControlForecast
from fireteam.games.strike_teams.tactics.forecast.escorts import EscortForecast
from fireteam.games.strike_teams.tactics.forecast.threats import reaction_points, turret_wounds
from fireteam.games.strike_teams.tactics.forecast.tours import Tours
from fireteam.games.strike_teams.tactics.inputs.scales import nearness, within

_LONG_WALK: Final = 20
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
    "escort-nearness",
    "next-checkpoint-nearness",
    "next-stage-nearness",
    "worth-of-wounds",
    "stunned",
    "dearer-cards",
    "squares-saved-by-run",
    "triggered-cards-ready",
    "turrets-set",
    "turret-fire",
]


class Forecasts:
    """All the forecasts of one position, and the totals that its rows add up."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis: Final = analysis
        self.tours: Final = Tours(analysis)
        self.control: Final = ControlForecast(analysis)
        self.escorts: Final = EscortForecast(analysis)
        self.lateness: Final = 1.0 / (1.0 + float(analysis.rounds))
        self.stage_lateness: Final = 1.0 / (1.0 + float(analysis.stage_rounds))
        # The most that the lead would move by one defeat that no reaction can stop.
        self.hero_lost_now: i64 = 0
        self.hero_lost_next: i64 = 0
        self.enemy_lost_now: i64 = 0
        self.wounds_lead = 0.0
        """The Heroes' lead by wounds, each counted as its share of a defeat."""

    def place_worth(self, figure: Figure) -> i64:
        """What her side gains as this round ends by her standing where she does."""
        analysis, index = self.analysis, figure.index
        worth = self.escorts.swing * i64(self.escorts.walks[index] == 0)
        if self.control.walks[index] == 0:
            goals, square = analysis.goals, analysis.state.square_of(figure)
            worth += goals.hold_worth(figure.side, square, i64(analysis.stage_rounds > 0))
            worth -= goals.hold_worth(figure.side, square, 0) * i64(analysis.stage_rounds > 0)
        return worth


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
    defeat_worth = float(analysis.defeat_worth(figure))
    table.add(defeat_worth * 0.5)
    table.add(profile.primary_damage * 0.25)
    table.add(within(profile.reach - 1, 5))
    points, own, card = reaction_points(analysis, figure), profile.reaction, profile.reaction_card
    cost = own.cost_for(state, figure)
    table.add(float(own.points) / float(cost + 1) if cost <= points else 0.0)
    has_card = card.cost_for(state, figure) <= points and state.spent & card.bit == 0
    table.add(within(card.points, 5) if has_card else 0.0)
    _add_places(table, forecasts, figure)
    share = defeat_worth * float(state.wounds[figure.index]) / float(figure.character.health)
    forecasts.wounds_lead += -share if figure.side == HEROES else share
    table.add(share * 0.5)
    _add_condition(table, analysis, figure)


def _add_places(table: InputTable, forecasts: Forecasts, figure: Figure) -> None:
    state, escorts, index = forecasts.analysis.state, forecasts.escorts, figure.index
    walk, worth = forecasts.control.walks[index], float(forecasts.control.worths[index])
    table.add(worth * forecasts.stage_lateness if walk == 0 else 0.0)
    table.add(0.5 * worth * nearness(walk))
    if escorts.swing:
        walk, swing = escorts.walks[index], float(escorts.swing)
        table.add(0.25 * swing * (nearness(walk) + _progress(walk) + (0.0 if walk else 0.5)))
        table.add(0.5 * swing * _progress(escorts.onward_walks[index]))
    else:
        table.add_flag(False)
        table.add_flag(False)
    onward = forecasts.analysis.goals.later.walks
    if len(onward) and state.is_on_map(figure):
        table.add(2.0 * forecasts.stage_lateness * _progress(i64(onward[state.square_of(figure)])))
    else:
        table.add_flag(False)


def _progress(walk: i64) -> float:
    """1 for no walk, and less by the same amount for each AP, down to 0."""
    return 1.0 - within(walk, _LONG_WALK)


def _add_condition(table: InputTable, analysis: Analysis, figure: Figure) -> None:
    state, profile = analysis.state, analysis.tables.profile_of(figure)
    dearer = ready = turrets = fire = i64(0)
    for ability in profile.slotted:
        dearer += i64(is_full(state, figure, ability)) << i64(ability.is_primary)
    for card in figure.character.triggered:
        ready += i64(is_ready(state, card))
    for turret in state.turrets:
        turrets += i64(turret.owner is figure)
        fire += turret_wounds(state, turret, figure)
    table.add_flag(state.is_stunned(figure))
    table.add(float(dearer) * 0.33)
    table.add(0.0 if analysis.ready_run(figure) is None else float(profile.saved_by_run) * 0.33)
    table.add(within(ready, 2))
    table.add(float(turrets) if analysis.rounds else 0.0)
    table.add(within(fire, analysis.health_left(figure)) if fire else 0.0)
