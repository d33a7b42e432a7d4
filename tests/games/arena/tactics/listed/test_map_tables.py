import random

from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.tangent_search import TangentSearch
from fireteam.games.arena.tactics.listed.map_tables import MapTables, tables_of

WALL = ((480, 0), (490, 0), (490, 600), (480, 600))


def board():
    return Board(1000, 800, 50, [WALL], [])


def test_boards_of_one_shape_share_their_tables():
    assert tables_of(board()) is tables_of(board())


def test_a_wall_shelters_from_a_walker_and_not_from_a_unit_that_crosses_terrain():
    tables = MapTables(board())
    home, behind = tables.roadmap.node_at(350, 150), tables.roadmap.node_at(650, 150)
    assert not tables.visibility.sees(home, behind)
    assert not tables.threat_zone(home, 300, False, 400).covers(behind)
    assert tables.threat_zone(home, 300, True, 400).covers(behind)


def test_visibility_is_that_of_the_rules_whatever_was_asked_before():
    wedge = ((700, 100), (950, 180), (760, 420))
    tables = MapTables(Board(1000, 800, 50, [WALL, wedge], []))
    rng, sites = random.Random(0), list(tables.roadmap.sites)
    for _ in range(2000):
        a, b = rng.sample(sites, 2)
        search = TangentSearch(tables.roadmap.board.terrain, a.x, a.y, b.x, b.y, 50)
        assert tables.visibility.sees(a.node, b.node) == search.run()


def test_full_tables_are_dropped_and_then_give_the_same_answers():
    tables = MapTables(board())
    first = tables.move_range(0, 300, False)
    assert tables.move_range(0, 300, False) is first
    for reach in range(20_000):
        tables.threat_zone(0, 300, False, reach)
    again = tables.move_range(0, 300, False)
    assert again is not first
    assert list(again.nodes) == list(first.nodes)
