"""Round tokens, laid out in rows to be cut."""

from collections.abc import Sequence

from fireteam.drawing.picture import Disc, Point
from fireteam.engine.protocols.workshop import Token
from fireteam.workshop.printing.document import HEIGHT, LINE_SPACING, WHITE, WIDTH, Document

_GAP = 0.12


def print_tokens(document: Document, tokens: Sequence[Token]) -> None:
    pages: list[list[tuple[Token, Point]]] = [[]]
    x = y = row_height = 0.0
    for token in tokens:
        if x + token.diameter > WIDTH:
            x, y, row_height = 0, y + row_height + _GAP, 0
        if y + token.diameter > HEIGHT:
            pages.append([])
            x = y = row_height = 0
        pages[-1].append((token, (x + token.diameter / 2, y + token.diameter / 2)))
        x, row_height = x + token.diameter + _GAP, max(row_height, token.diameter)
    for placed in pages:
        with document.page("Tokens"):
            for token, centre in placed:
                _draw_token(document, token, centre)


def _draw_token(document: Document, token: Token, centre: Point) -> None:
    document.draw(Disc(centre, token.diameter / 2, token.colour))
    document.draw(Disc(centre, token.diameter * 0.42, WHITE))
    width, largest = token.diameter * 0.68, token.diameter * 0.2
    # Small enough that no word is broken, unless that would be too small to read.
    size = min(document.size_to_fit(word, width, largest, True) for word in token.label.split())
    size = max(0.99 * size, largest / 2.5)
    while len(lines := document.wrap(token.label, width, size, True)) * size > width * 0.625:
        size *= 0.9
    for index, line in enumerate(lines):
        y = centre[1] + size * (0.35 + LINE_SPACING * (index - (len(lines) - 1) / 2))
        document.write((centre[0], y), line, size, bold=True, align=0.5)
