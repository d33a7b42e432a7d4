"""Universal VTT (.dd2vtt, .df2vtt, .uvtt): a picture with its walls, measured in grid cells."""

from typing import Annotated, Any

from pydantic import Field
from shapely import Polygon

from fireteam.engine.events import Json
from fireteam.engine.protocols.workshop import SOLID, Sketch
from fireteam.files.validation import validate
from fireteam.workshop.imports.sketching import Foreign, Place, Sketcher

Length = Annotated[float, Field(gt=0, le=1e5)]


class _Size(Foreign):
    x: Length
    y: Length


class _Resolution(Foreign):
    map_origin: Place = Place(x=0, y=0)
    map_size: _Size


class _File(Foreign):
    resolution: _Resolution
    line_of_sight: list[list[Place]] | None = None
    objects_line_of_sight: list[list[Place]] | None = None
    portals: list[Any] | None = None
    lights: list[Any] | None = None
    image: Any = None


def read_universal_vtt(data: Json) -> Sketch:
    file = validate(_File, data)
    origin, size = file.resolution.map_origin, file.resolution.map_size

    def placed(line: list[Place]) -> list[tuple[float, float]]:
        return [(corner.x - origin.x, corner.y - origin.y) for corner in line]

    sketcher = Sketcher()
    for corners in map(placed, file.line_of_sight or ()):
        sketcher.add_wall(corners)
    for corners in map(placed, file.objects_line_of_sight or ()):
        if len(set(corners)) > 2 and (outline := Polygon(corners)).is_valid:
            sketcher.add_area(SOLID, outline)
        else:
            sketcher.add_wall(corners)
    sketcher.leave_out("doors and windows, whose gaps stay as openings", len(file.portals or ()))
    sketcher.leave_out("lights", len(file.lights or ()))
    sketcher.leave_out("the picture", 1 if file.image else 0)
    return sketcher.sketch(size.x, size.y)
