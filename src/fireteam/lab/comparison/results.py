"""What a comparison of two packs found."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from fireteam.engine.events import Json
from fireteam.lab.comparison.pack_differences import described, differences
from fireteam.lab.matches.tallies import GameRow
from fireteam.lab.reports.base_result import BaseResult, text_table
from fireteam.lab.simulation.reliability import warnings_about
from fireteam.lab.simulation.results import Results, points
from fireteam.lab.simulation.verdicts import answer_with_check
from fireteam.lab.statistics.agreement import CONFIRMED, DEPENDS_ON_SKILL, Answer, clear_direction
from fireteam.lab.statistics.endings import MANY_STALLS, STALLED, UNSCORED, endings_text
from fireteam.lab.statistics.estimates import (
    Difference,
    Estimate,
    Unmeasured,
    in_points,
    paired_difference,
    percent,
)

_TEXT_KEYS = ("name", "description")
_MAX_NAMED = 8


class Comparison(BaseResult):
    """Game n of `before` and of `after` had one seed. `difference` is in the first side's score.

    `check` is the same comparison by another bot. `labels` are what its sentences call the packs.
    """

    labels = ("the first pack", "the second pack")

    def __init__(self, before: Results, after: Results) -> None:
        self.before, self.after = before, after
        self.side = before.sides[0]
        self.difference = self._difference()
        self.check: Comparison | None = None
        if before.check is not None and after.check is not None:
            self.check = Comparison(before.check, after.check)

    def _difference(self) -> Estimate:
        """One `rules_score` less the other, in an interval that holds whoever had won the rest."""
        old, new = (each.rules_score(self.side) for each in (self.before, self.after))
        if not (old.is_measured and new.is_measured):
            return Unmeasured(0.0, -1.0, 1.0)

        def earned(results: Results, if_unscored: float) -> Iterator[float]:
            for row in results.tally.rows():
                is_draw = row.ending == STALLED and results.drawn_stalls
                is_known = is_draw or row.ending not in UNSCORED
                yield points(row.winner, self.side) if is_known else if_unscored

        def change(if_unscored: float) -> Difference:
            olds, news = earned(self.before, 1 - if_unscored), earned(self.after, if_unscored)
            changes = (new - old for old, new in zip(olds, news, strict=True))
            weight = min(self.before.weight, self.after.weight)
            return paired_difference(changes, self.after.z, weight)

        return Difference(new.value - old.value, change(0).low, change(1).high)

    def _pairs(self) -> Iterator[tuple[GameRow, GameRow]]:
        return zip(self.before.tally.rows(), self.after.tally.rows(), strict=True)

    def _labelled(self) -> Iterator[tuple[str, Results]]:
        return zip(self.labels, (self.before, self.after), strict=True)

    @property
    def conclusive(self) -> bool:
        return self.before.conclusive and self.after.conclusive

    @property
    def _answer(self) -> Answer:
        if not self.conclusive:
            return Answer(0, None)
        check = self.check
        return answer_with_check(
            self.difference,
            check.difference if check else None,
            0.0,
            is_usable=check is None or check.conclusive,
            is_same_bot=check is not None and check.after.match.bots == self.after.match.bots,
        )

    @property
    def differs(self) -> bool:
        """Whether a difference was found, and the check did not hold it back."""
        return self._answer.direction != 0

    @property
    def agreement(self) -> str | None:
        """What the check made of the verdict; None if there is not both."""
        return self._answer.agreement

    @property
    def is_settled(self) -> bool:
        """Whether each bot alone shows a difference the same way, or no verdict is possible."""
        parts = [self] if self.check is None else [self, self.check]
        directions = {clear_direction(each.difference, 0.0) for each in parts}
        return not self.conclusive or directions in ({1}, {-1})

    @property
    def changes(self) -> dict[str, tuple[Any, Any]]:
        """Each value that the packs differ in, before and after; None where one lacks it."""
        return differences(self.before.setup.pack, self.after.setup.pack)

    @property
    def conditions(self) -> str:
        """The map, mission and house rules, in words."""
        if self.before.conditions.rules == self.after.conditions.rules:
            return str(self.before.conditions)
        rules = " and ".join(
            f"{each.conditions.rules} in {pack}" for pack, each in self._labelled()
        )
        return f"{self.before.conditions.place}, {rules}"

    @property
    def verdict(self) -> str:
        if not self.conclusive:
            return f"No verdict: {self._no_verdict_reason(self.labels)}."
        old, new = self.before.stalled_share, self.after.stalled_share
        stalls = f" Stalls, counted as draws, went from {percent(old)} to {percent(new)}."
        return self._finding() + (stalls if max(old, new) > MANY_STALLS else "")

    def _no_verdict_reason(self, labels: tuple[str, str]) -> str:
        reasons = self.before.no_verdict_reason, self.after.no_verdict_reason
        if reasons[0] == reasons[1]:
            return f"with each pack, {reasons[0]}"
        labelled = zip(labels, reasons, strict=True)
        return "; ".join(f"with {pack}, {reason}" for pack, reason in labelled if reason)

    def _finding(self) -> str:
        answer, change, check = self._answer, self.difference, self.check
        if check is not None and answer.agreement != CONFIRMED:
            found = (
                f"{self.labels[1]} changes the score of {self.after.names[self.side]} by "
                f"{in_points(change.value)} points with {self.after.players}"
            )
            if not check.conclusive:
                reason = check._no_verdict_reason(self.labels)
                return (
                    f"Not confirmed: {found}, but {check.after.players} gives no verdict: {reason}."
                )
            both = f"{found}, but by {in_points(check.difference.value)} with {check.after.players}"
            if answer.agreement == DEPENDS_ON_SKILL:
                return f"The answer depends on skill: {both}."
            return f"Not confirmed: {both}. More games may settle it."
        if not answer.direction:
            bound = max(-change.low, change.high)
            if bound >= 0.5:
                return "No difference was found, but so few games could hide a large one."
            return f"No difference was found, to within {_size(bound)} points."
        gainer = self.before.names[self.before.sides[answer.direction < 0]]
        shift = f"shifts the balance towards {gainer} by {_size(change.value)} points"
        found = f"{self.labels[1].capitalize()} {shift}"
        if check is None:
            return f"{found}."
        return f"{found}, and by {_size(check.difference.value)} with {check.after.players}."

    @property
    def cautions(self) -> list[str]:
        old, new = (list(warnings_about(each)) for each in (self.before, self.after))
        shared = [caution for caution in old if caution in new]
        own = [
            f"With {pack}. {caution}"
            for pack, cautions in zip(self.labels, (old, new), strict=True)
            for caution in cautions
            if caution not in shared
        ]
        return [*self._warnings_about_changes(), *shared, *own]

    def _warnings_about_changes(self) -> Iterator[str]:
        played = self.after.conditions
        fixed = [f"options.{rule}" for rule in self.after.setup.keys.get("options", ())]
        entries = dict.fromkeys(
            ".".join(key.split(".")[:2])
            for key in self.changes
            if key.rpartition(".")[2] not in _TEXT_KEYS
        )
        for kind, name in (("map", played.map), ("mission", played.mission)):
            if f"{kind}s.{name}" in entries:
                yield (
                    f"Two versions of the {kind}: the packs differ in {name} itself, and each "
                    "played its own version, so that change is part of the difference."
                )
        if unplayed := [key for key in entries if played.is_unplayed(key) or key in fixed]:
            yield (
                f"Changes that were not played: the packs differ in {listed(unplayed)}, "
                "which these games did not use."
            )

    def rows(self) -> Iterator[Json]:
        conditions = self.before.conditions.columns()
        conditions["house_rules_before"] = conditions.pop("house_rules")
        conditions["house_rules_after"] = self.after.conditions.columns()["house_rules"]
        for number, (old, new) in enumerate(self._pairs(), 1):
            yield {
                "game": number,
                "winner_before": old.winner,
                "winner_after": new.winner,
                "difference": points(new.winner, self.side) - points(old.winner, self.side),
                "turns_before": old.turns,
                "turns_after": new.turns,
                "ending_before": old.ending,
                "ending_after": new.ending,
                "scored": int(old.ending not in UNSCORED and new.ending not in UNSCORED),
                **conditions,
            }

    def to_json(self) -> Json:
        check = self.check
        return {
            "games": self.before.games,
            "map": self.before.conditions.map,
            "mission": self.before.conditions.mission,
            "side": self.side,
            "difference": asdict(self.difference),
            "differs": self.differs,
            "conclusive": self.conclusive,
            "verdict": self.verdict,
            "agreement": self.agreement,
            "check": check
            and {
                "bot": check.after.players,
                "games": check.before.games,
                "difference": asdict(check.difference),
            },
            "changes": self.changes,
            "cautions": self.cautions,
            "before": self.before.to_json(),
            "after": self.after.to_json(),
        }

    def html(self) -> str:
        return self._render("comparison", comparison=self, changes=list(described(self.changes)))

    def _table(self) -> str:
        """Each pack's score, and the difference."""
        before, after = self.before, self.after
        stalls = ", with stalls as draws" if before.drawn_stalls or after.drawn_stalls else ""
        table = [["", f"Score of {before.names[self.side]}{stalls} (95% interval)", "Turns"]]
        table += [
            [
                f"{label}: {each.setup.pack.name}",
                str(each.rules_score(self.side)),
                f"{each.turns:.1f}",
            ]
            for label, each in (("First", before), ("Second", after))
        ]
        table.append(["Difference", str(self.difference), f"{after.turns - before.turns:+z.1f}"])
        return text_table(table, "<<>")

    def __str__(self) -> str:
        before = self.before
        title = f"{before.setup.ruleset.title}: {before.heading}, on each pack"
        title += f"\nPlayed with {self.conditions}."
        endings = "\n".join(
            f"Endings with {pack}: {endings_text(each.endings)}." for pack, each in self._labelled()
        )
        parts = [title, self._table(), endings]
        if (check := self.check) is not None:
            parts += [f"Checked on {check.before.heading}, on each pack", check._table()]
        return "\n\n".join([*parts, self.verdict, *(f"Caution: {each}" for each in self.cautions)])

    def __repr__(self) -> str:
        return (
            f"<Comparison on {self.before.games:,} pairs of games: {self.side} {self.difference}>"
        )


def _size(difference: float) -> str:
    return in_points(abs(difference)).lstrip("+")


def listed(names: Sequence[str]) -> str:
    more = len(names) - _MAX_NAMED
    return ", ".join(names[:_MAX_NAMED]) + (f" and {more} more" if more > 0 else "")
