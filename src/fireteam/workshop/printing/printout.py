"""The whole print-out: the cards, the tokens and the maps."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.files.packs import Pack
from fireteam.workshop.printing.cards import print_cards
from fireteam.workshop.printing.document import Document, Paper
from fireteam.workshop.printing.map_sheets import print_map
from fireteam.workshop.printing.tokens import print_tokens


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    notes: list[str]


def print_and_play(pack: Pack, paper: Paper = "a4", maps: Sequence[str] = ()) -> Printout:
    """The pack's cards and tokens with the given maps, or else with its first."""
    known = pack.data["maps"]
    chosen = list(dict.fromkeys(map(normalized, maps))) or [next(iter(known))]
    for map_id in chosen:
        if map_id not in known:
            raise FireteamError(unknown("map", map_id, known))
    # Windows cannot delete a font that is still open.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        document = Document(paper, f"{pack.ruleset.title}: {pack.name}", Path(scratch))
        print_cards(document, pack)
        print_tokens(document, pack.ruleset.workshop.tokens(pack.values, chosen))
        for map_id in chosen:
            print_map(document, pack, map_id)
        return Printout(document.finish(), document.pages, document.fonts.notes())
