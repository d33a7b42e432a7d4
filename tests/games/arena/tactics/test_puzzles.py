"""Positions on `reference` with one right answer, which elite must find."""

from random import Random

import pytest

from fireteam.bots.spec import bot_named
from tests.games.arena.support import box, table

pytestmark = pytest.mark.parametrize("seed", [0, 1])


def turn_of_elite(game, seed):
    """RED's steps for the turn. Every die shows 1, so that only a sure plan succeeds."""
    elite, steps = bot_named("elite:400").seated("red", Random(seed)), []
    while game.waiting and game.position.turns() == 1:
        if game.waiting == "dice":
            game.play("roll" + " 1" * game.state()["dice"])
        elif game.waiting == "blu":
            game.play("fire")
        else:
            steps.append(str(game.play(elite.choose(game))))
    return steps


def test_only_a_rocket_jump_finds_the_last_enemy(seed):
    wall = box(10, 0, 11, 20)
    game = table([wall], red_soldier=(9, 5), blu_heavy=(20, 5), health={"blu-heavy": 3})
    assert turn_of_elite(game, seed)[0].startswith("jump")
    assert game.winner == "red"


def test_the_scout_bats_one_enemy_on_his_way_to_shoot_the_other(seed):
    health = {"blu-sniper": 1, "blu-soldier": 2}
    game = table(red_scout=(5, 12), blu_sniper=(8, 10), blu_soldier=(16, 12), health=health)
    turn_of_elite(game, seed)
    assert game.winner == "red"


def test_the_rocket_goes_at_the_middle_enemy_to_splash_both_others(seed):
    health = {"blu-scout": 1, "blu-pyro": 3, "blu-sniper": 1}
    enemies = {"blu_scout": (15, 9.2), "blu_pyro": (15, 12), "blu_sniper": (15, 14.8)}
    game = table(red_soldier=(8, 12), health=health, **enemies)
    assert "attack red-soldier blu-pyro" in turn_of_elite(game, seed)
    assert game.winner == "red"


def test_no_shot_is_wasted_on_an_enemy_that_will_burn_to_death(seed):
    health = {"blu-sniper": 2, "blu-scout": 4}
    enemies = {"blu_sniper": (14, 10), "blu_scout": (14, 14)}
    game = table(red_heavy=(10, 12), health=health, burning=["blu-sniper"], **enemies)
    turn_of_elite(game, seed)
    assert game.winner == "red"


def test_the_pyro_clears_the_corridor_before_the_heavy_fires_down_it(seed):
    walls = [box(0, 10, 30, 11.5), box(0, 12.5, 30, 14)]
    units = {
        "red_heavy": (8, 12),
        "red_pyro": (6, 12),
        "blu_scout": (10, 12),
        "blu_sniper": (15.5, 12),
    }
    game = table(walls, health={"blu-scout": 2, "blu-sniper": 4}, **units)
    turn_of_elite(game, seed)
    assert game.winner == "red"


def test_a_dying_scout_keeps_out_of_the_heavys_reaction_and_lets_the_soldier_shoot(seed):
    health = {"red-scout": 1, "blu-heavy": 3}
    game = table(red_scout=(10, 8), red_soldier=(7, 12), blu_heavy=(19, 12), health=health)
    turn_of_elite(game, seed)
    assert game.winner == "red"
    assert "red-scout" in game.state()["units"]
