"""A map file of any known format, as a map of the pack's game."""

import re
from dataclasses import dataclass
from pathlib import PurePath

import orjson
from shapely import affinity

from fireteam.engine import limits
from fireteam.engine.errors import BadFile, FireteamError, refuse_file
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import Sketch
from fireteam.files.packs import Pack
from fireteam.files.toml_reading import decode
from fireteam.workshop.imports.tiled import read_tiled
from fireteam.workshop.imports.universal_vtt import read_universal_vtt
from fireteam.workshop.names import fresh_id, title_from

_SCALES = (0.01, 20.0)
_MOST_PARTS = 300_000


@dataclass(frozen=True)
class Imported:
    """A map's table, an id that the pack does not use yet, and what the user should know."""

    id: str
    table: Json
    notes: list[str]


def import_map(raw: bytes, file: str, pack: Pack, scale: float = 1) -> Imported:
    """Read Universal VTT or Tiled JSON, where one grid cell becomes `scale` squares or inches."""
    if not _SCALES[0] <= scale <= _SCALES[1]:
        raise FireteamError(f"the scale should be from {_SCALES[0]} to {_SCALES[1]:g}")
    studio = pack.ruleset.workshop
    try:
        sketch = _scaled(_sketch(_parse(raw, file), pack), scale, studio.largest)
        table = studio.map_from(sketch, pack.values)
    except BadFile as error:
        raise error.in_file(file) from None
    except FireteamError as error:
        raise refuse_file(file, "", str(error)) from None
    stem = PurePath(file).stem
    identifier = fresh_id(stem, pack.data["maps"], "map")
    return Imported(identifier, {"name": title_from(stem, "Map"), **table}, sketch.notes)


def _parse(raw: bytes, file: str) -> object:
    if len(raw) > limits.IMPORT_BYTES:
        raise FireteamError(f"it is larger than the limit of {limits.IMPORT_BYTES >> 20} MB")
    text = decode(raw, file)
    if re.match(r"\s*<", text):
        raise FireteamError("this is XML; in Tiled, use File > Export As > JSON map files")
    # Counted before parsing, since each takes hundreds of times its two bytes in memory.
    if text.count("{") + text.count("[") > _MOST_PARTS:
        raise FireteamError(
            f"it has more corners, objects and layers than the limit of {_MOST_PARTS:,}"
        )
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise refuse_file(
            file, f"line {error.lineno}", f"it is not valid JSON ({error.msg}); export it again"
        ) from None


def _sketch(data: object, pack: Pack) -> Sketch:
    if isinstance(data, dict) and "resolution" in data:
        return read_universal_vtt(data)
    if isinstance(data, dict) and "layers" in data:
        return read_tiled(data, pack.ruleset.workshop.marks(pack.values))
    raise FireteamError("it is neither Universal VTT (.dd2vtt, .uvtt) nor a Tiled map (.tmj)")


def _scaled(sketch: Sketch, scale: float, largest: int) -> Sketch:
    width, height = sketch.width * scale, sketch.height * scale
    if max(width, height) > largest + 1e-6:
        fitting = int(100 * largest / max(sketch.width, sketch.height)) / 100
        shrink = f", or import it at a scale of {fitting:g}" if fitting else ""
        raise FireteamError(
            f"it measures {width:g} by {height:g}, past the limit of {largest} by {largest}; "
            f"crop it{shrink}"
        )
    matrix = (scale, 0, 0, scale, 0, 0)
    return Sketch(
        width,
        height,
        [affinity.affine_transform(wall, matrix) for wall in sketch.walls],
        {
            kind: [affinity.affine_transform(shape, matrix) for shape in shapes]
            for kind, shapes in sketch.areas.items()
        },
        sketch.notes,
    )
