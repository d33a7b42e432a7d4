"""Tiled maps. A tile or an object is what its class, a ticked property or its layer's name says."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np
from shapely import Point, Polygon, affinity, box, get_parts, unary_union

from fireteam.engine.errors import FireteamError, quoted
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, Sketch
from fireteam.files.validation import validate
from fireteam.workshop.imports.sketching import Sketcher, check_corners
from fireteam.workshop.imports.tiled_format import TILE_BITS, Layer, Map, Thing, tiles_of

MOST_TILES = 2_000_000
_FLOOR = "floor"
_WORDS = {
    **dict.fromkeys(
        ("solid", "wall", "terrain", "obstacle", "collision", "collide", "collider", "blocked"),
        SOLID,
    ),
    **dict.fromkeys(("floor", "ground", "background"), _FLOOR),
}


@dataclass(frozen=True)
class _Within:
    """What a layer takes from the groups that hold it. The offset is in tiles."""

    kind: str | None = None
    x: float = 0
    y: float = 0


def read_tiled(data: Json, marks: Mapping[str, str]) -> Sketch:
    orientation = data.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise FireteamError(f"the map is {quoted(str(orientation))}; only orthogonal maps fit")
    return _Reader(validate(Map, data), marks).sketch()


class _Reader:
    def __init__(self, tiled: Map, marks: Mapping[str, str]) -> None:
        self._map = tiled
        self._marks = marks
        self._sketcher = Sketcher()
        self._tile_kinds = dict(self._kinds_of_tiles())
        self._tiles_read = 0
        self._runs = 0
        self._painted: list[tuple[float, float]] = []

    def sketch(self) -> Sketch:
        for layer in self._map.layers:
            self._read_layer(layer, _Within())
        words = ", ".join(["wall", *dict.fromkeys(self._marks.values())])
        advice = f"Name a layer, or set the class of a tile or object, with one of: {words}."
        if not (self._sketcher.walls or self._sketcher.areas):
            raise FireteamError(f"nothing in it is marked as part of a map. {advice}")
        if self._map.infinite:
            sketch = self._cropped()
        else:
            sketch = self._sketcher.sketch(self._map.width, self._map.height)
        if any("unmarked" in note for note in sketch.notes):
            sketch.notes.append(advice)
        return sketch

    def _kind(self, labels: Iterable[str]) -> str | None:
        """The kind that the first telling label names: "Red wall" is a wall, "red" a mark."""
        for label in labels:
            written = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", label[:200])
            words = [form for w in written for form in (w.lower(), w.lower().removesuffix("s"))]
            solid = [SOLID for word in words if _WORDS.get(word) == SOLID]
            marked = [self._marks[word] for word in words if word in self._marks]
            if kinds := solid or marked or [_WORDS[word] for word in words if word in _WORDS]:
                return kinds[0]
        return None

    def _kinds_of_tiles(self) -> Iterator[tuple[int, str]]:
        for tileset in self._map.tilesets:
            if tileset.source:
                self._sketcher.leave_out("tile classes in separate files; embed the tilesets")
            for tile in tileset.tiles if isinstance(tileset.tiles, list) else ():
                if kind := self._kind(tile.labels()) or (SOLID if tile.objectgroup else None):
                    yield tileset.firstgid + tile.id, kind

    def _read_layer(self, layer: Layer, outer: _Within) -> None:
        within = _Within(
            self._kind(layer.labels()) or outer.kind,
            outer.x + layer.offsetx / self._map.tilewidth,
            outer.y + layer.offsety / self._map.tileheight,
        )
        if layer.type == "tilelayer":
            self._read_tiles(layer, within)
        elif layer.type == "imagelayer":
            self._sketcher.leave_out("pictures")
        for thing in layer.objects:
            self._read_thing(thing, layer, within)
        for inner in layer.layers:
            self._read_layer(inner, within)

    def _read_tiles(self, layer: Layer, within: _Within) -> None:
        runs: dict[str, list[Polygon]] = defaultdict(list)
        for chunk in layer.pieces():
            self._tiles_read += (chunk.width + 1) * (chunk.height + 1)
            if self._tiles_read > MOST_TILES:
                raise FireteamError(f"its layers hold more tiles than the limit of {MOST_TILES:,}")
            tiles = tiles_of(layer, chunk)
            left, top = within.x + chunk.x, within.y + chunk.y
            rows, columns = np.nonzero(tiles)
            if len(rows):
                self._painted.append((left + columns.min(), top + rows.min()))
                self._painted.append((left + columns.max() + 1, top + rows.max() + 1))
            for y, row in enumerate(tiles.tolist()):
                for kind, start, end in self._runs_in(row, layer, within):
                    runs[kind].append(box(left + start, top + y, left + end, top + y + 1))
        for kind, boxes in runs.items():
            for part in get_parts(unary_union(boxes)):
                self._sketcher.add_area(kind, part)

    def _runs_in(
        self, row: list[int], layer: Layer, within: _Within
    ) -> Iterator[tuple[str, int, int]]:
        """Each stretch of marked tiles of one kind, with the columns where it starts and ends."""
        start = 0
        kinds = (self._tile_kinds.get(tile, within.kind) if tile else _FLOOR for tile in row)
        for kind, run in groupby(kinds):
            end = start + len(list(run))
            if kind is None:
                self._sketcher.leave_out(f"unmarked tiles in {quoted(layer.name)}", end - start)
            elif kind != _FLOOR:
                self._runs += 1
                check_corners(4 * self._runs)
                yield kind, start, end
            start = end

    def _read_thing(self, thing: Thing, layer: Layer, within: _Within) -> None:
        tile_kind = self._tile_kinds.get((thing.gid or 0) & TILE_BITS)
        kind = self._kind(thing.labels()) or tile_kind or within.kind
        if thing.text is not None:
            self._sketcher.leave_out("text")
        elif thing.template:
            self._sketcher.leave_out("objects made from templates; detach them")
        elif kind is None:
            self._sketcher.leave_out(f"unmarked objects in {quoted(layer.name)}")
        elif kind != _FLOOR:
            corners = self._placed(thing, within)
            if thing.polyline is not None and kind == SOLID:
                self._sketcher.add_wall(corners)
            elif len(set(corners)) > 2:
                self._sketcher.add_area(kind, Polygon(corners))
            elif len(set(corners)) == 2 and kind == SOLID:
                self._sketcher.add_wall(corners)
            elif corners:
                self._sketcher.add_area(kind, Point(corners[0]))

    def _placed(self, thing: Thing, within: _Within) -> list[tuple[float, float]]:
        """The object's corners in tiles. It turns clockwise about its own position."""
        cosine, sine = np.cos(np.radians(thing.rotation)), np.sin(np.radians(thing.rotation))
        return [
            (
                within.x + round(thing.x + x * cosine - y * sine, 6) / self._map.tilewidth,
                within.y + round(thing.y + x * sine + y * cosine, 6) / self._map.tileheight,
            )
            for x, y in self._outline(thing)
        ]

    def _outline(self, thing: Thing) -> list[tuple[float, float]]:
        drawn = thing.polygon if thing.polygon is not None else thing.polyline
        if drawn is not None:
            return [(corner.x, corner.y) for corner in drawn]
        if thing.ellipse:
            angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
            unit = list(zip((1 + np.cos(angles)) / 2, (1 + np.sin(angles)) / 2, strict=True))
        else:
            unit = [(0, 0), (1, 0), (1, 1), (0, 1)]
        across, down = self._anchor(thing)
        return [((x - across) * thing.width, (y - down) * thing.height) for x, y in unit]

    def _anchor(self, thing: Thing) -> tuple[float, float]:
        """Where in its box an object's position is: top left, but a tile's is its tileset's say."""
        if thing.gid is None:
            return 0, 0
        number = thing.gid & TILE_BITS
        owners = [tileset for tileset in self._map.tilesets if tileset.firstgid <= number]
        said = owners[-1].objectalignment if owners else "unspecified"
        said = "bottomleft" if said == "unspecified" else said
        across = 0 if "left" in said else 1 if "right" in said else 0.5
        return across, 0 if "top" in said else 1 if "bottom" in said else 0.5

    def _cropped(self) -> Sketch:
        """An infinite map has no edges, so it is cut to what has been drawn."""
        sketch = self._sketcher.sketch(0, 0)
        shapes = [*sketch.walls, *(shape for kind in sketch.areas.values() for shape in kind)]
        corners = np.array([*self._painted, *(shape.bounds[:2] for shape in shapes)])
        far = np.array([*self._painted, *(shape.bounds[2:] for shape in shapes)])
        left, top = np.floor(corners.min(axis=0))
        right, bottom = np.ceil(far.max(axis=0))
        return replace(
            sketch,
            width=float(right - left),
            height=float(bottom - top),
            walls=[affinity.translate(wall, -left, -top) for wall in sketch.walls],
            areas={
                kind: [affinity.translate(shape, -left, -top) for shape in shapes]
                for kind, shapes in sketch.areas.items()
            },
        )
