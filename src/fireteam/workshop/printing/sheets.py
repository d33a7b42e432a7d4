"""Landscape pages to draw on, in inches from the top left of their printable area."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.units import inch
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from fireteam.drawing.picture import Disc, Label, Point, Polygon, Segment, Shape
from fireteam.workshop.printing import lettering

Paper = Literal["a4", "letter"]
WIDTH, HEIGHT = 10, 7
"""What fits on both papers, in whole inches so that no square of a map is cut."""
INK, FAINT, WHITE = "#1b1f24", "#6b7280", "#ffffff"
HAIR = 0.007

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_TOP = 0.45


def rectangle(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom)


class Sheets:
    def __init__(self, paper: Paper, title: str) -> None:
        self.texts: list[str] = []
        self.pages = 0
        self._size = pagesizes.landscape(_PAPERS[paper])
        self._file = BytesIO()
        self._canvas = Canvas(self._file, self._size, invariant=1)
        self._canvas.setTitle(title)
        self._canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def page(self, caption: str) -> Iterator[None]:
        width, height = self._size
        self._canvas.translate((width - WIDTH * inch) / 2, height - _TOP * inch)
        self._canvas.scale(inch, -inch)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        yield
        self.pages += 1
        self._footer(caption)
        self._canvas.showPage()

    @contextmanager
    def window(self, frame: tuple[Point, ...], origin: Point, scale: float = 1) -> Iterator[None]:
        """Draw only inside the frame, with 0,0 moved to `origin`."""
        self._canvas.saveState()
        self._canvas.clipPath(self._path(frame), stroke=0)
        self._canvas.translate(*origin)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def draw(self, shape: Shape) -> None:
        match shape:
            case Label((x, y), text, fill, size):
                self.write((x, y + 0.35 * size), text, size, fill, align=0.5)
            case Segment(start, end, stroke, width):
                self._paint(None, stroke, width)
                self._canvas.line(*start, *end)
            case Disc(centre, radius, fill, stroke, width):
                self._canvas.circle(*centre, radius, *self._paint(fill, stroke, width))
            case Polygon(corners, fill, stroke, width):
                self._canvas.drawPath(self._path(corners), *self._paint(fill, stroke, width))

    def write(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """One line on its baseline; `align` is 0 for left, 0.5 for centred and 1 for right."""
        self.texts.append(text)
        self._canvas.saveState()
        self._canvas.translate(at[0] - align * lettering.width_of(text, size, bold), at[1])
        self._canvas.scale(1 / inch, -1 / inch)
        line = self._canvas.beginText()
        line.setFillColor(HexColor(colour))
        for font, letters in lettering.runs(text, bold):
            line.setFont(font, size * inch)
            line.textOut(letters)
        self._canvas.drawText(line)
        self._canvas.restoreState()

    def write_within(
        self, at: Point, width: float, text: str, size: float, colour: str = INK
    ) -> float:
        """A paragraph whose top left is `at`. Returns where its bottom is."""
        x, y = at
        for line in lettering.wrapped(text, width, size):
            y += 1.35 * size
            self.write((x, y), line, size, colour)
        return y

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _footer(self, caption: str) -> None:
        y = HEIGHT + 0.38
        self.write((0, y), f"{self.pages}  ·  {caption}", 0.11, FAINT)
        for left, length, name in ((WIDTH - 3.9, 1, "1 in"), (WIDTH - 5 / 2.54, 5 / 2.54, "5 cm")):
            self.draw(Polygon(rectangle(left, y - 0.07, length, 0.07), INK))
            self.write((left - 0.06, y), name, 0.11, FAINT, align=1)

    def _paint(self, fill: str | None, stroke: str | None, width: float) -> tuple[bool, bool]:
        if fill:
            self._canvas.setFillColor(HexColor(fill))
        if stroke:
            self._canvas.setStrokeColor(HexColor(stroke))
            self._canvas.setLineWidth(width)
        return bool(stroke), bool(fill)

    def _path(self, corners: tuple[Point, ...]) -> PDFPathObject:
        path = self._canvas.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        return path
