"""Universal VTT (.dd2vtt, .df2vtt, .uvtt): a picture with its walls, measured in grid cells."""

from typing import Annotated, Any

from pydantic import Field
from shapely import Polygon

from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, MapSketch
from fireteam.files.validation import validate
from fireteam.workshop.importing.parsing import Corner, LenientModel
from fireteam.workshop.importing.sketch_builder import Corners, SketchBuilder

Length = Annotated[float, Field(gt=0, le=1e5)]


class _Size(LenientModel):
    x: Length
    y: Length


class _Resolution(LenientModel):
    map_origin: Corner = Corner(x=0, y=0)
    map_size: _Size


class _File(LenientModel):
    resolution: _Resolution
    line_of_sight: list[list[Corner]] | None = None
    objects_line_of_sight: list[list[Corner]] | None = None
    portals: list[Any] | None = None
    lights: list[Any] | None = None
    image: Any = None


def read_universal_vtt(data: Json) -> MapSketch:
    file = validate(_File, data)
    origin, size = file.resolution.map_origin, file.resolution.map_size

    def from_origin(line: list[Corner]) -> Corners:
        return [(corner["x"] - origin["x"], corner["y"] - origin["y"]) for corner in line]

    builder = SketchBuilder()
    for corners in map(from_origin, file.line_of_sight or ()):
        builder.add_wall(corners)
    for corners in map(from_origin, file.objects_line_of_sight or ()):
        if len(set(corners)) > 2 and (outline := Polygon(corners)).is_valid:
            builder.add_area(SOLID, outline)
        else:
            builder.add_wall(corners)
    builder.leave_out("doors and windows, whose gaps stay as openings", len(file.portals or ()))
    builder.leave_out("lights", len(file.lights or ()))
    builder.leave_out("the picture", 1 if file.image else 0)
    return builder.build(size.x, size.y)
