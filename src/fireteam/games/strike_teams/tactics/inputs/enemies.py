"""A row for each of the Mastermind's figures."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.powers import has_attack_left
from fireteam.games.strike_teams.rules.respawn_options import RESPAWN_COST
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT
from fireteam.games.strike_teams.rules.turn import can_act
from fireteam.games.strike_teams.tactics.forecast.threats import (
    MOST_AP_TO_DEFEAT,
    Threat,
    ap_to_defeat,
)
from fireteam.games.strike_teams.tactics.forecast.walks import FAR
from fireteam.games.strike_teams.tactics.inputs.figures import (
    FIGURE_INPUTS,
    Forecasts,
    add_figure_inputs,
)
from fireteam.games.strike_teams.tactics.inputs.scales import nearness, within

_PLACE_INPUTS: Final = [
    "can-move",
    "can-attack",
    "acting",
    "hero-nearness",
    "weakest-hero-nearness",
    "site-nearness",
    "ease-of-defeat",
    "ease-of-defeat-if-passive",
    "spare-ap-to-defeat",
    "threat-share-of-health",
    "defeat-in-reach",
]
ENEMY_INPUTS: Final = [
    *FIGURE_INPUTS,
    "villain",
    "share-of-a-point",
    "can-respawn",
    "guarding",
    *_PLACE_INPUTS,
]


class CheapestDefeats:
    """The AP for each of the henchmen whom the Heroes could defeat most cheaply, least first."""

    def __init__(self) -> None:
        self._costs: Final = vec[i64]([MOST_AP_TO_DEFEAT] * DEFEATS_PER_POINT)
        self.in_reach: i64 = 0
        """How many henchmen some hero could defeat in this round."""

    def add(self, cost: i64) -> None:
        costs = self._costs
        for index in range(len(costs)):
            if cost < costs[index]:
                costs[index], cost = cost, costs[index]

    def total(self, count: i64) -> i64:
        total: i64 = 0
        for index in range(count):
            total += self._costs[index]
        return total


def add_enemy_rows(table: InputTable, forecasts: Forecasts) -> CheapestDefeats:
    analysis = forecasts.analysis
    state, wanted = analysis.state, analysis.defeats_to_next_point()
    defeats = CheapestDefeats()
    for figure in state.config.figures_by_side[MASTERMIND]:
        is_henchman = figure.character.is_group
        add_figure_inputs(table, forecasts, figure)
        table.add_flag(not is_henchman)
        table.add(1.0 / float(wanted) if is_henchman and wanted else 0.0)
        is_away = is_henchman and not state.is_on_map(figure)
        table.add_flag(is_away and budget(state, figure.character) >= RESPAWN_COST)
        table.add(float(forecasts.tours.guards.worths[figure.index]) * 0.5)
        if state.is_on_map(figure):
            _add_offence(table, forecasts, figure)
            _add_defence(table, forecasts, figure, defeats)
        else:
            for _ in range(len(_PLACE_INPUTS)):
                table.add_flag(False)
    return defeats


def _add_offence(table: InputTable, forecasts: Forecasts, figure: Figure) -> None:
    analysis, tours = forecasts.analysis, forecasts.tours
    state, profile = analysis.state, analysis.tables.profile_of(figure)
    points = analysis.points_this_round(figure.character) if can_act(state, figure) else i64(0)
    table.add(within(points, 4))
    table.add_flag(points >= 2 and has_attack_left(state, figure))
    table.add_flag(points > 0 and state.acting is figure)
    nearest = to_weakest = i64(FAR)
    # The weakest takes fewest attacks to defeat: `health` over `damage`.
    health, damage = i64(1), i64(0)
    for hero in figure.enemies:
        if state.is_on_map(hero):
            attack, left = profile.against(hero).primary, analysis.health_left(hero)
            walk = analysis.walk_to_use(attack, figure, state.square_of(hero))
            nearest = min(nearest, walk)
            weaker_by = attack.damage * health - damage * left
            if weaker_by > 0 or (weaker_by == 0 and walk < to_weakest):
                to_weakest, health, damage = walk, left, attack.damage
    table.add(nearness(nearest))
    table.add(nearness(to_weakest))
    # To the sites that the Heroes are nearest to reaching or missing, which are the ones to guard.
    guarding = 0.0
    for visit in range(tours.count):
        walks = tours.site_set.sites[int(tours.site(visit))].walks_to_guard(analysis.walks)
        spare = tours.spare(visit)
        doubt = nearness(spare >> 1 if spare >= 0 else -2 * spare)
        guarding += doubt * nearness(i64(walks[state.square_of(figure)]))
    table.add(guarding * 0.7)


def _add_defence(
    table: InputTable, forecasts: Forecasts, figure: Figure, defeats: CheapestDefeats
) -> None:
    analysis = forecasts.analysis
    state, health = analysis.state, analysis.health_left(figure)
    least = least_if_passive = i64(MOST_AP_TO_DEFEAT)
    spare: i64 = -MOST_AP_TO_DEFEAT
    for hero in figure.enemies:
        points = analysis.points_this_round(hero.character)
        if state.is_on_map(hero) and (points or analysis.rounds):
            if_passive, cost = ap_to_defeat(analysis, hero, figure)
            least, least_if_passive = min(least, cost), min(least_if_passive, if_passive)
            if points and state.can_be_attacked(figure):
                spare = max(spare, points - cost)
    is_in_reach, share = spare >= 0, 0.0
    if figure.character.is_group:
        defeats.add(least)
        defeats.in_reach += i64(is_in_reach)
    else:
        wounds = Threat(analysis, figure, True).after_reactions
        is_in_reach, share = is_in_reach or wounds >= health, within(wounds, health)
    worth = analysis.defeat_worth(figure) + forecasts.place_worth(figure)
    if is_in_reach:
        forecasts.enemy_lost_now = max(forecasts.enemy_lost_now, worth)
    table.add(2.0 * nearness(least))
    table.add(2.0 * nearness(least_if_passive))
    table.add(0.5 + 0.5 * within(spare, 5))
    table.add(share)
    table.add(0.5 * float(1 + worth) if is_in_reach else 0.0)
