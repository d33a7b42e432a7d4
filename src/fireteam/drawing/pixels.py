"""A picture as an array of pixels."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from fireteam.drawing.picture import Disc, Label, Picture, Point, Polygon, Segment

_LONGER_SIDE = 864


def pixels_of(picture: Picture) -> NDArray[np.uint8]:
    """Height by width by red, green and blue."""
    scale = _LONGER_SIDE / max(picture.width, picture.height)

    def at(point: Point) -> Point:
        return point[0] * scale, point[1] * scale

    def thick(inches: float) -> int:
        return max(1, round(inches * scale))

    image = Image.new("RGB", (thick(picture.width), thick(picture.height)), "white")
    pen = ImageDraw.Draw(image)
    for shape in (*picture.ground, *picture.pieces):
        match shape:
            case Polygon(corners, fill, stroke, width):
                pen.polygon([at(corner) for corner in corners], fill, stroke, thick(width))
            case Disc(centre, radius, fill, stroke, width):
                pen.circle(at(centre), radius * scale, fill, stroke, thick(width))
            case Segment(start, end, stroke, width):
                pen.line([at(start), at(end)], stroke, thick(width))
            case Label(centre, text, fill, size):
                pen.text(at(centre), text, fill, anchor="mm", font_size=max(6, thick(size)))
    return np.array(image)
