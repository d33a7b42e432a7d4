from random import Random

import pytest

import fireteam
from fireteam.games.strike_teams.rules.config import ObjectiveTiming
from fireteam.games.strike_teams.rules.movement import cheapest_routes
from fireteam.games.strike_teams.rules.scoring import objective_points, score_now
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.control import ControlForecast
from fireteam.games.strike_teams.tactics.forecast.goals import MOST_SITES
from fireteam.games.strike_teams.tactics.forecast.threats import Threat, ap_to_defeat
from fireteam.games.strike_teams.tactics.forecast.tours import Tours
from fireteam.lab.random_packs import random_pack
from tests.games.strike_teams.support import pack, played, scene
from tests.games.strike_teams.tactics.support import positions_of

LAST_TURN = {"round": 4, "command": {"heroes": 0, "mastermind": 0}}


def visits(game):
    """Each visit's hero, site and AP to spare."""
    tours, heroes = Tours(Analysis(game.position)), game.position.config.figures_by_side[0]
    sites = tours.site_set.squares
    return [
        (heroes[tours.hero(each)].id, square_name(sites[tours.site(each)]), tours.spare(each))
        for each in range(tours.count)
    ]


def threat(game, figure, is_this_round=True):
    target = game.position.config.figure_by_id[figure]
    found = Threat(Analysis(game.position), target, is_this_round)
    return found.wounds, found.after_reactions


@pytest.mark.parametrize("seed", range(6))
def test_in_the_last_stage_the_lead_is_what_the_rules_would_score(seed):
    game, compared = fireteam.new_game("strike-teams", random_pack(RULESET, Random(seed))), 0
    for position in positions_of(game, Random(seed), 400):
        if position.stage == len(position.config.stages) - 1:
            heroes, mastermind = score_now(position)
            stage = position.config.stages[-1]
            for objective in stage.objectives:
                if objective.timing is ObjectiveTiming.ROUND_END:
                    points = objective_points(position, objective)
                    heroes += (points[0] - points[1]) * (stage.rounds - position.round)
            assert Analysis(position).goals.lead(position) == heroes - mastermind
            compared += 1
    assert compared


def test_the_walk_to_a_near_site_is_what_the_rules_charge():
    compared = 0
    for position in positions_of(fireteam.new_game("strike-teams", "standard"), Random(1), 60):
        cap, tours = position.config.figures[0], Tours(Analysis(position))
        if not position.is_on_map(cap):
            continue
        walks = {each.square: each.cost for each in cheapest_routes(position, cap, 8)}
        walks[position.square_of(cap)] = 0
        for index, point in enumerate(tours.site_set.squares):
            beside = list(position.config.board.neighbours(point))
            costs = [walks[square] for square in beside if square in walks]
            if costs and position.squares[1] not in beside:
                assert tours.travellers[0].approach.costs[index] == min(costs) + 3
                compared += 1
    assert compared > 50


def test_a_tour_counts_each_walk_and_each_point_destroyed():
    rows = ["G..W..W..", ".........", "#########", "G########"]
    game = scene("iron-man a4", rows=rows, ap={"cap": 6}, **LAST_TURN)
    assert visits(game) == [("cap", "d1", 12 - 2 - 3), ("cap", "g1", 12 - 5 - 6)]


def test_an_enemy_beside_the_way_slows_the_walk_to_the_second_site_too():
    def spare(enemies):
        rows = ["G.W.......W", "...........", "#####.#####", "###########", "G##########"]
        return visits(scene(f"iron-man a5,{enemies}", rows=rows, ap={"cap": 6}, **LAST_TURN))[1][2]

    assert spare("hydra-1 f2") < spare("")


def test_the_heroes_share_the_sites_and_their_dial():
    rows = ["W...GG...W", ".........."]
    slow = pack(
        cards={"jet-boots": {"cost": 12}},
        characters={"cap": {"income": 5}, "iron-man": {"income": 5}},
    )
    game = scene("cap e1, iron-man f1", rows=rows, pack=slow, round=4, command={"heroes": 1})
    assert sorted(spare for _, _, spare in visits(game)) == [-1, 0]
    assert {(hero, site) for hero, site, _ in visits(game)} == {("cap", "a1"), ("iron-man", "j1")}


def test_among_very_many_sites_the_nearest_that_stand_are_forecast():
    rows = ["G" + "W" * 40, "G" + "." * 40]
    game = scene("iron-man a2", "activate cap", rows=rows)
    before = list(Tours(Analysis(game.position)).site_set.squares)
    after = list(Tours(Analysis(played(game, "destroy cap b1").position)).site_set.squares)
    assert (before, after) == (list(range(1, MOST_SITES + 1)), list(range(2, MOST_SITES + 2)))


def test_a_threat_counts_one_attack_for_each_henchman_and_each_card_once():
    game = scene("cap c3, hydra-1 e3, hydra-2 e4", turn="mastermind", command={"heroes": 0})
    assert threat(game, "cap") == (5 + 3, 5 + 3)
    assert (
        threat(played(game, "activate hydra", "use hydra-1 concussion-rocket cap"), "cap")[0] == 3
    )


def test_a_threat_is_less_for_a_hero_who_can_pay_to_react():
    figures = "cap c3, hydra-1 e3, hydra-2 e4"
    game = scene(figures, turn="mastermind", ap={"cap": 3}, command={"heroes": 0})
    assert threat(game, "cap") == (8, 8 - 4 - 2)


def test_a_hero_who_has_just_returned_is_under_no_threat():
    position = {"turn": "heroes", "figures": {"iron-man": "d1", "hydra-1": "c1"}}
    position["defeated_this_stage"] = ["cap"]
    game = fireteam.new_game("strike-teams", "standard", map={"rows": ["G...W"]}, position=position)
    played(game, "respawn cap a1")
    assert threat(game, "cap", False) == (0, 0) < threat(game, "iron-man", False)


def test_a_henchman_who_can_dodge_takes_a_card_or_a_second_attack():
    game = scene("cap c3, iron-man c4, hydra-1 e3", ap={"hydra": 2})
    cap, iron_man, hydra = game.position.config.figures[:3]
    analysis = Analysis(game.position)
    assert ap_to_defeat(analysis, iron_man, hydra) == (2, 4)
    assert ap_to_defeat(analysis, cap, hydra) == (3, 3)


def test_a_control_square_counts_for_whoever_can_reach_it_in_time():
    stages = [{"name": "Only", "objectives": [{"kind": "control", "heroes": 2}]}]
    control = pack(missions={"tutorial": {"stages": stages}})
    rows = ["G..X.......X.W", "G............."]
    game = scene("iron-man a2, hydra-1 m1", rows=rows, pack=control, **LAST_TURN)
    forecast = ControlForecast(Analysis(game.position))
    assert (forecast.heroes_gain, forecast.mastermind_gain) == (2, 0)
