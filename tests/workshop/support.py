"""Small map files in other programs' formats, written for these tests."""

import json

from fireteam.files.packs import load_pack, pack_from_data
from fireteam.games import RULESETS
from fireteam.workshop.importing.maps import import_map


def points(corners):
    return [{"x": x, "y": y} for x, y in corners]


def vtt(*walls, size=(12, 10), origin=(0, 0), **keys):
    resolution = {"map_origin": points([origin])[0], "map_size": points([size])[0]}
    return {
        "format": 0.3,
        "resolution": {**resolution, "pixels_per_grid": 128},
        "line_of_sight": [points(wall) for wall in walls],
        **keys,
    }


def tiled(*layers, size=(12, 10), **keys):
    grid = {"width": size[0], "height": size[1], "tilewidth": 16, "tileheight": 16}
    return {"type": "map", "orientation": "orthogonal", **grid, "layers": list(layers), **keys}


def tiles(name, numbers, size=(12, 10), **keys):
    """A tile layer, from tile numbers by column and row."""
    data = [numbers.get((x, y), 0) for y in range(size[1]) for x in range(size[0])]
    layer = {"type": "tilelayer", "name": name, "width": size[0], "height": size[1]}
    return {**layer, "data": data, **keys}


def object_layer(name, *objects, **keys):
    return {"type": "objectgroup", "name": name, "objects": list(objects), **keys}


def imported(game, data, scale=1, folder=None):
    """The import, once it has been shown to make a playable pack."""
    ruleset = RULESETS[game]
    raw = data if isinstance(data, bytes) else json.dumps(data).encode()
    result = import_map(raw, "Old mill.json", load_pack(ruleset, "reference"), scale, folder)
    pack_from_data(ruleset, {"extends": "reference", "maps": {result.id: result.table}}, "pack")
    return result
