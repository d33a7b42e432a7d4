"""What pointing at a spot stands for, what a step would forfeit, and where enemies can fire."""

import math
import random

import pytest
import shapely

import fireteam
from fireteam.games.arena.previews import PREVIEWS
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from tests.games.arena.previews.support import ask, can_play
from tests.games.arena.support import WALL, box, play, table

MAPS = ["yard", "foundry", "quarry"]


def deployed(name):
    game = fireteam.new_game("arena", "standard", map=name)
    for _ in range(2):
        play(game, *ask(game, "deployment", places={})["steps"])
    return game


def route(game, unit, *points):
    return ask(game, "route", unit=unit, points=list(points))


def test_a_click_beside_the_tower_takes_the_whole_move_round_the_wall():
    position = {"units": {"red-heavy": [10.63, 8.56], "blu-scout": [34, 12]}}
    game = fireteam.new_game("arena", "standard", map="yard", position=position)
    move = route(game, "red-heavy", [18.1, 8.8])
    assert move["length"] > 2.9
    assert move["path"][-1][0] > 13.3
    assert move["falls_short"]


@pytest.mark.parametrize(
    ("to", "end"),
    [
        pytest.param([6, 20], (6, 10), id="far away"),
        pytest.param([10.2, 5], (9.5, 5), id="on terrain"),
        pytest.param([9.8, 5], (9.5, 5), id="beside terrain"),
        pytest.param([6, -1e6], (6, 0.5), id="off the table"),
        pytest.param([3.3, 5], (4, 5), id="on an ally"),
        pytest.param([7.5, 6.5], (7.29, 6.29), id="beside an enemy"),
    ],
)
def test_a_spot_that_cannot_be_reached_stands_for_the_nearest_that_can(to, end):
    game = table([WALL], red_pyro=(6, 5), red_heavy=(3, 5), blu_pyro=(8, 7))
    move = route(game, "red-pyro", to)
    assert can_play(game, move["step"])
    assert move["path"][-1] == pytest.approx(end, abs=0.06)


def test_a_click_in_a_closed_room_goes_to_the_nearest_spot_outside_it():
    room = [box(10, 3, 11, 9), box(10, 3, 20, 4), box(10, 8, 20, 9), box(19, 3, 20, 9)]
    game = table(room, red_pyro=(9, 1.5), blu_pyro=(30, 20))
    assert route(game, "red-pyro", [13, 4.7])["path"][-1] == (13, 2.5)


@pytest.mark.parametrize("name", MAPS)
def test_any_far_click_uses_the_whole_move(name):
    game, rng = deployed(name), random.Random(name)
    width, height = game.position.board.width / 100, game.position.board.height / 100
    for _ in range(25):
        point = [rng.uniform(width / 3, width + 1), rng.uniform(-1, height + 1)]
        move = route(game, "red-heavy", point)
        assert can_play(game, move["step"])
        # It stops short only so as not to end on an ally.
        assert move["length"] > 2.85 or ends_near_an_ally(game, move), point


def ends_near_an_ally(game, move):
    others = [at for unit, at in game.state()["units"].items() if unit != move["unit"]]
    return min(math.dist(at, move["path"][-1]) for at in others) < 1.11


@pytest.mark.parametrize("name", MAPS)
def test_an_advance_is_legal_in_sequence_and_brings_the_team_to_the_spot(name):
    game = deployed(name)
    goal = [game.position.board.width / 200 - 4, game.position.board.height / 200]
    assert len(ask(game, "advance", point=goal)["moves"]) == 5
    for _ in range(9):
        moves = ask(game, "advance", point=goal)["moves"]
        state = play(game, *(move["step"] for move in moves), "end", "end")
        assert all(state["units"][move["unit"]] == list(move["path"][-1]) for move in moves)
    team = [at for unit, at in state["units"].items() if unit.startswith("red")]
    assert max(math.dist(at, goal) for at in team) < 4
    assert ask(game, "advance", point=goal)["moves"] == []


def test_an_advance_moves_the_unit_that_has_begun_first_and_leaves_out_those_that_are_done():
    game = table(red_pyro=(9, 5), red_heavy=(9, 9), red_soldier=(2, 7), blu_heavy=(2, 16))
    play(game, "move red-pyro 9,4", "attack red-soldier blu-heavy", "roll 1 1 1")
    moves = ask(game, "advance", point=[30, 2])["moves"]
    assert [move["unit"] for move in moves] == ["red-soldier", "red-heavy"]


def test_an_advance_names_the_attacks_that_it_forfeits_and_the_fire_that_it_draws():
    game = table(red_soldier=(10, 5), red_pyro=(9, 8), blu_heavy=(20.5, 5))
    advance = ask(game, "advance", point=[20, 5])
    assert advance["forfeits"] == ["red-soldier"]
    assert advance["moves"][0]["hazards"][0]["odds"]["cause"] == "reaction"
    assert ask(game, "advance", point=[1, 5])["forfeits"] == []


def test_acting_with_a_second_unit_names_the_attack_that_the_first_loses():
    game = table(red_soldier=(5, 5), red_sniper=(5, 9), blu_pyro=(16, 5))
    assert route(game, "red-sniper", [6, 9])["forfeits"] == []
    game.play("move red-soldier 8,5")
    assert route(game, "red-sniper", [6, 9])["forfeits"] == ["red-soldier"]
    assert ask(game, "step", step="attack red-sniper blu-pyro")["forfeits"] == ["red-soldier"]
    assert ask(game, "step", step="attack red-soldier blu-pyro")["forfeits"] == []
    play(game, "attack red-soldier blu-pyro", "roll 1 1 1")
    assert route(game, "red-sniper", [6, 9])["forfeits"] == []


def test_walking_away_from_the_only_target_forfeits_the_attack():
    game = table(red_soldier=(7, 5), blu_pyro=(16, 5))
    assert route(game, "red-soldier", [4, 5])["forfeits"] == ["red-soldier"]
    assert route(game, "red-soldier", [9, 5])["forfeits"] == []


def test_ending_a_turn_is_a_waste_until_a_unit_has_acted():
    game = table(red_pyro=(2, 5), blu_pyro=(30, 5))
    assert ask(game, "step", step="end")["wastes_turn"]
    game.play("move red-pyro 3,5")
    assert not ask(game, "step", step="end")["wastes_turn"]
    assert not PREVIEWS.view(game.position)["units"]["red-pyro"]["ready"]


def test_ending_a_turn_names_units_that_could_move_and_attack_or_are_left_at_risk():
    units = {"red_scout": (12, 5), "red_soldier": (8, 9), "red_heavy": (1, 20), "blu_pyro": (20, 5)}
    game = table(health={"red-scout": 2}, **units)
    game.play("move red-heavy 2,20")
    end = ask(game, "step", step="end")
    assert (end["unused"], end["at_risk"]) == ([], ["red-scout"])
    assert end["could_engage"] == ["red-scout", "red-soldier"]
    play(game, "move red-scout 5,5", "move red-soldier 7,9")
    end = ask(game, "step", step="end")
    assert end["could_engage"] == end["at_risk"] == []


@pytest.mark.parametrize(("health", "is_at_risk"), [(20, False), (3, True)])
def test_acting_with_a_second_unit_names_the_move_that_the_first_loses(health, is_at_risk):
    units = {"red_soldier": (9, 5), "red_sniper": (5, 9), "blu_pyro": (16, 5)}
    game = table(health={"red-soldier": health}, **units)
    play(game, "attack red-soldier blu-pyro", "roll 1 1 1")
    lost = {"unit": "red-soldier", "is_at_risk": is_at_risk}
    assert route(game, "red-sniper", [6, 9])["lost_move"] == lost
    assert ask(game, "step", step="attack red-sniper blu-pyro")["lost_move"] == lost
    assert route(game, "red-soldier", [8, 5])["lost_move"] is None


def test_spots_that_give_up_an_attack_are_offered_last():
    game = table(health={"red-scout": 2}, red_scout=(18, 12), blu_pyro=(22, 12))
    offered = ask(game, "destinations", unit="red-scout")["destinations"]
    forfeits = [bool(ask(game, "step", step=each["step"])["forfeits"]) for each in offered]
    assert forfeits == sorted(forfeits)
    assert set(forfeits) == {False, True}


def test_each_side_counts_only_its_enemies_as_progress():
    game = table(red_heavy=(5, 5), blu_pyro=(9, 5), blu_scout=(30, 5))
    [objective] = PREVIEWS.view(game.position)["status"]["objectives"]
    assert objective["progress_for"] == {"red": "3 of 5 down", "blu": "4 of 5 down"}


def test_a_runner_s_card_gives_its_whole_move():
    game = fireteam.new_game("arena", "standard")
    card = PREVIEWS.scene(game.position, game.setup.pack)["cards"]["scout"]
    assert "moves up to 8\u00a0in" in "".join(phrase["text"] for phrase in card["summary"])


@pytest.mark.parametrize("name", MAPS)
def test_shaded_ground_agrees_with_the_rules_of_range_and_sight(name):
    game, rng = deployed(name), random.Random(1)
    state, board = game.position, game.position.board

    def free_spot():
        while True:
            spot = rng.randrange(board.width), rng.randrange(board.height)
            if board.is_on_table(*spot) and not board.is_on_terrain(*spot):
                return spot

    for unit in state.units:
        unit.x, unit.y = free_spot()
    zones, in_fire, wrong = ask(game, "zones")["zones"], 0, 0
    for unit in state.units:
        rings = [shapely.Polygon(ring) for ring in zones[unit.id]["area"]]
        for x, y in (free_spot() for _ in range(200)):
            is_hit = is_within(state, unit.x, unit.y, x, y, unit.kind.attack.range)
            is_hit = is_hit and sight_through_units(state, unit.x, unit.y, x, y).is_clear()
            is_shaded = sum(shapely.contains_xy(ring, x / 100, y / 100) for ring in rings) % 2
            in_fire += is_hit
            wrong += is_hit != is_shaded
    assert in_fire > 150
    assert wrong <= in_fire / 50


def test_the_status_counts_rounds_and_units_standing_and_warns_of_a_draw():
    def status():
        return PREVIEWS.view(game.position)["status"]

    units = {"red_heavy": (5, 5), "blu_pyro": (9, 5), "blu_scout": (30, 5)}
    game = table(health={"blu-pyro": 1}, options={"quiet_turns": 4}, **units)
    assert (status()["round"], status()["score"]) == ("Round 1", {"red": 1, "blu": 2})
    play(game, "attack red-heavy blu-pyro", "roll 1 1 1 1", "end", "end")
    assert (status()["round"], status()["score"]) == ("Round 2", {"red": 1, "blu": 1})
    assert [each["progress"] for each in status()["objectives"]] == ["4 RED, 4 BLU down"]
    game.play("end")
    assert (status()["turn"], status()["objectives"][1]["progress"]) == ("blu", "2 of 4")
    [briefing] = PREVIEWS.scene(game.position, game.setup.pack)["briefings"]
    assert briefing["goals"]["red"] == "Defeat all of BLU's units."
    assert "quiet_turns = 4" in briefing["notes"][-1]
