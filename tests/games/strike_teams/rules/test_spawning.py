import pytest

from tests.games.strike_teams.support import (
    DUMMY,
    HEROES_IDLE,
    HYDRA_IDLE,
    OPEN,
    ROOMY,
    choices,
    pack,
    played,
    refusal,
    scene,
)

BETWEEN = {"respawn_between_activations": True}
FELLED = ("activate hydra", "attack hydra-1 cap", "end")


def with_villain():
    return pack(
        maps=ROOMY,
        characters={"boss": {**DUMMY, "name": "Villain", "role": "villain", "health": 3}},
    )


def test_a_hero_must_take_a_green_point_while_one_is_free():
    game = scene("cap c3, hydra-1 c1", *FELLED, turn="mastermind", wounds={"cap": 11})
    assert choices(game, "cap") == ["respawn cap a1"]
    assert refusal(game, "respawn cap b1") == "S22: b1 is not a green point; use a1"


def test_with_every_green_point_taken_a_hero_takes_a_nearest_square_round_the_walls():
    rows = ["G.......", *OPEN[1:5], ".......W"]
    start = {"rows": rows, "walls": ["a1-b1", "a2-b2"], "turn": "mastermind", "wounds": {"cap": 13}}
    game = scene("cap e3, iron-man a2, hydra-1 e1, hydra-2 a1", *FELLED, **start)
    assert choices(game, "cap") == ["respawn cap a3", "respawn cap b3"]


def test_a_hero_with_nowhere_to_return_misses_her_activation():
    rows = ["G.......", *OPEN[1:5], ".......W"]
    start = {"rows": rows, "walls": ["a1-b1", "a1-a2"], "turn": "mastermind", "wounds": {"cap": 13}}
    game = scene("cap c3, hydra-1 c1, hydra-2 a1", *FELLED, **start)
    assert choices(game, "cap") == []
    assert played(game, "activate iron-man", "end").waiting == "mastermind"


def test_a_respawned_hero_does_not_act_and_is_safe_for_one_turn_only():
    game = scene(
        "cap c3, hydra-1 c1", *FELLED, "respawn cap a1", turn="mastermind", wounds={"cap": 11}
    )
    assert refusal(game, "move cap b1").startswith("S22: Captain America respawned this round")
    played(game, "activate iron-man", "end", "activate hydra")
    assert not [step for step in choices(game) if " cap" in step]
    played(game, "end", "activate cap rest", "end", "activate iron-man", "end", "activate hydra")
    assert "attack hydra-1 cap" in choices(game)


def test_a_respawn_does_not_finish_the_acting_henchman():
    steps = ("activate hydra", "move hydra-1 g1", "respawn hydra-2 h6", "move hydra-1 f1")
    assert scene("hydra-1 h1", *steps, turn="mastermind").state()["ap"]["hydra"] == 5


@pytest.mark.parametrize(
    ("figures", "steps", "why"),
    [
        (
            "hydra-1 h6",
            ["activate hydra"],
            "S23: Hydra Soldier 1 stands on h6; no standing white point is free",
        ),
        ("hydra-2 h1", ["activate hydra"], "S23: Hydra Soldier 2 is not defeated"),
        ("", [], "S23: Hydra Soldiers respawn only during their own activation"),
    ],
)
def test_a_henchman_respawns_only_when_and_where_he_may(figures, steps, why):
    assert refusal(scene(figures, *steps, turn="mastermind"), "respawn hydra-2 h6") == why


def test_nobody_respawns_on_a_destroyed_point():
    game = scene(
        "cap g5", "activate cap", "destroy cap h6", "end", *HEROES_IDLE[2:], "activate hydra"
    )
    assert refusal(game, "respawn hydra-1 h6").startswith("S23: h6 is not a standing white point")


def test_a_wall_stops_a_hero_destroying_a_point():
    game = scene("cap g6", "activate cap", walls=["g6-h6"])
    assert refusal(game, "destroy cap h6") == "S24: a wall stands between Captain America and h6"


def test_by_house_rule_the_mastermind_is_asked_between_heroes_but_not_after_the_last():
    game = scene("", "activate cap", "end", ap={"hydra": 7}, options=BETWEEN)
    assert (game.waiting, game.position.is_reaction()) == ("mastermind", True)
    assert refusal(game, "activate iron-man").startswith("S23: the Mastermind must first")
    assert played(game.copy(), "respawn hydra-3 h6").waiting == "heroes"
    played(game, "pass", "activate iron-man", "end")
    assert choices(game) == ["activate hydra"]


def test_by_house_rule_a_mastermind_who_cannot_pay_is_not_asked():
    assert scene("", "activate cap", "end", ap={"hydra": 2}, options=BETWEEN).waiting == "heroes"


def test_a_villain_rests_and_attacks_as_a_hero_does():
    start = {"pack": with_villain(), "turn": "mastermind", "wounds": {"boss": 2}, "ap": {"boss": 4}}
    game = scene("boss b1", "activate boss rest", "attack boss cap", "attack boss cap", **start)
    assert (game.state()["wounds"]["boss"], game.state()["wounds"]["cap"]) == (0, 6)


def test_a_defeated_villain_scores_and_returns_safe_on_a_white_point():
    game = scene(
        "cap g5, boss g4",
        "activate cap",
        "attack cap boss",
        "end",
        *HEROES_IDLE[2:],
        pack=with_villain(),
    )
    assert game.state()["score"]["heroes"] == 1
    played(game, "respawn boss h6", *HYDRA_IDLE, "activate cap")
    assert refusal(game, "attack cap boss").startswith("S27: Villain has just respawned")


def test_a_villain_stays_defeated_once_every_white_point_is_gone():
    steps = ("activate cap", "attack cap boss", "destroy cap h6", "end", *HEROES_IDLE[2:])
    game = scene("cap g5, boss g4", *steps, pack=with_villain())
    assert choices(game) == ["activate hydra"]
    assert played(game, *HYDRA_IDLE).waiting == "heroes"
