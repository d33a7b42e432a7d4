"""Cards at poker size, laid out to be cut."""

from collections.abc import Sequence
from dataclasses import dataclass

from fireteam.drawing.picture import Polygon, Segment
from fireteam.engine.protocols.workshop import Card, CardLine
from fireteam.files.packs import Pack
from fireteam.workshop.printing.document import (
    BLACK,
    GREY,
    HAIRLINE,
    HEIGHT,
    LINE_SPACING,
    WHITE,
    WIDTH,
    Document,
    rectangle,
)
from fireteam.workshop.printing.fonts import RULEBOOK_MARK

_CARD_WIDTH, _CARD_HEIGHT = 2.5, 3.5
_COLUMNS, _ROWS = int(WIDTH / _CARD_WIDTH), int(HEIGHT / _CARD_HEIGHT)
_MARGIN, _HEADER_HEIGHT, _FOOTER_HEIGHT = 0.16, 0.72, 0.3
_TEXT_WIDTH = _CARD_WIDTH - 2 * _MARGIN
_TEXT_SIZES = (0.18, 0.16, 0.14, 0.125, 0.11, 0.095, 0.085)
_GAP_AFTER_LABEL = 0.12


@dataclass(frozen=True)
class _Row:
    """A line of a card: a label on the left, or its text, or both if they fit side by side."""

    label: str
    text: str
    size: float
    starts_entry: bool

    @property
    def height(self) -> float:
        return self.size * (LINE_SPACING + 0.55 * self.starts_entry)


def print_cards(document: Document, pack: Pack) -> None:
    cards = pack.ruleset.workshop.cards(pack.values)
    faces = [(card, rows) for card in cards for rows in _lay_out(document, card, pack)]
    for first in range(0, len(faces), _COLUMNS * _ROWS):
        with document.page("Cards"):
            for index, (card, rows) in enumerate(faces[first : first + _COLUMNS * _ROWS]):
                corner = index % _COLUMNS * _CARD_WIDTH, index // _COLUMNS * _CARD_HEIGHT
                with document.clipped(corner, (_CARD_WIDTH, _CARD_HEIGHT), corner):
                    _draw_card(document, card, rows)


def _lay_out(document: Document, card: Card, pack: Pack) -> list[list[_Row]]:
    """The rows in the largest size that fits one card, or else in the smallest over several."""
    for size in _TEXT_SIZES:
        faces: list[list[_Row]] = [[]]
        for row in (row for entry in card.entries for row in _rows(document, entry, pack, size)):
            needed = sum(each.height for each in [*faces[-1], row])
            if needed > _CARD_HEIGHT - _HEADER_HEIGHT - _FOOTER_HEIGHT:
                faces.append([])
            faces[-1].append(row)
        if len(faces) == 1:
            break
    return faces


def _rows(document: Document, entry: CardLine, pack: Pack, size: float) -> list[_Row]:
    is_from_rulebook = entry.keys and all(map(pack.from_rulebook, entry.keys))
    text = f"{entry.text}\N{NO-BREAK SPACE}{RULEBOOK_MARK}" if is_from_rulebook else entry.text
    side_by_side = document.width_of(entry.label, size, bold=True) + document.width_of(text, size)
    if entry.label and side_by_side + _GAP_AFTER_LABEL < _TEXT_WIDTH:
        return [_Row(entry.label, text, size, True)]
    lines = [(line, "") for line in document.wrap(entry.label, _TEXT_WIDTH, size, bold=True)]
    lines += [("", line) for line in document.wrap(text, _TEXT_WIDTH, size)]
    return [_Row(label, line, size, index == 0) for index, (label, line) in enumerate(lines)]


def _text_colour_on(background: str) -> str:
    red, green, blue = bytes.fromhex(background[1:])
    return BLACK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE


def _draw_header(document: Document, card: Card) -> None:
    colour = _text_colour_on(card.colour)
    band = rectangle(0.07, 0.07, _CARD_WIDTH - 0.14, _HEADER_HEIGHT - 0.1)
    document.draw(Polygon(band, card.colour))
    lines = document.wrap(card.title, _TEXT_WIDTH, 0.125, bold=True)
    if len(lines) > 1:
        title = [(0.24, lines[0], 0.125), (0.4, " ".join(lines[1:]), 0.125)]
    else:
        title = [(0.37, card.title, 0.2)]
    for y, line, largest in title:
        size = document.size_to_fit(line, _TEXT_WIDTH, largest, bold=True)
        document.write((_MARGIN, y), line, size, colour, bold=True)
    size = document.size_to_fit(card.subtitle, _TEXT_WIDTH, 0.115)
    document.write((_MARGIN, 0.57), card.subtitle, size, colour)


def _draw_card(document: Document, card: Card, rows: Sequence[_Row]) -> None:
    _draw_header(document, card)
    y, right = _HEADER_HEIGHT, _CARD_WIDTH - _MARGIN
    for index, row in enumerate(rows):
        if index and row.starts_entry:
            divider = y + 0.53 * row.size
            document.draw(Segment((_MARGIN, divider), (right, divider), "#d9dce1", HAIRLINE))
        y += row.height
        document.write((_MARGIN, y), row.label, row.size, bold=True)
        x, align = (right, 1) if row.label else (_MARGIN, 0)
        document.write((x, y), row.text, row.size, align=align)
    legend = f"Only values marked {RULEBOOK_MARK} are from the rulebook."
    document.write((_CARD_WIDTH / 2, _CARD_HEIGHT - 0.14), legend, 0.08, GREY, align=0.5)
    document.draw(Polygon(rectangle(0, 0, _CARD_WIDTH, _CARD_HEIGHT), None, GREY, 2 * HAIRLINE))
