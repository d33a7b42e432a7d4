"""The solver's budget, limits and manner of play."""

from math import inf
from random import Random
from time import monotonic

import pytest

import fireteam
from fireteam.files.packs import pack_from_data
from fireteam.games.strike_teams.ruleset import RULESET
from fireteam.games.strike_teams.tactics.solver import table
from fireteam.games.strike_teams.tactics.solver.setup_facts import facts_of
from tests.games.strike_teams.support import pack, scene, with_card
from tests.games.strike_teams.tactics.solver.small_games import lead
from tests.random_packs import random_pack

PLENTY = 10**6
solve = RULESET.tactics.solve


def solved(game, nodes=PLENTY):
    """The steps, and what the Heroes gain by the end."""
    solution = solve(game.position, nodes, inf)
    return [str(step) for step in solution.steps], lead(solution.end) - lead(game.position)


def crowded():
    figures = "cap c3, iron-man c5, hydra-1 e3, hydra-2 f4, hydra-3 e5, hydra-4 g6"
    return scene(figures, round=4, ap={"hydra": 4}, command={"heroes": 1})


def test_a_hero_with_points_to_spare_goes_straight_to_her_goal():
    game = scene("cap e6, hydra-1 e4", round=4, ap={"cap": 6}, activated=["iron-man"])
    steps, gain = solved(game)
    assert [step.split()[0] for step in steps] == ["activate", "move", "destroy", "end"]
    assert (len(steps[1].split()), steps[2], gain) == (4, "destroy cap h6", 2)


def test_heroes_who_can_gain_nothing_do_nothing():
    game = scene("hydra-1 b2", round=4, spawns=[], ap={"cap": 6})
    assert solved(game) == (["activate cap", "end", "activate iron-man", "end"], 0)


def test_the_steps_stop_where_the_mastermind_must_react():
    game = scene("hydra-1 b1", round=4, spawns=[], ap={"hydra": 2}, henchman_defeats=2)
    steps, gain = solved(game)
    assert (steps[-1].split()[0] in ("attack", "use"), gain) == (True, 1)


def test_a_hero_steps_out_of_the_next_ones_way():
    rows = ["G..W", "G###"]
    position = {"round": 4, "pack": pack(cards={"jet-boots": {"cost": 12}})}
    game = scene("cap c1, iron-man a1", rows=rows, active="cap", ap={"cap": 1}, **position)
    steps, gain = solved(game)
    assert (steps[0].split()[:2], steps[-2], gain) == (["move", "cap"], "destroy iron-man d1", 2)


def test_a_hero_ends_where_she_stops_the_next_ones_push():
    shove = {"name": "Shove", "owner": "iron-man", "cost": 3, "push": {"squares": 1}}
    shove["attack"] = {"reach": "melee", "strength": 4}
    shoves = pack(characters={"hydra": {"health": 8}}, cards={"left": shove, "right": shove})
    keys = {"round": 4, "active": "cap", "ap": {"cap": 1}, "henchman_defeats": 2, "spawns": []}
    game = scene("iron-man a1, hydra-1 b1, cap d1", rows=["G..W"], pack=shoves, **keys)
    steps, gain = solved(game)
    assert (steps[0], gain) == ("move cap c1", 1)


def test_a_hero_ends_on_the_white_point_where_a_henchman_would_bar_the_way():
    stage = {"name": "Hold", "objectives": [{"kind": "control"}]}
    holding = pack(missions={"tutorial": {"stages": [stage]}}, cards={"jet-boots": {"cost": 12}})
    keys = {"round": 4, "active": "cap", "ap": {"cap": 1, "hydra": 3}, "pack": holding}
    options = {"respawn_between_activations": True}
    game = scene("iron-man a1, cap e2", rows=["G...W.X", "####.##"], options=options, **keys)
    steps, gain = solved(game)
    assert (steps[0], gain) == ("move cap e1", 1)


def test_a_henchman_makes_one_walk_and_not_two():
    rows = ["G....W", "G##.##", "###.##", "###.##"]
    slow = pack(characters={"hydra": {"health": 20}}, cards={"jet-boots": {"cost": 12}})
    keys = {"round": 4, "turn": "mastermind", "active": "hydra", "ap": {"cap": 2, "hydra": 3}}
    game = scene("hydra-1 d4, iron-man a2", rows=rows, pack=slow, **keys)
    assert solved(game) == (["move hydra-1 d3 d2", "end"], 0)


def test_the_mastermind_blocks_the_only_way_to_a_white_point():
    rows = ["G...W", "G##.#"]
    slow = pack(
        characters={"hydra": {"income": 1, "health": 20}}, cards={"jet-boots": {"cost": 12}}
    )
    keys = {"round": 4, "turn": "mastermind", "ap": {"cap": 1}}
    game = scene("hydra-1 d2, iron-man a2", rows=rows, pack=slow, **keys)
    steps, gain = solved(game)
    assert (steps[1].split()[:2], gain) == (["move", "hydra-1"], 0)


@pytest.mark.parametrize(
    ("position", "nodes"),
    [({"round": 3}, PLENTY), ({"round": 4}, 3), ({"round": 4, "turn": "mastermind"}, 5000)],
)
def test_a_hopeless_position_costs_nothing(position, nodes):
    solution = solve(scene("hydra-1 e3, hydra-2 f4", **position).position, nodes, inf)
    assert (solution.steps, solution.end, solution.nodes) == ([], None, 0)


def test_it_never_spends_more_than_it_is_given():
    position = crowded().position
    needed = solve(position, PLENTY, inf)
    for nodes in (10, needed.nodes // 4, needed.nodes // 2, needed.nodes - 1):
        solution = solve(position, nodes, inf)
        assert 0 < solution.nodes <= nodes
        assert solution.end is None or lead(solution.end) == lead(needed.end)
    assert solve(position, 10, inf).end is None


def test_it_stops_at_the_deadline():
    solution = solve(crowded().position, PLENTY, monotonic())
    assert (solution.end, solution.nodes) == (None, 1)


def test_no_cache_changes_its_steps_or_its_count():
    wide = ["G" + "." * 39, *["." * 40] * 8, "G......W" + "." * 32]
    position = scene("cap e9, hydra-1 e7", rows=wide, round=4).position
    facts_of.cache_clear()
    first, second = (solve(position, PLENTY, inf) for _ in range(2))
    assert (first.steps, first.nodes) == (second.steps, second.nodes)
    assert lead(first.end) == lead(position) + 2


def test_a_full_table_starts_again():
    position, entries = crowded().position, table.Table()
    first = entries.entry(position, 0)
    assert entries.entry(position, 0) is first
    for question in range(1, 100_000):
        entries.entry(position, question)
    assert entries.entry(position, 0) is not first


def test_a_turn_too_long_for_the_stack_is_given_up():
    jab = {"name": "Jab", "owner": "cap", "attack": {"reach": "melee", "strength": 2}}
    tough = {"health": 60, "reaction": {"cost": 0, "dodge": 1}}
    jabs = pack(characters={"hydra": tough}, cards={f"jab-{n}": jab for n in range(190)})
    keys = {"round": 4, "henchman_defeats": 2, "activated": ["iron-man"], "spawns": []}
    game = scene("hydra-1 b1, iron-man a2", rows=["GW", "G#"], pack=jabs, **keys)
    solution = solve(game.position, PLENTY, inf)
    assert solution.end is None
    assert solution.nodes < PLENTY


def test_it_refuses_a_map_with_more_objects_in_range_than_the_rules_list():
    far = with_card("iron-man", timing="continuous", cost=0, modify={"range": 6})
    rows = ["G" + "c" * 59, *["." + "c" * 59] * 4, "G" + "c" * 58 + "W"]
    assert solve(scene("", rows=rows, round=4, pack=far).position, PLENTY, inf).end is None
    assert solve(scene("", rows=rows, round=4).position, PLENTY, inf).end is not None


@pytest.mark.parametrize("seed", range(12))
def test_an_extreme_pack_is_solved_or_given_up_within_the_budget(seed):
    rng = Random(seed)
    values = random_pack("strike-teams", rng)
    for mission in values["missions"].values():
        mission["stages"] = [{**mission["stages"][-1], "rounds": 1}]
    game = fireteam.new_game("strike-teams", pack_from_data(RULESET, values, "extreme"))
    while game.waiting:
        solution = solve(game.position, 400, inf)
        assert solution.nodes <= 400
        assert bool(solution.steps) == (solution.end is not None)
        choices = game.choices()
        for step in solution.steps or [choices[-1]]:
            game.play(step)
