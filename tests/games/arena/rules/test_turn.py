import pytest

import fireteam
from tests.games.arena.support import pack_with, play, refusal, table

DUEL = {"red": ["pyro"], "blu": ["heavy"]}


def test_the_first_player_deploys_first_and_then_plays_first():
    game = fireteam.new_game("arena", pack_with(rosters=DUEL), first="blu")
    assert refusal(game, "place red-pyro 2,12").rule == "A3"
    assert refusal(game, "end").rule == "A3"
    assert play(game, "place blu-heavy 34,12")["waiting"] == "red"
    assert play(game, "place red-pyro 0.5,8.5")["waiting"] == "blu"
    assert refusal(game, "place blu-heavy 34,10").rule == "A3"


def test_a_placed_unit_stays_where_it_was_put():
    game = fireteam.new_game("arena", "reference")
    game.play("place red-pyro 2,12")
    assert "already placed" in refusal(game, "place red-pyro 2,10").message


def test_a_refused_step_does_not_finish_the_acting_unit():
    game = table(red_scout=(4, 5), red_pyro=(2, 15), blu_soldier=(8, 5))
    game.play("move red-scout 5,5")
    refusal(game, "move red-pyro 30,15")
    assert play(game, "attack red-scout blu-soldier")["dice"] == 2


def test_the_other_side_cannot_act():
    assert refusal(table(red_pyro=(2, 2), blu_pyro=(9, 9)), "move blu-pyro 9,8").rule == "A4"


def test_a_rocket_jump_does_not_put_off_a_draw():
    game = table(options={"quiet_turns": 2}, red_soldier=(2, 2), blu_pyro=(30, 9))
    state = play(game, "jump red-soldier 3,3", "end", "end")
    assert (state["winner"], state["turn"]) == ("draw", "blu")


def test_a_turn_that_starts_with_burning_is_not_quiet():
    game = table(options={"quiet_turns": 1}, red_pyro=(2, 2), blu_scout=(4, 2))
    assert play(game, "attack red-pyro", "roll 1 1", "end", "end")["winner"] is None
    assert play(game, "end")["winner"] == "draw"


def test_no_quiet_turns_means_no_draw():
    game = table(options={"quiet_turns": 0}, red_pyro=(2, 2), blu_pyro=(30, 9))
    assert play(game, *["end"] * 50)["winner"] is None


def test_a_position_burns_only_the_side_to_play():
    game = table(burning=["red-scout", "blu-scout"], red_scout=(2, 2), blu_scout=(30, 9))
    state = game.state()
    assert (state["health"], state["burning"]) == (
        {"red-scout": 11, "blu-scout": 13},
        ["blu-scout"],
    )


@pytest.mark.parametrize("step", ["end", "roll 1 1", "resign blu"])
def test_resigning_while_dice_are_due_ends_the_game_and_nothing_else(step):
    game = table(red_pyro=(2, 2), blu_scout=(4, 2))
    before = play(game, "attack red-pyro")
    assert play(game, "resign red") == {**before, "winner": "blu", "waiting": None, "dice": 0}
    assert refusal(game, step).rule == "A5"
