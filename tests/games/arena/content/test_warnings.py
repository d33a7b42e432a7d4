import pytest

from fireteam.files.packs import built_in_packs, load_pack
from fireteam.games.arena.content.game_config import board_of
from fireteam.games.arena.content.warnings import warnings
from fireteam.games.arena.ruleset import RULESET
from tests.games.arena.support import box, pack_with

SCREEN = box(17, 4, 19, 20)
SPAWNS = {"red": box(0, 8, 4, 16), "blu": box(32, 8, 36, 16)}
BUILT_IN = [load_pack(RULESET, name).values for name in built_in_packs(RULESET)]


def warned(terrain, spawns=SPAWNS, **changes):
    board = {"size": [36, 24], "terrain": terrain, "spawns": spawns}
    found = warnings(pack_with(remove=["maps.yard"], maps={"trial": board}, **changes).values)
    assert all(fault.warning and fault.highlight for fault in found)
    return found


def walled_corner(thickness, door=0):
    """It shuts off the top left corner, but for a door at the table's edge."""
    return [box(3, door, 3 + thickness, 3 + thickness), box(0, 3, 3, 3 + thickness)]


@pytest.mark.parametrize("values", BUILT_IN)
def test_the_built_in_maps_have_no_flaws(values):
    assert warnings(values) == []


@pytest.mark.parametrize("values", BUILT_IN)
def test_half_a_turn_of_each_built_in_map_swaps_the_sides(values):
    for table in values.maps.values():
        board = board_of(values, table)

        def turned(corners, board=board):
            return frozenset((board.width - x, board.height - y) for x, y in corners)

        shapes = {frozenset(piece.corners) for piece in board.terrain.pieces}
        red, blu = (spawn.pieces[0].corners for spawn in board.spawns)
        assert set(map(turned, shapes)) == shapes
        assert turned(red) == frozenset(blu)


def test_a_well_made_map_has_no_warnings():
    assert warned([SCREEN]) == []


def test_sight_between_spawns_is_found_through_a_narrow_slit():
    [fault] = warned([box(17, 4, 19, 12.3), box(17, 12.32, 19, 20)])
    assert fault.key == "maps.trial.spawns"
    assert "sees one at" in fault.message
    assert len(fault.highlight) == 2


def test_a_spawn_that_only_just_holds_its_roster_is_cramped():
    [fault] = warned([SCREEN], {**SPAWNS, "red": box(0, 9, 1, 14)})
    assert fault.key == "maps.trial.spawns.red"


def test_a_pocket_is_marked_where_it_is():
    [fault] = warned([SCREEN, *walled_corner(1)])
    assert "a jumper could hide" in fault.message
    assert fault.highlight == ("1.5,1.5",)


@pytest.mark.parametrize(("door", "count"), [(1, 0), (0.99, 1)])
def test_a_door_opens_a_pocket_only_if_a_base_fits(door, count):
    assert len(warned([SCREEN, *walled_corner(1, door)])) == count


def test_shut_off_ground_is_only_wasted_if_nobody_crosses_terrain():
    rosters = {"red": ["heavy"], "blu": ["pyro"]}
    [fault] = warned([SCREEN, *walled_corner(1)], rosters=rosters)
    assert "no unit can reach" in fault.message


def test_a_wall_across_the_table_separates_the_sides():
    [fault] = warned([box(17, 0, 19, 24)])
    assert "never walk to the enemy" in fault.message


def test_ground_that_only_free_standing_pieces_enclose_is_still_found():
    ring = [box(8, 2, 12, 3), box(8, 6.5, 12, 7.5), box(7, 3.5, 8, 6), box(12, 3.5, 13, 6)]
    horseshoe = [[22, 2], [27, 2], [27, 7], [24.9, 7], [24.9, 6], [26, 6], [26, 3], [23, 3]]
    horseshoe += [[23, 6], [24.1, 6], [24.1, 7], [22, 7]]
    for pieces in ring, [horseshoe]:
        [fault] = warned([SCREEN, box(5, 20, 6, 21), *pieces])
        assert "a jumper could hide" in fault.message
