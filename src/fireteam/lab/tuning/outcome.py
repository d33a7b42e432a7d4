"""What tuning found, and the pack that it writes."""

import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fireteam.games.starting import PackSource
from fireteam.kernel.events import Json
from fireteam.kernel.packs import Pack, built_in_packs
from fireteam.kernel.reading import FORMAT
from fireteam.kernel.saving import write_whole
from fireteam.kernel.writing import toml_text
from fireteam.lab.documents import Document, aligned
from fireteam.lab.estimates import Estimate
from fireteam.lab.results import Results
from fireteam.lab.tuning.knobs import Knob, Number, overlay


@dataclass(frozen=True)
class Trial:
    """One set of values that the search played. `change` sums the shares of each range moved."""

    values: dict[str, Number]
    change: float
    games: int
    score: Estimate


@dataclass(repr=False)
class Tuning(Document):
    """`confirmation` is the chosen pack on fresh seeds, and its `check` the other bot's match."""

    source: PackSource
    original: Pack
    knobs: list[Knob]
    side: str
    target: float
    tolerance: float
    trials: list[Trial]
    chosen: Trial
    confirmation: Results
    resumed: int = field(default=0, init=False)

    @property
    def pack(self) -> Pack:
        """The tuned pack, which `simulate` and `new_game` accept."""
        return self.confirmation.setup.pack

    @property
    def score(self) -> Estimate:
        """From fresh seeds only: the search's own figure was picked for looking good."""
        return self.confirmation.side_score(self.side)

    @property
    def reached(self) -> bool:
        return abs(self.score.value - self.target) <= self.tolerance + 1e-9

    @property
    def changes(self) -> dict[str, tuple[Number, Number]]:
        """Each value that moved, before and after."""
        pairs = {knob.key: (knob.current, self.chosen.values[knob.key]) for knob in self.knobs}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    @property
    def verdict(self) -> str:
        aim = (
            f"{self.target:.0%} ± {100 * self.tolerance:g} for {self.confirmation.names[self.side]}"
        )
        if self.reached:
            return f"The target of {aim} is met" + ("." if self.changes else " with no change.")
        if abs(self.chosen.score.value - self.target) <= self.tolerance:
            return (
                f"The target of {aim} was met in the search but not on fresh seeds. Use more games."
            )
        return f"The target of {aim} was not met. Widen the ranges, or vary other values."

    @property
    def cautions(self) -> list[str]:
        theirs = [key for key in self.changes if self.original.from_rulebook(key)]
        departure = [f"This departs from the rulebook in {', '.join(theirs)}."] if theirs else []
        return departure + self.confirmation.cautions

    @property
    def measures(self) -> list[tuple[str, int, Estimate]]:
        """What was measured, on how many games, and the side's score."""
        start, fresh, check = self.trials[0], self.confirmation, self.confirmation.check
        assert check is not None
        return [
            ("Nearest the original" if start.change else "Before", start.games, start.score),
            ("Tuned, on fresh seeds", fresh.games, self.score),
            (f"Tuned, played by {check.bots[0]}", check.games, check.side_score(self.side)),
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the pack: only the changes if it can extend the original, and otherwise whole."""
        moved = {key: after for key, (_, after) in self.changes.items()}
        header = {
            "format": FORMAT,
            "game": self.pack.ruleset.id,
            "name": f"{self.original.name[:52].removesuffix(', tuned')}, tuned",
            "description": f"With {self.confirmation.heading}, {self.side} scored {self.score}.",
        }
        if (parent := self._parent(Path(path))) is None:
            tables = self.pack.flattened() | header
        else:
            tables = {**header, "extends": parent, **overlay(self.original, moved)}
        write_whole(path, toml_text(tables))

    def _parent(self, path: Path) -> str | None:
        if isinstance(self.source, Pack):
            return None
        if self.source in built_in_packs(self.pack.ruleset):
            return str(self.source)
        source = Path(self.source).resolve()
        # An existing file may be the original or one that it extends, which would make a cycle.
        if path.exists() or source.parent != path.resolve().parent or not source.is_file():
            return None
        return f"./{source.name}"

    def rows(self) -> Iterator[Json]:
        for trial in self.trials:
            score = {"score": trial.score.value, "low": trial.score.low, "high": trial.score.high}
            yield {**trial.values, "change": trial.change, "games": trial.games, **score}

    def to_json(self) -> Json:
        return {
            "side": self.side,
            "target": self.target,
            "tolerance": self.tolerance,
            "reached": self.reached,
            "changes": self.changes,
            "score": asdict(self.score),
            "confirmation": self.confirmation.to_json(),
            "check": self.confirmation.check and self.confirmation.check.to_json(),
            "trials": list(self.rows()),
            "cautions": self.cautions,
        }

    def html(self) -> str:
        from fireteam.lab.reports.pages import page

        return page("tuning", tuning=self)

    def __str__(self) -> str:
        moved = [[key, f"{old} to {new}"] for key, (old, new) in self.changes.items()]
        table = [["", "Games", f"Score of {self.confirmation.names[self.side]} (95% interval)"]]
        table += [[label, f"{games:,}", str(score)] for label, games, score in self.measures]
        title = f"{self.pack.ruleset.title}, pack {self.original.name}: {len(self.trials)} tried"
        parts = [title, aligned(moved, "<<") if moved else "", aligned(table, "<><"), self.verdict]
        return "\n\n".join([*filter(None, parts), *(f"Caution: {c}" for c in self.cautions)])

    def __repr__(self) -> str:
        return f"<Tuning with changes {self.changes}: {self.side} {self.score}>"
