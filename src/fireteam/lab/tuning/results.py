"""What tuning found: each trial, the chosen values, and the pack that it writes."""

import os
from collections.abc import Iterator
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
from fireteam.lab.statistics.agreement import CONFIRMED, DEPENDS_ON_SKILL, UNCONFIRMED
from fireteam.lab.statistics.endings import endings_json, endings_text, unscored_text
from fireteam.lab.statistics.estimates import Estimate, differ, percent, share_of
from fireteam.lab.tuning.parameters import (
    Number,
    Parameter,
    as_defaults,
    least_overlay,
    side_and_key,
)
from fireteam.lab.tuning.trials import Limits, Trial, trial_of

_MAX_DESCRIPTION = 1000


@dataclass(frozen=True)
class Measurement:
    """One line of what was measured: the side's score, and how those games went."""

    label: str
    score: Estimate
    trial: Trial


@dataclass(repr=False)
class Tuning(BaseResult):
    """`confirmation` is the chosen pack on fresh seeds, and its `check` the other bot's match."""

    source: PackSource
    original: Pack
    parameters: list[Parameter]
    side: str
    target: float
    tolerance: float
    limits: Limits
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
        """Whether fresh seeds meet the target and the limits, and any check confirms it."""
        return self._is_met and self.agreement in (CONFIRMED, None)

    @property
    def _is_met(self) -> bool:
        fresh = self._trial_of(self.confirmation)
        is_near = self._is_near(fresh.miss(self.target))
        return self.conclusive and is_near and self.limits.breach(fresh) is None

    def _trial_of(self, results: Results) -> Trial:
        return trial_of(self.chosen.values, self.chosen.change, [results], self.side)

    @property
    def agreement(self) -> str | None:
        """What the check made of the verdict; None if there is not both.

        A check has few games, so it may miss the band by a standard error if chance explains that.
        """
        fresh, check = self.confirmation, self.confirmation.check
        if check is None or not self.conclusive:
            return None
        if not check.conclusive:
            return UNCONFIRMED
        checked = self._trial_of(check)
        miss = checked.miss(self.target)
        is_near = self._is_near(self._trial_of(fresh).miss(self.target))
        if self._is_near(miss) == is_near:
            return CONFIRMED
        is_other_bot = check.match.bots != fresh.match.bots
        if is_other_bot and differ(fresh.rules_score(self.side), check.rules_score(self.side)):
            return DEPENDS_ON_SKILL
        is_far = miss > self.tolerance + checked.standard_error
        return UNCONFIRMED if is_near and is_far else CONFIRMED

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
        if fresh.check is not None and (self._is_met or self.agreement == DEPENDS_ON_SKILL):
            return self._held_back(aim, fresh.check)
        return f"{aim} {self._failure()}"

    def _held_back(self, aim: str, check: Results) -> str:
        if not check.conclusive:
            return f"{aim} is not confirmed: with {check.bots[0]}, {check.no_verdict_reason}."
        scores = (
            f"the score is {percent(self.score.value)} with {self.confirmation.players}, "
            f"but {percent(check.side_score(self.side).value)} with {check.players}"
        )
        if self.agreement == DEPENDS_ON_SKILL:
            return f"Whether {aim[0].lower()}{aim[1:]} is met depends on skill: {scores}."
        return f"{aim} is not confirmed: {scores}. More games may settle it."

    def _failure(self) -> str:
        """Why fresh seeds do not meet the target, and what to try."""
        fresh = self._trial_of(self.confirmation)
        if breach := self.limits.breach(fresh):
            return f"was not met within the limits: {breach}."
        if self._is_near(self.score.value - self.target):
            stalls = unscored_text(fresh.endings)
            return f"was not met: {stalls}, and they could put the score outside it."
        near = [t for t in self.trials if t.conclusive and self._is_near(t.miss(self.target))]
        if self.chosen in near:
            return "was met in the search but not on fresh seeds. Use more games."
        if breach := next(filter(None, map(self.limits.breach, near)), None):
            return f"was not met within the limits: with values that meet it, {breach}."
        return "was not met. Allow more trials, widen the ranges, or vary other values."

    @property
    def cautions(self) -> list[str]:
        from_rulebook = [
            key for key in self.changes if self.original.from_rulebook(side_and_key(key)[1])
        ]
        departure = (
            [f"This departs from the rulebook in {', '.join(from_rulebook)}."]
            if from_rulebook
            else []
        )
        unequal = [] if self.confirmation.match.is_mirror else [UNEQUAL_BOTS]
        return [*departure, *unequal, *self.confirmation.cautions, *self._warnings_about_check()]

    def _warnings_about_check(self) -> Iterator[str]:
        if (check := self.confirmation.check) is not None and check.conclusive:
            draws = share_of(check.draws, check.games)
            if breach := self.limits.breach(self._trial_of(check), draws.value - draws.low):
                yield f"Outside the limits when {check.bots[0]} plays: {breach}."

    @property
    def measures(self) -> list[Measurement]:
        start, fresh = self.trials[0], self.confirmation
        after = "Tuned" if self.reached else "Chosen"
        played = {f"{after}, on fresh seeds": fresh}
        if fresh.check is not None:
            played[f"{after}, played by {fresh.check.bots[0]}"] = fresh.check
        return [
            Measurement("Nearest the original" if start.change else "Before", start.score, start),
            *(
                Measurement(label, each.side_score(self.side), self._trial_of(each))
                for label, each in played.items()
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
                "draws": trial.draws,
                "turns": trial.turns,
                **{f"endings.{key}": count for key, count in endings_json(trial.endings).items()},
                **fresh.columns(without=[key.removeprefix("options.") for key in trial.values]),
            }

    def to_json(self) -> Json:
        return {
            **self.confirmation.conditions.to_json(),
            "side": self.side,
            "target": self.target,
            "tolerance": self.tolerance,
            "limits": asdict(self.limits),
            "reached": self.reached,
            "conclusive": self.conclusive,
            "verdict": self.verdict,
            "agreement": self.agreement,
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
        score = f"Score of {self.confirmation.names[self.side]} (95% interval)"
        table = [["", "Games", score, "Draws", "Turns"]]
        for each in self.measures:
            games, draws, turns = each.trial.games, each.trial.draws, each.trial.turns
            table.append(
                [each.label, f"{games:,}", str(each.score), percent(draws), f"{turns:.1f}"]
            )
        endings = f"Endings on fresh seeds: {endings_text(self.confirmation.endings)}."
        title = f"{self.pack.ruleset.title}, pack {self.original.name}: {len(self.trials)} tried"
        title += f"\nPlayed with {self.confirmation.conditions}.\nLimits: {self.limits}."
        changes = text_table(moved, "<<") if moved else ""
        parts = [title, changes, text_table(table, "<><>>"), endings, self.verdict]
        return "\n\n".join([*filter(None, parts), *(f"Caution: {c}" for c in self.cautions)])

    def __repr__(self) -> str:
        return f"<Tuning with changes {self.changes}: {self.side} {self.score}>"
