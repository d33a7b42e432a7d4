"""What a click on the board means, and what a step warns of."""

import pytest

import fireteam
from tests.games.strike_teams.previews.support import ask, click, labels, menu, option, point
from tests.games.strike_teams.support import OPEN, played, scene

LONG = ["G..........W", "G..........."]


def corridor(figures, *steps, **position):
    return scene(f"iron-man a2,{figures}", *steps, rows=LONG, **position)


def factory(stage, *steps, round_=1, **figures):
    """Anvil stands beside the boiler on a4 and the white point on a3."""
    heroes = {"anvil": "b4", "kestrel": "e10", "wick": "f10", "zephyr": "h10", "baroness": "j2"}
    position = {"stage": stage, "round": round_, "turn": "heroes", "figures": heroes | figures}
    return played(fireteam.new_game("strike-teams", "clockwork", position=position), *steps)


def test_a_click_activates_whoever_is_chosen_first():
    outcome = click(scene("hydra-1 b1"), "b1")
    assert (outcome["activation"], outcome["step"]) == ("activate cap", "attack cap hydra-1")
    assert outcome["line"] == "Activate. Slug defeats Hydra Soldier 1 for 2 AP."


def test_a_click_far_away_goes_as_far_as_ap_alone_allow():
    game = corridor("", "activate cap", command={"heroes": 2})
    outcome = click(game, "k1")
    assert (outcome["path"][-1], outcome["cost"], outcome["warning"]) == ("g1", ["6 AP"], None)
    assert outcome["line"] == "Move part of the way for 6 AP."
    assert click(game, "k1", cp=1)["cost"] == ["6 AP", "1 CP"]


def test_a_walk_stops_short_of_an_ally_and_goes_round_a_wall():
    game = scene("iron-man g1", "activate cap", rows=[LONG[0], "G###########"])
    assert click(game, "k1")["path"][-1] == "f1"
    game = scene("iron-man b1", "activate cap", rows=["G.#.....", *["..#....."] * 4, OPEN[-1]])
    assert click(game, "d1")["path"][-1][1:] in ("5", "6")


def test_a_square_that_needs_cp_is_marked_so_and_warns():
    game = corridor("", "activate cap", command={"heroes": 2})
    kinds = {mark["square"]: mark["kind"] for mark in menu(game)["marks"]}
    assert [kinds.get(at) for at in ("g1", "h1", "i1", "j1")] == ["ground", "dial", "dial", None]
    assert click(game, "i1")["warning"] == "It takes 2 Command Points from the whole side."
    assert click(game, "i1", cp=2)["warning"] is None
    played(game, "move cap b1 c1 d1 e1 f1 g1")
    assert "dashed outline" in click(game, "k1")["line"]


@pytest.mark.parametrize(
    ("hero", "square", "line"),
    [
        ("cap", "f1", "Move into range of Hydra Soldier 1 for 4 AP."),
        ("cap", "k1", "Move towards Hydra Soldier 1 for 6 AP."),
        ("iron-man", "f1", "Move into range of Hydra Soldier 1 for 2 AP."),
        ("iron-man", "b2", "Move into range of Hydra Soldier 1 for 6 AP."),
    ],
)
def test_a_click_on_an_enemy_out_of_range_offers_the_walk(hero, square, line):
    outcome = click(corridor(f"hydra-1 {square}", f"activate {hero}"), square)
    assert (outcome["line"], outcome["is_offer"]) == (line, True)


def test_a_click_on_an_enemy_says_why_not_if_walking_would_not_help():
    steps = ("activate hydra", "attack hydra-1 cap")
    game = scene("hydra-1 d1", *steps, turn="mastermind")
    assert click(game, "a6")["line"] == "Hydra Soldier 1 has already attacked this round."
    game = scene("hydra-1 d1", "activate cap", rows=["G#......", "##......", *OPEN[2:]])
    assert click(game, "d1")["line"] == (
        "Captain America has no way to get into range of Hydra Soldier 1."
    )


def test_a_click_attacks_a_boiler_only_while_it_scores_and_climb_stands_on_it():
    game = factory(2, "activate anvil")
    assert click(game, "a4")["step"] == "attack anvil a4"
    assert "To stand there instead, use Climb." in click(game, "a4")["sentences"]
    assert point(game, option(game, "Climb"), "a4")["step"] == "move anvil a4"
    assert click(game, "a3")["step"] == "move anvil a3"
    game = factory(1, "activate anvil")
    assert click(game, "a4")["step"] == "move anvil a4"
    assert "Climb" not in labels(game)


def test_a_click_on_what_scores_walks_to_where_it_can_be_destroyed():
    assert click(factory(2, "activate anvil", anvil="b7"), "a4")["targets"] == ["a4"]
    assert click(factory(3, "activate anvil", anvil="c6"), "a3")["path"][-1] == "b4"
    assert click(factory(2, "activate zephyr"), "a4")["refusal"]["rule"] == "S21"


def test_the_mastermind_climbs_onto_what_she_defends():
    game = factory(2, "activate anvil", "end")
    for hero in ("kestrel", "wick", "zephyr"):
        played(game, f"activate {hero}", "end")
    assert click(game, "j1", "baroness")["step"] == "move baroness j1"


@pytest.mark.parametrize(
    ("stage", "warning"),
    [
        (1, None),
        (2, "Anvil can still destroy the Boiler."),
        (3, "Anvil can still destroy a white point."),
    ],
)
def test_ending_warns_of_what_scores_in_this_stage(stage, warning):
    game = factory(stage, "activate anvil", "move anvil b4", anvil="c4")
    assert option(game, "End")["warning"] == warning


def test_ending_warns_while_an_attack_could_wound_or_nothing_has_been_done():
    game = scene("hydra-1 b1", "activate cap")
    assert option(game, "End")["warning"] == "Captain America can still attack Hydra Soldier 1."
    assert option(played(game, "attack cap hydra-1"), "End")["warning"] is None
    assert option(scene("", "activate cap"), "End")["warning"] == "Captain America has not acted."
    assert option(scene("", "activate cap rest"), "End")["warning"] is None


def test_finishing_a_henchman_who_could_still_attack_warns():
    game = scene("hydra-1 e1, hydra-2 h3", "activate hydra", "move hydra-1 d1", turn="mastermind")
    warning = "Hydra Soldier 1 will finish, and lose his attack."
    assert click(game, "g3", "hydra-2")["warning"] == warning
    assert ask(game, kind="step", step="move hydra-2 g3")["warning"] == warning
    assert click(played(game, "attack hydra-1 cap"), "g3", "hydra-2")["warning"] is None


def test_a_step_that_would_achieve_nothing_warns():
    assert option(scene(""), "Rest")["warning"] == "Resting heals nothing, and gains no AP."
    assert option(scene("", wounds={"cap": 1}), "Rest")["warning"] is None
    game = scene("hydra-1 d6", "activate iron-man", rows=[*OPEN[:5], "G.b....W"])
    assert click(game, "d6")["warning"] == "It would wound nobody."
    game = factory(2, "activate zephyr", zephyr="a5")
    assert click(game, "a4")["warning"] == "It is too weak, and does nothing."


@pytest.mark.parametrize(("round_", "warns"), [(3, False), (4, True)])
def test_leaving_a_flag_warns_in_the_round_that_it_scores(round_, warns):
    game = factory(1, "activate anvil", round_=round_, anvil="c6")
    assert ("leaves a flag" in (click(game, "b6")["warning"] or "")) == warns


def test_a_card_that_moves_and_attacks_says_why_it_cannot_stop_on_a_square():
    game = factory(1, "activate zephyr", baroness="h7")
    slipstream = option(game, "Slipstream")
    assert point(game, slipstream, "h9")["line"] == (
        "Slipstream needs a target in reach of where it stops."
    )
    assert point(game, slipstream, "h4")["line"] == (
        "That square is 6 squares away, and the power moves at most 3."
    )
