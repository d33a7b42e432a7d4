"""Turning a map's files into plain data within the limits, and the base of that data's models."""

import re
from pathlib import Path, PureWindowsPath
from typing import Annotated

import orjson
from pydantic import AfterValidator, ConfigDict, Field
from typing_extensions import TypedDict

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError, refuse_file
from fireteam.engine.events import Json
from fireteam.files.toml_reading import decode, read_bytes
from fireteam.files.validation import Model
from fireteam.workshop.importing.tiled_xml import parse_tiled_xml

_MAX_PARTS = 300_000
_TILESET_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")

Coordinate = Annotated[float, Field(ge=-1e7, le=1e7), AfterValidator(lambda x: round(x, 6))]


class Corner(TypedDict):
    x: Coordinate
    y: Coordinate


class LenientModel(Model):
    """Part of another program's file. The keys that an import has no use for are ignored."""

    model_config = ConfigDict(extra="ignore")


class MapFiles:
    """Parses a map and the tilesets that it names. The limits apply to all of them together.

    `folder` is where the map lies. An upload has none, and then no other file is ever opened.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._bytes = self._parts = 0

    def read_tileset(self, source: str) -> Json:
        """The tileset at a path from the map's folder, or `BadFile`."""
        written = PureWindowsPath(source)
        if self._folder is None:
            raise refuse_file(source, "", "it was not uploaded; embed the tilesets in Tiled")
        if written.anchor or written.suffix.lower() not in _TILESET_SUFFIXES:
            raise refuse_file(source, "", "it should be a relative path to a .tsx or .tsj file")
        path = self._folder.joinpath(*written.parts)
        data = self.parse(read_bytes(path, limits.IMPORT_BYTES), source)
        if not isinstance(data, dict):
            raise refuse_file(source, "", "it is not a tileset")
        return data

    def parse(self, raw: bytes, file: str) -> object:
        """JSON, or Tiled's XML in the shape of its JSON."""
        self._bytes += len(raw)
        if self._bytes > limits.IMPORT_BYTES:
            raise FireteamError(f"it is larger than the limit of {limits.IMPORT_BYTES >> 20} MB")
        text = decode(raw, file)
        is_xml = re.match(r"\s*<", text)
        # Counted before parsing, since each takes hundreds of times its few bytes in memory.
        self._parts += text.count("<") if is_xml else text.count("{") + text.count("[")
        if self._parts > _MAX_PARTS:
            raise FireteamError(
                f"it has more corners, objects and layers than the limit of {_MAX_PARTS:,}"
            )
        if is_xml:
            return parse_tiled_xml(text.lstrip(), file)
        try:
            return orjson.loads(text)
        except orjson.JSONDecodeError as error:
            message = f"it is not valid JSON ({error.msg}); export it again"
            raise refuse_file(file, f"line {error.lineno}", message) from None
