from random import Random

import pytest

import fireteam
from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.tactics.ground.grid import ROW_SHIFT, count_of, has_cell
from fireteam.games.arena.tactics.ground.spots import Ground

WALL = ((480, 0), (490, 0), (490, 600), (480, 600))


def free_spots(ground):
    cells = range(ground.grid.rows << ROW_SHIFT)
    return [ground.spot_of(cell) for cell in cells if has_cell(ground.grid.free, cell)]


@pytest.mark.parametrize("name", ["yard", "foundry", "quarry"])
def test_sight_and_straight_walks_nearly_always_agree_with_the_rules(name):
    ground, rng = Ground(fireteam.new_game("arena", "standard", map=name).position.board), Random(0)
    spots = free_spots(ground)
    pairs = [(one, two) for one in rng.sample(spots, 20) for two in rng.sample(spots, 50)]
    in_sight = [ground.sees_point(one, two.x, two.y) for one, two in pairs]
    wrong_sight = sum(
        ground.sees(*pair) != truth for pair, truth in zip(pairs, in_sight, strict=True)
    )
    wrong_walks = sum(
        has_cell(ground.view_from(one).straight, two.cell) != ground.is_straight(one, two.x, two.y)
        for one, two in pairs
    )
    assert len(spots) == count_of(ground.grid.free)
    assert 100 < sum(in_sight) < 900
    assert wrong_sight < 20
    assert wrong_walks < 20


@pytest.mark.parametrize("corners", [WALL, WALL[::-1]])
def test_a_thin_wall_hides_a_base_that_touches_it_whichever_way_it_is_written(corners):
    ground = Ground(Board(1000, 800, 50, [corners], []))
    touching = ground.spot_at(430, 213)
    for spot in free_spots(ground):
        if spot.y < 500:
            assert ground.sees(touching, spot) == (spot.x < 480)


def test_a_walk_goes_round_a_wall():
    ground = Ground(Board(1000, 800, 50, [WALL], []))
    start = ground.spot_at(350, 150)
    assert ground.walk(start, ground.spot_at(350, 550)) == 400
    assert 900 < ground.walk(start, ground.spot_at(650, 150)) < 1300
