import random

import pytest

from fireteam.games.arena.paths.roadmap import NO_LIMIT, NO_NODE, Roadmap
from fireteam.games.arena.rules.board import Board

WALL = ((480, 0), (481, 0), (481, 600), (480, 600))
WEDGE = ((700, 100), (950, 180), (760, 420))


@pytest.mark.parametrize("radius", [10, 25, 50, 130])
def test_the_remembered_free_ground_is_exactly_the_rules(radius):
    board, rng = Board(1000, 800, radius, [WALL, WEDGE], []), random.Random(0)
    roadmap = Roadmap(board)
    for _ in range(3000):
        x, y = rng.randint(-50, 1050), rng.randint(-50, 850)
        assert roadmap.is_free(x, y) == (board.is_on_table(x, y) and not board.is_on_terrain(x, y))


def test_a_point_beside_a_wall_gets_a_node_on_its_own_side():
    roadmap = Roadmap(Board(1000, 800, 10, [WALL], []))
    for y in range(20, 500, 37):
        assert roadmap.sites[roadmap.node_at(469, y)].x < 480
        assert roadmap.sites[roadmap.node_at(492, y)].x > 481


def test_paths_go_round_a_wall_and_stop_at_their_limit():
    roadmap = Roadmap(Board(1000, 800, 50, [WALL], []))
    start, beyond = roadmap.node_at(350, 50), roadmap.node_at(550, 50)
    assert roadmap.paths_from(start, 500).previous(beyond) == NO_NODE
    assert 1000 < roadmap.paths_from(start, NO_LIMIT).length_to_previous(beyond) < 1400


def test_a_path_longer_than_sixteen_bits_can_count_is_measured_in_full():
    walls = [
        ((x, top), (x + 10, top), (x + 10, top + 18_000), (x, top + 18_000))
        for x, top in [(4000, 0), (8000, 2000), (12_000, 0), (16_000, 2000)]
    ]
    roadmap = Roadmap(Board(20_000, 20_000, 50, walls, []))
    tree = roadmap.paths_from(roadmap.node_at(100, 100), NO_LIMIT)
    assert 70_000 < tree.length_to_previous(roadmap.node_at(19_900, 19_900)) < 90_000
