"""What any competent player would do with a point and the added classes."""

import math
from random import Random

import pytest

import fireteam
from tests.games.arena.support import box, pack_with
from tests.games.arena.tactics.support import play_turn, point_table, turn_of

MODES = pytest.mark.parametrize("mode", ["control-point", "king-of-the-hill"])


def is_on_point(game, unit):
    return math.dist(game.state()["units"][unit], (12, 9)) <= 2


@MODES
@pytest.mark.parametrize("bot", ["level-1", "veteran"])
def test_it_wins_on_the_point_against_a_side_that_hides(mode, bot):
    cell = [box(20, 14, 24, 15), box(20, 15, 21, 18)]
    game, rng = point_table(cell, mode, red_pyro=(2, 2), blu_pyro=(23, 17)), Random(0)
    player = fireteam.bot_named(bot).seated("red", rng)
    while game.waiting:
        play_turn(game, player, rng)
        if game.waiting:
            game.play("end")
    assert game.state()["counters"]["red"] == 3
    assert game.position.turns() <= 17


@MODES
def test_it_steps_onto_the_point_to_stop_the_last_capture(mode):
    counters = {"blu": 2, "blu_owns": 1} if mode == "king-of-the-hill" else {"blu": 2}
    units = {"red_soldier": (7, 9), "blu_heavy": (13.5, 9)}
    game = point_table(mode=mode, position={"counters": counters}, **units)
    turn_of(game)
    assert game.winner is None
    assert is_on_point(game, "red-soldier")


def test_it_stays_on_the_point_for_its_last_capture():
    game = point_table(position={"counters": {"red": 2}}, red_heavy=(11, 9), blu_pyro=(22, 16))
    turn_of(game)
    assert is_on_point(game, "red-heavy")


def test_it_does_not_stop_on_a_trap_that_it_can_avoid():
    position = {"traps": [{"unit": "blu-demoman", "at": [10.5, 9]}]}
    game = point_table(position=position, red_pyro=(8, 9), blu_demoman=(23, 17))
    turn_of(game)
    assert game.position.unit("red-pyro").health == 18


def test_the_spy_backstabs_rather_than_shoots():
    position = {"cloaked": ["red-spy"], "health": {"blu-heavy": 20}}
    units = {"red_spy": (4, 2), "blu_heavy": (8, 2), "red_pyro": (2, 16), "blu_pyro": (22, 16)}
    game = point_table(position=position, **units)
    turn_of(game)
    assert 6 in {len(step.faces) for step in game.steps if step.kind == "roll"}


def test_drafts_vary_and_leave_out_a_useless_class():
    def team(seed):
        game = fireteam.new_game("arena", pack)
        bot = fireteam.bot_named("veteran").seated("red", Random(seed))
        while game.position.is_drafting():
            game.play(bot.choose(game) if game.waiting == "red" else game.choices()[0])
        return frozenset(unit.kind.key for unit in game.position.fielded(0))

    classes = {
        key: {"extends": "pyro", "name": key, "health": 17 + n} for n, key in enumerate("abc")
    }
    classes["weak"] = {"name": "Weak", "health": 2, "move": 2, "range": 1, "dice": 1}
    rosters = {side: list(classes) for side in ("red", "blu")}
    pack = pack_with(mode="control-point", draft=2, classes=classes, rosters=rosters)
    teams = {team(seed) for seed in range(6)}
    assert len(teams) > 1
    assert not any("weak" in each for each in teams)
