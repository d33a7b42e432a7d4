"""What is kept of the games played, in memory that hardly grows with their number."""

import json
import zlib
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

FINGERPRINTED = 200
"""How many games, from the first, are compared to see whether they repeat."""

_CHUNK = 2000
_MOST_FAULTS = 10


class Row(NamedTuple):
    """One game. `fallbacks_a` and `fallbacks_b` count the steps played for each bot.

    `ending` is empty for a win or draw by the rules. `dealt` needs details.
    """

    winner: str
    steps: int
    turns: int
    fallbacks_a: int = 0
    fallbacks_b: int = 0
    ending: str = ""
    dealt_first: int = 0
    dealt_second: int = 0


class Candidate(NamedTuple):
    """A game that could be shown as a sample. The lowest of its kind is kept."""

    rank: int
    game: int
    steps: list[str]


@dataclass
class Findings:
    """Sums over games, which come out the same however the games are split into batches.

    `counts` has keys such as `dealt cap`, and `heat` keys such as `stood heroes 3 4`.
    `fingerprints` stand for whole games, and `openings` for games up to the first turn's end.
    """

    counts: Counter[str] = field(default_factory=Counter)
    heat: Counter[str] = field(default_factory=Counter)
    samples: dict[str, Candidate] = field(default_factory=dict)
    fingerprints: set[str] = field(default_factory=set)
    openings: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def note_fault(self, fault: str) -> None:
        if len(self.faults) < _MOST_FAULTS and fault not in self.faults:
            self.faults.append(fault)

    def wants(self, kind: str, rank: int) -> bool:
        return kind not in self.samples or rank < self.samples[kind].rank

    def absorb(self, later: "Findings") -> None:
        self.counts.update(later.counts)
        self.heat.update(later.heat)
        self.fingerprints |= later.fingerprints
        self.openings.update(later.openings)
        for fault in later.faults:
            self.note_fault(fault)
        for kind, candidate in later.samples.items():
            if self.wants(kind, candidate.rank):
                self.samples[kind] = candidate


@dataclass
class Batch:
    """Consecutive games from `start`, as a worker returns them."""

    start: int
    rows: list[Row] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)
    kept: list[list[str]] = field(default_factory=list)
    seconds: float = 0.0


@dataclass
class Tally:
    """A match's games so far. Rows are compressed, to a few bytes a game.

    `checksum` is that of the game files saved so far, if they are being saved.
    """

    findings: Findings = field(default_factory=Findings)
    packed: list[str] = field(default_factory=list)
    loose: list[Row] = field(default_factory=list)
    checksum: int = 0

    def __len__(self) -> int:
        return _CHUNK * len(self.packed) + len(self.loose)

    def absorb(self, batch: Batch) -> None:
        """Add the batch that follows the games so far."""
        assert batch.start == len(self), "a game would be lost or counted twice"
        self.findings.absorb(batch.findings)
        self.loose += batch.rows
        while len(self.loose) >= _CHUNK:
            columns = list(zip(*self.loose[:_CHUNK], strict=True))
            self.packed.append(b64encode(zlib.compress(json.dumps(columns).encode())).decode())
            del self.loose[:_CHUNK]

    def rows(self) -> Iterator[Row]:
        for chunk in self.packed:
            yield from map(Row, *json.loads(zlib.decompress(b64decode(chunk))))
        yield from self.loose
