"""Tiled maps. A word in a class, a ticked property or a name says what a tile or object is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from math import cos, radians, sin

import numpy as np
from shapely import MultiPoint, Point, Polygon, box, get_parts, total_bounds, unary_union

from fireteam.engine.errors import BadFile, FireteamError, quoted
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, MapSketch
from fireteam.files.validation import validate
from fireteam.workshop.importing.parsing import MapFiles
from fireteam.workshop.importing.sketch_builder import (
    Corners,
    SketchBuilder,
    check_corners,
    transformed,
)
from fireteam.workshop.importing.tiled_format import (
    TILE_BITS,
    Layer,
    TiledMap,
    TiledObject,
    Tileset,
    tile_numbers,
)

_MAX_TILES = 2_000_000
_FLOOR = "floor"
_KIND_OF_WORD = {
    **dict.fromkeys(
        ("solid", "wall", "terrain", "obstacle", "collision", "collide", "collider", "blocked"),
        SOLID,
    ),
    **dict.fromkeys(("floor", "ground", "background"), _FLOOR),
}


@dataclass(frozen=True)
class _Inherited:
    """What a layer takes from the groups that hold it. The offset is in tiles."""

    kind: str | None = None
    x: float = 0
    y: float = 0


def read_tiled(data: Json, area_words: Mapping[str, str], files: MapFiles) -> MapSketch:
    """`area_words` are the game's own words for areas, each with the kind of area that it means."""
    orientation = data.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise FireteamError(f"the map is {quoted(str(orientation))}; only orthogonal maps fit")
    tiled = validate(TiledMap, data)
    tileset_notes = _load_tilesets(tiled.tilesets, files)
    return _Reader(tiled, area_words).sketch(tileset_notes)


def _load_tilesets(tilesets: list[Tileset], files: MapFiles) -> list[str]:
    """Replace each tileset that names a file with that file's. Returns notes on any that fail."""
    notes = []
    for index, tileset in enumerate(tilesets):
        try:
            if tileset.source:
                data = files.read_tileset(tileset.source)
                tilesets[index] = validate(Tileset, {**data, "firstgid": tileset.firstgid})
        except BadFile as error:
            cause = error.in_file(quoted(tileset.source)).faults[0]
            notes.append(f"Not carried over: the tile classes in {cause}.")
    return notes[:20]


class _Reader:
    def __init__(self, tiled: TiledMap, area_words: Mapping[str, str]) -> None:
        self._map = tiled
        self._area_words = area_words
        self._builder = SketchBuilder()
        self._tile_kinds = dict(self._kinds_of_tiles())
        self._tiles_read = 0
        self._runs = 0
        self._has_floor = False
        self._painted_corners: list[tuple[float, float]] = []

    def sketch(self, tileset_notes: list[str]) -> MapSketch:
        for layer in self._map.layers:
            self._read_layer(layer, _Inherited())
        words = ", ".join(["wall", *dict.fromkeys(self._area_words.values())])
        advice = f"Name a layer, or set the class of a tile or object, with one of: {words}."
        sketch = self._builder.build(self._map.width, self._map.height)
        sketch.notes += tileset_notes
        if not (sketch.walls or sketch.areas):
            if tileset_notes or not self._has_floor:
                problem = "nothing in it is marked as part of a map."
                raise FireteamError(" ".join([problem, advice, *tileset_notes[:1]]))
            sketch.notes.append(f"Only floor is marked, so the map is all open. {advice}")
        elif any("unmarked" in note for note in sketch.notes):
            sketch.notes.append(advice)
        return self._cropped(sketch) if self._map.infinite else sketch

    def _kind(self, labels: Iterable[str]) -> str | None:
        """The kind named by the first label with a known word. Solid wins, as in "Red wall"."""
        for label in labels:
            written = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", label[:200])
            words = [form for w in written for form in (w.lower(), w.lower().removesuffix("s"))]
            general = [_KIND_OF_WORD[word] for word in words if word in _KIND_OF_WORD]
            marked = [self._area_words[word] for word in words if word in self._area_words]
            if kinds := marked + general:
                return SOLID if SOLID in general else kinds[0]
        return None

    def _kinds_of_tiles(self) -> Iterator[tuple[int, str]]:
        for tileset in self._map.tilesets:
            for tile in tileset.tiles if isinstance(tileset.tiles, list) else ():
                if kind := self._kind(tile.labels()) or (SOLID if tile.objectgroup else None):
                    yield tileset.firstgid + tile.id, kind

    def _read_layer(self, layer: Layer, outer: _Inherited) -> None:
        inherited = _Inherited(
            self._kind(layer.labels()) or outer.kind,
            outer.x + layer.offsetx / self._map.tilewidth,
            outer.y + layer.offsety / self._map.tileheight,
        )
        if layer.type == "tilelayer":
            self._read_tiles(layer, inherited)
        elif layer.type == "imagelayer":
            self._builder.leave_out("pictures")
        for item in layer.objects:
            self._read_object(item, layer, inherited)
        for inner in layer.layers:
            self._read_layer(inner, inherited)

    def _read_tiles(self, layer: Layer, inherited: _Inherited) -> None:
        runs: dict[str, list[Polygon]] = defaultdict(list)
        for chunk in layer.all_chunks():
            self._tiles_read += (chunk.width + 1) * (chunk.height + 1)
            if self._tiles_read > _MAX_TILES:
                raise FireteamError(f"its layers hold more tiles than the limit of {_MAX_TILES:,}")
            tiles = tile_numbers(layer, chunk)
            left, top = inherited.x + chunk.x, inherited.y + chunk.y
            rows, columns = np.nonzero(tiles)
            if len(rows):
                self._has_floor |= inherited.kind == _FLOOR
                self._painted_corners.append((left + columns.min(), top + rows.min()))
                self._painted_corners.append((left + columns.max() + 1, top + rows.max() + 1))
            for y, row in enumerate(tiles.tolist()):
                for kind, start, end in self._runs_in(row, layer, inherited):
                    runs[kind].append(box(left + start, top + y, left + end, top + y + 1))
        for kind, boxes in runs.items():
            for part in get_parts(unary_union(boxes)):
                self._builder.add_area(kind, part)

    def _runs_in(
        self, row: list[int], layer: Layer, inherited: _Inherited
    ) -> Iterator[tuple[str, int, int]]:
        """Each stretch of marked tiles of one kind, with the columns where it starts and ends."""
        start = 0
        kinds = (self._tile_kinds.get(tile, inherited.kind) if tile else _FLOOR for tile in row)
        for kind, run in groupby(kinds):
            end = start + len(list(run))
            if kind is None:
                self._builder.leave_out(f"unmarked tiles in {quoted(layer.name)}", end - start)
            elif kind != _FLOOR:
                self._runs += 1
                check_corners(4 * self._runs)
                yield kind, start, end
            start = end

    def _read_object(self, item: TiledObject, layer: Layer, inherited: _Inherited) -> None:
        tile_kind = self._tile_kinds.get((item.gid or 0) & TILE_BITS)
        kind = self._kind(item.labels()) or tile_kind or inherited.kind
        if item.text is not None:
            self._builder.leave_out("text")
        elif item.template:
            self._builder.leave_out("objects made from templates; detach them")
        elif kind is None:
            self._builder.leave_out(f"unmarked objects in {quoted(layer.name)}")
        elif kind != _FLOOR:
            corners = self._corners(item, inherited)
            if item.polyline is not None and kind == SOLID:
                self._builder.add_wall(corners)
            elif len(set(corners)) > 2:
                self._builder.add_area(kind, Polygon(corners))
            elif len(set(corners)) == 2 and kind == SOLID:
                self._builder.add_wall(corners)
            elif corners:
                self._builder.add_area(kind, Point(corners[0]))

    def _corners(self, item: TiledObject, inherited: _Inherited) -> Corners:
        """The object's corners in tiles. It turns clockwise about its own position."""
        cosine, sine = cos(radians(item.rotation)), sin(radians(item.rotation))
        return [
            (
                inherited.x + round(item.x + x * cosine - y * sine, 6) / self._map.tilewidth,
                inherited.y + round(item.y + x * sine + y * cosine, 6) / self._map.tileheight,
            )
            for x, y in self._outline(item)
        ]

    def _outline(self, item: TiledObject) -> Corners:
        drawn = item.polygon if item.polygon is not None else item.polyline
        if drawn is not None:
            return [(corner["x"], corner["y"]) for corner in drawn]
        if item.ellipse:
            angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
            unit = list(zip((1 + np.cos(angles)) / 2, (1 + np.sin(angles)) / 2, strict=True))
        else:
            unit = [(0, 0), (1, 0), (1, 1), (0, 1)]
        across, down = self._anchor(item)
        return [((x - across) * item.width, (y - down) * item.height) for x, y in unit]

    def _anchor(self, item: TiledObject) -> tuple[float, float]:
        """The point of its box that an object's position gives, from 0,0 (top left) to 1,1."""
        if item.gid is None:
            return 0, 0
        # An object that shows a tile is aligned as its tileset says.
        number = item.gid & TILE_BITS
        owners = [tileset for tileset in self._map.tilesets if tileset.firstgid <= number]
        alignment = owners[-1].objectalignment if owners else "unspecified"
        alignment = "bottomleft" if alignment == "unspecified" else alignment
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5

    def _cropped(self, sketch: MapSketch) -> MapSketch:
        """An infinite map has no edges, so it is cut to what has been drawn."""
        areas = [shape for shapes in sketch.areas.values() for shape in shapes]
        bounds = total_bounds([*sketch.walls, *areas, MultiPoint(self._painted_corners)])
        top_left, bottom_right = np.floor(bounds[:2]), np.ceil(bounds[2:])
        width, height = (bottom_right - top_left).tolist()
        return transformed(sketch, width, height, lambda corners: corners - top_left)
