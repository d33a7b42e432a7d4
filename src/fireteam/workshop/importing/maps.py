"""A map file of any known format, as a map of the pack's game."""

from dataclasses import dataclass
from pathlib import Path, PurePath

from fireteam.engine.errors import BadFile, FireteamError, refuse_file
from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import MapSketch
from fireteam.files.packs import Pack
from fireteam.workshop.ids_and_titles import title_from, unused_id
from fireteam.workshop.importing.parsing import MapFiles
from fireteam.workshop.importing.sketch_builder import transformed
from fireteam.workshop.importing.tiled import read_tiled
from fireteam.workshop.importing.universal_vtt import read_universal_vtt

_SCALE_RANGE = (0.01, 20.0)


@dataclass(frozen=True)
class ImportResult:
    """A map's table, an id that the pack does not use yet, and what the user should know."""

    id: str
    table: Json
    notes: list[str]


def import_map(
    raw: bytes, file: str, pack: Pack, scale: float = 1, folder: Path | None = None
) -> ImportResult:
    """Read a Universal VTT or Tiled map, where one grid cell becomes `scale` squares or inches.

    Its tilesets are read from other files only if `folder`, where the map lies, is given.
    """
    if not _SCALE_RANGE[0] <= scale <= _SCALE_RANGE[1]:
        raise FireteamError(f"the scale should be from {_SCALE_RANGE[0]} to {_SCALE_RANGE[1]:g}")
    workshop = pack.ruleset.workshop
    files = MapFiles(folder)
    try:
        sketch = _scaled(
            _read_sketch(files.parse(raw, file), pack, files), scale, workshop.longest_map_side
        )
        table = workshop.map_from(sketch, pack.values)
    except BadFile as error:
        raise error.in_file(file) from None
    except FireteamError as error:
        raise refuse_file(file, "", str(error)) from None
    stem = PurePath(file).stem
    identifier = unused_id(stem, pack.data["maps"], "map")
    return ImportResult(identifier, {"name": title_from(stem, "Map"), **table}, sketch.notes)


def _read_sketch(data: object, pack: Pack, files: MapFiles) -> MapSketch:
    if isinstance(data, dict) and "resolution" in data:
        return read_universal_vtt(data)
    if isinstance(data, dict) and "layers" in data:
        return read_tiled(data, pack.ruleset.workshop.area_words(pack.values), files)
    raise FireteamError("it is neither Universal VTT (.dd2vtt, .uvtt) nor a Tiled map (.tmx, .tmj)")


def _scaled(sketch: MapSketch, scale: float, largest: int) -> MapSketch:
    width, height = sketch.width * scale, sketch.height * scale
    if max(width, height) > largest + 1e-6:
        fitting = int(100 * largest / max(sketch.width, sketch.height)) / 100
        shrink = f", or import it at a scale of {fitting:g}" if fitting else ""
        raise FireteamError(
            f"it measures {width:g} by {height:g}, past the limit of {largest} by {largest}; "
            f"crop it{shrink}"
        )
    return transformed(sketch, width, height, lambda corners: corners * scale)
