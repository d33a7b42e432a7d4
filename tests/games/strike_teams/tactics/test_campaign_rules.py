"""What bots are offered, foresee and do under the campaign's rules, and S23 by the book."""

from math import inf
from random import Random

import pytest

import fireteam
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.tactics.forecast.analysis import Analysis
from fireteam.games.strike_teams.tactics.forecast.escorts import EscortForecast
from fireteam.games.strike_teams.tactics.forecast.threats import Threat
from fireteam.games.strike_teams.tactics.forecast.tours import Tours
from tests.games.strike_teams.support import every_rule, pack, played, scene, with_card
from tests.games.strike_teams.tactics.support import TACTICS, candidates

HALL = ["G...........", "............", "............", "G..........W"]
CORRIDOR = ["G...........W", "G############"]
ANY_TIME = {"respawn_at_any_time": True}
RESCUE = {"kind": "rescue", "squares": ["f1", "f4"]}
STEAL = {"kind": "steal", "squares": ["e2"], "exit": "h3"}
ESCORT = {"kind": "escort", "squares": ["d2", "f2", "h2"]}
HOLD = {"kind": "control", "squares": ["e2"], "every_round": True}


def mission(*objectives, rounds=4):
    """With a stage for each objective."""
    stages = [{"name": "Stage", "rounds": rounds, "objectives": [each]} for each in objectives]
    return pack(missions={"tutorial": {"stages": stages}})


def hall(objective, figures="", *steps, **position):
    return scene(f"iron-man a4,{figures}", *steps, rows=HALL, pack=mission(objective), **position)


def offers(game, words):
    return any(words in steps for steps in candidates(game))


def tour(game):
    tours = Tours(Analysis(game.position))
    squares = tours.site_set.squares
    return [(square_name(squares[tours.site(at)]), tours.spent(at)) for at in range(tours.count)]


def play_heroes(game, name):
    """To the end of the game, while the Mastermind does nothing."""
    bot = fireteam.bot_named(name).seated("heroes", Random(0))
    while game.waiting:
        if game.waiting == "heroes":
            game.play(bot.choose(game))
        else:
            played(game, "activate hydra", "end")
    return game


def test_a_run_can_be_followed_by_more_but_a_march_ends_the_activation():
    actions = {"run": {"cost": 1, "squares": 4}, "march": {"cost": 1, "squares": 11}}
    quick = pack(characters={"cap": actions})
    game = scene("iron-man a2", "activate cap", rows=CORRIDOR, pack=quick)
    assert candidates(game)["use cap march l1; end"].is_obvious
    assert offers(game, "use cap run e1")
    assert not offers(played(game, "move cap b1"), "march")


def test_a_throw_is_proposed_only_from_beside_an_object():
    throw = with_card(attack={"reach": "ranged", "strength": 5, "range": 4}, throw={})
    game = scene("iron-man a2, hydra-1 e1", "activate cap", rows=["G....W", "G.c..."], pack=throw)
    assert offers(game, "; use cap trick hydra-1")
    assert "use cap trick hydra-1" not in candidates(game)


def test_a_turret_is_set_where_it_hits_and_then_counts_as_a_threat_and_is_wrecked():
    turret = with_card("hydra", turret={"strength": 2, "range": 2})
    game = scene("cap c3, hydra-1 e3", turn="mastermind", pack=turret, command={"heroes": 0})
    played(game, "activate hydra")
    cap = game.position.config.figures[0]
    assert "use hydra-1 trick" in candidates(game)
    without = played(game.copy(), "move hydra-1 f3", "end")
    played(game, "use hydra-1 trick", "move hydra-1 f3", "end")
    wounds = [Threat(Analysis(each.position), cap, False).wounds for each in (without, game)]
    assert wounds[1] == wounds[0] + 2
    ends = [each.outcomes[0] for each in candidates(played(game, "activate cap")).values()]
    assert any(not each.turrets and each.is_on_map(each.config.figures[2]) for each in ends)


def test_a_stunned_hero_is_offered_no_card_and_destroys_nothing():
    stun = with_card("hydra", attack={"reach": "melee", "strength": 2}, stun={})
    game = scene("cap g6, hydra-1 e6", "activate cap", pack=stun, stunned=["cap"])
    assert offers(game, "attack cap hydra-1")
    assert not offers(game, "use")
    assert not offers(game, "destroy")


def test_a_captive_is_freed_unless_he_is_guarded_which_makes_the_tour_dearer():
    rescue = {**RESCUE, "squares": ["f1"]}
    free, guarded = (
        hall(rescue, f"iron-man l3,{each}", "activate cap") for each in ("", "hydra-1 g1")
    )
    assert offers(free, "free cap f1")
    assert not offers(guarded, "free cap f1")
    costs = [Tours(Analysis(each.position)).travellers[0].first_cost(0) for each in (free, guarded)]
    assert 4 + 2 == costs[0] < costs[1]


def test_a_tour_takes_a_case_to_its_exit():
    game = hall(STEAL, "cap d2, iron-man l1", "activate cap")
    assert tour(game) == [("e2", 1), ("h3", 4)]
    assert "move cap e2" in candidates(game)
    assert tour(played(game, "move cap e2")) == [("h3", 3)]


def test_a_carrier_is_worth_more_to_defeat():
    game = hall(STEAL, "cap d2", "activate cap")
    cap = game.position.config.figures[0]
    before = Analysis(game.position).defeat_worth(cap)
    assert Analysis(played(game, "move cap e2").position).defeat_worth(cap) == before + 2


@pytest.mark.parametrize(
    ("figures", "round_number", "now", "later"),
    [("", 1, 0, 4), ("cap c2", 1, 2, 2), ("cap c2", 4, 2, 0), ("cap c2, hydra-1 d2", 4, 0, 2)],
)
def test_an_escort_gains_a_checkpoint_in_each_round_that_is_left(figures, round_number, now, later):
    forecast = EscortForecast(Analysis(hall(ESCORT, figures, round=round_number).position))
    assert (forecast.gain_now, forecast.later_gain) == (now, later)


@pytest.mark.parametrize(("objective", "square"), [(STEAL, "e2"), (ESCORT, "d2"), (HOLD, "e2")])
def test_a_henchman_is_offered_the_square_that_the_heroes_need(objective, square):
    game = hall(objective, "hydra-1 g2", "activate hydra", turn="mastermind")
    assert any(steps.endswith(square) for steps in candidates(game))


def test_a_hero_with_nothing_left_to_do_sets_off_for_the_next_stage():
    stages = mission({"kind": "defeat", "target": "cap"}, {**HOLD, "squares": ["k1"]})
    game = scene("iron-man a2", "activate cap", rows=CORRIDOR, pack=stages)
    assert candidates(game)["move cap b1 c1 d1 e1 f1 g1; end"].is_obvious


@pytest.mark.parametrize("level", ["level-1", "veteran"])
@pytest.mark.parametrize(("objective", "least"), [(RESCUE, 2), (STEAL, 2), (ESCORT, 2), (HOLD, 3)])
def test_unopposed_heroes_of_any_level_score_each_kind_of_objective(level, objective, least):
    assert play_heroes(hall(objective), level).state()["score"]["heroes"] >= least


def asked_before_each_step():
    figures, rows = "cap j1, iron-man a2", CORRIDOR
    return scene(figures, rows=rows, options=ANY_TIME, ap={"hydra": 3})


def test_her_first_candidate_is_to_pass_and_the_heroes_outcomes_take_her_to_have_passed():
    game = asked_before_each_step()
    assert TACTICS.is_interruption(game.position)
    assert list(candidates(game)) == ["pass", "respawn hydra-1 m1"]
    played(game, "pass", "activate cap", "pass")
    assert not TACTICS.is_interruption(game.position)
    assert "move cap k1 l1; destroy cap m1" in candidates(game)
    assert {each.outcomes[0].waiting() for each in candidates(game).values()} == {"heroes"}


class Counting:
    def __init__(self):
        self.asked = 0

    def values(self, games, side):
        self.asked += len(games)
        return [1.0 if game.state()["spawns"] == [] else 0.5 for game in games]


def test_a_searching_bot_keeps_its_plan_when_she_passes_and_takes_no_search_to_pass():
    game, evaluator = asked_before_each_step(), Counting()
    bot = fireteam.SearchBot(evaluator, budget=300)
    bot.start("mastermind", Random(0), None)
    bot.choose(game)
    assert evaluator.asked == 2
    bot.start("heroes", Random(0), None)
    played(game, "pass", "activate cap", "pass")
    game.play(bot.choose(game))
    searched = evaluator.asked
    while game.state()["spawns"]:
        game.play("pass" if game.waiting == "mastermind" else bot.choose(game))
    assert (len(game.steps) > 4, evaluator.asked) == (True, searched)


def test_the_solver_declines_the_campaigns_rules():
    game = every_rule("", stage=3, round=3)
    assert TACTICS.solve(game.position, 10**6, inf).end is None
