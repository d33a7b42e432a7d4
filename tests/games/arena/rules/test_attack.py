import pytest

from tests.games.arena.support import WALL, pack_with, play, refusal, table


def test_splash_is_chosen_before_the_target_falls_and_has_criticals():
    game = table(health={"blu-scout": 1}, red_soldier=(3, 5), blu_scout=(9, 5), blu_pyro=(9, 8))
    state = play(game, "attack red-soldier blu-scout", "roll 1 1 1")
    assert (list(state["units"]), state["dice"]) == (["red-soldier", "blu-pyro"], 1)
    assert play(game, "roll 6", "roll 6")["health"]["blu-pyro"] == 6


@pytest.mark.parametrize(("stops", "dice"), [(False, 1), (True, 0)])
def test_terrain_stops_splash_only_by_a_house_rule(stops, dice):
    units = {"red_soldier": (3, 5), "blu_scout": (9, 5), "blu_pyro": (12, 5)}
    game = table([WALL], options={"terrain_stops_splash": stops}, **units)
    assert play(game, "attack red-soldier blu-scout", "roll 1 1 1")["dice"] == dice


def test_a_flame_may_spare_an_enemy_but_not_name_one_twice():
    game = table(red_pyro=(5, 5), blu_scout=(7, 5), blu_soldier=(5, 7))
    assert refusal(game, "attack red-pyro blu-scout blu-scout").rule == "A17"
    assert play(game, "attack red-pyro blu-soldier", "roll 1 1")["burning"] == ["blu-soldier"]


def test_a_house_rule_rolls_for_each_flamed_target_in_turn():
    options = {"flame_rolls_per_target": True}
    game = table(options=options, red_pyro=(5, 5), blu_scout=(7, 5), blu_soldier=(5, 7))
    health = play(game, "attack red-pyro blu-soldier blu-scout", "roll 1 1", "roll 2 3")["health"]
    assert (health["blu-soldier"], health["blu-scout"]) == (18, 8)


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ("attack red-scout", "A11"),
        ("attack red-scout blu-pyro blu-heavy", "A11"),
        ("attack red-scout blu-sniper", "A11"),
        ("attack red-scout blu-pyro steady", "A20"),
        ("attack red-scout blu-pyor", "notation"),
        ("attack red-heavy blu-pyro", "A4"),
        ("roll 1 1", "A11"),
        ("fire", "A19"),
    ],
)
def test_a_step_that_makes_no_sense_cites_the_nearest_rule(step, rule):
    assert refusal(table(red_scout=(5, 5), blu_pyro=(7, 5), blu_heavy=(5, 7)), step).rule == rule


@pytest.mark.parametrize("step", ["roll 0 1", "roll 1 7", "roll 1 x", "roll", "end", "pass"])
def test_only_the_dice_that_are_due_answer_an_attack(step):
    game = table(red_scout=(5, 5), blu_pyro=(7, 5))
    game.play("attack red-scout blu-pyro")
    assert refusal(game, step).rule == "A11"


def test_damage_waits_for_the_end_of_a_very_long_chain():
    game = table(options={"chain_criticals": True}, red_scout=(5, 5), blu_pyro=(7, 5))
    state = play(game, "attack red-scout blu-pyro", "roll 6 1", *["roll 6"] * 5000)
    assert state["health"]["blu-pyro"] == 18
    assert play(game, "roll 1")["winner"] == "red"


def test_outcomes_cover_twenty_dice_and_follow_the_live_criticals():
    pack = pack_with(classes={"heavy": {"dice": 20}})
    game = table(pack=pack, red_heavy=(5, 5), blu_pyro=(7, 5))
    game.play("attack red-heavy blu-pyro steady")
    assert sum(chance for _, chance in game.position.outcomes()) == pytest.approx(1)
    game.play("roll 5 6" + " 1" * 18)
    assert [sum(roll.faces) for roll in game.choices()] == list(range(2, 13))


def test_abilities_combine_on_one_class():
    abilities = {"aim": {}, "steady": {}, "splash": {"range": 3}, "close": {"range": 1, "dice": 4}}
    pack = pack_with(classes={"pyro": abilities})
    game = table(pack=pack, red_pyro=(5, 5), blu_scout=(7, 5), blu_soldier=(10, 5))
    assert play(game, "attack red-pyro steady")["dice"] == 3
    assert play(game, "roll 2 2 2")["dice"] == 4
    state = play(game, "roll 5 1 1 1", "roll 1", "roll 3")
    assert state["health"] == {"red-pyro": 18, "blu-scout": 4, "blu-soldier": 17}
    assert state["burning"] == ["blu-scout"]


def test_a_refusal_names_everything_that_blocks_sight():
    game = table([WALL], red_sniper=(2, 10), red_pyro=(10.5, 10.5), blu_scout=(20, 10))
    assert str(refusal(game, "attack red-sniper blu-scout")) == (
        "A8: terrain and the RED Pyro block every line from the RED Sniper to the BLU Scout"
    )
