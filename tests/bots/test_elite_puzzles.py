"""Positions on `reference` with one right answer. Elite must find it, and get the result."""

from random import Random

import pytest

import fireteam
from fireteam.bots.spec import bot_named

SEEDS = [0, 1]


def last_round(turn, rows, figures, steps=(), **position):
    game = fireteam.new_game(
        "strike-teams",
        "reference",
        map={"rows": rows},
        position={"turn": turn, "round": 4, "figures": figures, **position},
    )
    for step in steps:
        game.play(step)
    return game


def played_out(game, seed):
    """The steps of elite against elite from here to the end."""
    start = len(game.steps)
    elite = bot_named("elite:1500")
    bots = {side: elite.seated(side, Random(seed)) for side in game.ruleset.sides}
    while game.waiting:
        game.play(bots[game.waiting].choose(game))
    return [str(step) for step in game.steps[start:]]


@pytest.mark.parametrize("seed", SEEDS)
def test_only_jet_boots_cross_the_crates_in_time(seed):
    game = last_round("heroes", ["G#..ccc.W"], {"cap": "a1", "iron-man": "c1"})
    steps = played_out(game, seed)
    assert game.winner == "heroes"
    assert any(step.startswith("use iron-man jet-boots") for step in steps)


@pytest.mark.parametrize("seed", SEEDS)
def test_iron_man_goes_first_to_clear_the_corridor_for_cap(seed):
    rows = ["####G###", "####.###", "####.###", ".......W"]
    figures = {"cap": "d4", "iron-man": "e1", "hydra-1": "e4"}
    game = last_round("heroes", rows, figures)
    steps = played_out(game, seed)
    assert game.winner == "heroes"
    assert steps[0] == "activate iron-man"


@pytest.mark.parametrize("seed", SEEDS)
def test_the_mastermind_plugs_the_door_instead_of_shooting(seed):
    rows = ["G#..#...", "##.....W", "##..#..."]
    figures = {"iron-man": "a1", "cap": "d2", "hydra-1": "g2"}
    game = last_round("mastermind", rows, figures)
    played_out(game, seed)
    assert game.winner == "mastermind"


@pytest.mark.parametrize("seed", SEEDS)
def test_rocket_knife_and_rifle_together_just_defeat_iron_man(seed):
    rows = ["G#......", "##......", "##W....."]
    figures = {"cap": "a1", "iron-man": "d2", "hydra-1": "f2", "hydra-2": "g1", "hydra-3": "g3"}
    game = last_round("mastermind", rows, figures, wounds={"iron-man": 5})
    steps = played_out(game, seed)
    assert game.winner == "mastermind"
    assert any("trench-knife" in step for step in steps)
    assert any("concussion-rocket" in step for step in steps)


@pytest.mark.parametrize("seed", SEEDS)
def test_cap_takes_a_wound_to_keep_the_point_that_he_needs(seed):
    rows = ["G#........W"]
    figures = {"iron-man": "a1", "cap": "f1", "hydra-1": "c1"}
    opening = ["activate hydra", "move hydra-1 d1 c1 d1 c1 d1 c1 d1 c1", "attack hydra-1 cap"]
    game = last_round("mastermind", rows, figures, opening, ap={"cap": 1})
    assert played_out(game, seed)[0] == "pass"
    assert game.winner == "heroes"


@pytest.mark.parametrize("seed", SEEDS)
def test_cap_blocks_the_rocket_that_would_defeat_him(seed):
    rows = ["G#.....W"]
    figures = {"iron-man": "a1", "cap": "f1", "hydra-1": "c1"}
    opening = ["activate hydra", "use hydra-1 concussion-rocket cap"]
    game = last_round("mastermind", rows, figures, opening, ap={"cap": 2}, wounds={"cap": 11})
    assert played_out(game, seed)[0] == "react shield-block"
    assert game.winner == "heroes"


@pytest.mark.parametrize("seed", SEEDS)
def test_the_sniper_scopes_in_when_only_that_can_win_at_once(seed):
    position = {
        "turn": "red",
        "units": {"red-sniper": [2, 12], "blu-scout": [16, 12]},
        "health": {"red-sniper": 1, "blu-scout": 2},
    }
    game = fireteam.new_game("arena", "reference", map={"size": [36, 24]}, position=position)
    elite = bot_named("elite:300").seated("red", Random(seed))
    assert str(elite.choose(game)) == "attack red-sniper blu-scout steady"
