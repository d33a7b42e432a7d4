"""Cards at poker size and round tokens, laid out to be cut."""

from collections.abc import Sequence
from dataclasses import dataclass

from fireteam.drawing.picture import Disc, Point, Polygon, Segment
from fireteam.engine.protocols.workshop import Card, Entry, Token
from fireteam.files.packs import Pack
from fireteam.workshop.printing.lettering import width_of, wrapped
from fireteam.workshop.printing.sheets import (
    FAINT,
    HAIR,
    HEIGHT,
    INK,
    WHITE,
    WIDTH,
    Sheets,
    rectangle,
)

RULEBOOK_MARK = "◆"
CARD_WIDTH, CARD_HEIGHT = 2.5, 3.5
_ACROSS, _DOWN = int(WIDTH / CARD_WIDTH), int(HEIGHT / CARD_HEIGHT)
_MARGIN, _BAND, _FOOT = 0.16, 0.72, 0.3
_INSIDE = CARD_WIDTH - 2 * _MARGIN
_LEADING = 1.28
_SIZES = (0.18, 0.16, 0.14, 0.125, 0.11, 0.095, 0.085)
_GAP = 0.12


@dataclass(frozen=True)
class _Row:
    """A line of a card: a label on the left, or its text, or both if they fit side by side."""

    label: str
    text: str
    starts_entry: bool


def print_cards(sheets: Sheets, pack: Pack) -> None:
    cards = pack.ruleset.workshop.cards(pack.values)
    faces = [(card, *face) for card in cards for face in _faces(card, pack)]
    for first in range(0, len(faces), _ACROSS * _DOWN):
        with sheets.page("Cards"):
            for place, (card, size, rows) in enumerate(faces[first : first + _ACROSS * _DOWN]):
                corner = place % _ACROSS * CARD_WIDTH, place // _ACROSS * CARD_HEIGHT
                with sheets.window(rectangle(*corner, CARD_WIDTH, CARD_HEIGHT), corner):
                    _draw_card(sheets, card, size, rows)


def _faces(card: Card, pack: Pack) -> list[tuple[float, list[_Row]]]:
    """The largest type that fits; what does not fit even in the smallest goes on more cards."""
    for size in _SIZES:
        rows = [row for entry in card.entries for row in _rows(entry, pack, size)]
        faces: list[list[_Row]] = [[]]
        for row in rows:
            needed = sum(_height(each, size) for each in [*faces[-1], row])
            if needed > CARD_HEIGHT - _BAND - _FOOT:
                faces.append([])
            faces[-1].append(row)
        if len(faces) == 1:
            break
    return [(size, face) for face in faces]


def _height(row: _Row, size: float) -> float:
    return size * (_LEADING + 0.55 * row.starts_entry)


def _rows(entry: Entry, pack: Pack, size: float) -> list[_Row]:
    is_printed = entry.keys and all(map(pack.from_rulebook, entry.keys))
    text = f"{entry.text}\N{NO-BREAK SPACE}{RULEBOOK_MARK}" if is_printed else entry.text
    if entry.label and width_of(entry.label, size, True) + width_of(text, size) + _GAP < _INSIDE:
        return [_Row(entry.label, text, True)]
    lines = [(line, "") for line in wrapped(entry.label, _INSIDE, size, True)]
    lines += [("", line) for line in wrapped(text, _INSIDE, size)]
    return [_Row(label, line, place == 0) for place, (label, line) in enumerate(lines)]


def _fitted(text: str, width: float, largest: float, bold: bool) -> float:
    return min(largest, width / max(width_of(text, 1, bold), 0.01))


def _legible_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE


def _draw_band(sheets: Sheets, card: Card) -> None:
    ink = _legible_on(card.colour)
    sheets.draw(Polygon(rectangle(0.07, 0.07, CARD_WIDTH - 0.14, _BAND - 0.1), card.colour))
    lines = wrapped(card.title, _INSIDE, 0.125, True)
    lines = [card.title] if len(lines) == 1 else [lines[0], " ".join(lines[1:])]
    for y, line in zip((0.37,) if len(lines) == 1 else (0.24, 0.4), lines, strict=True):
        largest = 0.2 if len(lines) == 1 else 0.125
        sheets.write((_MARGIN, y), line, _fitted(line, _INSIDE, largest, True), ink, True)
    subtitle_size = _fitted(card.subtitle, _INSIDE, 0.115, False)
    sheets.write((_MARGIN, 0.57), card.subtitle, subtitle_size, ink)


def _draw_card(sheets: Sheets, card: Card, size: float, rows: Sequence[_Row]) -> None:
    _draw_band(sheets, card)
    y, right = _BAND, CARD_WIDTH - _MARGIN
    for place, row in enumerate(rows):
        if place and row.starts_entry:
            rule = y + 0.53 * size
            sheets.draw(Segment((_MARGIN, rule), (right, rule), "#d9dce1", HAIR))
        y += _height(row, size)
        sheets.write((_MARGIN, y), row.label, size, INK, bold=True)
        sheets.write((right if row.label else _MARGIN, y), row.text, size, align=bool(row.label))
    key = f"Only values marked {RULEBOOK_MARK} are from the rulebook."
    sheets.write((CARD_WIDTH / 2, CARD_HEIGHT - 0.14), key, 0.08, FAINT, align=0.5)
    sheets.draw(Polygon(rectangle(0, 0, CARD_WIDTH, CARD_HEIGHT), None, FAINT, 2 * HAIR))


def print_tokens(sheets: Sheets, tokens: Sequence[Token]) -> None:
    pages: list[list[tuple[Token, Point]]] = [[]]
    x = y = tallest = 0.0
    for token in tokens:
        if x + token.diameter > WIDTH:
            x, y, tallest = 0, y + tallest + _GAP, 0
        if y + token.diameter > HEIGHT:
            pages.append([])
            x = y = tallest = 0
        pages[-1].append((token, (x + token.diameter / 2, y + token.diameter / 2)))
        x, tallest = x + token.diameter + _GAP, max(tallest, token.diameter)
    for placed in pages:
        with sheets.page("Tokens"):
            for token, centre in placed:
                _draw_token(sheets, token, centre)


def _draw_token(sheets: Sheets, token: Token, centre: Point) -> None:
    sheets.draw(Disc(centre, token.diameter / 2, token.colour))
    sheets.draw(Disc(centre, token.diameter * 0.42, WHITE))
    room, largest = token.diameter * 0.68, token.diameter * 0.2
    size = min(_fitted(word, room, largest, True) for word in token.label.split()) * 0.99
    size = max(size, largest / 2.5)
    while len(lines := wrapped(token.label, room, size, True)) * size * _LEADING > room * 0.8:
        size *= 0.9
    for place, line in enumerate(lines):
        y = centre[1] + size * (0.35 + _LEADING * (place - (len(lines) - 1) / 2))
        sheets.write((centre[0], y), line, size, INK, bold=True, align=0.5)
