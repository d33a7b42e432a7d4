import random
from itertools import pairwise, product

from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.interruptions import interruptions_along
from fireteam.games.arena.rules.measuring import is_within, sight, sight_through_units
from tests.games.arena.support import WALL, pack_with, play, refusal, table

TWO_HEAVIES = pack_with(rosters={"blu": ["heavy", "heavy"]})


def test_the_mover_waits_at_the_first_point_in_range():
    game = table(red_pyro=(3.95, 5), blu_heavy=(15, 5))
    state = play(game, "move red-pyro 8,5")
    assert (state["waiting"], state["units"]["red-pyro"]) == ("blu", [7.05, 5])
    assert refusal(game, "end").rule == "A19"


def test_a_copy_made_in_a_reaction_goes_its_own_way():
    game = table(red_pyro=(4, 5), blu_heavy=(15, 5))
    game.play("move red-pyro 8,5")
    twin = game.copy()
    assert play(game, "fire", "roll 5")["health"]["red-pyro"] == 13
    state = play(twin, "pass")
    assert (state["health"]["red-pyro"], state["units"]["red-pyro"]) == (18, [8, 5])


def test_a_jumper_is_safe_while_on_terrain_and_not_once_it_only_touches():
    game = table([WALL], red_soldier=(9, 5), blu_heavy=(16, 5))
    assert play(game, "jump red-soldier 13,5")["units"]["red-soldier"] == [11.5, 5]


def test_a_walker_sliding_along_a_slope_is_never_on_terrain():
    slope = [[3.5, 1.4], [6.3, 11], [12, 1.4]]
    game = table([slope], red_pyro=(3.02, 1.54), blu_heavy=(3.05, 9.64))
    # The path's second point is rounded a hair into the slope, and is the first in range.
    assert play(game, "move red-pyro 3.72,3.94")["units"]["red-pyro"] == [3.05, 1.64]


def test_the_heavy_comes_before_the_bat_and_bat_hits_follow_the_roster():
    game = table(red_scout=(5, 5), blu_sniper=(5, 6), blu_soldier=(5, 4), blu_heavy=(10, 5))
    assert play(game, "move red-scout 2,5")["waiting"] == "blu"
    health = play(game, "pass", "roll 1", "roll 2")["health"]
    assert (health["blu-soldier"], health["blu-sniper"]) == (19, 11)


def test_a_unit_batted_out_stops_hiding_the_scout_at_once():
    game = table(health={"blu-pyro": 1}, red_scout=(3, 5), blu_pyro=(6, 5), blu_heavy=(10, 5))
    state = play(game, "move red-scout 4.8,5", "roll 1")
    assert (state["waiting"], state["units"]["red-scout"]) == ("blu", [4.5, 5])


def test_the_bat_does_not_reach_through_a_thin_wall():
    fence = [[6, 0], [6.2, 0], [6.2, 10], [6, 10]]
    game = table([fence], red_scout=(5.5, 2), blu_pyro=(6.7, 5))
    assert play(game, "move red-scout 5.5,7")["waiting"] == "red"


def test_a_winning_swing_ends_the_game_where_the_scout_is():
    game = table(health={"blu-pyro": 1}, red_scout=(3, 5), blu_pyro=(6, 5))
    state = play(game, "move red-scout 9,5", "roll 1")
    assert (state["winner"], state["units"]) == ("red", {"red-scout": [4.5, 5]})


def test_a_winning_swing_never_leaves_the_scout_on_an_ally():
    game = table(health={"blu-pyro": 1}, red_scout=(3, 5), red_pyro=(4.6, 5), blu_pyro=(6, 5))
    assert play(game, "move red-scout 9,5", "roll 1")["units"]["red-scout"] == [9, 5]


def test_each_heavy_is_asked_once_a_move():
    game = table(pack=TWO_HEAVIES, red_pyro=(5, 5), blu_heavy=(10, 3), blu_heavy_2=(10, 7))
    state = play(game, "move red-pyro 6,5 5,5", "pass", "fire", "roll 3")
    assert (state["waiting"], state["health"]["red-pyro"]) == ("red", 15)


def test_the_shot_is_ready_again_in_the_next_enemy_turn():
    game = table(red_pyro=(5, 5), blu_heavy=(10, 5))
    state = play(game, "move red-pyro 6,5", "fire", "roll 1", "end", "end", "move red-pyro 5,5")
    assert state["waiting"] == "blu"


def test_a_reaction_is_not_steady_before_a_turn_or_after_a_move():
    game = table(red_pyro=(5, 5), blu_heavy=(10, 5))
    assert play(game, "move red-pyro 6,5", "fire", "roll 5")["dice"] == 0
    play(game, "end", "move blu-heavy 10,6", "end", "move red-pyro 5,5", "fire")
    assert play(game, "roll 5")["dice"] == 0


def test_a_house_rule_makes_it_the_bat_or_the_shotgun():
    game = table(options={"bat_replaces_shotgun": True}, red_scout=(3, 5), blu_pyro=(6, 5))
    shooter = game.copy()
    play(game, "move red-scout 5,5", "roll 1")
    assert refusal(game, "attack red-scout blu-pyro").rule == "A4"
    assert play(shooter, "attack red-scout blu-pyro", "roll 1 1", "move red-scout 5,5")["dice"] == 0


def test_skipping_points_in_bulk_finds_what_trying_each_point_does():
    rng, found = random.Random(0), 0
    places = {
        "blu_heavy": (17, 3),
        "blu_heavy_2": (13, 12),
        "red_pyro": (12, 8),
        "red_scout": (8, 8),
    }
    state = table([WALL], pack=TWO_HEAVIES, **places).position
    scout, enemies = state.unit("red-scout"), state.team(1)
    for _ in range(40):
        path = tuple((rng.randrange(700, 1500), rng.randrange(700, 1400)) for _ in range(3))
        legs = [Leg(start, end) for start, end in pairwise([(scout.x, scout.y), *path])]
        points = [leg.point(number) for leg in legs for number in range(leg.last + 1)]
        first = {}
        for (x, y), reacts, enemy in product(points, (True, False), enemies):
            if (
                (enemy.index, reacts) not in first
                and is_within(state, x, y, enemy.x, enemy.y, 700 if reacts else 50)
                and not state.board.is_on_terrain(x, y)
                and (
                    sight(state, enemy, enemy.x, enemy.y, scout, x, y)
                    if reacts
                    else sight_through_units(state, enemy.x, enemy.y, x, y)
                ).is_clear()
            ):
                first[enemy.index, reacts] = x, y
        stops = interruptions_along(state, scout, path, False)
        assert [((s.enemy, s.is_reaction), (s.x, s.y)) for s in stops] == list(first.items())
        found += len(stops)
    assert found > 60
