"""A picture as SVG."""

from html import escape

from fireteam.drawing.picture import Disc, Label, Picture, Polygon, Segment, Shape

_PIXELS_WIDE = 900


def svg_of(picture: Picture) -> str:
    height = round(_PIXELS_WIDE * picture.height / picture.width)
    shapes = "\n".join(map(element_of, (*picture.ground, *picture.pieces)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_PIXELS_WIDE}" height="{height}" '
        f'viewBox="0 0 {picture.width:g} {picture.height:g}" font-family="sans-serif" '
        f'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">\n{shapes}\n</svg>\n'
    )


def element_of(shape: Shape) -> str:
    match shape:
        case Label((x, y), text, fill, size):
            # Scaled, because browsers round up font sizes this small.
            place = f'transform="translate({x:g} {y:g}) scale({size / 20:g})"'
            return f'<text {place} y="7" font-size="20" fill="{fill}">{escape(text)}</text>'
        case Segment((x1, y1), (x2, y2), stroke, width):
            return f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" {_paint(None, stroke, width)}/>'
        case Disc((x, y), radius, fill, stroke, width):
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" {_paint(fill, stroke, width)}/>'
        case Polygon(corners, fill, stroke, width):
            points = " ".join(f"{x:g},{y:g}" for x, y in corners)
            return f'<polygon points="{points}" {_paint(fill, stroke, width)}/>'


def _paint(fill: str | None, stroke: str | None, width: float) -> str:
    outline = f' stroke="{stroke}" stroke-width="{width:g}"' if stroke else ""
    return f'fill="{fill or "none"}"{outline}'
