"""The parts of Tiled's map format that say where things are and what they are called."""

import base64
import zlib
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from fireteam.engine.errors import FireteamError, quoted
from fireteam.workshop.importing.parsing import Coordinate, Corner, LenientModel

# The top four bits of a tile's number say how it is flipped and turned.
TILE_BITS = 0x0FFFFFFF
_ZLIB_OR_GZIP = zlib.MAX_WBITS + 32

Count = Annotated[int, Field(ge=0, le=100_000)]
Offset = Annotated[int, Field(ge=-100_000, le=100_000)]
TileNumber = Annotated[int, Field(ge=0, le=0xFFFFFFFF)]
Pixels = Annotated[float, Field(ge=1, le=100_000)]


class Labelled(LenientModel):
    name: str = ""
    # Tiled 1.9 wrote a class as `class`; the releases before and after it write `type`.
    class_: str = Field("", alias="class")
    type: str = ""
    properties: Any = None

    def labels(self) -> list[str]:
        """Its class, the names of its ticked properties, and its name."""
        given = self.properties
        if isinstance(given, list):
            given = {str(p.get("name")): p.get("value") for p in given if isinstance(p, dict)}
        ticked = [n for n, v in given.items() if v is True] if isinstance(given, dict) else []
        return [self.class_, self.type, *ticked, self.name]


class Tile(Labelled):
    id: TileNumber
    objectgroup: Any = None


class Tileset(LenientModel):
    firstgid: TileNumber = 1
    source: str = ""
    objectalignment: str = "unspecified"
    tiles: list[Tile] | dict[str, Any] = Field(default_factory=list)


class TiledObject(Labelled):
    """An object: a rectangle, unless one of its keys says otherwise."""

    x: Coordinate = 0
    y: Coordinate = 0
    width: Coordinate = 0
    height: Coordinate = 0
    rotation: Coordinate = 0
    gid: TileNumber | None = None
    ellipse: bool = False
    polygon: list[Corner] | None = None
    polyline: list[Corner] | None = None
    text: Any = None
    template: str = ""


class Chunk(LenientModel):
    x: Offset = 0
    y: Offset = 0
    width: Count = 0
    height: Count = 0
    data: Any = None


class Layer(Labelled):
    width: Count = 0
    height: Count = 0
    data: Any = None
    chunks: list[Chunk] | None = None
    encoding: Any = None
    compression: str = ""
    offsetx: Coordinate = 0
    offsety: Coordinate = 0
    objects: list[TiledObject] = Field(default_factory=list)
    layers: list["Layer"] = Field(default_factory=list)

    def all_chunks(self) -> list[Chunk]:
        """The rectangles of tiles: an infinite map has many, and any other has one."""
        if self.chunks is not None:
            return self.chunks
        return [Chunk(width=self.width, height=self.height, data=self.data)]


class TiledMap(LenientModel):
    infinite: bool = False
    width: Count
    height: Count
    tilewidth: Pixels
    tileheight: Pixels
    layers: list[Layer]
    tilesets: list[Tileset] = Field(default_factory=list, max_length=500)


def tile_numbers(layer: Layer, chunk: Chunk) -> NDArray[np.int64]:
    """The chunk's tile numbers, row by row; 0 is no tile."""
    count = chunk.width * chunk.height
    where = f"layer {quoted(layer.name)}"
    if layer.compression not in ("", "zlib", "gzip"):
        raise FireteamError(
            f"{where} is compressed with {quoted(layer.compression)}; in Tiled's Map Properties, "
            "set Tile Layer Format to CSV, zlib or gzip"
        )
    try:
        numbers = _decoded(chunk.data, layer, count)
    except (ValueError, OverflowError, zlib.error):
        raise FireteamError(f"{where} has damaged tile data; export it again") from None
    if len(numbers) != count:
        raise FireteamError(
            f"{where} should hold {chunk.width} by {chunk.height} tiles and does not; "
            "export it again"
        )
    return (numbers & TILE_BITS).reshape(chunk.height, chunk.width)


def _decoded(data: object, layer: Layer, count: int) -> NDArray[np.int64]:
    if isinstance(data, list) and all(
        type(number) in (int, float) and number % 1 == 0 for number in data
    ):
        return np.array(data, np.int64)
    if not isinstance(data, str):
        raise ValueError(data)
    # One tile more than is due shows that there are too many, without unpacking them all.
    if layer.encoding == "csv":
        numbers = data.split(",", count + 1)[: count + 1]
        return np.array([int(number) for number in numbers if number.strip()], np.int64)
    raw = base64.b64decode(data)
    if layer.compression:
        raw = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(raw, 4 * (count + 1))
    return np.frombuffer(raw, "<u4").astype(np.int64)
