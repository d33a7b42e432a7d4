import pytest

from tests.games.strike_teams.support import (
    choices,
    refusal,
    scene,
)


def test_each_split_of_a_cost_is_a_choice():
    game = scene("hydra-1 c1", "activate cap rest", ap={"cap": 2}, command={"heroes": 5})
    hurls = [step for step in choices(game) if "hurl-shield" in step]
    assert hurls == [f"use cap hurl-shield hydra-1{cp}" for cp in ("", " cp=2", " cp=3")]


@pytest.mark.parametrize(
    ("cp", "why"),
    [
        ("4", "S6: cp=4 does not fit a cost of 3"),
        ("3", "S6: cp=3 is more than the 2 CP on the dial"),
        ("0", "S6: cp=0 leaves 3 to pay, with only 2 AP for Captain America"),
        ("-1", "S6: 'cp=-1' should be a whole number of CP, such as cp=2"),
    ],
)
def test_a_named_share_of_the_dial_is_paid_exactly_or_not_at_all(cp, why):
    game = scene("hydra-1 c1", "activate cap rest", ap={"cap": 2}, command={"heroes": 2})
    assert refusal(game, f"use cap hurl-shield hydra-1 cp={cp}") == why


def test_a_reaction_can_be_paid_from_the_dial_first():
    steps = ("activate hydra", "attack hydra-1 cap", "react dodge cp=2")
    game = scene("hydra-1 c1", *steps, turn="mastermind", ap={"cap": 4}, command={"heroes": 2})
    assert (game.state()["ap"]["cap"], game.state()["command"]["heroes"]) == (4, 0)
