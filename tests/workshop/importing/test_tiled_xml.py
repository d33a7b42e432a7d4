"""Tiled's own save format, and the tilesets that a map keeps in other files."""

import base64
import gzip
import json
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fireteam.engine.errors import BadFile
from tests.support import GAMES, ROOT
from tests.workshop.support import imported, object_layer, points, tiled, tiles

SAMPLES = ROOT.parent / "shared" / "data" / "maps"
LAYER = tiles("Ground", {(2, 3): 0x80000000 | 11, (5, 3): 12, (6, 6): 13, (0, 0): 10})
PACKED = struct.pack("<120I", *LAYER["data"])
TILES = """
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2" type="Crate"/>
 <tile id="3"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
"""
TILESET = {
    "tiles": [
        {"id": 1, "properties": [{"name": "collides", "type": "bool", "value": True}]},
        {"id": 2, "type": "Crate"},
        {"id": 3, "objectgroup": {"objects": [{}]}},
    ]
}
EMBEDDED = f'<tileset firstgid="10">{TILES}</tileset>'
CSV = ",".join(map(str, LAYER["data"]))
OBJECTS = """<group name="Walls" offsetx="16"><objectgroup name="Layer 1">
 <object x="96" y="16" width="32" height="16" rotation="90"/>
 <object x="16" y="96" width="40" height="40"><ellipse/></object>
 <object x="128" y="96"><polygon points="0,0 32,0 0,32"/></object>
 <object x="128" y="0"><polyline points="0,0 0,48.5"/></object>
 <object x="64" y="144" width="16" height="16" gid="12"/>
 <object x="0" y="0"><text>Here</text></object>
 <object x="0" y="0" template="../door.tx"/>
</objectgroup></group><imagelayer name="Sky"><image source="sky.png"/></imagelayer>"""


def tmx(body, before="", infinite=0):
    size = f'width="12" height="10" tilewidth="16" tileheight="16" infinite="{infinite}"'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{before}<map {size}>{body}</map>'.encode()


def layer(data=CSV, attributes='encoding="csv"'):
    return (
        f'<layer name="Ground" width="12" height="10"><data {attributes}>\n{data}\n</data></layer>'
    )


def packed(compression, raw):
    attributes = f'encoding="base64" compression="{compression}"'
    return layer(base64.b64encode(raw).decode(), attributes)


def expected(game="strike-teams"):
    return imported(game, tiled(LAYER, tilesets=[{"firstgid": 10, **TILESET}]))


@pytest.mark.parametrize(
    "written",
    [
        layer(),
        packed("", PACKED),
        packed("zlib", zlib.compress(PACKED)),
        packed("gzip", gzip.compress(PACKED)),
        layer("".join(f'<tile gid="{n}"/>' if n else "<tile/>" for n in LAYER["data"]), ""),
    ],
    ids=["csv", "base64", "zlib", "gzip", "elements"],
)
def test_tiles_in_every_encoding_give_the_same_map_as_json(written):
    assert imported("strike-teams", tmx(EMBEDDED + written)) == expected()
    assert expected().table["rows"][3][2:6:3] == "#c"


@pytest.mark.parametrize("game", GAMES)
def test_objects_and_groups_give_the_same_map_as_json(game):
    objects = object_layer(
        "Layer 1",
        {"x": 96, "y": 16, "width": 32, "height": 16, "rotation": 90},
        {"x": 16, "y": 96, "width": 40, "height": 40, "ellipse": True},
        {"x": 128, "y": 96, "polygon": points([(0, 0), (32, 0), (0, 32)])},
        {"x": 128, "y": 0, "polyline": points([(0, 0), (0, 48.5)])},
        {"x": 64, "y": 144, "width": 16, "height": 16, "gid": 12},
        {"text": {"text": "Here"}},
        {"template": "../door.tx"},
    )
    group = {"type": "group", "name": "Walls", "offsetx": 16, "layers": [objects]}
    data = tiled(group, {"type": "imagelayer"}, tilesets=[{"firstgid": 10, **TILESET}])
    assert imported(game, tmx(EMBEDDED + OBJECTS)) == imported(game, data)


def test_an_infinite_map_is_read_from_its_chunks():
    chunk = f'<chunk x="-12" y="4" width="12" height="10">{CSV}</chunk>'
    rows = imported("strike-teams", tmx(EMBEDDED + layer(chunk), infinite=1)).table["rows"]
    assert (len(rows), rows[3][2:6:3], rows[6][6:]) == (7, "#c", "#")


@pytest.fixture
def folder(tmp_path):
    """A map's folder, with its tileset in each format in the folder above."""
    (tmp_path / "town.tsx").write_text(f"<tileset>{TILES}</tileset>")
    (tmp_path / "town.tsj").write_text(json.dumps(TILESET))
    (tmp_path / "town.txt").write_text(json.dumps(TILESET))
    (tmp_path / "broken.tsx").write_text("<tileset>\n<tile")
    (tmp_path / "maps").mkdir()
    return tmp_path / "maps"


def naming(source):
    return tmx(f'<tileset firstgid="10" source="{source}"/>{layer()}')


@pytest.mark.parametrize("source", ["../town.tsx", "../town.tsj", "..\\town.tsx"])
def test_a_map_on_disk_reads_its_tilesets_from_other_files(folder, source):
    as_json = tiled(LAYER, tilesets=[{"firstgid": 10, "source": source}])
    for data in naming(source), as_json:
        assert imported("strike-teams", data, folder=folder) == expected()


@pytest.mark.parametrize("source", ["town.tsx", "{folder}/town.tsx"])
def test_an_upload_reads_no_other_file(folder, monkeypatch, source):
    monkeypatch.chdir(folder.parent)
    with pytest.raises(BadFile, match=r"nothing in it is marked.*not uploaded; embed"):
        imported("strike-teams", naming(source.format(folder=folder.parent)))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("gone.tsx", "no such file"),
        ("../broken.tsx", "line 2: it is not valid XML"),
        ("../town.txt", "relative path to a .tsx"),
        ("{folder}/town.tsx", "relative path to a .tsx"),
    ],
)
def test_a_tileset_that_cannot_be_used_is_reported_and_the_rest_imports(folder, source, cause):
    tilesets = [{"firstgid": 10, "source": source.format(folder=folder.parent)}]
    data = tiled(LAYER, tiles("Walls", {(4, 4): 10}), tilesets=tilesets)
    result = imported("strike-teams", data, folder=folder)
    assert "".join(result.table["rows"]).count("#") == 1
    assert cause in " ".join(result.notes)


def test_tilesets_count_towards_the_maps_limits(folder):
    (folder / "large.tsx").write_text(f"<tileset><!--{'<' * 100_000}--></tileset>")
    with pytest.raises(BadFile, match="limit of 300,000"):
        imported("arena", tmx('<tileset source="large.tsx"/>' * 3), folder=folder)


def test_the_document_type_that_old_maps_name_is_ignored():
    data = tmx(EMBEDDED + layer(), '<!DOCTYPE map SYSTEM "map.dtd">')
    assert imported("strike-teams", data) == expected()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (tmx("&a;", '<!DOCTYPE map [<!ENTITY a "aaaa">]>'), "XML entities"),
        (tmx("", '<!DOCTYPE map [<!ATTLIST tile a CDATA "aaaa">]>'), "XML entities or defaults"),
        (tmx("<layer>"), "line 2: it is not valid XML"),
        (tmx("<group>" * 5_000 + "</group>" * 5_000), "limit of 32 levels"),
        (tmx("<a/>" * 300_000), "limit of 300,000"),
        (tmx(packed("zlib", zlib.compress(bytes(20_000_000)))), "12 by 10 tiles"),
        (tmx(packed("zstd", PACKED)), "Tile Layer Format"),
        (tmx(layer(f"{CSV},1,1,1")), "12 by 10 tiles"),
        (tmx(layer(CSV.replace("12", "x"))), "damaged"),
        (
            tmx(OBJECTS.replace("Walls", "Decor").replace("0,0 ", "0,0 " * 60_000)),
            "limit of 100,000",
        ),
        (tmx(OBJECTS.replace("0,48.5", "0,nan")), r"polyline\.1\.y"),
        (f"<tileset>{TILES}</tileset>".encode(), "nor a Tiled map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(data, words):
    with pytest.raises(BadFile, match=rf"Old mill\.json.*{words}"):
        imported("arena", data)


PARTS = tmx(EMBEDDED + layer() + OBJECTS).decode().split('"')


@settings(max_examples=60)
@given(
    st.sampled_from(GAMES),
    st.dictionaries(
        st.sampled_from(range(1, len(PARTS), 2)),
        st.sampled_from(["", "0", "-1", "1e9", "inf", "x", "1,2 3", "base64", "9" * 30]),
        max_size=2,
    ),
)
def test_any_attributes_give_a_playable_map_or_a_refusal_that_names_the_file(game, changes):
    data = '"'.join(changes.get(index, part) for index, part in enumerate(PARTS))
    try:
        imported(game, data.encode())
    except BadFile as error:
        files_blamed = {fault.file for fault in error.faults}
    else:
        return
    assert files_blamed == {"Old mill.json"}


@pytest.mark.skipif(not SAMPLES.exists(), reason="the shared sample maps are not here")
@pytest.mark.parametrize("game", GAMES)
def test_the_examples_that_come_with_tiled(game):
    def example(name):
        return imported(game, (SAMPLES / f"{name}.tmx").read_bytes(), folder=SAMPLES)

    walls = example("perspective_walls")
    assert walls.table.get("terrain") or "#" in "".join(walls.table["rows"])
    assert not any("Not carried over" in note for note in walls.notes)
    assert "Only floor is marked" in example("desert").notes[0]
    with pytest.raises(BadFile, match="Name a layer"):
        example("sewers")
