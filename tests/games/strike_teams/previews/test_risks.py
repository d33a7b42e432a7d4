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
    ("wounds", "line"), [(0, "Risk: 8 wounds from 2 enemies."), (6, "Risk: defeat by 2 enemies.")]
)
def test_the_risk_counts_enemies_who_must_move_first(wounds, line):
    game = scene("hydra-1 g1, hydra-2 g2", "activate cap", wounds={"cap": wounds})
    outcome = click(game, "b1")
    assert (outcome["threats"], outcome["risk"]["line"]) == ([], line)


def test_there_is_no_risk_once_the_enemy_has_no_turn_left():
    assert click(scene("hydra-1 d1", "activate cap", round=4), "b1")["risk"] is None


def test_leaving_an_enemy_is_named_as_the_reason_for_a_penalty():
    game = scene("hydra-1 b1", "activate cap")
    assert click(game, "a2")["line"] == "Move 1 square for 2 AP (leaving an enemy)."


def test_a_point_under_an_enemy_can_be_destroyed_before_activating():
    game = scene("iron-man g6, hydra-1 h6")
    assert labels(game, figure="iron-man") == ["Activate", "Rest", "Destroy point"]
    by_button = point(game, option(game, "Destroy point", figure="iron-man"), "h6")
    for outcome in (by_button, click(game, "h6", "iron-man")):
        assert (outcome["activation"], outcome["step"]) == (
            "activate iron-man",
            "destroy iron-man h6",
        )
