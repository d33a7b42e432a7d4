import pytest

import fireteam
from fireteam.files.packs import load_pack
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import WALL, faults_of, pack_with, table


def test_a_repeated_class_is_numbered():
    pack = pack_with(rosters={"red": ["scout", "pyro", "scout"], "blu": ["heavy"]})
    position = fireteam.new_game("arena", pack).position
    assert list(position.roster()) == ["red-scout", "red-pyro", "red-scout-2", "blu-heavy"]
    assert position.names()["red-scout-2"] == "RED Scout 2"
    assert "aim" not in position.abilities()


def test_a_pack_gets_all_its_faults_at_once():
    classes = {"scout": {"dice": 21, "move": 1.234, "range": "far"}}
    faults = faults_of(pack_with, base=0.75, classes=classes, rosters={"red": ["scout"] * 11})
    keys = {"base", "rosters.red", *(f"classes.scout.{key}" for key in classes["scout"])}
    assert faults.keys() == keys


def test_a_roster_names_real_classes_whose_units_have_distinct_ids():
    twin = {"name": "Twin", "health": 1, "move": 1, "range": 1, "dice": 1}
    rosters = {"red": ["scuot"], "blu": ["scout", "scout", "scout-2"]}
    faults = faults_of(pack_with, classes={"scout-2": twin}, rosters=rosters)
    assert "did you mean 'scout'" in faults["rosters.red.0"]
    assert "blu-scout-2" in faults["rosters.blu.1"]


@pytest.mark.parametrize(
    ("terrain", "key", "words"),
    [
        ([[[1, 1], [2, 2], [3, 3]]], "map.terrain.0", "one line"),
        ([[[1, 1], [1, 1], [1, 1]]], "map.terrain.0", "one line"),
        ([WALL, [[1, 1], [2, 2], [2, 1], [1, 2]]], "map.terrain.1", "crosses"),
        ([WALL] * 501, "map.terrain", "2,000"),
    ],
)
def test_terrain_must_be_real_polygons(terrain, key, words):
    assert words in faults_of(table, terrain=terrain, red_pyro=(5, 5))[key]


def test_terrain_may_close_its_ring_and_overhang_the_table():
    game = table([[[-1, -1], [3, -1], [3, 3], [-1, -1]]], red_pyro=(5, 5), blu_pyro=(9, 9))
    assert game.waiting == "red"


def test_a_position_must_be_possible():
    units = {"red_scout": (10.5, 5), "red_pyro": (2, 2), "blu_pyro": (2, 2.5), "blu_heavy": (0, 0)}
    faults = faults_of(table, terrain=[WALL], health={"red-pyro": 19}, **units)
    assert "terrain" in faults["position.units.red-scout"]
    assert "RED Pyro" in faults["position.units.blu-pyro"]
    assert "table" in faults["position.units.blu-heavy"]
    assert "18" in faults["position.health.red-pyro"]


def test_a_position_with_one_side_gone_is_already_won():
    assert table(blu_pyro=(5, 5)).winner == "blu"


def test_a_map_needs_spawn_areas_unless_there_is_a_position():
    assert "map.spawns" in faults_of(fireteam.new_game, game="arena", map={"size": [9, 9]})


def test_a_game_files_options_change_only_what_they_name():
    pack = pack_with(options={"quiet_turns": 3})
    state = fireteam.new_game("arena", pack, options={"chain_criticals": True}).position
    assert (state.mode.quiet_limit, state.config.chain_criticals) == (3, True)


def test_half_a_turn_of_the_yard_swaps_the_sides_exactly():
    yard = load_pack(RULESET, "reference").values.maps["yard"]

    def turned(outline):
        return frozenset((36 - x, 24 - y) for x, y in outline)

    assert set(map(turned, yard.terrain)) == set(map(frozenset, yard.terrain))
    assert turned(yard.spawns.red) == frozenset(yard.spawns.blu)


def test_a_packs_spawn_areas_must_hold_its_rosters():
    spawns = {"red": [[0, 0], [2, 0], [2, 2], [0, 2]], "blu": [[35, 0], [36, 0], [36, 5], [35, 5]]}
    faults = faults_of(pack_with, maps={"yard": {"spawns": spawns}})
    assert list(faults) == ["maps.yard.spawns.red"]
    assert "4 of 5" in faults["maps.yard.spawns.red"]
