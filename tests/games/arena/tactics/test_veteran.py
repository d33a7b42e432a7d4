"""What any competent player would do, and the veteran must."""

import math
from random import Random

import pytest

import fireteam
from tests.games.arena.support import box, pack_with, play, table
from tests.games.arena.tactics.support import play_turn, turn_of


def hunt(game, turns, name="veteran"):
    """The bot plays RED against a side that only ends its turns."""
    rng = Random(0)
    bot = fireteam.bot_named(name).seated("red", rng)
    while game.waiting and game.position.turns() < turns:
        play_turn(game, bot, rng)
        if game.waiting:
            game.play("end")
    return game


def test_it_finishes_a_wounded_enemy_that_would_shoot_back():
    health = {"blu-sniper": 4}
    game = table(red_heavy=(10, 10), blu_pyro=(15, 8), blu_sniper=(17, 12), health=health)
    turn_of(game)
    assert "blu-sniper" not in game.state()["units"]


def test_the_sniper_scopes_in_when_he_has_nothing_to_fear():
    game = table(red_sniper=(2, 2), blu_heavy=(30, 20))
    assert turn_of(game)[0] == "attack red-sniper blu-heavy steady"


def test_the_soldier_shoots_and_then_steps_out_of_the_heavys_reach():
    game = table(red_soldier=(10, 12), blu_heavy=(19.5, 12))
    assert turn_of(game)[0] == "attack red-soldier blu-heavy"
    assert math.dist(game.state()["units"]["red-soldier"], (19.5, 12)) > 3 + 7 + 1


def test_the_soldier_jumps_a_wall_for_a_sure_removal():
    wall = box(10, 0, 11, 20)
    game = table([wall], red_soldier=(9, 5), blu_sniper=(18, 5), health={"blu-sniper": 3})
    assert turn_of(game)[0].startswith("jump")
    assert game.winner == "red"


def test_the_scout_uses_both_bat_and_shotgun():
    game = table(red_scout=(10, 12), blu_soldier=(14, 12), health={"blu-soldier": 14})
    turn_of(game)
    assert {1, 2} <= {len(step.faces) for step in game.steps if step.kind == "roll"}
    assert any(step.kind == "move" for step in game.steps)


def test_the_pyro_finds_the_place_that_flames_two():
    health = {"blu-sniper": 4, "blu-scout": 4}
    game = table(red_pyro=(10, 12), blu_sniper=(15, 9), blu_scout=(15, 15), health=health)
    assert "attack red-pyro blu-scout blu-sniper" in turn_of(game)


def test_it_hunts_down_an_enemy_behind_a_long_wall():
    game = table([box(10, 0, 11, 12)], red_heavy=(8, 2), blu_pyro=(13, 2))
    assert hunt(game, 40).winner == "red"


@pytest.mark.parametrize(
    "terrain",
    [
        [box(18, 0, 22, 8), box(18, 9, 22, 40)],
        [box(18, 1, 22, 40)],
        [box(18, 0, 22, 8), box(18, 9, 20, 40), box(21, 8, 22, 11), box(20, 12, 22, 40)],
    ],
    ids=["between two walls", "along the table's edge", "round two corners"],
)
def test_it_goes_through_a_passage_exactly_as_wide_as_a_base(terrain):
    units = {"red-heavy": [15, 5], "red-pyro": [15, 3], "blu-pyro": [25, 17]}
    position = {"units": units, "health": {"blu-pyro": 4}}
    game = fireteam.new_game(
        "arena", "standard", map={"size": [40, 40], "terrain": terrain}, position=position
    )
    assert hunt(game, 21).winner == "red"


def test_a_unit_whose_move_is_shorter_than_a_cell_still_closes_in():
    pack = pack_with(classes={"heavy": {"move": 0.3}})
    game = table(pack=pack, red_heavy=(10.1, 12.1), blu_pyro=(18.9, 12.1), health={"blu-pyro": 4})
    assert hunt(game, 10, "level-1").winner == "red"


def test_it_does_not_walk_into_a_hopeless_fight_to_end_a_lull():
    game = table(red_pyro=(8, 12), blu_heavy=(21, 12), blu_soldier=(24, 12), health={"red-pyro": 5})
    play(game, *["end"] * 18)
    turn_of(game)
    assert math.dist(game.state()["units"]["red-pyro"], (21, 12)) > 3 + 7 + 1


def test_a_seed_repeats_a_deployment_and_another_seed_changes_it():
    def deployed(seed):
        return turn_of(fireteam.new_game("arena", "standard"), seed=seed)

    assert deployed(1) == deployed(1) != deployed(2)


def test_a_beginner_among_660_pillars_goes_towards_the_enemy():
    pillars = [[[x, y], [x + 1, y], [x, y + 1]] for x in range(8, 173, 5) for y in range(3, 103, 5)]
    position = {"units": {"red-pyro": [2, 50], "blu-heavy": [178, 50]}}
    game = fireteam.new_game(
        "arena", "standard", map={"size": [180, 105], "terrain": pillars}, position=position
    )
    assert hunt(game, 4, "level-1").state()["units"]["red-pyro"][0] > 5
