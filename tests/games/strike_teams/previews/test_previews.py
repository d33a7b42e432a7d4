import random

import pytest
from pydantic import TypeAdapter

import fireteam
from fireteam.games.strike_teams.previews import PREVIEWS
from tests.games.strike_teams.support import (
    OPEN,
    pack,
    played,
    scene,
)

SHAPES = {name: TypeAdapter(shape) for name, shape in PREVIEWS.shapes.items()}


def ask(game, **query):
    return PREVIEWS.preview(game.position, SHAPES["query"].validate_python(query))


def menu(game, figure="", begun=None, cp=0):
    return ask(game, kind="menu", figure=figure, begun=begun, cp=cp)


def option(game, label, **more):
    return next(each for each in menu(game, **more)["options"] if each["label"] == label)


def point(game, chosen, square, cp=0):
    return ask(game, kind="point", intent=chosen["intent"], square=square, cp=cp)


def any_offer(game, rng):
    """A step as a player comes to it: a figure, a button, then marked squares."""
    cp, figure = rng.randrange(3), rng.choice(menu(game)["figures"] or [""])
    offered = menu(game, figure, cp=cp)
    SHAPES["preview"].validate_python(offered)
    chosen = rng.choice([each for each in offered["options"] if not each["refusal"]])
    if chosen["step"]:
        return ask(game, kind="step", step=chosen["step"])
    if chosen["needs_target"]:
        begun = {**chosen["intent"], "destination": rng.choice(chosen["marks"])["square"]}
        chosen = option(game, chosen["label"], figure=figure, begun=begun)
    mark = rng.choice(chosen["marks"])
    outcome = point(game, chosen, mark["square"], cp)
    assert not mark["path"] or outcome["path"] == mark["path"]
    return outcome


@pytest.mark.parametrize(("name", "games"), [("reference", 10), ("clockwork", 2)])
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


def test_a_move_shows_its_path_its_penalties_and_what_it_opens_up():
    game = scene("hydra-1 d1", "activate cap", rows=["Gc......", "########", *OPEN[2:]])
    outcome = point(game, option(game, "Move"), "c1")
    assert outcome["sentences"] == ["Move to c1: 2 steps + 1 penalty = 3 AP."]
    assert (outcome["path"], outcome["penalties"]) == (["a1", "b1", "c1"], ["b1"])
    assert (outcome["targets"], outcome["threats"]) == (["hydra-1"], ["hydra-1"])


def test_a_square_out_of_reach_says_what_it_would_cost():
    game = scene("", "activate cap")
    assert point(game, option(game, "Move"), "h1")["refusal"] == {
        "rule": "S6",
        "message": "that costs 7, with only 6 AP and 0 CP left for Captain America",
    }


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
        "Destroy the white point on h6 for 1 AP + 2 CP.",
        "Score if the game ended then: 1 to 0.",
    ]


def test_what_is_unavailable_cites_its_rule():
    game = scene("hydra-1 c1", "activate cap", "use cap hurl-shield hydra-1")
    refused = {
        each["label"]: each["refusal"]["rule"] for each in menu(game)["options"] if each["refusal"]
    }
    assert refused == {"Slug": "S16", "Hurl Shield": "S7", "Destroy point": "S24"}


def test_ending_warns_only_while_an_attack_could_still_wound():
    game = scene("hydra-1 b1", "activate cap")
    assert (
        option(game, "End")["warning"]
        == "Captain America can still attack Hydra Soldier 1 with Slug."
    )
    assert option(played(game, "attack cap hydra-1"), "End")["warning"] is None


def test_the_scene_tells_the_rulebooks_values_from_ours_and_from_changed_ones():
    def marks(source):
        game = fireteam.new_game("strike-teams", source)
        shown = SHAPES["scene"].validate_python(PREVIEWS.scene(game.position, game.setup.pack))
        return {line["label"] for line in shown["characters"][0]["lines"] if line["rulebook"]}

    assert marks("reference") == {"Health", "Slug"}
    assert marks(pack(characters={"cap": {"health": 15}})) == {"Slug"}


def test_an_enemy_and_the_object_under_him_can_each_be_pointed_at():
    game = scene("hydra-1 b1", "activate cap", rows=["Gc......", *OPEN[1:]])
    assert point(game, option(game, "Slug"), "b1")["step"] == "attack cap hydra-1"
    assert point(game, option(game, "Slug at object"), "b1")["step"] == "attack cap b1"
