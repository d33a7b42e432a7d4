import math
import random

import pytest

import fireteam
from fireteam.games.arena.previews.destinations import destinations
from fireteam.games.arena.rules.measuring import sight_through_units
from fireteam.games.arena.tactics.choices import choices_by_slot, slot_count
from fireteam.games.arena.tactics.deployment import ready_deployment
from tests.games.arena.support import WALL, box, pack_with, table
from tests.support import random_step

PER_UNIT = 73
ENGAGE, APPROACH, HIDE, JUMP = 23, 28, 33, 25
SOLDIER, PYRO, SNIPER = 1, 2, 4


def slots_of(game, rank):
    """One unit's steps, by slot within its block."""
    start = 3 + rank * PER_UNIT
    listed = choices_by_slot(game.position).items()
    return {slot - start: step for slot, step in listed if start <= slot < start + PER_UNIT}


@pytest.mark.parametrize("name", ["yard", "foundry", "quarry"])
def test_choices_are_legal_distinct_and_in_rising_slots(name):
    game, rng = fireteam.new_game("arena", "standard", map=name), random.Random(1)
    while game.waiting and len(game.steps) < 70:
        if game.waiting != "dice":
            slots, steps = zip(*choices_by_slot(game.position).items(), strict=True)
            assert list(steps) == game.choices()
            assert len(set(steps)) == len(steps)
            assert list(slots) == sorted(set(slots))
            assert slots[-1] < slot_count(game.position) == 368
            for step in steps:
                game.copy().play(step)
        random_step(game, rng)


def test_choices_do_not_depend_on_what_was_asked_before():
    game, rng = fireteam.new_game("arena", "standard", map="yard"), random.Random(2)
    for _ in range(40):
        random_step(game, rng)
        if len(game.steps) % 5 == 0:
            assert fireteam.loads(game.dumps()).choices() == game.choices()


def test_a_slot_means_the_same_to_either_side():
    game = table(red_soldier=(10, 12), blu_soldier=(18, 12))
    assert str(slots_of(game, SOLDIER)[12 + SOLDIER]) == "attack red-soldier blu-soldier"
    game.play("end")
    assert str(slots_of(game, SOLDIER)[12 + SOLDIER]) == "attack blu-soldier red-soldier"


def test_engaging_stops_at_the_limit_of_range_and_approaching_goes_on():
    slots = slots_of(table(red_pyro=(10, 12), blu_sniper=(16, 12)), PYRO)
    assert slots[ENGAGE + SNIPER].corners[-1][0] < 1300
    assert slots[APPROACH + SNIPER].corners[-1][0] > 1490


def test_approaching_goes_round_a_wall_and_a_jump_goes_over():
    slots = slots_of(table([WALL], red_soldier=(9, 2), blu_sniper=(30, 2)), SOLDIER)
    assert slots[APPROACH + SNIPER].corners[-1][1] > 550
    assert str(slots[JUMP + APPROACH + SNIPER]) == "jump red-soldier 13,2"


def test_hiding_leaves_the_watchers_sight():
    game = table([WALL], red_pyro=(8, 12), blu_sniper=(30, 12))
    [move] = [
        move for label, move in listed(game, "red-pyro") if label == "to hide from the Sniper"
    ]
    assert not sight_through_units(game.position, *move.corners[-1], 3000, 1200).is_clear()


def test_a_steady_attack_and_a_flame_on_all_are_listed():
    game = table(red_pyro=(10, 10), red_heavy=(8, 13), blu_scout=(12, 10), blu_sniper=(12, 12))
    assert {"attack red-pyro", "attack red-heavy blu-sniper steady"} <= set(
        map(str, game.choices())
    )


def listed(game, name):
    return destinations(game.position, game.position.unit(name))


def test_a_destination_in_range_allows_the_attack_even_if_an_ally_has_the_best_place():
    game = table(red_pyro=(10, 12), red_heavy=(12, 12), blu_scout=(16, 12))
    game.play(dict(listed(game, "red-pyro"))["to attack the Scout"])
    game.play("attack red-pyro blu-scout")
    assert listed(game, "red-pyro") == []


def cramped_game():
    spawns = {"red": box(0, 0, 5, 1), "blu": [[20, 5], [26, 5], [23, 11]]}
    return fireteam.new_game("arena", "standard", map={"size": [36, 24], "spawns": spawns})


def test_choices_fill_a_spawn_that_only_just_holds_the_roster():
    game, rng = cramped_game(), random.Random(3)
    for _ in range(10):
        random_step(game, rng)
    assert game.position.turns() == 1


def test_room_is_found_when_bases_placed_by_hand_block_every_spawn_point():
    pack = pack_with(rosters={"red": ["scout", "heavy"], "blu": ["scout"]})
    spawns = {"red": box(0, 0, 1.9, 1.9), "blu": box(20, 0, 24, 4)}
    game = fireteam.new_game("arena", pack, map={"size": [36, 24], "spawns": spawns})
    game.play("place red-scout 1.4,0.5")
    game.play(game.choices()[0])
    assert game.waiting == "blu"


def test_a_ready_deployment_places_the_rest_of_a_side():
    game = fireteam.new_game("arena", "standard")
    game.play("place red-heavy 3.2,11.3")
    for step in ready_deployment(game.position):
        game.play(step)
    assert game.waiting == "blu"
    assert len(game.state()["units"]) == 5


def test_cover_stops_just_outside_what_the_enemy_can_reach():
    game = table(red_pyro=(10, 12), blu_heavy=(24, 12))
    x, y = dict(listed(game, "red-pyro"))["to take cover"].corners[-1]
    assert 1100 < math.dist((x, y), (2400, 1200)) < 1200
