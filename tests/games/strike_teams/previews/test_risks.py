"""What a preview promises of an attack, and what it warns of after a move."""

import pytest

from tests.games.strike_teams.previews.support import click, labels, menu, option, point
from tests.games.strike_teams.support import played, scene


def target_mark(game):
    return next((each["kind"], each["label"]) for each in menu(game)["marks"] if not each["path"])


@pytest.mark.parametrize(
    ("ap", "kind", "line"),
    [
        (0, "lethal", "Slug defeats Hydra Soldier 1 for 2 AP. +1 point."),
        (2, "may-fall", "Slug for 2 AP: a defeat, unless the target reacts."),
    ],
)
def test_a_defeat_is_promised_only_if_no_reaction_can_prevent_it(ap, kind, line):
    game = scene("hydra-1 b1", "activate cap", ap={"hydra": ap}, henchman_defeats=2)
    assert (click(game, "b1")["line"], target_mark(game)[0]) == (line, kind)


def test_the_least_damage_is_what_the_best_reaction_leaves():
    game = scene("hydra-1 d1", "activate hydra", turn="mastermind", ap={"cap": 2})
    assert click(game, "a1")["line"] == "Rifle for 2 AP: 3 wounds, or 0 after a reaction."
    assert target_mark(game) == ("target", "−3?")
    assert played(game, "attack hydra-1 cap", "react shield-block").position.wounds[0] == 0


@pytest.mark.parametrize(
    ("square", "wounds", "worst"),
    [
        ("b1", 0, "2 wounds next turn"),
        ("a2", 0, "1 wound next turn"),
        ("b1", 11, "2 wounds next turn"),
        ("b1", 12, "2 wounds: defeat if 2 attack"),
        ("b1", 13, "2 wounds: defeat by Hydra Soldier 2"),
    ],
)
def test_the_risk_counts_enemies_who_must_move_first(square, wounds, worst):
    game = scene("hydra-1 g1, hydra-2 g2", "activate cap", wounds={"cap": wounds})
    outcome = click(game, square)
    assert (outcome["threats"], outcome["risk"]["line"]) == ([], f"At worst {worst}.")


def test_the_risk_is_a_sum_that_the_enemy_can_play():
    game = scene("hydra-1 g1, hydra-2 g2", "activate cap")
    assert click(game, "a2")["risk"]["sentences"][1:] == [
        "Hydra Soldier 1 could deal 3 (Rifle).",
        "Hydra Soldier 2 could deal 3 (Rifle).",
        "In all, 6 − 5 stopped by reactions (with 6 AP and CP) = 1 wound, against 14 health.",
    ]
    played(game, "move cap a2", "end", "activate iron-man", "end", "activate hydra")
    played(game, "move hydra-1 f1 e1 d1", "attack hydra-1 cap", "react shield-block")
    played(game, "move hydra-2 f2 e2 d2", "attack hydra-2 cap")
    assert any(each["detail"].endswith(": 1 wound") for each in menu(game)["options"])


def test_a_hit_that_deals_nothing_says_why():
    figures = "iron-man a3, cap b3, hydra-1 d3, hydra-2 c3"
    line = click(scene(figures, "activate hydra", turn="mastermind"), "a3", "hydra-1")["line"]
    assert line == "Rifle for 2 AP: 0 wounds, because of a figure in the way and armor."


def test_waiting_warns_only_of_a_lost_attack_and_income_names_its_cap():
    game = scene("hydra-1 b1", ap={"iron-man": 10})
    outcomes = [point(game, option(game, "Wait", figure=id_), "a1") for id_ in ("cap", "iron-man")]
    assert [(each["activation"], each["step"], each["warning"]) for each in outcomes] == [
        ("activate cap", "end", "Captain America can still attack Hydra Soldier 1."),
        ("activate iron-man", "end", None),
    ]
    assert option(game, "Activate", figure="iron-man")["detail"] == "Gain 2 AP (max 12)"


def test_there_is_no_risk_once_the_enemy_has_no_turn_left():
    assert click(scene("hydra-1 d1", "activate cap", round=4), "b1")["risk"] is None


def test_leaving_an_enemy_is_named_as_the_reason_for_a_penalty():
    game = scene("hydra-1 b1", "activate cap")
    assert click(game, "a2")["line"] == "Move 1 square for 2 AP (leaving an enemy)."


def test_a_point_under_an_enemy_can_be_destroyed_before_activating():
    game = scene("iron-man g6, hydra-1 h6")
    assert labels(game, figure="iron-man") == ["Activate", "Rest", "Destroy point", "Wait"]
    by_button = point(game, option(game, "Destroy point", figure="iron-man"), "h6")
    for outcome in (by_button, click(game, "h6", "iron-man")):
        assert (outcome["activation"], outcome["step"]) == (
            "activate iron-man",
            "destroy iron-man h6",
        )
