import pytest

from tests.games.strike_teams.support import (
    OPEN,
    log,
    played,
    refusal,
    scene,
)


def test_a_character_cards_reaction_can_answer_every_attack():
    game = scene("hydra-1 c1, hydra-2 a3", "activate hydra", turn="mastermind", ap={"cap": 4})
    played(game, "attack hydra-1 cap", "react dodge", "attack hydra-2 cap", "react dodge")
    assert (game.state()["wounds"]["cap"], game.state()["ap"]["cap"]) == (2, 0)


def test_nothing_else_happens_until_the_defender_answers():
    game = scene(
        "hydra-1 c1", "activate hydra", "attack hydra-1 cap", turn="mastermind", ap={"cap": 1}
    )
    assert refusal(game, "end") == "S18: Captain America must first react or pass"
    assert refusal(game, "react dodge").startswith("S6: that costs 2")
    assert refusal(game, "react hurl-shield").startswith("S18: ")


def test_a_figure_on_an_object_beside_the_target_adds_to_its_cover():
    rows = ["G.......", "........", "..c.....", *OPEN[3:]]
    game = scene("cap a3, hydra-1 d3, hydra-2 c3", "activate cap", rows=rows)
    assert log(game, "use cap hurl-shield hydra-1")[1] == (
        "Hydra Soldier 1 took 4 − 1 figure − 2 cover = 1 wound (2 of 3 health left)."
    )


def test_the_object_under_the_target_gives_no_cover():
    game = scene(
        "iron-man a3, hydra-1 c3", "activate iron-man", rows=[*OPEN[:2], "..b.....", *OPEN[3:]]
    )
    assert "hydra-1" not in played(game, "attack iron-man hydra-1").state()["figures"]


def test_a_figure_on_an_attacked_object_is_unhurt_and_not_asked():
    game = scene(
        "hydra-1 b1", "activate cap", "attack cap b1", rows=["Gc......", *OPEN[1:]], ap={"hydra": 6}
    )
    state = game.state()
    assert (state["objects"], state["wounds"]["hydra-1"], state["waiting"]) == ({}, 0, "heroes")
    assert (
        refusal(game, "attack cap b1")
        == "S21: there is only rubble on b1; to attack Hydra Soldier 1, name hydra-1"
    )


def test_an_attack_on_an_object_is_a_henchmans_one_attack():
    game = scene(
        "hydra-1 c1",
        "activate hydra",
        "attack hydra-1 e1",
        rows=["G...c...", *OPEN[1:]],
        turn="mastermind",
    )
    assert (
        refusal(game, "attack hydra-1 cap") == "S8: Hydra Soldier 1 has already attacked this round"
    )


def test_ignoring_armor_that_is_not_there_adds_nothing():
    game = scene("hydra-1 b1", "activate hydra", "use hydra-1 trench-knife cap", turn="mastermind")
    assert game.state()["wounds"]["cap"] == 3


def test_the_log_shows_what_was_ignored():
    game = scene(
        "hydra-1 b6",
        "activate hydra",
        "use hydra-1 trench-knife iron-man",
        turn="mastermind",
        ap={"iron-man": 2},
    )
    assert "3 − 1 armor − 1 dodge + 1 ignored = 2 wounds" in log(game, "react dodge")[1]


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("attack cap iron-man", "S16: Iron Man is not an enemy of Captain America"),
        ("attack cap hydra-2", "S20: Hydra Soldier 2 is defeated, and not on the map"),
        (
            "attack cap hydra-1",
            "S16: Hydra Soldier 1 is 2 squares away, and Slug hits only adjacent squares",
        ),
        ("attack cap hidra-1", "S16: unknown target 'hidra-1'; did you mean 'hydra-1'?"),
        (
            "use cap shield-block",
            "S18: shield-block is a reaction; answer an attack with: react shield-block",
        ),
        (
            "use cap jet-boots b1",
            "S7: unknown card of Captain America: 'jet-boots'; use hurl-shield",
        ),
    ],
)
def test_an_impossible_attack_is_refused_with_its_cause(step, why):
    assert refusal(scene("hydra-1 c1", "activate cap"), step) == why
