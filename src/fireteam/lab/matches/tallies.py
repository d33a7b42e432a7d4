"""What is kept of the games played, in memory that hardly grows with their number."""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

COMPARED_GAMES = 200
"""How many games, from the first, are compared to see whether they repeat."""

_ROWS_A_CHUNK = 2000
_MAX_FAULTS = 10


class GameRow(NamedTuple):
    """One game. `fallbacks_a` and `fallbacks_b` count the steps played for each bot.

    `ending` is empty for a win or draw by the rules. Damage is counted only with details.
    """

    winner: str
    steps: int
    turns: int
    fallbacks_a: int = 0
    fallbacks_b: int = 0
    ending: str = ""
    dealt_first: int = 0
    dealt_second: int = 0


class SampleCandidate(NamedTuple):
    """A game that could be shown as a sample. Of each kind, the lowest `rank` is kept."""

    rank: int
    game: int
    steps: list[str]


@dataclass
class Totals:
    """Sums over games, which come out the same however the games are split into batches.

    `counts` has keys such as `dealt cap`, and `heat` keys such as `stood heroes 3 4`.
    `fingerprints` are hashes of whole games, and `openings` of games up to the first turn's end.
    """

    counts: Counter[str] = field(default_factory=Counter)
    heat: Counter[str] = field(default_factory=Counter)
    samples: dict[str, SampleCandidate] = field(default_factory=dict)
    fingerprints: set[str] = field(default_factory=set)
    openings: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def note_fault(self, fault: str) -> None:
        if len(self.faults) < _MAX_FAULTS and fault not in self.faults:
            self.faults.append(fault)

    def is_better_sample(self, kind: str, rank: int) -> bool:
        return kind not in self.samples or rank < self.samples[kind].rank

    def add(self, later: "Totals") -> None:
        self.counts.update(later.counts)
        self.heat.update(later.heat)
        self.fingerprints |= later.fingerprints
        self.openings.update(later.openings)
        for fault in later.faults:
            self.note_fault(fault)
        for kind, candidate in later.samples.items():
            if self.is_better_sample(kind, candidate.rank):
                self.samples[kind] = candidate


@dataclass
class Batch:
    """Consecutive games from `start`, as a worker returns them."""

    start: int
    rows: list[GameRow] = field(default_factory=list)
    totals: Totals = field(default_factory=Totals)
    game_steps: list[list[str]] = field(default_factory=list)
    seconds: float = 0.0


@dataclass
class Tally:
    """A match's games so far. Rows are compressed, to a few bytes a game.

    `checksum` is that of the game files saved so far, if they are being saved.
    """

    totals: Totals = field(default_factory=Totals)
    compressed: list[bytes] = field(default_factory=list)
    uncompressed: list[GameRow] = field(default_factory=list)
    checksum: int = 0

    def __len__(self) -> int:
        return _ROWS_A_CHUNK * len(self.compressed) + len(self.uncompressed)

    def add(self, batch: Batch) -> None:
        """Add the batch that follows the games so far."""
        assert batch.start == len(self), "a game would be lost or counted twice"
        self.totals.add(batch.totals)
        self.uncompressed += batch.rows
        while len(self.uncompressed) >= _ROWS_A_CHUNK:
            columns = list(zip(*self.uncompressed[:_ROWS_A_CHUNK], strict=True))
            self.compressed.append(zlib.compress(json.dumps(columns).encode()))
            del self.uncompressed[:_ROWS_A_CHUNK]

    def rows(self) -> Iterator[GameRow]:
        for chunk in self.compressed:
            yield from map(GameRow, *json.loads(zlib.decompress(chunk)))
        yield from self.uncompressed
