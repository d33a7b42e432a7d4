import fireteam
from fireteam.games.strike_teams.rules.scoring import score_now
from tests.games.strike_teams.support import (
    HEROES_IDLE,
    HYDRA_IDLE,
    OPEN,
    ROOMY,
    pack,
    played,
    scene,
)

ROUND = (*HYDRA_IDLE, *HEROES_IDLE)


def mission(*objectives):
    stages = [{"name": "Stage", "rounds": 1, "objectives": [each]} for each in objectives]
    return pack(missions={"raid": {"name": "Raid", "stages": stages}})


def test_a_heros_second_defeat_scores_nothing():
    frail = pack(characters={"cap": {"health": 1}})
    fell = ("activate hydra", "attack hydra-1 cap", "end", "respawn cap a1", *HEROES_IDLE[2:])
    game = scene(
        "hydra-1 c1",
        *fell,
        *HYDRA_IDLE,
        "activate cap rest",
        "end",
        *HEROES_IDLE[2:],
        pack=frail,
        turn="mastermind",
    )
    played(game, "activate hydra", "attack hydra-1 cap", "pass")
    assert "cap" not in game.state()["figures"]
    assert game.state()["score"]["mastermind"] == 1


def test_henchmen_are_worth_at_most_two_points():
    horde = pack(
        maps=ROOMY,
        characters={"hydra": {"figures": 9}},
        cards={"quake": {"name": "Quake", "owner": "cap", "area": {"radius": 3, "strength": 3}}},
    )
    figures = ",".join(f"hydra-{n + 1} {'bcd'[n % 3]}{n // 3 + 1}" for n in range(9))
    game = scene(figures, "activate cap", "use cap quake", pack=horde)
    assert (game.position.standing(), game.state()["score"]["heroes"]) == (["cap", "iron-man"], 2)


def test_the_score_if_the_game_ended_now_counts_points_that_the_score_does_not_yet():
    game = scene("cap g5", "activate cap", "destroy cap h6")
    assert (game.state()["score"]["heroes"], score_now(game.position)) == (0, (1, 0))


def test_each_stage_scores_at_its_end_and_everything_carries_over():
    stages = mission(
        {"kind": "control", "heroes": 2},
        {"kind": "demolish", "target": "crate", "mastermind": 3},
        {"kind": "spawn-points"},
    )
    rows = ["Xc.c...X", "G......X", *OPEN[2:]]
    game = scene("hydra-1 h1", *HEROES_IDLE, pack=stages, rows=rows, wounds={"cap": 5})
    state = game.state()
    assert (state["stage"], state["round"], state["score"]) == (
        2,
        1,
        {"heroes": 2, "mastermind": 1},
    )
    assert (state["wounds"]["cap"], state["ap"]["cap"], state["command"]["heroes"]) == (5, 6, 1)
    played(game, *HYDRA_IDLE, "activate cap", "attack cap b1", "end", *HEROES_IDLE[2:])
    assert game.state()["score"] == {"heroes": 3, "mastermind": 4}
    state = played(game, *ROUND).state()
    assert (state["stage"], state["score"]["mastermind"], game.winner) == (3, 5, "mastermind")


def test_a_defeat_objective_counts_only_its_own_stage():
    hunt = {"kind": "defeat", "target": "hydra", "mastermind": 0}
    game = scene(
        "hydra-1 b1",
        "activate cap",
        "attack cap hydra-1",
        "end",
        *HEROES_IDLE[2:],
        pack=mission(hunt, hunt),
    )
    assert game.state()["score"]["heroes"] == 1
    assert played(game, *ROUND).state()["score"]["heroes"] == 1


def test_an_objective_whose_timing_is_the_rounds_end_scores_every_round():
    stage = {"name": "Each round", "objectives": [{"kind": "spawn-points", "every_round": True}]}
    each_round = pack(missions={"tutorial": {"stages": [stage]}})
    game = scene("", *HEROES_IDLE, *HYDRA_IDLE, *HEROES_IDLE, pack=each_round)
    assert game.state()["score"] == {"heroes": 0, "mastermind": 2}
    assert fireteam.loads(game.snapshot()).state() == game.state()
