import random
import re

import pytest

import fireteam
from fireteam.games.strike_teams.previews import PREVIEWS
from fireteam.games.strike_teams.rules.squares import square_name
from tests.games.strike_teams.previews.support import (
    EVERY_RULE,
    SHAPES,
    ask,
    click,
    labels,
    menu,
    option,
    point,
)
from tests.games.strike_teams.support import OPEN, played, scene

COORDINATE_OR_RULE = re.compile(r"\b([a-z]\d+|S\d+)\b")


def assert_short(line, most=70):
    assert 0 < len(line) <= most, line
    assert not COORDINATE_OR_RULE.search(line), line


def any_offer(game, rng):
    """A step as a player comes to it: a figure, and a click or a button and its marked squares."""
    cp, figure = rng.randrange(3), rng.choice(menu(game)["figures"] or [""])
    offered = menu(game, figure, cp=cp)
    SHAPES["preview"].validate_python(offered)
    assert_short(offered["line"])
    assert all(len(each["detail"]) <= 20 for each in offered["options"])
    assert len(offered["options"]) <= (11 if game.position.config.has_runs else 8)
    if offered["marks"] and rng.random() < 0.5:
        anywhere = square_name(rng.choice(game.position.config.board.floor()))
        outcome = point(game, offered, anywhere, cp)
        assert_short(outcome["line"], 90 if game.position.config.has_markers else 80)
        if not outcome["refusal"]:
            return outcome
        targets = [mark for mark in offered["marks"] if not mark["path"]]
        if targets:
            return point(game, offered, rng.choice(targets)["square"], cp)
    chosen = rng.choice([each for each in offered["options"] if not each["refusal"]])
    if chosen["intent"]["verb"] == "wait":
        return point(game, chosen, "a1")
    if chosen["step"]:
        return ask(game, kind="step", step=chosen["step"])
    if chosen["needs_target"]:
        begun = {**chosen["intent"], "destination": rng.choice(chosen["marks"])["square"]}
        chosen = option(game, chosen["label"], figure=figure, begun=begun)
    mark = rng.choice(chosen["marks"])
    outcome = point(game, chosen, mark["square"], cp)
    assert not mark["path"] or outcome["path"] == mark["path"]
    return outcome


@pytest.mark.parametrize(("name", "games"), [("reference", 28), ("clockwork", 3)])
def test_whole_games_can_be_played_from_the_menus_and_no_preview_is_wrong(name, games):
    rng = random.Random(3)
    hits = 0
    for number in range(games):
        options = {"respawn_between_activations": number % 2 == 1}
        game = fireteam.new_game("strike-teams", name, options=options)
        while game.waiting:
            before = game.state()
            outcome = any_offer(game, rng)
            assert (outcome["refusal"], game.state()) == (None, before)
            assert_short(outcome["line"], 80)
            assert len(outcome["warning"] or "") <= 60
            if outcome["activation"]:
                game.play(outcome["activation"])
            events = []
            undefended = game.copy()
            undefended.play(outcome["step"], events)
            while outcome["shots"] and undefended.position.pending_hit():
                undefended.play("pass", events)
            landed = [event for event in events if event.kind in ("wounded", "object-hit")]
            if outcome["shots"]:
                hits += len(landed)
                for shot, event in zip(outcome["shots"], landed, strict=True):
                    assert (shot["square"], shot["sum"][: len(event.sum)]) == (
                        event.square,
                        event.sum,
                    )
                    gone = (
                        event.destroyed
                        if event.kind == "object-hit"
                        else event.wounds >= event.health
                    )
                    assert shot["lethal"] == gone
            if outcome["path"]:
                assert undefended.state()["figures"][outcome["figure"]] == outcome["path"][-1]
            game.play(outcome["step"])
            SHAPES["view"].validate_python(PREVIEWS.view(game.position))
    assert hits > 50


def test_games_with_every_rule_can_be_played_from_the_menus_at_the_price_that_is_shown():
    rng, seen = random.Random(5), set()
    for _ in range(4):
        game = fireteam.new_game("strike-teams", EVERY_RULE)
        SHAPES["scene"].validate_python(PREVIEWS.scene(game.position, game.setup.pack))
        while game.waiting:
            outcome, events = any_offer(game, rng), []
            assert outcome["refusal"] is None
            assert_short(outcome["line"], 90)
            for step in filter(None, [outcome["activation"], outcome["run"]]):
                game.play(step, events)
                while game.position.is_reaction():
                    game.play("pass")
            game.play(outcome["step"], events)
            paid = [each for each in events if each.kind in ("moved", "ran", "card-used")]
            if paid:
                shown = sum(int(each.split()[0]) for each in outcome["cost"])
                assert shown == sum(each.ap + each.cp for each in paid)
            seen |= {each.kind for each in events}
            SHAPES["view"].validate_python(PREVIEWS.view(game.position))
    assert {"ran", "turret-fired", "stunned", "card-triggered", "case-taken"} <= seen


def test_a_move_shows_its_path_its_penalties_and_what_it_opens_up():
    game = scene("hydra-1 d1", "activate cap", rows=["Gc......", "########", *OPEN[2:]])
    outcome = click(game, "c1")
    assert (outcome["line"], outcome["cost"]) == ("Move 2 squares for 3 AP (climbing).", ["3 AP"])
    assert outcome["sentences"] == [
        "Move to c1: 2 steps + 1 penalty = 3 AP. S12",
        "The step to b1 is onto an object, so it costs 1 more. S13",
    ]
    assert (outcome["path"], outcome["penalties"]) == (["a1", "b1", "c1"], ["b1"])
    assert (outcome["targets"], outcome["threats"]) == (["d1"], ["hydra-1"])


def test_an_attack_shows_its_sum_its_obstructions_and_the_defenders_answers():
    figures = "iron-man a3, cap b3, hydra-1 d3"
    game = scene(figures, "activate hydra", turn="mastermind", ap={"iron-man": 2})
    (shot,) = point(game, option(game, "Rifle"), "a3")["shots"]
    assert (shot["sum"], shot["obstructions"]) == ("3 − 1 figure − 1 armor = 1 wound", ["b3"])
    assert shot["answers"] == ["Dodge (2 AP): 3 − 1 figure − 1 armor − 1 dodge = 0 wounds"]


def test_a_player_can_ask_to_spend_the_dial_first_and_sees_the_score_change():
    game = scene("cap g5", "activate cap", command={"heroes": 2})
    outcome = point(game, option(game, "Destroy point"), "h6", cp=5)
    assert outcome["step"] == "destroy cap h6 cp=2"
    assert outcome["sentences"] == [
        "Destroy the white point on h6 for 1 AP + 2 CP. S24",
        "If the game ended then: Heroes 1, Mastermind 0. S25",
    ]
    assert outcome["line"] == "Destroy the white point for 1 AP + 2 CP. +1 point."


def test_what_is_unavailable_cites_its_rule():
    game = scene("hydra-1 c1", "activate cap", "use cap hurl-shield hydra-1")
    refused = {
        each["label"]: each["refusal"]["rule"] for each in menu(game)["options"] if each["refusal"]
    }
    assert refused == {"Slug": "S16", "Hurl Shield": "S7"}


def test_an_enemy_and_the_object_under_him_can_each_be_pointed_at():
    game = scene("hydra-1 b1", "activate cap", rows=["Gc......", *OPEN[1:]])
    assert point(game, option(game, "Slug"), "b1")["step"] == "attack cap hydra-1"
    assert point(game, option(game, "Hit object"), "b1")["step"] == "attack cap b1"


def test_each_answer_to_an_attack_shows_its_result():
    game = scene(
        "hydra-1 d1",
        "activate hydra",
        "attack hydra-1 cap",
        turn="mastermind",
        ap={"cap": 2},
        wounds={"cap": 11},
    )
    assert menu(game)["line"] == "Rifle would defeat Captain America. React?"
    assert {each["label"]: each["detail"] for each in menu(game)["options"]} == {
        "Dodge": "2 AP: 1 wound",
        "Shield Block": "1 AP: 0 wounds",
        "Pass": "Defeated",
    }
    assert labels(game, seats=["iron-man"]) == []


def test_only_the_chosen_hero_has_buttons_and_one_with_a_target_is_chosen_first():
    game = scene("hydra-1 d6")
    assert (menu(game)["figure"], menu(game)["figures"]) == ("iron-man", ["cap", "iron-man"])
    assert [each["step"] for each in menu(game, "cap")["options"]] == [
        "activate cap",
        "activate cap rest",
        None,
    ]
    assert menu(game, "iron-man", seats=["cap"])["figures"] == ["cap"]


def test_the_next_henchman_is_chosen_once_one_has_attacked():
    figures = "hydra-1 e1, hydra-2 h3, hydra-3 d6"
    game = scene(figures, "activate hydra", "move hydra-1 d1", turn="mastermind")
    assert menu(game)["figure"] == "hydra-1"
    played(game, "attack hydra-1 cap")
    assert menu(game)["figure"] == "hydra-3"
    assert menu(game, "hydra-1")["figure"] == "hydra-1"


@pytest.mark.parametrize("steps", [(), ("activate hydra",)])
def test_with_no_henchman_on_the_map_a_click_respawns_one(steps):
    game = scene("", *steps, turn="mastermind", defeated_this_stage=["hydra-1"])
    assert "respawn" in menu(game)["line"]
    assert [(mark["square"], mark["kind"]) for mark in menu(game)["marks"]] == [("h6", "respawn")]
    assert click(game, "h6")["step"] == "respawn hydra-1 h6"


def test_with_no_henchman_and_no_free_point_the_line_says_so():
    game = scene("cap h6", "activate hydra", turn="mastermind")
    assert menu(game)["line"] == "No henchman can act or respawn. End the activation."


def test_danger_counts_the_enemies_who_reach_a_square_where_they_stand():
    game = scene("hydra-1 e1, hydra-2 h1", "activate cap", walls=["e1-e2", "d1-d2", "f1-f2"])
    danger = menu(game)["danger"]
    # A rifle reaches 2 or 3 squares, and a knife 1.
    assert [danger.get(at, 0) for at in ("a1", "b1", "d1", "f1", "d3")] == [0, 1, 1, 2, 0]
    assert click(game, "d1")["threats"] == ["hydra-1"]


def test_a_range_is_given_for_a_figure_and_for_one_card():
    game = scene("")

    def squares(subject, card):
        found = ask(game, kind="range", subject=subject, card=card)["squares"]
        return [square for square in found if square.endswith("1")]

    assert squares("cap", "") == ["b1"]
    assert squares("cap", "hurl-shield") == ["c1", "d1"]
    assert squares("cap", None) == ["b1", "c1", "d1"]
    assert squares("hydra", None) == []
