"""The row for the whole position: time, the lead and its forecasts, and each side's means."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.input_tables import InputTable
from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.respawn_options import RESPAWN_COST
from fireteam.games.strike_teams.rules.scoring import DEFEATS_PER_POINT
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.tours import SHORTFALL, Tours, points_to_come
from fireteam.games.strike_teams.tactics.inputs.enemies import CheapestDefeats
from fireteam.games.strike_teams.tactics.inputs.figures import Forecasts
from fireteam.games.strike_teams.tactics.inputs.scales import squashed, within

WHOLE_INPUTS: Final = [
    # Time
    "heroes-turn",
    "last-turn",
    "last-round",
    "last-round-but-one",
    "last-round-but-two",
    "rounds-left",
    "stage-lateness",
    "later-stages",
    "somebody-active",
    "stage-rounds-left",
    # The Mastermind's means
    "mastermind-dial",
    "mastermind-ap",
    "mastermind-points-this-round",
    "mastermind-points-next-round",
    "mastermind-income",
    "mastermind-card-damage",
    "mastermind-card-damage-ready",
    "mastermind-area-or-push",
    "mastermind-healing",
    "white-points",
    "respawn-between-activations",
    "respawn-at-any-time",
    "respawns-in-heroes-turn",
    "mastermind-wins-ties",
    # Objectives
    "control-lead",
    "control-gain-heroes",
    "control-gain-mastermind",
    "control-contested",
    "later-control-heroes",
    "later-control-mastermind",
    "later-defeats-heroes",
    "later-defeats-mastermind",
    "later-stakes",
    "control-lead-each-round",
    "escort-gain-now",
    "escort-gain-later",
    "escort-blocked",
    "escort-majority",
    "escort-spare-rounds",
    "guarded-worth",
    # The Heroes' means, and defeats of henchmen
    "heroes-dial",
    "heroes-points-this-round",
    "heroes-points-to-come",
    "henchman-defeats",
    "henchman-points-left",
    "one-defeat-to-a-point",
    "two-defeats-to-a-point",
    "spare-ap-for-a-point-now",
    "spare-ap-for-a-point-after-tours",
    "henchman-point-in-reach",
    # The lead
    "lead",
    "lead-sign",
    "lead-after-this-round",
    "lead-after-tours",
    "lead-after-tours-sign",
    "lead-after-tours-within-3",
    "lead-if-hurried",
    "lead-if-delayed",
    "lead-if-much-delayed",
    "lead-after-defeats",
    "lead-after-defeats-sign",
    "lead-against-time-left",
    "lead-with-wounds",
    "hero-lost-now",
    "hero-lost-next",
    "enemy-lost-now",
    *[f"spare-ap-for-a-lead-of-{lead}" for lead in ("minus-1", "0", "1", "2")],
]


def add_whole_row(table: InputTable, forecasts: Forecasts, defeats: CheapestDefeats) -> None:
    _add_time(table, forecasts)
    _add_mastermind(table, forecasts.analysis)
    _add_objectives(table, forecasts)
    is_point_in_reach = _add_heroes(table, forecasts, defeats)
    _add_leads(table, forecasts, is_point_in_reach)


def _add_time(table: InputTable, forecasts: Forecasts) -> None:
    state, rounds = forecasts.analysis.state, forecasts.analysis.rounds
    table.add_flag(state.turn == HEROES)
    table.add_flag(rounds == 0 and state.turn == HEROES)
    table.add_flag(rounds == 0)
    table.add_flag(rounds == 1)
    table.add_flag(rounds == 2)
    table.add(within(rounds, 12) * 3.0)
    table.add(forecasts.stage_lateness)
    table.add_flag(forecasts.analysis.goals.later.rounds > 0)
    table.add_flag(state.active is not None)
    table.add(
        within(forecasts.analysis.stage_rounds, 6) * 2.0
        if forecasts.analysis.goals.later.rounds
        else 0.0
    )


def _add_mastermind(table: InputTable, analysis: Analysis) -> None:
    state = analysis.state
    dial = state.command[MASTERMIND]
    ap = now = then = income = spread = healing = i64(0)
    cards = ready = 0.0
    for character in state.config.characters_by_side[MASTERMIND]:
        profile = analysis.tables.profiles[int(character.index)]
        points = analysis.points_this_round(character)
        ap += state.ap[character.index]
        now += max(points - dial, i64(0))
        then += max(analysis.points_next_round(character) - dial, i64(0))
        income += character.income
        spread += 2 * profile.radius + profile.push
        healing += profile.healing
        extra = max(0.0, profile.card_damage - profile.primary_damage)
        best = profile.against(character.figures[0].enemies[0]).cards
        cards += extra
        if points and len(best) and analysis.spent_powers(character) & best[0].bit == 0:
            ready += extra
    table.add(float(dial) * 0.33)
    table.add(within(ap, 24) * 4.0)
    table.add(within(now, 36) * 4.0)
    table.add(within(then, 36) * 3.0)
    table.add(within(income, 36) * 3.0)
    table.add(min(cards * 0.33, 3.0))
    table.add(min(ready * 0.33, 3.0))
    table.add(within(spread, 8))
    table.add(within(healing, 6))
    table.add(within(len(state.spawns), 8))
    table.add_flag(state.config.respawn_between_activations)
    table.add_flag(state.config.respawn_at_any_time)
    table.add(float(_respawns_in_heroes_turn(analysis)) * 0.5)
    table.add_flag(state.config.mastermind_wins_ties)


def _respawns_in_heroes_turn(analysis: Analysis) -> i64:
    """S23: how many henchmen she could bring back then, in time to act in the next round."""
    state = analysis.state
    count: i64 = 0
    if state.config.respawn_at_any_time and analysis.rounds:
        for group in state.config.characters_by_side[MASTERMIND]:
            away: i64 = 0
            for figure in group.figures:
                away += i64(group.is_group and not state.is_on_map(figure))
            count += min(away, budget(state, group) // RESPAWN_COST)
    return min(count, i64(len(state.spawns)))


def _add_objectives(table: InputTable, forecasts: Forecasts) -> None:
    analysis, control, escorts = forecasts.analysis, forecasts.control, forecasts.escorts
    state, goals, later = analysis.state, analysis.goals, analysis.goals.later
    table.add(float(goals.control_lead(state, analysis.stage_rounds)) * 0.33)
    table.add(float(control.heroes_gain) * 0.33)
    table.add(float(control.mastermind_gain) * 0.33)
    table.add(float(control.contested) * 0.33)
    table.add(float(later.control[HEROES]) * 0.25)
    table.add(float(later.control[MASTERMIND]) * 0.25)
    table.add(float(later.defeats[HEROES]) * 0.25)
    table.add(float(later.defeats[MASTERMIND]) * 0.25)
    table.add(float(later.stakes) * 0.1)
    table.add(float(goals.control_lead(state, 1) - goals.control_lead(state, 0)) * 0.5)
    table.add(float(escorts.gain_now) * 0.5)
    table.add(float(escorts.later_gain) * 0.25)
    table.add(float(escorts.blocked) * 0.5)
    table.add(within(escorts.majority, 3))
    table.add(within(escorts.spare_rounds, 2))
    table.add(float(forecasts.tours.guards.guarded_worth) * 0.25)


def _add_heroes(table: InputTable, forecasts: Forecasts, defeats: CheapestDefeats) -> bool:
    """Returns whether defeats of henchmen could score a point in this round."""
    analysis, tours = forecasts.analysis, forecasts.tours
    state, wanted = analysis.state, analysis.defeats_to_next_point()
    dial = state.command[HEROES]
    now, to_come = dial, dial + analysis.rounds
    for hero in state.config.figures_by_side[HEROES]:
        if state.is_on_map(hero):
            now += max(analysis.points_this_round(hero.character) - dial, i64(0))
        to_come += max(points_to_come(analysis, hero, analysis.rounds), i64(0))
    cost = defeats.total(wanted)
    is_in_reach = 0 < wanted <= defeats.in_reach and cost <= now
    table.add(float(dial) * 0.33)
    table.add(within(now, 36) * 3.0)
    table.add(within(to_come, 120) * 4.0)
    table.add(within(state.henchman_defeats, 2 * DEFEATS_PER_POINT) * 2.0)
    table.add_flag(wanted > 0)
    table.add_flag(wanted == 1)
    table.add_flag(wanted == 2)
    table.add(within(now - cost, 8) if wanted else -1.0)
    table.add(within(to_come - _ap_for_tours(tours) - cost, 16) if wanted else -1.0)
    table.add_flag(is_in_reach)
    return is_in_reach


def _ap_for_tours(tours: Tours) -> i64:
    """For the sites that the heroes can reach in time."""
    total: i64 = 0
    counted: i64 = 0
    visit = tours.count
    while visit:
        visit -= 1
        if tours.spare(visit) >= 0 and counted >> tours.hero(visit) & 1 == 0:
            counted |= 1 << tours.hero(visit)
            total += tours.spent(visit)
    return total


def _add_leads(table: InputTable, forecasts: Forecasts, is_point_in_reach: bool) -> None:
    analysis, tours, control = forecasts.analysis, forecasts.tours, forecasts.control
    state = analysis.state
    heroes = state.config.figures_by_side[HEROES]
    lead = analysis.goals.lead(state) + forecasts.escorts.gain_now
    settled = lead + control.heroes_gain - control.mastermind_gain - control.contested
    settled += forecasts.escorts.later_gain
    soon, toured = lead, settled
    hurried = delayed = much_delayed = float(settled)
    for visit in range(tours.count):
        worth, spare = tours.worth(visit), tours.spare(visit)
        hero = heroes[int(tours.hero(visit))]
        points = analysis.points_this_round(hero.character)
        soon += worth * i64(state.is_on_map(hero) and tours.spent(visit) <= points)
        toured += worth * i64(spare >= 0)
        hurried += float(worth) * within(max(spare + SHORTFALL, i64(0)), SHORTFALL)
        if spare >= 0:
            delayed += float(worth) * within(spare + 1, 5)
            much_delayed += float(worth) * within(spare + 1, 14)
    lost = forecasts.hero_lost_now if state.turn == MASTERMIND else forecasts.hero_lost_next
    after_defeats = toured + max(forecasts.enemy_lost_now, i64(is_point_in_reach)) - lost
    table.add(within(lead, 16) * 4.0)
    table.add(within(lead, 1))
    table.add(2.0 * squashed(float(soon)))
    table.add(within(toured, 16) * 4.0)
    table.add(within(toured, 1))
    table.add(within(toured, 3) * 1.5)
    table.add(2.0 * squashed(hurried))
    table.add(2.0 * squashed(delayed))
    table.add(2.0 * squashed(much_delayed))
    table.add(2.0 * squashed(float(after_defeats)))
    table.add(within(after_defeats, 1))
    likely = 0.25 * float(lead) + 0.25 * hurried + 0.5 * delayed + forecasts.wounds_lead
    table.add(3.0 * squashed(likely / (1.0 + 0.4 * float(analysis.rounds))))
    table.add(max(-4.0, min(4.0, 0.25 * likely)))
    table.add(float(forecasts.hero_lost_now) * 0.33)
    table.add(float(forecasts.hero_lost_next) * 0.33)
    table.add(float(forecasts.enemy_lost_now) * 0.5)
    for wanted in range(-1, 3):
        table.add(_spare_for(tours, wanted - settled))


def _spare_for(tours: Tours, gain: i64) -> float:
    """The AP to spare at the site that brings that gain: 2 if none is needed, -1 if none does."""
    if gain <= 0:
        return 2.0
    best: i64 = -SHORTFALL
    for visit in range(tours.count):
        spare = tours.spare(visit)
        if spare > best:
            worth: i64 = 0
            for other in range(tours.count):
                worth += tours.worth(other) * i64(tours.spare(other) >= spare)
            if worth >= gain:
                best = spare
    return within(best, 2 * SHORTFALL) * 2.0
