import pytest

from fireteam.games.strike_teams.content.maps import board_of, map_faults
from fireteam.games.strike_teams.content.missions.assembly import assembled_map
from fireteam.games.strike_teams.rules.squares import row_of
from tests.games.strike_teams.content.missions.support import PACK, only_fault, small_pack


@pytest.mark.parametrize("tiles", [4, 7, 12])
def test_a_map_is_connected_with_its_white_points_far_from_the_entrance(tiles):
    layouts = [assembled_map(PACK.values, seed, tiles, 4) for seed in range(5)]
    assert len({tuple(each.rows) for each in layouts}) == 5
    for layout in layouts:
        assert map_faults(layout, PACK.values, "map") == []
        board = board_of(layout, PACK.values, False)
        steps = board.steps_from(board.green)
        assert sorted(steps) == board.floor()
        assert (len(layout.tiles), len(board.green), len(board.white)) == (tiles, 4, 4)
        assert min(steps[point] for point in board.white) >= 5
        assert row_of(board.green[-1]) == board.height - 1 < board.width


def test_a_tiles_walls_turn_with_its_squares():
    room = {"rows": ["cb..", "....", "....", "..WW"], "walls": ["a1-b1"], "open": True}
    pack = small_pack(tiles={"door": {"open": True}, "hall": room, "room": room}).values
    board = board_of(assembled_map(pack, 1, 9, 1), pack, False)
    assert len({second - first for first, second in board.walls}) == 2
    sides = [{board.objects[at].material.id for at in wall} for wall in board.walls]
    assert sides == [{"crate", "barrels"}] * 8


def test_tiles_that_are_not_both_open_get_a_wall_with_a_door():
    room = {"rows": ["W..W", "....", "....", "W..W"], "walls": [], "open": True}
    pack = small_pack(tiles={"hall": room, "room": room}, scaling={"safe_distance": 1}).values
    assert {len(assembled_map(pack, seed, 2, 1).walls) for seed in range(12)} == {1, 2}


def test_tiles_that_cannot_make_the_map_are_refused_with_the_cause():
    assert "fewer than 9 white points" in only_fault(assembled_map, PACK.values, 1, 3, 9)
    sealed = {"rows": ["####", "#WW#", "#WW#", "####"], "walls": []}
    pack = small_pack(tiles={"hall": sealed, "room": sealed}).values
    assert "no hero can reach" in only_fault(assembled_map, pack, 1, 3, 1)
