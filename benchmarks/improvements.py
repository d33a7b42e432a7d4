"""Ask `fireteam compare`, with its defaults, about changes that plainly help one side.

    python benchmarks/improvements.py benchmarks/improvements/arena.csv

Each file's header names the game. A row has a change to `standard`, as `KEY = VALUE` with a key as
for `tune`, and the side that gains. Each game ends with `standard` against a copy of itself.
The games on `standard` are the same in every row, so they are played once and timed in each.
"""

import argparse
import csv
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar
from unittest.mock import patch

import psutil

from fireteam.engine.ruleset import Ruleset
from fireteam.files.packs import Pack, load_pack
from fireteam.games import RULESETS
from fireteam.lab.comparison.compare import compare
from fireteam.lab.comparison.results import Comparison
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.tallies import Tally
from fireteam.lab.statistics.agreement import CONFIRMED
from fireteam.lab.tuning.parameters import with_tables, with_values


class ReusingRunner(MatchRunner):
    """Plays each match once. `seconds` adds up the processor time that each took, reused or not."""

    played: ClassVar[dict[str, tuple[Tally, float]]] = {}
    seconds = 0.0

    def play(self, match: Match, games: int, **others: Tally) -> Tally:
        key = repr((match.setup().pack.flattened(), match.bots, match.seed, games))
        if key not in self.played:
            began = cpu_seconds()
            self.played[key] = super().play(match, games, **others), cpu_seconds() - began
        tally, seconds = self.played[key]
        ReusingRunner.seconds += seconds
        return tally


def cpu_seconds() -> float:
    this = psutil.Process()
    return sum(sum(each.cpu_times()[:2]) for each in (this, *this.children(recursive=True)))


def read_changes(path: Path) -> tuple[Ruleset, list[tuple[str, Pack, str]]]:
    """The game, and each change with the pack that it makes and the side that gains."""
    header, *rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    [ruleset] = [each for each in RULESETS.values() if each.title in header[0]]
    standard, changes = load_pack(ruleset, "standard"), []
    for change, gainer in rows:
        key, _, value = change.partition("=")
        number = tomllib.loads(f"value = {value}")["value"]
        changes.append((f"`{change}`", with_values(standard, {key.strip(): number}), gainer))
    return ruleset, changes


def outcome_of(found: Comparison, gainer: str) -> str:
    if not found.conclusive:
        return "no verdict"
    if found.agreement != CONFIRMED:
        return str(found.agreement)
    if not found.differs:
        return "no difference"
    return "found" if found.before.sides[found.difference.value < 0] == gainer else "backwards"


def row_of(change: str, pack: Pack, gainer: str, settings: dict[str, int]) -> list[str]:
    ReusingRunner.seconds = 0.0
    with patch("fireteam.lab.comparison.compare.MatchRunner", ReusingRunner):
        found = compare(pack.ruleset.id, "standard", pack, **settings)
    figures = [str(each.difference).replace(" points", "") for each in (found, found.check)]
    games = f"{found.after.games:,} + {found.check.after.games:,}"
    seconds = f"{ReusingRunner.seconds:.0f}"
    return [change, gainer, *figures, games, seconds, outcome_of(found, gainer)]


def lines(paths: list[Path], settings: dict[str, int]) -> Iterator[str]:
    files = [(path, *read_changes(path)) for path in paths]
    last_of_game = {ruleset: path for path, ruleset, _ in files}
    for path, ruleset, changes in files:
        yield f"| {path.name} | Gains | `veteran` | Check | Games on each | CPU seconds | Verdict |"
        yield "|---" * 7 + "|"
        outcomes: Counter[str] = Counter()
        for change in changes:
            row = row_of(*change, settings)
            outcomes[row[-1]] += 1
            yield f"| {' | '.join(row)} |"
        if last_of_game[ruleset] == path:
            copy = with_tables(load_pack(ruleset, "standard"), {"name": "copy"})
            yield f"| {' | '.join(row_of('A copy', copy, 'neither', settings))} |"
        counts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
        yield f"\nOf {len(changes)} changes: {counts}.\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, help="for a quick trial, in place of the default")
    settings = vars(parser.parse_args())
    for line in lines(settings.pop("files"), settings):
        print(line, flush=True)


if __name__ == "__main__":
    main()
