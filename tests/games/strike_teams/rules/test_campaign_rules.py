"""S23 by the book and S35 to S42, all at once. Each rule's own cases are in `tests/cases`."""

import contextlib
from collections import defaultdict
from random import Random

import pytest

import fireteam
from fireteam.engine.errors import IllegalStep
from fireteam.engine.steps import END, PASS
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.support import (
    EVERY_RULE,
    choices,
    every_rule,
    log,
    played,
    refusal,
    scene,
)

ANY_TIME = {"respawn_at_any_time": True}
TRIPOD = {"owner": "bo", "card": "tripod", "square": "b3"}
CARRIED = {"kind": "case", "carrier": "ada"}


def varied_step(game, rng):
    """Each kind of step and each card is as likely as any other, and ending is rare."""
    kinds = defaultdict(list)
    for step in game.choices():
        kinds[step.kind, getattr(step, "card", None)].append(step)
    if len(kinds) > 1 and rng.random() < 0.8:
        kinds.pop(("end", None), None)
    return rng.choice(rng.choice(list(kinds.values())))


def test_random_play_keeps_the_invariants_and_any_moment_can_be_written_down():
    told = set()
    for seed in range(6):
        game, rng, events = fireteam.new_game("strike-teams", EVERY_RULE), Random(seed), []
        pack, codec = game.setup.pack, RULESET.encoding.codec(game.position)
        while game.waiting:
            game.play(str(varied_step(game, rng)), events)
            position = game.position
            assert position.broken_invariants() == []
            if len(game.steps) % 4 and len(position.pending) < 2:
                continue
            twin = fireteam.new_game("strike-teams", pack, position=position.snapshot())
            assert (twin.state(), twin.key()) == (game.state(), game.key())
            assert twin.choices() == game.choices()
            observation = codec.observe(position, "heroes")
            assert list(observation) == list(codec.observe(twin.position, "heroes"))
            assert len(observation) == codec.observation_size
            actions = codec.actions(position)
            assert all(0 <= index < codec.action_count for index in actions)
            unpaid = {step for step in game.choices() if getattr(step, "cp", None) is None}
            assert {step for step in unpaid if step.kind != "move"} <= set(actions.values())
        told |= {event.rule for event in events if event.tell(game.position.names())}
    assert told >= {"S23", "S35", "S37", "S38", "S39", "S40", "S41"}


def test_every_legal_step_but_an_advance_is_listed():
    game, rng = fireteam.new_game("strike-teams", EVERY_RULE), Random(7)
    config, tried = game.position.config, 0
    squares = [square_name(square) for square in config.board.floor()]
    while game.waiting:
        game.play(varied_step(game, rng))
        active = game.position.active
        if active is None or len(game.steps) % 12:
            continue
        targets = [target.id for target in config.targets[1:]]
        texts = [f"respawn {each.id} {at}" for each in config.figures for at in ("f1", "g2")]
        for figure in active.figures:
            texts += [f"{verb} {figure.id} {at}" for verb in ("free", "destroy") for at in squares]
            for power in active.powers:
                start = f"use {figure.id} {power.id}" if power.id else f"attack {figure.id}"
                words = squares if power.move else targets if power.needs_target else [""]
                texts += [f"{start} {word}".strip() for word in words]
        legal = set()
        for text in texts:
            with contextlib.suppress(IllegalStep):
                game.copy().play(text)
                legal.add(text)
        assert legal == set(texts) & set(choices(game))
        tried += len(legal)
    assert tried > 50


def test_a_pass_on_respawning_is_the_masterminds_step_and_is_not_told():
    game = scene("", "pass", "activate cap", options=ANY_TIME, ap={"hydra": 3})
    assert (game.position.owner(PASS), game.position.owner(END)) == ("mastermind", "cap")
    assert game.position.deciders() == ["mastermind"]
    assert log(game, "pass") == []
    assert fireteam.loads(game.snapshot()).waiting == "heroes"


def test_she_is_asked_again_once_a_hit_has_landed():
    steps = "activate cap", "attack cap hydra-1"
    blocked = scene("hydra-1 b1, hydra-2 h6", *steps, "pass", options=ANY_TIME, ap={"hydra": 3})
    assert blocked.waiting == "heroes"
    game = scene(
        "hydra-1 b1", "pass", steps[0], "pass", steps[1], options=ANY_TIME, ap={"hydra": 3}
    )
    assert "respawn hydra-1 h6" in choices(played(game, "pass"))


def test_in_her_own_turn_she_respawns_one_group_during_anothers_activation():
    game = every_rule(
        "vex g3", "activate vex", "respawn guard-1 f1", turn="mastermind", ap={"guard": 3}
    )
    assert (game.state()["active"], game.state()["ap"]["guard"]) == ("vex", 0)


def test_the_log_tells_the_cost_with_wounds_and_each_effect_in_order():
    game = every_rule("guard-1 b1, vex c2", "activate ada", wounds={"ada": 1, "guard-1": 1})
    assert log(game, "use ada jolt guard-1") == [
        "Ada used Jolt on Guard 1 for 2 AP.",
        "The blast spread 1 square from b1.",
        "Guard 1 took 2 wounds (0 of 3 health left).",
        "Guard 1 was defeated.",
        "Rally was triggered for Ada.",
        "Ada regained 1 health, and is unhurt.",
        "Ada gained 2 AP.",
        "Vex took 2 wounds (5 of 7 health left).",
        "Vex was stunned, and can only advance and make primary attacks.",
    ]


def test_a_turret_that_an_enemy_is_pushed_onto_makes_no_more_hits():
    turrets = [{**TRIPOD, "square": "e2"}, {"owner": "bo", "card": "ram", "square": "b2"}]
    game = every_rule("vex d2", turrets=turrets, stunned=["vex"])
    assert [each["card"] for each in played(game, "activate bo").state()["turrets"]] == ["ram"]
    assert game.position.broken_invariants() == []


@pytest.mark.parametrize(
    ("figures", "steps", "words"),
    [
        ("guard-1 b1", ["use ada run a3"], "Ada is adjacent to an enemy"),
        ("", ["use ada run c1"], "there is an object on c1"),
        ("", ["use ada run a2", "use ada march a3"], "has already run"),
        ("", ["move ada a2", "use ada march a3"], "has already acted"),
        ("", ["use ada march a3", "free ada b2"], "has marched"),
        ("guard-1 c2", ["free ada b2"], "Guard 1 guards the captive on b2"),
        ("ada b1", ["use ada heave c1"], "too close"),
        ("guard-1 a3", ["use ada heave guard-1"], "object of material strength 2 or less"),
    ],
)
def test_a_refusal_names_its_cause(figures, steps, words):
    assert words in refusal(every_rule(figures, "activate ada", *steps[:-1]), steps[-1])


def tasks(game, side):
    found = stage_objectives(game.position)[0].tasks(game.position, side)
    return [(each.verb, square_name(each.square), each.swing, each.is_blocked) for each in found]


def test_objectives_say_what_each_side_can_do_about_their_markers():
    rescue = every_rule("guard-1 c2")
    assert tasks(rescue, 0) == [("free", "b2", 3, True), ("free", "b4", 3, False)]
    steal = every_rule("", stage=2, markers=[CARRIED, {"kind": "case", "square": "a3"}])
    assert tasks(steal, 0) == [("deliver", "b2", 1, False), ("pick up", "a3", 2, False)]
    assert tasks(steal, 1) == [("defeat", "a1", 2, False), ("guard", "a3", 2, False)]
    assert tasks(every_rule("guard-1 b2", stage=3), 0) == [("escort", "b2", 2, True)]
    assert tasks(every_rule("", stage=3, markers=[{"kind": "escort", "square": "a4"}]), 0) == []


def test_whatever_these_rules_add_to_a_position_changes_its_key():
    active = {"active": "ada"}
    changes = [
        {},
        active,
        {**active, "acting": "ada"},
        {**active, "acting": "ada", "ran": ["ada"]},
        {**active, "finished": ["ada"], "ran": ["ada"]},
        {"stunned": ["ada"]},
        {"newly_stunned": ["ada"]},
        {"spent": {"vex": ["thorns"]}},
        {"turrets": [TRIPOD]},
        {"turrets": [{**TRIPOD, "square": "a3"}]},
        {"turrets": [{**TRIPOD, "card": "ram"}]},
        {"markers": []},
        {"markers": [{"kind": "captive", "square": "b2"}]},
        {"markers": [{"kind": "captive", "square": "b4"}]},
        {"stage": 2, "markers": [CARRIED]},
        {"stage": 2, "markers": [{**CARRIED, "carrier": "bo"}]},
        {"turn": "mastermind"},
        {"turn": "mastermind", "respawned": ["drone-1"]},
    ]
    keys = {every_rule("vex g3, drone-1 g4", **change).key() for change in changes}
    assert len(keys) == len(changes)


@pytest.mark.parametrize(
    ("position", "key", "words"),
    [
        ({"ran": ["drone-1"]}, "ran", "neither a Run nor a March"),
        ({"ran": ["ada"]}, "ran", "has not activated"),
        ({"activated": ["ada"], "finished": ["ada"]}, "finished", "only henchmen"),
        ({"stunned": ["guard-1"]}, "stunned", "not on the map"),
        ({"newly_stunned": ["vex"]}, "newly_stunned", "own side's turn"),
        ({"turrets": [{**TRIPOD, "card": "thorns"}]}, "turrets.0.card", "sets a turret"),
        ({"turrets": [TRIPOD, TRIPOD]}, "turrets.1", "only one turret"),
        ({"turrets": [{**TRIPOD, "square": "g3"}]}, "turrets", "an enemy stands on g3"),
        ({"turrets": [{**TRIPOD, "square": "d3"}]}, "turrets", "solid"),
        ({"turrets": [{**TRIPOD, "owner": "guard-1"}]}, "turrets", "not on the map"),
        ({"markers": [CARRIED]}, "markers.0", "no objective with a case"),
        ({"markers": [{"kind": "captive"}]}, "markers.0", "a square or a carrier"),
        ({"markers": [{"kind": "captive", "square": "a3"}]}, "markers.0", "b2, b4"),
        ({"markers": [{"kind": "captive", "square": "b2"}] * 2}, "markers.1", "twice"),
        ({"stage": 2, "markers": [CARRIED] * 2}, "markers.1", "one case at a time"),
        ({"stage": 2, "markers": [{**CARRIED, "carrier": "vex"}]}, "markers.0", "only by a hero"),
        ({"stage": 2, "markers": [{"kind": "case", "square": "a3"}] * 4}, "markers", "only 3"),
        ({"stage": 3, "markers": []}, "markers", "should include the escort"),
        ({"turn": "mastermind", "reinforcing": True}, "reinforcing", "only in the Heroes' turn"),
        (
            {"pending": [{"attacker": "bo", "target": "vex", "card": "ram", "effect": "turret"}]},
            "pending.0",
            "has set no turret",
        ),
    ],
)
def test_an_impossible_position_is_refused_with_its_key_and_cause(position, key, words):
    with pytest.raises(fireteam.BadFile) as caught:
        every_rule("vex g3", **position)
    assert words in {fault.key: fault.message for fault in caught.value.faults}[f"position.{key}"]
