"""A row for each hero."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND, Figure
from fireteam.games.strike_teams.rules.marker_objectives import case_of
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.sites import NO_SITE
from fireteam.games.strike_teams.tactics.forecast.threats import Threat
from fireteam.games.strike_teams.tactics.forecast.tours import SHORTFALL
from fireteam.games.strike_teams.tactics.inputs.figures import (
    FIGURE_INPUTS,
    Forecasts,
    add_figure_inputs,
)
from fireteam.games.strike_teams.tactics.inputs.scales import nearness, within

_THREAT_INPUTS: Final = ["wounds", "share-of-health", "defeat-if-passive", "defeat", "health-after"]
_TOUR_INPUTS: Final = [
    "tour-worth",
    "tour-worth-if-delayed",
    "tour-ap-unused",
    "tour-ap-short",
    "first-site-cost",
    "first-site-delay",
    "first-site-spare-ap",
    "first-site-in-reach",
    "progress-from-green",
]
HERO_INPUTS: Final = [
    *FIGURE_INPUTS,
    "active",
    "yet-to-activate",
    "ap",
    "points-this-round",
    "income",
    "card-damage-per-ap",
    "attack-card-ready",
    "squares-saved-by-card",
    "healing",
    "area-or-push",
    "carrying",
    *_TOUR_INPUTS,
    *[f"threat-now-{name}" for name in _THREAT_INPUTS],
    *[f"threat-next-{name}" for name in _THREAT_INPUTS],
    "threat-to-the-end",
    "exposure",
    "loss-if-defeated-now",
    "loss-if-defeated-next",
    "risk-now",
    "risk-next",
]


def add_hero_rows(table: InputTable, forecasts: Forecasts) -> None:
    for place, hero in enumerate(forecasts.analysis.state.config.figures_by_side[HEROES]):
        add_figure_inputs(table, forecasts, hero)
        _add_means(table, forecasts.analysis, hero)
        _add_tour(table, forecasts, hero, place)
        _add_threats(table, forecasts, hero, place)


def _add_means(table: InputTable, analysis: Analysis, hero: Figure) -> None:
    state, character, profile = analysis.state, hero.character, analysis.tables.profile_of(hero)
    spent, travel = analysis.spent_powers(character), profile.travel_card
    cards = profile.against(hero.enemies[0]).cards
    table.add_flag(state.active is character)
    table.add_flag(analysis.is_yet_to_activate(character))
    # AP that she can never spend are worth nothing.
    points = analysis.points_this_round(character)
    table.add(float(state.ap[character.index]) * 0.2 if points or analysis.rounds else 0.0)
    table.add(float(points) * 0.125)
    table.add(within(character.income, 12) * 2.0)
    table.add(profile.card_damage_per_ap)
    table.add_flag(points > 0 and len(cards) > 0 and spent & cards[0].bit == 0)
    can_travel = travel is not None and spent & travel.bit == 0
    table.add(float(profile.saved_by_card + 1) * 0.33 if can_travel else 0.0)
    table.add(within(profile.healing, 6))
    table.add(within(2 * profile.radius + profile.push, 5))
    table.add_flag(len(state.markers) > 0 and case_of(state, hero) is not None)


def _add_tour(table: InputTable, forecasts: Forecasts, hero: Figure, place: i64) -> None:
    analysis, tours = forecasts.analysis, forecasts.tours
    first: i64 = NO_SITE
    worth: i64 = 0
    unused: i64 = -1
    short: i64 = 0
    if_delayed = 0.0
    for visit in range(tours.count):
        if tours.hero(visit) == place:
            spare = tours.spare(visit)
            if first == NO_SITE:
                first = tours.site(visit)
            if spare >= 0:
                worth, unused = worth + tours.worth(visit), spare
                if_delayed += float(tours.worth(visit)) * within(spare + 1, SHORTFALL)
            elif short == 0:
                short = max(SHORTFALL + 1 + spare, i64(1))
    if first == NO_SITE:
        first = tours.nearest_site(place, 0)
    if first == NO_SITE or tours.travellers[int(place)].points < 0:
        for _ in range(len(_TOUR_INPUTS)):
            table.add_flag(False)
        return
    traveller = tours.travellers[int(place)]
    cost, access = traveller.first_cost(first), traveller.sites.accesses[int(first)]
    walk = i64(access.walks[traveller.approach.origin])
    points = analysis.points_this_round(hero.character) if analysis.state.is_on_map(hero) else 0
    table.add(float(worth) * 0.25)
    table.add(if_delayed * 0.25)
    table.add(within(traveller.points + tours.dial if unused < 0 else unused, 12) * 1.5)
    table.add(within(short, SHORTFALL))
    table.add(within(cost, 20) * 2.5)
    table.add(within(cost - access.cost - walk, 4) * 1.5)
    table.add(within(points - cost, 6) if points else -1.0)
    table.add(float(tours.site_set.worths[first]) * 0.5 if cost <= points else 0.0)
    table.add(within(i64(access.walks[analysis.state.config.board.green[0]]) - walk, 12) * 1.5)


def _add_threats(table: InputTable, forecasts: Forecasts, hero: Figure, place: i64) -> None:
    analysis = forecasts.analysis
    state, health = analysis.state, analysis.health_left(hero)
    now, then = Threat(analysis, hero, True), Threat(analysis, hero, False)
    _add_threat(table, now, health)
    _add_threat(table, then, health)
    has_turn_now = state.turn == MASTERMIND
    loss_now = _loss_if_defeated(forecasts, hero, place, 0) if has_turn_now else i64(0)
    loss_next = _loss_if_defeated(forecasts, hero, place, 1) if analysis.rounds else i64(0)
    if now.after_reactions >= health:
        forecasts.hero_lost_now = max(forecasts.hero_lost_now, loss_now)
    if then.after_reactions >= health:
        forecasts.hero_lost_next = max(forecasts.hero_lost_next, loss_next)
    to_the_end = now.after_reactions + min(analysis.rounds, i64(3)) * then.after_reactions
    table.add(within(to_the_end, 2 * health) * 2.0)
    exposure = 0.0
    if state.is_on_map(hero) and (analysis.rounds or state.turn == MASTERMIND):
        for enemy in hero.enemies:
            if state.is_on_map(enemy):
                attack = analysis.tables.profile_of(enemy).against(hero).primary
                walk = analysis.walk_to_use(attack, enemy, state.square_of(hero))
                exposure += float(attack.damage) * nearness(walk)
    table.add(exposure * 0.125)
    table.add(float(loss_now) * 0.33)
    table.add(float(loss_next) * 0.33)
    table.add(float(loss_now) * 0.5 * nearness(max(health - now.after_reactions, i64(0))))
    table.add(float(loss_next) * 0.5 * nearness(max(health - then.after_reactions, i64(0))))


def _loss_if_defeated(forecasts: Forecasts, hero: Figure, place: i64, rounds: i64) -> i64:
    """Points of the lead, if she were defeated in the Mastermind's turn so many rounds from now.

    S22: she would lose an activation, and start again from a green point.
    """
    analysis, tours = forecasts.analysis, forecasts.tours
    state, character = analysis.state, hero.character
    if not state.is_on_map(hero):
        return 0
    loss = analysis.defeat_worth(hero)
    before = analysis.points_this_round(character) if rounds else i64(0)
    is_last_chance = analysis.stage_rounds + analysis.goals.rounds_to_sites <= rounds
    setback: i64 = NO_SITE
    for visit in range(tours.count):
        if tours.hero(visit) == place and tours.spare(visit) >= 0 and tours.spent(visit) > before:
            if setback == NO_SITE:
                walks = tours.site_set.by_hero[int(place)].accesses[int(tours.site(visit))].walks
                setback = i64(walks[state.config.board.green[0]])
                setback = (
                    max(setback - i64(walks[state.square_of(hero)]), i64(0)) + character.income
                )
            if is_last_chance or tours.spare(visit) < setback:
                loss += tours.worth(visit)
    if rounds == 0:
        loss += forecasts.place_worth(hero)
    elif analysis.stage_rounds > 0 and forecasts.control.walks[hero.index] == 0:
        square, goals = state.square_of(hero), analysis.goals
        loss += goals.hold_worth(HEROES, square, analysis.stage_rounds - 1)
        loss -= goals.hold_worth(HEROES, square, 0) * i64(analysis.stage_rounds > 1)
    return loss


def _add_threat(table: InputTable, threat: Threat, health: i64) -> None:
    table.add(within(threat.wounds, 30) * 3.0)
    table.add(within(threat.after_reactions, health))
    table.add_flag(threat.wounds >= health)
    table.add_flag(threat.after_reactions >= health)
    table.add(within(health - threat.after_reactions, 5) - 1.0 if threat.wounds else 0.0)
