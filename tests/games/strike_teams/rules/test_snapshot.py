"""Snapshots, keys and invariants, at the moments that only this game has."""

import tomllib
from random import Random

import pytest

import fireteam
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.support import (
    HEROES_IDLE,
    HYDRA_IDLE,
    pack,
    played,
    scene,
    with_card,
)
from tests.random_packs import random_pack
from tests.support import bot_step

HOUSE_RULES = {"cards_ready_at_activation": True, "respawn_between_activations": True}
BLAST = {"attack": {"reach": "ranged", "strength": 2}, "area": {"strength": 1}, "push": {}}


def seen(game):
    position = game.position
    return (
        game.state(),
        game.key(),
        game.choices(),
        position.turns(),
        RULESET.previews.view(position),
        RULESET.encoding.codec(position).observe(position, "heroes"),
        game.snapshot(),
    )


def restored(game):
    assert game.position.broken_invariants() == []
    twin = fireteam.loads(game.snapshot())
    assert seen(twin) == seen(game)
    return twin


def written(game):
    return tomllib.loads(game.snapshot())["position"]


def follow(game, rng, steps, every):
    """Play on, and check that a snapshot taken on the way plays just as the game does."""
    twin = restored(game)
    for number in range(steps):
        if not game.waiting:
            break
        step = bot_step(game, rng) if rng.random() < 0.7 else None
        step, events, twin_events = step or rng.choice(game.choices()), [], []
        game.play(step, events)
        twin.play(step, twin_events)
        assert (twin_events, twin.state()) == (events, game.state())
        if number % every == 0:
            twin = restored(game)
    restored(game)


@pytest.mark.parametrize("options", [{}, HOUSE_RULES])
def test_a_snapshot_continues_exactly_through_three_stages(options):
    stages = [
        {"name": kind, "rounds": 2, "objectives": [{"kind": kind, **target}]}
        for kind, target in [
            ("demolish", {"target": "crate"}),
            ("defeat", {"target": "hydra"}),
            ("spawn-points", {}),
        ]
    ]
    staged = pack(missions={"tutorial": {"stages": stages}})
    game = fireteam.new_game("strike-teams", staged, options=options)
    follow(game, Random(1), 1000, every=9)
    assert game.winner


@pytest.mark.parametrize("seed", [1, 2, 5])
def test_a_snapshot_continues_exactly_in_a_random_pack(seed):
    rng = Random(seed)
    made = pack_from_data(RULESET, random_pack("strike-teams", rng), "random")
    follow(fireteam.new_game("strike-teams", made), rng, 30, every=10)


def test_a_position_at_the_start_of_a_turn_has_none_of_the_newer_keys():
    assert written(scene("hydra-1 c1", ap={"cap": 2})) == {
        "turn": "heroes",
        "round": 1,
        "figures": {"cap": "a1", "iron-man": "a6", "hydra-1": "c1"},
        "ap": {"cap": 2},
    }


def test_a_snapshot_in_the_middle_of_a_blast_keeps_who_has_yet_to_answer():
    steps = "activate cap", "use cap trick hydra-1"
    game = scene("hydra-1 c1, hydra-2 d2", *steps, pack=with_card(**BLAST), ap={"hydra": 4})
    hit = {"attacker": "cap", "card": "trick"}
    area = {**hit, "target": "hydra-2", "effect": "area"}
    assert written(game)["pending"] == [{**hit, "target": "hydra-1"}, area]
    game = played(restored(game), "pass")
    assert game.state()["pending"] == [area]
    state = played(restored(game), "pass").state()
    assert (state["figures"]["hydra-1"], state["wounds"]["hydra-2"]) == ("d1", 1)


def test_a_snapshot_keeps_an_offer_of_reinforcements_and_a_resignation():
    game = scene("hydra-1 c1", "activate cap", "end", options=HOUSE_RULES, ap={"hydra": 3})
    assert written(game)["reinforcing"]
    assert restored(game).waiting == "mastermind"
    assert restored(played(game, "resign heroes")).winner == "mastermind"


def test_a_snapshot_keeps_a_card_that_is_still_spent_from_the_last_round():
    steps = "activate iron-man", "use iron-man jet-boots c6", "end", "activate cap", "end"
    game = scene("", *steps, options={"cards_ready_at_activation": True})
    assert written(restored(game))["spent_earlier"] == {"iron-man": ["jet-boots"]}


def test_a_snapshot_keeps_a_defeated_hero_and_then_her_protection():
    shot = "activate hydra", "attack hydra-1 cap", "end"
    game = scene("cap b1, hydra-1 d1", *shot, turn="mastermind", wounds={"cap": 13})
    assert written(restored(game))["defeated_this_stage"] == ["cap"]
    assert written(restored(played(game, "respawn cap a1")))["protected"] == ["cap"]


def test_the_same_position_by_another_order_of_steps_has_the_same_key():
    first, second = ("move hydra-1 c2", "move hydra-2 e2"), ("move hydra-2 e2", "move hydra-1 c2")
    games = [
        scene("hydra-1 c1, hydra-2 e1", "activate hydra", *moves, turn="mastermind")
        for moves in (first, second)
    ]
    assert games[0].key() != games[1].key()  # a different henchman can still act
    assert played(games[0], "end").key() == played(games[1], "end").key()


def test_how_a_position_was_reached_is_no_part_of_its_key():
    walked = scene("", "activate iron-man", "move iron-man b6 c6", "end")
    flown = scene("", "activate iron-man", "use iron-man jet-boots c6", "end")
    assert walked.key() == flown.key()
    later = scene("", *HEROES_IDLE, *HYDRA_IDLE)
    ap, command = later.state()["ap"], later.state()["command"]
    assert scene("", round=2, ap=ap, command=command).key() == later.key()


def test_whatever_can_affect_play_changes_the_key():
    rows = ["G.c....W", *["........"] * 5]
    changes = [
        {},
        {"round": 2},
        {"turn": "mastermind"},
        {"ap": {"cap": 1}},
        {"command": {"heroes": 1}},
        {"wounds": {"cap": 1}},
        {"activated": ["cap"]},
        {"active": "cap"},
        {"active": "cap", "spent": {"cap": ["hurl-shield"]}},
        {"spent": {"cap": ["shield-block"]}},
        {"activated": ["cap"], "protected": ["cap"]},
        {"respawned": ["hydra-1"]},
        {"rubble": ["c1"]},
        {"spawns": []},
        {"defeated_this_stage": ["cap"]},
        {"henchman_defeats": 1},
        {"turn": "mastermind", "active": "hydra"},
        {"turn": "mastermind", "active": "hydra", "acting": "hydra-1", "attacked": ["hydra-1"]},
        {"turn": "mastermind", "active": "hydra", "finished": ["hydra-1"]},
        {"walls": ["a1-b1"]},
        {"options": {"wall_corners_block": True}},
        {"pack": pack(cards={"hurl-shield": {"cost": 2}})},
        {"pack": pack(cards={"hurl-shield": {"shared_with": ["iron-man"]}})},
    ]
    keys = {scene("hydra-1 d1", rows=rows, **change).key() for change in changes}
    assert len(keys) == len(changes)


def test_titles_and_colours_are_no_part_of_the_key():
    cap = {"name": "Steve", "colour": "#000000", "attack": {"name": "Punch"}}
    retitled = pack(characters={"cap": cap}, cards={"hurl-shield": {"name": "Throw"}})
    assert scene("", pack=retitled).key() == scene("").key()


def test_a_key_is_the_same_on_every_machine():
    assert fireteam.new_game("strike-teams", "reference").key() == 16297892279495422078


def test_an_occupancy_array_that_disagrees_with_the_figures_is_a_broken_invariant():
    position = scene("hydra-1 c1").position
    position.squares[0] = 1
    assert position.broken_invariants() == [
        "figures: the occupancy array disagrees with them or with the rubble"
    ]
