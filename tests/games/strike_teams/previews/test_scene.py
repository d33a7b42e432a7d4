"""The cards, the briefings and the status."""

import pytest

import fireteam
from fireteam.games.strike_teams.previews import PREVIEWS
from tests.games.strike_teams.previews.support import SHAPES, menu
from tests.games.strike_teams.support import log, pack, scene


def scene_of(source):
    game = fireteam.new_game("strike-teams", source)
    return SHAPES["scene"].validate_python(PREVIEWS.scene(game.position, game.setup.pack))


def prose(card):
    words = ([p if isinstance(p, str) else p["text"] for p in each] for each in card["sentences"])
    return " ".join(map("".join, words))


def test_cards_are_sentences_with_the_ranges_that_apply_in_play():
    characters = scene_of("clockwork")["characters"]
    cards = {card["name"]: prose(card) for each in characters for card in each["cards"]}
    assert cards["Rivet Gun"] == "A ranged attack of strength 3 on a target 2 to 3 squares away."
    assert cards["Longbow"] == "A ranged attack of strength 3 on a target 2 to 4 squares away."
    assert cards["Ground Slam"] == (
        "A blast of strength 4 hits every enemy within 1 square."
        " Whoever it wounds is pushed back 1 square."
    )
    assert all(text[0].isupper() and text.endswith(".") for text in cards.values())


def test_the_scene_tells_the_rulebooks_values_from_ours_and_from_changed_ones():
    def marks(source):
        cap = scene_of(source)["characters"][0]
        parts = [part for each in cap["sentences"] + cap["cards"][0]["sentences"] for part in each]
        return {part["text"] for part in parts if isinstance(part, dict) and part["rulebook"]}

    assert marks("reference") == {"14", "melee"}
    assert marks(pack(characters={"cap": {"health": 15}})) == {"melee"}


def test_each_stage_has_a_briefing_and_names_only_what_scores_in_it():
    shown = scene_of("clockwork")
    assert [each["title"] for each in shown["briefings"]][1] == "Stage 2 of 3: Burst the boilers"
    assert "1 for each of the Boilers left" in shown["briefings"][1]["goals"]["mastermind"]
    (flags,), (boilers,), (villain, _) = shown["objectives"]
    assert sorted(flags["squares"]) == ["c6", "g7", "k6"]
    assert sorted(boilers["squares"]) == ["a4", "d1", "j1", "m4"]
    assert villain["figures"] == ["baroness"]


def test_the_status_follows_a_mission_through_its_stages():
    heroes = {"anvil": "c6", "kestrel": "e10", "wick": "f10", "zephyr": "h10", "baroness": "j2"}
    position = {"round": 4, "turn": "heroes", "figures": heroes}
    game = fireteam.new_game("strike-teams", "clockwork", position=position)
    stages = {}
    while True:
        status = PREVIEWS.view(game.position)["status"]
        stages.setdefault(status["stage"] if game.waiting else "over", status)
        if not game.waiting:
            break
        options = menu(game)["options"]
        game.play(options[-1]["step"] if options[-1]["label"] == "End" else options[0]["step"])
    assert stages[0]["objectives"] == [{"text": "Hold the flags", "progress": "1 vs 0"}]
    assert stages[1] == {
        "turn": "mastermind",
        "round": "Round 1 of 4, stage 2",
        "stage": 1,
        "objectives": [
            {
                "text": "Destroy the Boilers",
                "text_for": {"mastermind": "Guard the Boilers: lost"},
                "progress": "0 of 4",
            }
        ],
        "score": {"heroes": 1, "mastermind": 4},
        "score_name": "Points if the game ended now",
        "last_stage": [
            "Hold the flags: the Heroes scored 1, and the Mastermind 0.",
            "Earned so far, with defeats: Heroes 1, Mastermind 0. The score shows 1 to 4,"
            " as it adds what the new stage would give if it ended now.",
        ],
    }
    assert stages[2]["last_stage"][:1] == [
        "Destroy the Boilers: the Heroes scored 0, and the Mastermind 4."
    ]
    assert stages["over"]["last_stage"] == stages[2]["last_stage"][:1]
    assert (stages["over"]["turn"], stages["over"]["score"]["mastermind"]) == (None, 14)


@pytest.mark.parametrize(
    ("defeats", "progress"),
    [(0, []), (3, ["0 of 3 henchmen"]), (4, ["1 of 3 henchmen"]), (7, ["all 2"])],
)
def test_the_status_counts_henchmen_towards_the_next_point(defeats, progress):
    status = PREVIEWS.view(scene("", henchman_defeats=defeats).position)["status"]
    assert [each["progress"] for each in status["objectives"][1:]] == progress


def test_the_log_counts_health_down_and_never_below_zero():
    game = scene("hydra-1 d1", "activate hydra", turn="mastermind", wounds={"cap": 13})
    assert "Captain America took 3 wounds (0 of 14 health left)." in log(game, "attack hydra-1 cap")
