"""A `[position]` that somebody wrote or edited by hand."""

import copy
from random import Random

import pytest

import fireteam
from fireteam.files.packs import load_pack
from fireteam.games.strike_teams.ruleset import RULESET
from tests.games.strike_teams.support import choices, played, scene
from tests.support import bot_step

SHOT = {"attacker": "hydra-1", "target": "cap"}
SHOOTING = {
    "turn": "mastermind",
    "active": "hydra",
    "acting": "hydra-1",
    "attacked": ["hydra-1"],
    "ap": {"cap": 2},
    "pending": [SHOT],
}
LAST_ROUND = {"round": 4, "activated": ["cap", "iron-man"]}


def test_a_puzzle_can_start_with_an_attack_to_answer():
    game = scene("hydra-1 c1", **SHOOTING)
    assert choices(game) == ["react dodge", "react shield-block", "pass"]
    assert played(game, "react dodge").state()["wounds"]["cap"] == 1


def test_the_turn_passes_if_everyone_has_activated():
    state = scene("", activated=["cap", "iron-man"]).state()
    assert (state["round"], state["waiting"]) == (2, "mastermind")


@pytest.mark.parametrize(
    ("position", "key", "words"),
    [
        ({"active": "cpa"}, "active", "did you mean 'cap'"),
        ({"active": "hydra"}, "active", 'turn = "mastermind"'),
        ({"acting": "cap"}, "acting", 'active = "cap"'),
        ({"turn": "mastermind", "activated": ["cap"]}, "activated", "before the Heroes' turn"),
        ({"turns": 3}, "turns", "at most 2"),
        ({"finished": ["cap"]}, "finished", "only henchmen"),
        ({"attacked": ["cap"]}, "attacked", "has not activated"),
        ({"protected": ["hydra-1"]}, "protected", "never protected"),
        ({"protected": ["cap"]}, "protected", "spent on respawning"),
        ({"spent": {"cap": ["jet-boots"]}}, "spent.cap", "use hurl-shield, shield-block"),
        ({"spent": {"cap": ["hurl-shield"]}}, "spent.cap", "has not activated"),
        ({"spent_earlier": {"cap": ["hurl-shield"]}}, "spent_earlier.cap", "cards_ready_at"),
        ({"spawns": ["b2"]}, "spawns", "no white point on b2"),
        ({"rubble": ["b2"]}, "rubble", "no object on b2"),
        ({"rubble": ["z9"]}, "rubble", "from a1 to h6"),
        ({"defeated_earlier": ["cap"]}, "defeated_earlier", "first stage"),
        (
            {"defeated_this_stage": ["hydra-2"], "henchman_defeats": 0},
            "henchman_defeats",
            "least 1",
        ),
        ({"awards": [{"heroes": 1}]}, "awards", "at most 0"),
        ({"reinforcing": True}, "reinforcing", "house rule"),
        ({"winner": "heroes"}, "winner", "the game goes on"),
        ({**LAST_ROUND, "winner": "heroes"}, "winner", "should be draw"),
        ({"resigned": True}, "resigned", "needs a winner"),
        ({**SHOOTING, "acting": None, "pending": []}, "attacked", "or in position.finished"),
        ({"wounds": {"cap": 2**64 - 1}}, "wounds.cap", "less than 14"),
        ({**SHOOTING, "ap": {}}, "pending.0", "no reaction"),
        ({**SHOOTING, "attacked": []}, "pending.0", "position.attacked"),
        ({**SHOOTING, "pending": [SHOT, SHOT]}, "pending.1", "each figure once"),
        ({**SHOOTING, "pending": [{**SHOT, "target": "iron-man"}]}, "pending.0", "cannot hit"),
        ({**SHOOTING, "pending": [{**SHOT, "effect": "area"}]}, "pending.0.effect", "use attack"),
        ({**SHOOTING, "pending": [{**SHOT, "card": "concussion-rocket"}]}, "pending.0", "spent"),
    ],
)
def test_an_impossible_position_is_refused_with_its_key_and_cause(position, key, words):
    with pytest.raises(fireteam.BadFile) as caught:
        scene("hydra-1 c1", **position)
    assert words in {fault.key: fault.message for fault in caught.value.faults}[f"position.{key}"]


def edited(rng, position, others):
    """The position, with one key or one entry dropped, or taken from another moment."""
    position, other = copy.deepcopy(position), rng.choice(others)
    key = rng.choice([*position, *other])
    if isinstance(position.get(key), dict) and other.get(key) and rng.random() < 0.7:
        position[key][rng.choice(list(position[key]))] = rng.choice(list(other[key].values()))
    elif isinstance(position.get(key), list) and other.get(key) and rng.random() < 0.5:
        position[key].append(rng.choice(other[key]))
    elif key in other:
        position[key] = other[key]
    else:
        del position[key]
    return position


def fuzz(seed, tries):
    """Returns how many edited positions were accepted."""
    rng, clockwork = Random(seed), load_pack(RULESET, "clockwork")
    options = {"cards_ready_at_activation": True, "respawn_between_activations": True}
    game = fireteam.new_game("strike-teams", clockwork, options=options)
    moments, accepted = [], 0
    while game.waiting and len(moments) < 30 * tries // 20:
        game.play(bot_step(game, rng, "rookie"))
        moments.append(game.position.snapshot())
    for _ in range(tries):
        position = edited(rng, rng.choice(moments), moments)
        try:
            game = fireteam.new_game("strike-teams", clockwork, options=options, position=position)
        except fireteam.BadFile as error:
            assert all(fault.key.startswith("position.") for fault in error.faults)  # noqa: PT017
            continue
        accepted += 1
        for _ in range(6):
            assert game.position.broken_invariants() == []
            RULESET.previews.view(game.position)
            if game.waiting:
                game.play(rng.choice(game.choices()))
        if game.waiting:
            game.play(bot_step(game, rng, "rookie"))
    return accepted


def test_an_edited_snapshot_is_refused_or_else_plays_on():
    assert 20 < fuzz(seed=1, tries=100) < 90
