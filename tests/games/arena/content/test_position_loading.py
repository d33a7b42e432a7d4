"""A `[position]` written by hand is played as it says, or refused with its key and the cause."""

import copy
from random import Random

import pytest

import fireteam
from tests.games.arena.support import everything_about, faults_of
from tests.support import random_step

UNITS = {
    "red-scout": [5, 5],
    "red-soldier": [6, 9],
    "red-sniper": [2, 12],
    "blu-heavy": [13, 5],
    "blu-pyro": [9, 12],
}
MOVING = {"active": "red-scout", "moved": ["red-scout"]}
MOVE = {"kind": "move", "unit": "red-scout", "path": [[4, 5], [9, 5]]}
REACTION = {"kind": "reaction", "unit": "blu-heavy"}
SHOOTING = {"active": "red-soldier", "attacked": ["red-soldier"]}
SHOT = {"kind": "damage", "unit": "red-soldier", "targets": ["blu-heavy"]}
SPLASH = {**SHOT, "targets": ["blu-pyro"], "ability": "splash"}
AIM = {"kind": "aim", "unit": "red-sniper", "targets": ["blu-pyro"]}
AIMING = {"active": "red-sniper", "attacked": ["red-sniper"]}


def playing(**keys):
    position = {"phase": "playing", "units": UNITS, **keys}
    return fireteam.new_game("arena", "reference", map={"size": [36, 24]}, position=position)


def deploying(**keys):
    return fireteam.new_game("arena", "reference", position={"phase": "deploying", **keys})


def test_a_puzzle_can_leave_only_some_units_to_act():
    game = playing(finished=["red-scout"], moved=["red-soldier"], turn_number=7)
    assert {step.unit for step in game.choices() if step.kind != "end"} == {"red-sniper"}
    assert game.state()["turn_number"] == 7


def test_a_reaction_that_is_on_offer_is_not_offered_again():
    game = playing(**MOVING, pending=[MOVE, {**REACTION, "kind": " Reaction"}])
    game.play("pass")
    assert (game.waiting, game.state()["units"]["red-scout"]) == ("red", [9, 5])


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ({"phase": "turn-start", **MOVING}, "moved", 'add phase = "playing"'),
        ({"moved": ["red-scot"]}, "moved", "did you mean 'red-scout'"),
        ({"moved": ["blu-heavy"]}, "moved", "not the BLU Heavy's turn"),
        ({"active": "red-scout"}, "active", "has not acted"),
        ({**MOVING, "finished": ["red-scout"]}, "finished", "only a steady attack"),
        ({"reacted": ["blu-pyro"]}, "reacted", "has no reaction"),
        ({"burning": ["red-scout"]}, "burning", "stopped burning"),
        ({"lit_by": {"blu-heavy": "red-pyro"}}, "lit_by.blu-heavy", "is not burning"),
        (
            {"burning": ["blu-heavy"], "lit_by": {"blu-heavy": "red-scout"}},
            "lit_by.blu-heavy",
            "cannot set",
        ),
        ({"removed": {"red-scout": [1, 1]}}, "removed", "is on the table"),
        ({"quiet_turns": 21}, "quiet_turns", "at most 20"),
        ({"quiet_turns": 20, "resigned": "red"}, "resigned", "already over"),
        ({"counters": {"points": 1}}, "counters", "unknown counter"),
        ({**MOVING, "pending": [MOVE]}, "pending.0", "is followed by"),
        ({"pending": [MOVE, REACTION]}, "pending.0", "`active`"),
        ({"pending": [REACTION]}, "pending.0", "directly follow the move"),
        (
            {**MOVING, "pending": [{**MOVE, "path": [[4, 4], [9, 5]]}, REACTION]},
            "pending.0",
            "first leg",
        ),
        (
            {**MOVING, "pending": [{**MOVE, "path": [[4, 5], [19, 5]]}, REACTION]},
            "pending.0",
            "(A9)",
        ),
        ({**MOVING, "pending": [{**MOVE, "jump": True}, REACTION]}, "pending.0", "no Rocket Jump"),
        (
            {**MOVING, "pending": [MOVE, {**REACTION, "unit": "blu-pyro"}]},
            "pending.1",
            "no ability",
        ),
        (
            {**MOVING, "pending": [MOVE, REACTION], "reacted": ["blu-heavy"]},
            "pending.1",
            "no reaction left",
        ),
        (
            {**MOVING, "pending": [MOVE, {**SHOT, "unit": "red-scout", "ability": "bat"}]},
            "pending.1",
            "not in reach",
        ),
        ({"pending": [SHOT]}, "pending.0", "`attacked`"),
        ({**SHOOTING, "pending": [SHOT, SHOT]}, "pending.1", "twice"),
        ({**SHOOTING, "pending": [{**SHOT, "ability": "splash"}, SHOT]}, "pending.1", "not also"),
        (
            {**SHOOTING, "pending": [{**SHOT, "targets": ["red-scout"]}]},
            "pending.0",
            "not an enemy",
        ),
        (
            {**SHOOTING, "pending": [{**SHOT, "targets": ["blu-scout"]}]},
            "pending.0.targets",
            "not on the table",
        ),
        (
            {**SHOOTING, "pending": [{**SHOT, "ability": "bat"}]},
            "pending.0.ability",
            "no such ability",
        ),
        ({**SHOOTING, "pending": [{**SHOT, "total": 8}]}, "pending.0", "both"),
        ({**SHOOTING, "pending": [{**SHOT, "total": 7, "dice": 1}]}, "pending.0", "cannot total 7"),
        ({**SHOOTING, "pending": [{**AIM, "unit": "red-soldier"}]}, "pending.0", "does not aim"),
        ({**AIMING, "pending": [AIM, AIM]}, "pending.0", "listed alone"),
    ],
)
def test_an_impossible_position_is_refused_with_its_key_and_cause(keys, key, cause):
    assert cause in faults_of(playing, **keys)[f"position.{key}"]


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ({"units": {"blu-scout": [34, 10]}}, "units.blu-scout", "RED places all"),
        ({"units": {"red-scout": [5, 5]}}, "units.red-scout", "spawn area"),
        ({"turn": "blu"}, "turn", "should be red"),
        ({"quiet_turns": 3}, "quiet_turns", "no meaning during deployment"),
    ],
)
def test_an_impossible_deployment_is_refused(keys, key, cause):
    assert cause in faults_of(deploying, **keys)[f"position.{key}"]


def test_a_deployment_needs_spawn_areas():
    assert "map.spawns" in faults_of(playing, phase="deploying")


def edited(value, rng, chance=0.9):
    """The value with one part changed, as a careless or curious author might."""
    if isinstance(value, dict | list) and value and rng.random() < chance:
        value = copy.copy(value)
        part = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.15:
            del value[part]
        elif isinstance(value, list) and rng.random() < 0.2:
            value.insert(rng.randint(0, len(value)), value[part])
        else:
            value[part] = edited(value[part], rng)
        return value
    if isinstance(value, int | float):
        return rng.choice([0, 1, value + 1, round(value + 0.1, 2), -value, 250])
    return rng.choice([*UNITS, *UNITS, "red-pyro", "bat", "splash", "reaction", "aim", "blu", []])


def test_no_edit_of_a_position_that_is_accepted_can_break_play():
    rng, accepted = Random(0), 0
    bases = [
        {**MOVING, "pending": [MOVE, REACTION], "stood_still": ["blu-heavy"]},
        {**SHOOTING, "pending": [SPLASH, {**SHOT, "total": 9, "dice": 1}]},
        {**AIMING, "pending": [AIM], "burning": ["blu-heavy"], "lit_by": {"blu-heavy": "red-pyro"}},
    ]
    for _ in range(500):
        keys = {"units": UNITS, "turn": "red", "health": {"blu-heavy": 2}, **rng.choice(bases)}
        try:
            game = playing(**edited(keys, rng, chance=1))
        except fireteam.BadFile as refusal:
            faults = refusal.faults
        else:
            accepted, faults = accepted + 1, []
            assert everything_about(fireteam.loads(game.snapshot())) == everything_about(game)
            while game.position.stack and game.waiting:
                random_step(game, rng)
                assert game.position.broken_invariants() == []
        assert all(fault.key.startswith("position") for fault in faults)
    assert 50 < accepted < 400
