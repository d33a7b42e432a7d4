"""What the table offers and says of Run and March, wound slots, the new effects and markers."""

import pytest

from fireteam.games.strike_teams.previews import PREVIEWS
from fireteam.games.strike_teams.previews.narration import score_lines
from tests.games.strike_teams.previews.support import ask, click, labels, menu, option, point
from tests.games.strike_teams.support import OPEN, pack, played, scene, with_card

LONG = ["G" + "." * 13, "." * 14, "." * 14, "." * 14, "." * 14, "G" + "." * 12 + "W"]
RUNNER = pack(
    characters={"cap": {"run": {"cost": 2, "squares": 4}, "march": {"cost": 3, "squares": 10}}}
)
RANGED = {"reach": "ranged", "strength": 2}


def runner(figures=""):
    return scene(figures, "activate cap", rows=LONG, pack=RUNNER)


def mission(*objectives, **more):
    stages = [{"name": "Test", "description": "A door.", "objectives": list(objectives)}]
    return pack(missions={"tutorial": {"stages": stages, **more}})


def view(game):
    return PREVIEWS.view(game.position)


def scene_of(game):
    return PREVIEWS.scene(game.position, game.setup.pack)


def progress(game):
    return view(game)["status"]["objectives"][0]["progress"]


@pytest.mark.parametrize(
    ("square", "run", "step", "line"),
    [
        ("c1", None, "move cap b1 c1", "Move 2 squares for 2 AP."),
        ("e1", None, "use cap run e1", "Run 4 squares for 2 AP."),
        ("g1", "use cap run e1", "move cap f1 g1", "Run 4 and walk 2 for 4 AP."),
        ("k1", None, "use cap march k1", "March 10 squares for 3 AP."),
        ("n1", "use cap run e1", "move cap f1 g1 h1 i1", "Run and walk part of the way for 6 AP."),
    ],
)
def test_a_click_takes_the_cheapest_way_and_marches_only_to_go_farther(square, run, step, line):
    outcome = click(runner(), square)
    assert (outcome["run"], outcome["step"], outcome["line"]) == (run, step, line)
    assert bool(outcome["warning"]) == ("march" in step)


def test_the_outline_has_what_a_run_adds_and_walk_keeps_the_run():
    game = runner()
    kinds = {mark["square"]: mark["kind"] for mark in menu(game)["marks"]}
    assert [kinds.get(square) for square in ("i1", "j1", "l1")] == ["ground", "march", None]
    assert point(game, option(game, "Walk"), "e1")["step"] == "move cap b1 c1 d1 e1"
    assert {"Run", "March"} & set(labels(played(game, "move cap b1"))) == {"Run"}
    assert not {"Run", "Walk"} & set(labels(played(game, "use cap run e1")))


def test_a_full_card_is_shown_in_its_order_and_priced_higher():
    slots = pack(
        cards={"hurl-shield": {"slots": 2}},
        missions={"tutorial": {"loadouts": {"cap": ["hurl-shield", "character"]}}},
    )
    game = scene("hydra-1 c1", "activate cap", pack=slots, wounds={"cap": 2})
    cap = scene_of(game)["characters"][0]
    assert [(each["card"], each["slots"], each["full_at"]) for each in cap["wound_slots"]] == [
        ("hurl-shield", 2, 2),
        ("", 14, 16),
    ]
    assert [each["id"] for each in cap["cards"]] == ["", "dodge", "hurl-shield"]
    assert view(game)["characters"]["cap"]["dearer"] == ["hurl-shield"]
    assert option(game, "Hurl Shield")["detail"] == "4 AP"
    game = scene("hydra-1 c1", "activate hydra", pack=slots, turn="mastermind")
    assert click(game, "a1")["shots"][0]["fills"] == ["Hurl Shield"]


def test_a_stun_is_previewed_and_takes_cards_out_of_the_enemys_plans():
    game = scene("hydra-1 c1", "activate cap", pack=with_card(attack=RANGED, stun={}))
    outcome = point(game, option(game, "Trick"), "c1")
    assert outcome["line"] == "Trick deals 2 wounds to Hydra Soldier 1 for 1 AP. Stuns."
    assert outcome["tags"] == [{"square": "c1", "text": "Stun", "tone": "stun"}]
    assert "Concussion Rocket" in " ".join(click(game, "a2")["risk"]["sentences"])
    played(game, outcome["step"])
    assert view(game)["figures"]["hydra-1"]["is_stunned"]
    assert "Concussion Rocket" not in " ".join(click(game, "a2")["risk"]["sentences"])


def test_a_hero_cannot_count_on_reacting_after_a_hit_that_stuns():
    def risk(**stun):
        cards = with_card("hydra", attack={**RANGED, "strength": 5}, **stun)
        return click(scene("hydra-1 d1, hydra-2 d2", "activate cap", pack=cards), "a2")["risk"]

    assert risk()["line"] == "At worst 4 wounds next turn."
    assert risk(stun={})["line"] == "At worst 6 wounds next turn."


def test_a_throw_shows_which_object_goes_or_that_there_is_none():
    cards, rows = with_card(attack=RANGED, throw={}), ["Gc......", "c.......", *OPEN[2:]]
    game = scene("hydra-1 d1", "activate cap", pack=cards, rows=rows)
    assert point(game, option(game, "Trick"), "d1")["thrown"] == ["a2", "d1"]
    assert (
        option(scene("hydra-1 d1", "activate cap", pack=cards), "Trick")["refusal"]["rule"] == "S38"
    )


def test_a_turret_shows_its_range_and_its_target_and_is_a_risk_to_its_enemies():
    cards = with_card(turret={"strength": 1, "range": 2})
    game = scene("hydra-1 c1", "activate cap", pack=cards)
    outcome = ask(game, kind="step", step=option(game, "Trick")["step"])
    assert (len(outcome["covered"]), outcome["shots"][0]["figure"]) == (8, "hydra-1")
    played(game, "use cap trick", "move cap a2 a3 a4 a5")
    [turret] = view(game)["markers"]
    assert (turret["square"], turret["target"]) == ("a1", "c1")
    assert ask(game, kind="range", subject="@a1", card=None)["squares"] == outcome["covered"]
    played(game, "end", "activate iron-man", "end", "activate hydra")
    closer = click(game, "b1")
    assert "a1" in closer["threats"]
    assert "1 (Trick)" in " ".join(closer["risk"]["sentences"])
    assert "Removes a turret." in click(game, "a1")["line"]


def test_triggered_cards_are_previewed_and_a_fatal_one_is_a_warning():
    gain = with_card(cost=0, timing="triggered", when="defeats", gain={"ap": 2})
    assert click(scene("hydra-1 b1", "activate cap", pack=gain), "b1")["line"].endswith(
        "Trick: +2 AP."
    )
    blast = with_card(
        "iron-man", cost=0, timing="triggered", when="wounded", area={"strength": 3, "radius": 2}
    )
    game = scene("hydra-1 c6", "activate hydra", pack=blast, turn="mastermind")
    assert click(game, "a6")["warning"] == "Trick would strike back, and defeat the attacker."


def test_a_click_on_a_captive_walks_up_to_him_and_then_frees_him():
    rescue = mission({"kind": "rescue", "squares": ["d1"]})
    game = scene("", "activate cap", pack=rescue)
    walk = click(game, "d1")
    assert (walk["line"], walk["is_offer"]) == ("Move next to the captive for 2 AP.", True)
    played(game, walk["step"])
    assert click(game, "d1")["line"] == "Free the captive for 2 AP. +1 point."
    assert option(game, "End")["warning"] == "Captain America can still free a captive."
    guarded = scene("cap c1, hydra-1 e1", "activate cap", pack=rescue)
    assert click(guarded, "d1")["refusal"]["rule"] == "S41"


def test_a_case_is_followed_from_the_floor_to_the_exit():
    game = scene(
        "", "activate cap", pack=mission({"kind": "steal", "squares": ["b1"], "exit": "c1"})
    )
    assert "Picks up the case." in click(game, "b1")["line"]
    played(game, "move cap b1")
    assert (view(game)["markers"][1]["figure"], progress(game)) == ("cap", "0 of 1, 1 carried")
    assert "Delivers the case." in click(game, "c1")["line"]
    assert progress(played(game, "move cap c1")) == "1 of 1"


def test_the_escort_says_whether_it_will_go_on_and_leaving_it_is_a_warning():
    game = scene("", "activate cap", pack=mission({"kind": "escort", "squares": ["c1", "f1"]}))
    assert scene_of(game)["objectives"][0][0]["route"] == ["c1", "d1", "e1", "f1"]
    assert view(game)["markers"][0]["target"] is None
    assert "The escort can go on." in click(game, "b1")["line"]
    assert view(played(game, "move cap b1"))["markers"][0]["target"] == "f1"
    assert click(game, "a1")["warning"] == "It leaves the escort, which would then not go on."


def test_the_score_sums_each_rounds_points_and_tells_of_the_head_start_and_ties():
    hold = mission(
        {"kind": "control", "squares": ["a1"], "every_round": True}, head_start={"mastermind": 2}
    )
    idle = ("activate cap", "end", "activate iron-man", "end", "activate hydra", "end")
    game = scene("", *idle, *idle, pack=hold, options={"mastermind_wins_ties": True})
    assert view(game)["result"][1:3] == [
        "Head start: Heroes 0, Mastermind 2.",
        "Flags: Heroes 2, Mastermind 0.",
    ]
    briefing = scene_of(game)["briefings"][0]
    assert briefing["story"][-1] == "A door."
    assert briefing["goals"]["heroes"].startswith("As each round ends, score 1")
    assert "a tie goes to the Mastermind" in briefing["notes"][0]
    assert "leaves a flag" in click(played(game, "activate cap"), "b1")["warning"]


def test_the_mastermind_can_respawn_in_her_turn_without_activating():
    options = {"respawn_at_any_time": True}
    game = scene("hydra-1 c1", turn="mastermind", options=options, ap={"hydra": 3})
    outcome = point(game, option(game, "Respawn"), "h6")
    assert (outcome["activation"], outcome["step"]) == (None, "respawn hydra-2 h6")
    assert "Respawn" not in labels(scene("hydra-1 c1", turn="mastermind", ap={"hydra": 3}))


def test_a_stage_with_two_objectives_still_counts_henchmen():
    two = mission({"kind": "rescue", "squares": ["c1"]}, {"kind": "control", "squares": ["d1"]})
    status = view(scene("", pack=two, henchman_defeats=1))["status"]
    assert [each["text"] for each in status["objectives"][2:]] == ["Next point"]


def test_who_wins_a_tie_is_told_only_while_it_matters():
    game, tie = scene("", options={"mastermind_wins_ties": True}), "A tie goes to the Mastermind."
    assert tie in score_lines(game.position)
    game.play("resign heroes")
    assert tie not in score_lines(game.position)
