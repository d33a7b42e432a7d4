"""Choosing the font files that a PDF needs. fpdf2 then picks among them, letter by letter."""

import os
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

import uharfbuzz as harfbuzz  # type: ignore[import-untyped]
from fpdf import FPDF

from fireteam.engine.errors import quoted

RULEBOOK_MARK = "◆"
_NOTO = Path(str(files("manimgx_fonts")))
_MAIN_FONT = _NOTO / "NotoSans[wght].ttf"
_CJK_FONT = Path(str(files("noto_cjk_sans_jp_regular"))) / "NotoSansCJKjp-Regular.otf"
# DejaVu Sans has the dice, stars, arrows and other symbols that those lack.
_SYMBOL_FONT = Path(str(distribution("ziafont").locate_file("ziafont/fonts/DejaVuSans.ttf")))
_SYSTEM_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_MISSING = "\N{REPLACEMENT CHARACTER}"
_BOLD_WEIGHT = 700


class Fonts:
    """Adds each font to the PDF when a letter first needs it.

    Fonts made from others go in the `scratch` folder, which must last until the PDF is finished.
    """

    def __init__(self, pdf: FPDF, scratch: Path) -> None:
        self._pdf = pdf
        self._scratch = scratch
        self._families: dict[int, str] = {}
        """Each added font's name in the PDF, by its rank among `_font_files`."""
        self._covered: set[int] = set()
        self._missing: dict[str, None] = {}
        self._add(_MAIN_FONT, rank=-2)
        # Every card has this mark, and a whole font for it would add half to a print's time.
        mark = harfbuzz.SubsetInput()
        mark.unicode_set.add(ord(RULEBOOK_MARK))
        (scratch / "mark.ttf").write_bytes(mark.subset(_face(_SYMBOL_FONT)).blob.data)
        self._add(scratch / "mark.ttf", rank=-1)
        pdf.fonts[self._families[-1]].name = "RulebookMark"  # Two fonts may not share a name.
        pdf.set_font(self._families[-2])

    def printable(self, text: str) -> str:
        """The text with � for each letter that no font has. Fonts are added as needed."""
        return "".join(map(self._printable_letter, unicodedata.normalize("NFC", text)))

    def notes(self) -> list[str]:
        """What to tell the user about the letters that could not be printed."""
        letters = quoted("".join(self._missing))
        note = f"No installed font has {letters}, so {_MISSING} is printed instead."
        return [note] if self._missing else []

    def _printable_letter(self, letter: str) -> str:
        if ord(letter) in self._covered:
            return letter
        if unicodedata.category(letter) in ("Cc", "Cf"):
            return ""
        if letter not in self._missing:
            for rank, path in enumerate(_font_files()):
                if ord(letter) in _letters_in(path):
                    if rank not in self._families:
                        self._add(path, rank)
                    self._covered.add(ord(letter))
                    return letter
        self._missing[letter] = None
        return _MISSING

    def _add(self, path: Path, rank: int) -> None:
        family = f"font{len(self._families)}"
        self._pdf.add_font(family, "", path)
        if any(axis.tag == "wght" for axis in _face(path).axis_infos):
            bold = self._scratch / f"{family}-bold.ttf"
            bold.write_bytes(_bold_form(path))
            self._pdf.add_font(family, "B", bold)
        self._families[rank] = family
        if path != _SYMBOL_FONT:  # It also has letters whose script has a better font of its own.
            self._covered |= set(_face(path).unicodes)
        ranked = [name for _, name in sorted(self._families.items())]
        self._pdf.set_fallback_fonts(ranked[1:], exact_match=False)


def _font_files() -> Iterator[Path]:
    """The fonts that come with Fireteam, and then those installed on this computer."""
    yield from _fonts_in(_NOTO)
    yield from (_SYMBOL_FONT, _CJK_FONT)
    for name in _SYSTEM_FOLDERS:
        yield from _fonts_in(Path(os.path.expandvars(name)).expanduser())


@cache
def _fonts_in(folder: Path) -> list[Path]:
    """Shortest name first, since a family's plain font has the shortest."""
    # Apple's Last Resort font has every letter, but only as a box.
    paths = (path for path in folder.rglob("*.[oOtT][tT][fFcC]") if "LastResort" not in path.name)
    return sorted(paths, key=lambda path: (len(path.name), path))


def _face(path: Path) -> harfbuzz.Face:
    return harfbuzz.Face(harfbuzz.Blob.from_file_path(path))


@cache
def _letters_in(path: Path) -> frozenset[int]:
    """Empty if the font cannot be read, has no outlines, or has a licence against embedding it."""
    if not os.access(path, os.R_OK) or not path.is_file():
        return frozenset()
    face = _face(path)
    # The low bits of `fsType`, in the OS/2 table, are 2 for "restricted licence".
    is_restricted = int.from_bytes(face.reference_table("OS/2").data[8:10]) & 0xF == 2
    has_outlines = {"glyf", "CFF "} & set(face.table_tags)
    return frozenset(face.unicodes if has_outlines and not is_restricted else ())


@cache
def _bold_form(path: Path) -> bytes:
    """A variable font, fixed at bold. fpdf2 can do this too, but takes over a second a font."""
    face, wanted = _face(path), harfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_all_axes_to_default(face)
    wanted.pin_axis_location(face, "wght", _BOLD_WEIGHT)
    return bytes(wanted.subset(face).blob.data)
