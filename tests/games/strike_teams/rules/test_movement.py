import random

import pytest

from fireteam.games.strike_teams.rules.movement import cheapest_routes, route_cost
from fireteam.games.strike_teams.rules.squares import square_name
from tests.games.strike_teams.support import (
    choices,
    pack,
    played,
    refusal,
    scene,
    with_card,
)

CLUTTER = ["G.c.....", ".b..#...", "..c.#.b.", "........", ".#......", "G......W"]


def test_a_move_may_end_where_it_began():
    game = scene("", "activate cap", "move cap b1 b2 a1")
    assert (game.state()["figures"]["cap"], game.state()["ap"]["cap"]) == ("a1", 3)


def test_leaving_an_allys_square_beside_an_enemy_costs_the_penalty():
    game = scene("iron-man b2, hydra-1 c3", "activate cap", "move cap b2 c1")
    assert game.state()["ap"]["cap"] == 3


def test_an_enemy_behind_a_wall_causes_no_penalty():
    game = scene("hydra-1 b1", "activate cap", "move cap a2", walls=["a1-b1"])
    assert game.state()["ap"]["cap"] == 5


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("move cap c1", "S12: c1 is not adjacent to a1; name each square entered"),
        ("move cap a1", "S12: a1 is not adjacent to a1; name each square entered"),
        ("move cap b1 c1 d2 e2", "S10: e2 is solid"),
        ("move cap j9", "S12: j9 is off the map, which ends at h6"),
        ("move cap" + " b1 a1" * 33, "S12: the limit for a path is 64 squares"),
    ],
)
def test_an_impossible_path_is_refused_with_its_cause(step, why):
    assert refusal(scene("", "activate cap", rows=CLUTTER), step) == why


@pytest.mark.parametrize(
    ("square", "why"),
    [
        ("a3", "S14: Iron Man is already on a3"),
        ("f3", "S14: f3 is 5 squares away, and the power moves at most 4"),
        ("a1", "S14: Captain America stands on a1, and a move cannot stop on another figure"),
        ("c5", "S14: Hydra Soldier 1 is in the way on b4"),
        ("d3", "S14: a wall is in the way"),
    ],
)
def test_jet_boots_say_what_stops_them(square, why):
    game = scene("iron-man a3, hydra-1 b4", "activate iron-man", walls=["c3-d3"])
    assert refusal(game, f"use iron-man jet-boots {square}") == why


def test_a_movement_power_may_bend_and_cross_enemies_if_it_says_so():
    corridor = {"rows": ["G..#", "##.#", "G#.W"], "figures": "iron-man a3, hydra-1 b1"}
    ghostly = with_card(move={"squares": 3, "through_enemies": True})
    game = played(scene(pack=ghostly, **corridor), "activate cap", "use cap trick c3")
    assert game.state()["figures"]["cap"] == "c3"
    solid = played(scene(pack=with_card(move={"squares": 3}), **corridor), "activate cap")
    assert refusal(solid, "use cap trick c3") == "S14: every way to c3 within 3 squares is blocked"


def crowded(seed):
    floor = [
        f"{x}{y + 1}"
        for y, row in enumerate(CLUTTER[:4])
        for x, c in zip("abcde", row, strict=False)
        if c != "#"
    ]
    names = ["hydra-1", "hydra-2", "hydra-3", "hydra-4", "cap", "iron-man"]
    squares = random.Random(seed).sample(floor, len(names))
    figures = ",".join(f"{name} {square}" for name, square in zip(names, squares, strict=True))
    poor = pack(characters={"hydra": {"income": 3}})
    return scene(
        figures,
        "activate hydra",
        rows=CLUTTER,
        turn="mastermind",
        pack=poor,
        command={"mastermind": 1},
    )


def standing(game):
    state = game.state()
    return state["figures"]["hydra-1"], state["ap"]["hydra"], state["command"]["mastermind"]


def outcomes_through_choices(game):
    seen, queue = {standing(game)}, [game]
    for each in queue:
        for step in choices(each):
            if (
                step.startswith("move hydra-1 ")
                and (found := standing(after := played(each.copy(), step))) not in seen
            ):
                seen.add(found)
                queue.append(after)
    return seen


@pytest.mark.parametrize("seed", range(6))
def test_the_choices_reach_every_square_at_its_cheapest_with_every_payment(seed):
    game = crowded(seed)
    state, figure = game.position, game.position.config.figure_by_id["hydra-1"]
    reached = outcomes_through_choices(game)
    cheapest = {
        square_name(route.square): route.cost for route in cheapest_routes(state, figure, 4)
    }
    assert cheapest == {
        square: min(4 - ap - cp for other, ap, cp in reached if other == square)
        for square, _, _ in reached
        if square != standing(game)[0]
    }
    for square, cost in cheapest.items():
        assert {(square, 3 - cost + cp, 1 - cp) for cp in (0, 1) if cost - cp <= 3} <= reached
    assert all(route_cost(state, figure, r) == r.cost for r in cheapest_routes(state, figure, 4))
