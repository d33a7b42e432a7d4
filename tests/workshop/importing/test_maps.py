import base64
import gzip
import json
import math
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import Point, Polygon, box, unary_union

from fireteam.engine.errors import BadFile
from fireteam.files.packs import load_pack
from fireteam.games import RULESETS
from fireteam.games.strike_teams.content.maps import board_of
from fireteam.games.strike_teams.content.models import Map
from fireteam.games.strike_teams.rules.squares import square_at
from tests.support import GAMES
from tests.workshop.support import imported, object_layer, points, tiled, tiles, vtt

ROOM = [(1, 1), (11, 1), (11, 9), (1, 9), (1, 1)]


def squares(result, symbol):
    rows = result.table["rows"]
    return {(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == symbol}


def terrain(result):
    return unary_union([Polygon(corners) for corners in result.table["terrain"]])


def test_a_wall_is_measured_from_the_maps_origin():
    result = imported("strike-teams", vtt([(22, 6), (22, 8), (23, 8)], origin=(20, 5)))
    assert result.table["walls"] == ["b2-c2", "b3-c3", "c3-c4"]
    assert (result.id, result.table["name"]) == ("old-mill", "Old mill")


def test_an_import_says_what_it_left_out_and_added():
    door = {"position": {"x": 1, "y": 1}, "bounds": points([(1, 1), (2, 1)]), "closed": True}
    data = vtt([(3.3, 0), (3.3, 4)], [(40, 40), (50, 50)], portals=[door], lights=[{}, {}])
    notes = " ".join(imported("strike-teams", {**data, "image": "AAAA"}).notes)
    for words in ("openings (1)", "lights (2)", "picture", "edges (1)", "off the map (1)"):
        assert words in notes
    assert "Added green spawn points" in notes


@pytest.mark.parametrize("game", GAMES)
def test_spawns_are_added_inside_a_dungeon_and_the_ground_outside_is_made_solid(game):
    result = imported(game, vtt([(x + 4, y + 4) for x, y in ROOM], size=(20, 18)))
    inside = box(5, 5, 15, 13)
    if game == "arena":
        red, blu = map(Polygon, result.table["spawns"].values())
        assert inside.covers(red | blu)
        assert (red & blu).area == 0
        assert terrain(result).equals(box(0, 0, 20, 18) - box(5.1, 5.1, 14.9, 12.9))
    else:
        spawns = squares(result, "G") | squares(result, "W")
        assert (len(spawns), len(squares(result, "#"))) == (8, 20 * 18 - 10 * 8)
        assert all(inside.contains(Point(x + 0.5, y + 0.5)) for x, y in spawns)


@settings(max_examples=40)
@given(st.lists(st.integers(0, 24).map(lambda half: half / 2), min_size=2, max_size=6))
def test_a_wall_across_the_map_never_leaks_however_it_slants(heights):
    step = 12 / (len(heights) - 1)
    wall = [(place * step, height + 2) for place, height in enumerate(heights)]
    plan = Map(**imported("strike-teams", vtt(wall, size=(12, 16))).table)
    board = board_of(plan, load_pack(RULESETS["strike-teams"], "reference").values, False)
    assert square_at(0, 15) not in board.steps_from((square_at(0, 0),))


def test_a_wall_becomes_thin_terrain():
    assert terrain(imported("arena", vtt([(6, 2), (6, 5)]))).equals(box(5.9, 1.9, 6.1, 5.1))


def test_an_objects_outline_is_solid():
    data = vtt(objects_line_of_sight=[points([(4, 4), (6, 4), (6, 5), (4, 5)])])
    assert squares(imported("strike-teams", data), "#") == {(4, 4), (5, 4)}
    assert terrain(imported("arena", data)).equals(box(4, 4, 6, 5))


def test_a_cave_of_many_corners_is_straightened_to_fit_the_limit():
    turns = [2 * math.pi * n / 6000 for n in range(6001)]
    radii = [25 + 0.04 * math.sin(900 * turn) for turn in turns]
    cave = [(30 + r * math.cos(t), 30 + r * math.sin(t)) for r, t in zip(radii, turns, strict=True)]
    result = imported("arena", vtt(cave, size=(60, 60)))
    assert sum(map(len, result.table["terrain"])) <= 2000
    assert any("straightened" in note for note in result.notes)


def test_a_map_past_the_limit_names_the_scale_that_fits():
    with pytest.raises(BadFile, match=r"limit of 64 by 64.*scale of 0\.5"):
        imported("strike-teams", vtt(size=(128, 40)))
    assert len(imported("strike-teams", vtt(size=(128, 40)), scale=0.5).table["rows"]) == 20


@pytest.mark.parametrize(
    ("compression", "pack"), [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)]
)
def test_flipped_tiles_keep_their_class_in_every_encoding(compression, pack):
    layer = tiles("Things", {(2, 3): 0x80000000 | 11, (5, 3): 0x50000000 | 12, (6, 6): 13})
    raw = struct.pack("<120I", *layer["data"])
    layer |= {"encoding": "base64", "compression": compression}
    layer["data"] = base64.b64encode(pack(raw)).decode()
    solid = {"id": 1, "properties": [{"name": "collides", "type": "bool", "value": True}]}
    tileset = {"firstgid": 10, "tiles": [solid, {"id": 2, "type": "Crate"}]}
    result = imported("strike-teams", tiled(layer, tilesets=[tileset]))
    assert (squares(result, "#"), squares(result, "c")) == ({(2, 3)}, {(5, 3)})
    assert "Not carried over: unmarked tiles in 'Things' (1)." in result.notes


def test_layers_inherit_their_groups_name_and_offset():
    inner = tiles("Layer 1", {(1, 1): 1}, offsety=16)
    group = {"type": "group", "name": "Walls", "offsetx": 32, "layers": [inner]}
    assert squares(imported("strike-teams", tiled(group)), "#") == {(3, 2)}


def test_an_infinite_map_is_cut_to_what_is_drawn():
    def layer(name, *chunks):
        return {"type": "tilelayer", "name": name, "chunks": list(chunks)}

    floor = [{"x": x, "y": -4, "width": 4, "height": 4, "data": [1] * 16} for x in (-4, 0)]
    pillar = {"x": 0, "y": -4, "width": 4, "height": 4, "data": [0] * 5 + [2] + [0] * 10}
    data = tiled(layer("Ground", *floor), layer("collision", pillar), infinite=True)
    result = imported("strike-teams", data)
    assert [len(row) for row in result.table["rows"]] == [8] * 4
    assert squares(result, "#") == {(5, 1)}


def test_objects_are_placed_as_tiled_shows_them():
    turned = {"x": 96, "y": 16, "width": 32, "height": 16, "rotation": 90}
    tile = {"x": 16, "y": 144, "width": 16, "height": 16, "gid": 1}
    triangle = {"x": 128, "y": 96, "polygon": points([(0, 0), (16, 0), (0, 32)])}
    red = {"name": "Red spawn", "x": 0, "y": 0, "width": 48, "height": 96}
    data = tiled(object_layer("terrain", turned, tile, triangle), object_layer("Spawns", red))
    result = imported("arena", data)
    expected = box(5, 1, 6, 3) | box(1, 8, 2, 9) | Polygon([(8, 6), (9, 6), (8, 8)])
    assert terrain(result).equals(expected)
    assert Polygon(result.table["spawns"]["red"]).equals(box(0, 0, 3, 6))
    assert result.notes == ["Added a spawn area for BLU; move it as you like."]


def test_a_spawn_area_that_is_too_small_is_replaced():
    result = imported(
        "arena", tiled(object_layer("red", {"x": 0, "y": 0, "width": 16, "height": 16}))
    )
    assert "Not carried over: RED's area, as it is too small." in result.notes


def test_points_lines_and_thin_rectangles_reach_the_grid():
    heroes = [{"type": "green", "x": x, "y": 20, "point": True} for x in (5, 21)]
    line = {"x": 64, "y": 0, "polyline": points([(0, 0), (0, 16)])}
    thin = {"x": 96, "y": 30, "width": 16, "height": 4}
    result = imported(
        "strike-teams", tiled(object_layer("Walls", line, thin), object_layer("Start", *heroes))
    )
    assert squares(result, "G") == {(0, 1), (1, 1)}
    assert result.table["walls"] == ["d1-e1", "g2-g3"]


COMB = [(tooth / 1000, 1 + tooth % 2) for tooth in range(10_000)]
BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not valid JSON"),
        (b'<?xml version="1.0"?><map/>', "width: is missing"),
        (b"[" * 100_000, "not valid JSON"),
        (b"\x89PNG\r\n", "UTF-8"),
        ({"name": "scene"}, "neither"),
        (vtt(size=(0, 4)), "resolution.map_size.x"),
        (vtt(size=(1, 1)), "no room"),
        (vtt([(0, 0)] * 100_001), "limit of 100,000"),
        (vtt(objects_line_of_sight=[points([*COMB, (12, 0), (0, 0)])]), "limit of 9,000"),
        (b'{"layers": [%s{}]}' % (b"{}," * 300_000), "limit of 300,000"),
        (tiled(orientation="isometric"), "orthogonal"),
        (tiled(tiles("Decor", {(0, 0): 1})), "Name a layer"),
        (tiled(tiles("walls", {}, data="AAAA", compression="zstd")), "Tile Layer Format"),
        (tiled(tiles("walls", {}, data=[1, 2])), "12 by 10 tiles"),
        (tiled(tiles("walls", {}, data="@@@@A")), "damaged"),
        (tiled(tiles("walls", {}, data=BOMB, compression="zlib")), "12 by 10 tiles"),
        (tiled(tiles("walls", {}, width=90_000, height=90_000)), "limit of 2,000,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("game", GAMES)
def test_a_file_that_cannot_be_used_is_refused_by_name_with_the_cause(game, data, words):
    with pytest.raises(BadFile, match=rf"Old mill\.json.*{words}"):
        imported(game, data)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(encoding):
    raw = json.dumps(vtt(ROOM), indent=1).replace("\n", "\r\n").encode(encoding)
    assert imported("arena", raw) == imported("arena", vtt(ROOM))


lengths = st.integers(-2, 14) | st.floats(-3, 15) | st.sampled_from([0.005, 1e-300, 1e7, -1e7])
lines = st.lists(st.tuples(lengths, lengths), max_size=7)
pixels = lengths.map(lambda length: min(max(16 * length, -1e7), 1e7))
objects = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["wall", "red", "blu", "green", "crate", ""]),
        "x": pixels,
        "y": pixels,
    },
    optional={
        **dict.fromkeys(("width", "height", "rotation"), pixels),
        **dict.fromkeys(("polygon", "polyline"), st.lists(st.tuples(pixels, pixels)).map(points)),
        "ellipse": st.booleans(),
        "gid": st.integers(0, 2**32 - 1),
    },
)
cells = st.dictionaries(st.tuples(st.integers(0, 11), st.integers(0, 9)), st.integers(0, 3))
files = st.one_of(
    st.builds(
        lambda walls, solids: vtt(*walls, objects_line_of_sight=list(map(points, solids))),
        st.lists(lines, max_size=4),
        st.lists(lines, max_size=3),
    ),
    st.builds(
        lambda found, painted, infinite: tiled(
            object_layer("", *found), tiles("walls", painted), infinite=infinite
        ),
        st.lists(objects, max_size=5),
        cells,
        st.booleans(),
    ),
)
junk = st.sampled_from([None, True, -1, 0, 2**64, 1e308, "", "x", [], [[]], [None], {}, {"x": 1}])


def corrupt(data, draw):
    """Put junk in place of one value, at any depth."""
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    if isinstance(data[key], dict | list) and data[key] and draw(st.integers(0, 4)):
        corrupt(data[key], draw)
    else:
        data[key] = draw(junk)


@settings(max_examples=80)
@given(st.sampled_from(GAMES), files, st.booleans(), st.data())
def test_any_file_gives_a_playable_map_or_a_refusal_that_names_it(game, data, is_corrupted, source):
    if is_corrupted:
        corrupt(data, source.draw)
    try:
        imported(game, data)
    except BadFile as error:
        files_blamed = {fault.file for fault in error.faults}
    else:
        return
    assert files_blamed == {"Old mill.json"}
