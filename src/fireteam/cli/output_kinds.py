"""Recognising Fireteam's own outputs by their content, whichever release wrote them."""

import re
from enum import Enum
from pathlib import Path

from fireteam.engine import limits
from fireteam.files.toml_scanning import masked


class OutputKind(Enum):
    REPORT = "a report"
    CSV = "a CSV file"
    GAME = "a saved game"
    PDF = "a print-and-play PDF"
    PACK = "a pack"
    WEIGHTS = "a file of weights"
    PUZZLES = "a file of puzzles"


HARD_TO_REMAKE = (OutputKind.PACK, OutputKind.WEIGHTS, OutputKind.PUZZLES)
"""Nothing in a pack shows whether a person has edited it, and the others can take hours to make."""


_REPORT = re.compile(
    rb"<!doctype html>\n.{0,400}content=\"default-src 'none'; style-src 'unsafe-inline';"
    rb".{0,2000}<style>\n.{0,2000}--sunken:",
    re.DOTALL,
)
# Columns that the CSV files of simulate, compare, tournament and tune always have.
_COLUMNS = (
    {b"game", b"first", b"winner", b"steps", b"turns", b"fallbacks_a"},
    {b"game", b"winner_before", b"winner_after", b"difference"},
    {b"bot", b"rating", b"low", b"high"},
    {b"change", b"games", b"score", b"low", b"high"},
)
_GAME = re.compile(rb'format = 1\ngame = "[a-z-]+"\npack = ".*"\nsteps = \[\n')
# Every print-out has this date. Some releases left their PDF library's name as its producer.
_PDF = re.compile(rb"/CreationDate \(D:20000101000000[^>]*/Producer \((?:Fireteam\)|ReportLab )")


def is_own_output(path: Path, kind: OutputKind) -> bool:
    """Whether Fireteam wrote this file as that kind. What is `HARD_TO_REMAKE` never counts."""
    with path.open("rb") as stream:
        raw = stream.read(
            limits.IMPORT_BYTES if kind in (OutputKind.GAME, OutputKind.PDF) else 1 << 16
        )
    match kind:
        case OutputKind.REPORT:
            return _REPORT.match(raw) is not None
        case OutputKind.CSV:
            header = set(raw.partition(b"\r\n")[0].split(b","))
            return b"\n" not in b"".join(header) and any(each <= header for each in _COLUMNS)
        case OutputKind.GAME:
            return _GAME.match(raw) is not None and _is_unedited(raw.decode(errors="replace"))
        case OutputKind.PDF:
            return _is_our_pdf(raw)
        case OutputKind.PACK | OutputKind.WEIGHTS | OutputKind.PUZZLES:
            return False


def _is_unedited(game: str) -> bool:
    """Whether a game file carries its pack, and has neither a comment nor an expectation."""
    outside_strings = masked(game)
    expects = re.search(r"""^[ \t\[]*+["']?expect\b""", game, re.IGNORECASE | re.MULTILINE)
    return "\n[content]\n" in outside_strings and "#" not in outside_strings and expects is None


def _is_our_pdf(raw: bytes) -> bool:
    # A viewer that saves annotations appends to the file, with a second end marker.
    is_unannotated = raw.startswith(b"%PDF-") and raw.count(b"%%EOF") == 1
    return is_unannotated and b"/PrintScaling /None" in raw and _PDF.search(raw) is not None
