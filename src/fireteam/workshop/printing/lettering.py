"""Fonts for text in any script. PDF viewers find no missing letter by themselves."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path

import arabic_reshaper
import matplotlib
from bidi import get_display
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from fireteam.engine.errors import quoted

MISSING = "\N{REPLACEMENT CHARACTER}"
# Fonts that viewers supply, each with an encoding that has the letters it has.
_VIEWER_FONTS = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}


def runs(text: str, bold: bool) -> Iterator[tuple[str, str]]:
    """One line from left to right, as pairs of a font and the letters to draw in it."""
    shown = (letter if _font_of(letter, bold) else MISSING for letter in _displayed(text))
    for font, letters in groupby(shown, lambda letter: _font_of(letter, bold) or ""):
        yield font, "".join(letters)


def notes_about(texts: Iterable[str]) -> list[str]:
    """What to tell the user of the letters that no font on this computer has."""
    fonts = {letter: _font_of(letter, False) for text in texts for letter in _displayed(text)}
    lost = "".join(letter for letter, font in fonts.items() if font is None)
    lent = "".join(letter for letter, font in fonts.items() if font in _VIEWER_FONTS)
    outcomes = {lost: f"{MISSING} is printed instead", lent: "your PDF viewer must supply one"}
    return [
        f"No installed TrueType font has {quoted(letters)}, so {outcome}."
        for letters, outcome in outcomes.items()
        if letters
    ]


def width_of(text: str, size: float, bold: bool = False) -> float:
    return sum(pdfmetrics.stringWidth(part, font, size) for font, part in runs(text, bold))


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`, broken between words where there are any."""
    lines: list[str] = []
    line = ""
    for word in re.findall(r"[^ \t\n]+", text):
        if line and width_of(f"{line} {word}", size, bold) <= width:
            line = f"{line} {word}"
            continue
        lines += [line] if line else []
        line = ""
        for letter in word:
            if line and width_of(line + letter, size, bold) > width:
                lines.append(line)
                line = ""
            line += letter
    return [*lines, line] if line else lines


def _displayed(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        text = str(get_display(arabic_reshaper.reshape(text)))
    return "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf"))


@cache
def _font_of(letter: str, bold: bool) -> str | None:
    """Matplotlib's DejaVu, or else an installed font, or else one that the viewer supplies."""
    bundled = Path(matplotlib.get_data_path(), "fonts", "ttf")
    ours = [bundled / "DejaVuSans-Bold.ttf"] * bold + [bundled / "DejaVuSans.ttf"]
    for paths in (lambda: map(str, ours), _installed):
        for path in paths():
            if ord(letter) in _letters_in(path) and (name := _embedded(path)):
                return name
    for name, encoding in _VIEWER_FONTS.items():
        if len(letter.encode(encoding, "ignore")) == 2:
            return _supplied(name)
    return None


@cache
def _installed() -> list[str]:
    """Plain faces have the shortest names. A last-resort font has only a box for every letter."""
    paths = (path for path in font_manager.findSystemFonts() if "lastresort" not in path.lower())
    return sorted(paths, key=lambda path: (len(Path(path).name), path))


@cache
def _letters_in(path: str) -> frozenset[int]:
    with suppress(OSError, RuntimeError):
        return frozenset(FT2Font(path).get_charmap())
    return frozenset()


@cache
def _embedded(path: str) -> str | None:
    """None for a font that ReportLab cannot embed, or whose licence forbids it."""
    with suppress(TTFError):
        pdfmetrics.registerFont(TTFont(path, path))
        return path
    return None


@cache
def _supplied(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name
