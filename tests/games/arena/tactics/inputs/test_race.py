"""The inputs on the point, cloaks, lobs, sentries and returning units, against the rules."""

import pytest

from tests.games.arena.support import box, play
from tests.games.arena.tactics.support import inputs_of, point_table


def whole(game):
    return inputs_of(game.position)["position"][0]


def first(game, team):
    return inputs_of(game.position)[team][0]


@pytest.mark.parametrize("mode", ["control-point", "king-of-the-hill"])
@pytest.mark.parametrize("red", [(11, 9), (2, 2)])
@pytest.mark.parametrize("blu", [(13, 9), (22, 16)])
@pytest.mark.parametrize("turn", [5, 29, 30])
def test_the_captures_that_are_foreseen_are_those_that_follow_if_nobody_acts(mode, red, blu, turn):
    counters = {"blu_owns": 1} if mode == "king-of-the-hill" else {}
    position = {"counters": counters, "turn_number": turn}
    game = point_table(mode=mode, position=position, red_pyro=red, blu_pyro=blu)
    row = whole(game)
    while game.waiting and game.position.turns() < turn + 2:
        play(game, "end")
    foreseen = row["our_captures_unless_answered"], row["their_captures_unless_answered"]
    assert foreseen == game.position.counters[:2]


def test_a_loss_is_marked_once_no_unit_can_get_to_the_point():
    game = point_table(position={"counters": {"blu": 2}}, red_pyro=(6, 9), blu_heavy=(13.5, 9))
    assert (whole(game)["their_wins_unless_answered"], whole(game)["their_wins_regardless"]) == (
        1,
        0,
    )
    play(game, "move red-pyro 5,9")
    assert whole(game)["their_wins_regardless"] == 2


def test_the_last_turn_tells_who_wins_on_time():
    game = point_table(position={"turn_number": 30}, red_pyro=(4, 9), blu_pyro=(12, 16))
    assert whole(game)["lead_in_last_turn"] < 0
    play(game, "move red-pyro 7,9")
    assert whole(game)["lead_in_last_turn"] > 0
    assert play(game, "end")["winner"] == "red"


def test_a_cloaked_unit_faces_only_those_who_can_come_within_the_cloaks_range():
    def faced(x, cloaked):
        game = point_table(position={"cloaked": cloaked}, red_spy=(2, 2), blu_soldier=(x, 2))
        return first(game, "ours")["faced_after_they_move"]

    assert faced(10, []) == faced(8, ["red-spy"]) > 0 == faced(10, ["red-spy"])


def test_a_lob_is_a_weaker_shot_through_a_wall():
    def damage(**units):
        game = point_table([box(5, 0, 6, 18)], blu_heavy=(8, 2), **units)
        return 12 * first(game, "ours")["damage_from_here"]

    assert damage(red_medic=(3, 2)) == 0
    assert damage(red_demoman=(3, 2)) == pytest.approx(4.08, abs=0.03)


def test_a_sentry_threatens_only_its_range_and_is_never_on_the_point():
    def rows(x):
        game = point_table(red_pyro=(x, 9), blu_sentry=(12, 9), blu_engineer=(23, 17))
        return whole(game)["their_on_point"], first(game, "ours")["faced_after_they_move"] > 0

    assert [rows(5), rows(4.9)] == [(0, True), (0, False)]


def test_a_unit_that_is_to_return_counts_apart():
    position = {"removed": {"blu-pyro": [9, 9]}, "returns_in": {"blu-pyro": 1}}
    units = {"red_pyro": (2, 2), "red_heavy": (2, 4), "blu_heavy": (22, 16)}
    row = whole(point_table(mode="king-of-the-hill", position=position, **units))
    assert row["strength_lead"] > 0 == row["strength_lead_counting_returns"]
    assert row["their_firepower_returning_next"] > 0 == row["their_firepower_returning_later"]


def test_terrain_on_the_points_centre_leaves_both_sides_equally_near():
    row = whole(point_table([box(11.5, 8, 12.5, 10)], red_pyro=(3, 8), blu_pyro=(21, 10)))
    assert row["our_nearness_to_point"] == row["their_nearness_to_point"] < 1
