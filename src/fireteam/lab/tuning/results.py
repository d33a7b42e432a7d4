"""What tuning found: each trial, the chosen values, and the pack that it writes."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fireteam.engine.errors import BadFile
from fireteam.engine.events import Json
from fireteam.files.dotted_keys import merged
from fireteam.files.packs import Pack, built_in_packs, load_pack
from fireteam.files.toml_reading import FORMAT
from fireteam.files.toml_writing import pack_text
from fireteam.games.start_or_load import PackSource
from fireteam.lab.comparison.pack_differences import described, differences
from fireteam.lab.reports.base_result import BaseResult, text_table
from fireteam.lab.simulation.reliability import UNEQUAL_BOTS
from fireteam.lab.simulation.results import Results
from fireteam.lab.statistics.endings import endings_json, endings_text, unscored_in, unscored_text
from fireteam.lab.statistics.estimates import Estimate, Z, score_of
from fireteam.lab.tuning.parameters import Number, Parameter, as_defaults, least_overlay

_MAX_DESCRIPTION = 1000


@dataclass(frozen=True)
class Trial:
    """`change` sums the shares of each range moved. `conclusive` is as in `Results`."""

    values: dict[str, Number]
    change: float
    score: Estimate
    endings: Counter[str]
    conclusive: bool

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def unscored(self) -> int:
        return unscored_in(self.endings)

    @property
    def standard_error(self) -> float:
        """From chance alone, without the part of the interval that allows for unscored games."""
        return (self.score.high - self.score.low - self.unscored / self.games) / (2 * Z)

    def miss(self, target: float) -> float:
        return worst_miss(self.score, self.unscored / self.games, target)


def trial_of(
    values: dict[str, Number], change: float, rounds: Sequence[Results], side: str
) -> Trial:
    endings = sum((each.endings for each in rounds), Counter[str]())
    wins = sum(each.scored_wins[side] for each in rounds)
    draws, unscored = sum(each.scored_draws for each in rounds), unscored_in(endings)
    score = score_of(wins, draws, endings.total() - unscored - wins - draws, unscored)
    return Trial(values, change, score, endings, all(each.conclusive for each in rounds))


def worst_miss(score: Estimate, unscored_share: float, target: float) -> float:
    """How far the score is from the target if all the unscored games go the worse way.

    So a stall can only ever take a pack further from its target.
    """
    if_lost = score.value * (1 - unscored_share)
    return max(abs(if_lost - target), abs(if_lost + unscored_share - target))


@dataclass(frozen=True)
class Measurement:
    """One line of what was measured: the side's score, and how those games ended."""

    label: str
    score: Estimate
    endings: Counter[str]

    @property
    def games(self) -> int:
        return self.endings.total()


@dataclass(repr=False)
class Tuning(BaseResult):
    """`confirmation` is the chosen pack on fresh seeds, and its `check` the other bot's match."""

    source: PackSource
    original: Pack
    parameters: list[Parameter]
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
        """From fresh seeds only: the search chose its best result, so its own score is biased."""
        return self.confirmation.side_score(self.side)

    @property
    def conclusive(self) -> bool:
        return self.confirmation.conclusive

    @property
    def reached(self) -> bool:
        """Whether the fresh score is in the band, whoever had won the unscored games."""
        unscored = self.confirmation.unscored / self.confirmation.games
        return self.conclusive and self._is_near(worst_miss(self.score, unscored, self.target))

    def _is_near(self, miss: float) -> bool:
        return abs(miss) <= self.tolerance + 1e-9

    @property
    def changes(self) -> dict[str, tuple[Number, Number]]:
        """Each value that moved, before and after."""
        pairs = {
            parameter.key: (parameter.current, self.chosen.values[parameter.key])
            for parameter in self.parameters
        }
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    @property
    def verdict(self) -> str:
        fresh = self.confirmation
        band = f"{100 * self.target:g}% ± {100 * self.tolerance:g}"
        aim = f"The target of {band} for {fresh.names[self.side]}"
        if self.reached:
            return f"{aim} is met" + ("." if self.changes else " with no change.")
        if not self.conclusive:
            return f"{aim} was not met: {fresh.no_verdict_reason}."
        if self._is_near(self.score.value - self.target):
            return (
                f"{aim} was not met: {unscored_text(fresh.endings)}, "
                "and they could put the score outside it."
            )
        if self.chosen.conclusive and self._is_near(self.chosen.miss(self.target)):
            return f"{aim} was met in the search but not on fresh seeds. Use more games."
        return f"{aim} was not met. Widen the ranges, or vary other values."

    @property
    def cautions(self) -> list[str]:
        from_rulebook = [key for key in self.changes if self.original.from_rulebook(key)]
        departure = (
            [f"This departs from the rulebook in {', '.join(from_rulebook)}."]
            if from_rulebook
            else []
        )
        unequal = [] if self.confirmation.match.is_mirror else [UNEQUAL_BOTS]
        return departure + unequal + self.confirmation.cautions

    @property
    def measures(self) -> list[Measurement]:
        start, fresh, check = self.trials[0], self.confirmation, self.confirmation.check
        assert check is not None
        after = "Tuned" if self.reached else "Chosen"
        return [
            Measurement(
                "Nearest the original" if start.change else "Before", start.score, start.endings
            ),
            Measurement(f"{after}, on fresh seeds", self.score, fresh.endings),
            Measurement(
                f"{after}, played by {check.bots[0]}", check.side_score(self.side), check.endings
            ),
        ]

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write the pack: only the changes if it can extend the original, and otherwise whole.

        It defaults to the map, mission and house rules that were measured.
        """
        fresh = self.confirmation
        measured = f"In {fresh.heading}, with {fresh.conditions}, {self.side}: {self.score}."
        header = {
            "format": FORMAT,
            "game": self.pack.ruleset.id,
            "name": f"{self.original.name[:52].removesuffix(', tuned')}, tuned",
            "description": f"{self.verdict} {measured}"[:_MAX_DESCRIPTION],
        }
        if (parent := self._parent(Path(path))) is None:
            tables = self.pack.flattened() | header
        else:
            moved = least_overlay(self.original, self.chosen.values, self.changes)
            defaults = as_defaults(self.original, fresh.conditions)
            tables = {**header, "extends": parent, **merged(moved, defaults)}
        self._write(path, [pack_text(tables)], force)

    def _parent(self, path: Path) -> str | None:
        if isinstance(self.source, Pack):
            return None
        if self.source in built_in_packs(self.pack.ruleset):
            return str(self.source)
        source = Path(self.source).resolve()
        # An existing file may be the original or one that it extends, which would make a cycle.
        if path.exists() or source.parent != path.resolve().parent or not source.is_file():
            return None
        try:
            is_edited = bool(differences(self.original, load_pack(self.pack.ruleset, source)))
        except BadFile:
            return None
        return None if is_edited else f"./{source.name}"

    def rows(self) -> Iterator[Json]:
        fresh = self.confirmation.conditions
        for trial in self.trials:
            yield {
                **trial.values,
                "change": trial.change,
                "games": trial.games,
                "score": trial.score.value,
                "low": trial.score.low,
                "high": trial.score.high,
                "conclusive": trial.conclusive,
                **{f"endings.{key}": count for key, count in endings_json(trial.endings).items()},
                **fresh.columns(without=[key.removeprefix("options.") for key in trial.values]),
            }

    def to_json(self) -> Json:
        return {
            **self.confirmation.conditions.to_json(),
            "side": self.side,
            "target": self.target,
            "tolerance": self.tolerance,
            "reached": self.reached,
            "conclusive": self.conclusive,
            "verdict": self.verdict,
            "changes": self.changes,
            "score": asdict(self.score),
            "confirmation": self.confirmation.to_json(),
            "check": self.confirmation.check and self.confirmation.check.to_json(),
            "trials": list(self.rows()),
            "cautions": self.cautions,
        }

    def html(self) -> str:
        return self._render("tuning", tuning=self, changes=list(described(self.changes)))

    def __str__(self) -> str:
        moved = [[key, f"{old} to {new}"] for key, (old, new) in self.changes.items()]
        table = [["", "Games", f"Score of {self.confirmation.names[self.side]} (95% interval)"]]
        table += [[each.label, f"{each.games:,}", str(each.score)] for each in self.measures]
        endings = f"Endings on fresh seeds: {endings_text(self.confirmation.endings)}."
        title = f"{self.pack.ruleset.title}, pack {self.original.name}: {len(self.trials)} tried"
        title += f"\nPlayed with {self.confirmation.conditions}."
        changes = text_table(moved, "<<") if moved else ""
        parts = [title, changes, text_table(table, "<><"), endings, self.verdict]
        return "\n\n".join([*filter(None, parts), *(f"Caution: {c}" for c in self.cautions)])

    def __repr__(self) -> str:
        return f"<Tuning with changes {self.changes}: {self.side} {self.score}>"
