"""A PDF of landscape pages to draw on, in inches from the top left of their printable area."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, cast

from fpdf import FPDF, ViewerPreferences
from fpdf.drawing_primitives import Transform

from fireteam.drawing.picture import Disc, Label, Point, Polygon, Segment, Shape
from fireteam.workshop.printing.fonts import RULEBOOK_MARK, Fonts

Paper = Literal["a4", "letter"]
WIDTH, HEIGHT = 10, 7
"""The printable area. It fits both papers, and is in whole inches so that no square is cut."""
BLACK, GREY, WHITE = "#1b1f24", "#6b7280", "#ffffff"
HAIRLINE = 0.007
LINE_SPACING = 1.28
"""From one baseline to the next, as a multiple of the text's size."""

_TOP_MARGIN = 0.45
_POINTS_PER_INCH = 72


def rectangle(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom)


class Document:
    """Sizes of text are in inches too. `scratch` is an empty folder that outlasts `finish`."""

    def __init__(self, paper: Paper, title: str, scratch: Path) -> None:
        self._pdf = pdf = FPDF("landscape", "in", paper)
        pdf.set_title(title)
        # Commands recognise a print-out that they may replace by its producer and this date.
        pdf.set_producer("Fireteam")
        pdf.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
        pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # Or `{nb}` in a card's name would become the number of pages.
        pdf.c_margin = 0
        pdf.add_page()  # fpdf2 can wrap text only once it has a page.
        self.pages = 0
        self.fonts = Fonts(pdf, scratch)
        self._widths: dict[tuple[str, bool], float] = {}

    @contextmanager
    def page(self, caption: str) -> Iterator[None]:
        """Draw on a new page. Its foot gets the caption, and two bars to check the scale by."""
        pdf = self._pdf
        if self.pages:
            pdf.add_page()
        self.pages += 1
        with (
            pdf.local_context(stroke_cap_style="round", stroke_join_style="round"),
            pdf.transform(Transform.translation((pdf.w - WIDTH) / 2, _TOP_MARGIN)),
        ):
            yield
            self._draw_footer(caption)

    @contextmanager
    def clipped(
        self, corner: Point, size: Point, origin: Point, scale: float = 1
    ) -> Iterator[None]:
        """Draw only inside the rectangle with this top left corner, with 0,0 moved to `origin`."""
        placement = Transform.scaling(scale, scale).translate(*origin)
        with self._pdf.rect_clip(*corner, *size), self._pdf.transform(placement):
            yield

    def draw(self, shape: Shape) -> None:
        match shape:
            case Label((x, y), text, fill, size):
                self.write((x, y + 0.35 * size), text, size, fill, align=0.5)
            case Segment(start, end, stroke, width):
                self._set_style(None, stroke, width)
                self._pdf.line(*start, *end)
            case Disc(centre, radius, fill, stroke, width):
                self._pdf.circle(*centre, radius, self._set_style(fill, stroke, width))
            case Polygon(corners, fill, stroke, width):
                self._pdf.polygon(corners, style=self._set_style(fill, stroke, width))

    def write(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = BLACK,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """One line on its baseline; `align` is 0 for left, 0.5 for centred and 1 for right."""
        if not (width := self.width_of(text, size, bold)):
            return
        shown = self._prepare(text, size, bold)
        self._pdf.set_text_color(colour)
        # fpdf2 puts the baseline 0.3 of the text's size below the middle of a cell.
        self._pdf.x, self._pdf.y = at[0] - align * width, at[1] - 0.3 * size
        self._pdf.cell(width, 0, shown)

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        if (text, bold) not in self._widths:
            self._widths[text, bold] = self._pdf.get_string_width(self._prepare(text, 1, bold))
        return size * self._widths[text, bold]

    def size_to_fit(self, text: str, width: float, largest: float, bold: bool = False) -> float:
        """The largest size, up to `largest`, at which the text fits the width on one line."""
        return min(largest, width / max(self.width_of(text, 1, bold), 0.01))

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """The text as lines that are no wider than `width`."""
        if self.width_of(text, size, bold) <= width:
            return [text] if text else []
        shown = self._prepare(text, size, bold)
        lines = self._pdf.multi_cell(width, 0, shown, align="L", dry_run=True, output="LINES")
        return cast(list[str], lines)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _draw_footer(self, caption: str) -> None:
        y = HEIGHT + 0.38
        self.write((0, y), f"{self.pages}  ·  {caption}", 0.11, GREY)
        for left, length, name in ((WIDTH - 3.9, 1, "1 in"), (WIDTH - 5 / 2.54, 5 / 2.54, "5 cm")):
            self.draw(Polygon(rectangle(left, y - 0.07, length, 0.07), BLACK))
            self.write((left - 0.06, y), name, 0.11, GREY, align=1)

    def _prepare(self, text: str, size: float, bold: bool) -> str:
        """Set the font for this text, and return the text as it can be printed."""
        self._pdf.set_font(style="B" if bold else "", size=size * _POINTS_PER_INCH)
        # Shaping, which joins and reorders letters, is slow, and Latin-1 text does not need it.
        self._pdf.set_text_shaping(any(c > "\xff" and c != RULEBOOK_MARK for c in text))
        return self.fonts.printable(text)

    def _set_style(self, fill: str | None, stroke: str | None, width: float) -> str:
        """Set the colours for the next shape, and return fpdf2's name for how to paint it."""
        if fill:
            self._pdf.set_fill_color(fill)
        if stroke:
            self._pdf.set_draw_color(stroke)
            self._pdf.set_line_width(width)
        return "DF" if fill and stroke else "F" if fill else "D"
