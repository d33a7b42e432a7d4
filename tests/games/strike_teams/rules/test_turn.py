import pytest

from tests.games.strike_teams.support import (
    HEROES_IDLE,
    HYDRA_IDLE,
    choices,
    played,
    refusal,
    scene,
)

SHOT = ("activate hydra", "attack hydra-1 cap")


def test_a_group_with_nobody_on_the_map_still_activates():
    game = scene("", turn="mastermind")
    assert choices(game) == ["activate hydra"]


@pytest.mark.parametrize(
    ("steps", "step", "why"),
    [
        ((), "end", "S4: nobody is active"),
        ((), "move cap b1", "S4: Captain America must activate first"),
        ((), "activate hydra", "S4: Hydra Soldiers cannot act in the turn of the Heroes"),
        (("activate cap",), "move iron-man b6", "S4: the activation of Captain America must end"),
        (("activate cap", "end"), "move cap b1", "S4: Captain America already activated"),
        ((), "pass", "S18: no attack is waiting"),
        (("resign heroes",), "resign mastermind", "S26: the game is over"),
    ],
)
def test_a_step_out_of_turn_says_whose_turn_it_is(steps, step, why):
    assert refusal(scene("hydra-1 h1", *steps), step).startswith(why)


def test_by_house_rule_a_reaction_card_works_only_every_other_round():
    late = {"cards_ready_at_activation": True}
    game = scene(
        "hydra-1 c1", *SHOT, "react shield-block", turn="mastermind", ap={"cap": 6}, options=late
    )
    played(game, "end", *HEROES_IDLE, *SHOT)
    assert refusal(game, "react shield-block").startswith("S7: Shield Block has been used")
    played(game, "pass", "end", *HEROES_IDLE, *SHOT, "react shield-block")


def test_by_house_rule_an_action_card_still_works_every_round():
    fly = ("activate iron-man", "use iron-man jet-boots b6", "end", "activate cap", "end")
    game = scene(
        "", *fly, *HYDRA_IDLE, "activate iron-man", options={"cards_ready_at_activation": True}
    )
    assert "use iron-man jet-boots c6" in choices(game)


def test_each_hero_has_a_seat_with_her_own_steps():
    game = scene("hydra-1 c1", ap={"cap": 1})
    assert choices(game, "iron-man") == ["activate iron-man", "activate iron-man rest"]
    assert game.position.deciders() == ["cap", "iron-man"]
    played(game, "activate cap")
    assert (choices(game, "iron-man"), choices(game, "cap")) == ([], choices(game))
    played(game, "end", "activate iron-man", "end", *SHOT)
    assert (choices(game, "iron-man"), choices(game, "cap")) == ([], choices(game))
    assert game.position.deciders() == ["cap"]


def test_resigning_in_the_middle_of_an_attack_changes_only_the_winner():
    game = scene("hydra-1 c1", *SHOT, turn="mastermind", ap={"cap": 2})
    before = game.state()
    game.play("resign mastermind")
    assert game.state() == {**before, "waiting": None, "winner": "heroes"}
