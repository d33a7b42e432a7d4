"""`fireteam.compare`: what a change of pack does, measured on paired games."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, Unpack

from fireteam.engine.errors import FireteamError, quoted
from fireteam.engine.events import Json
from fireteam.engine.notation import normalized
from fireteam.files.packs import Pack
from fireteam.games.start_or_load import PackSource, new_setup
from fireteam.lab.comparison.pack_differences import described, differences
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, check_count, match_of, pair_of
from fireteam.lab.matches.tallies import GameRow
from fireteam.lab.reports.base_result import BaseResult, text_table
from fireteam.lab.simulation.results import Results, points
from fireteam.lab.statistics.endings import UNSCORED, endings_text
from fireteam.lab.statistics.estimates import (
    Difference,
    Estimate,
    Unmeasured,
    in_points,
    paired_difference,
)

_TEXT_KEYS = ("name", "description")
_MAX_NAMED = 8


class Comparison(BaseResult):
    """Game n of `before` and of `after` had one seed. `difference` is in the first side's score.

    `labels` are what its sentences call the two packs.
    """

    labels = ("the first pack", "the second pack")

    def __init__(self, before: Results, after: Results) -> None:
        self.before, self.after = before, after
        self.side = before.sides[0]
        self.difference = self._difference()

    def _difference(self) -> Estimate:
        """One score less the other, in an interval that holds whoever had won unscored games."""
        old, new = (each.side_score(self.side) for each in (self.before, self.after))
        if not (old.is_measured and new.is_measured):
            return Unmeasured(0.0, -1.0, 1.0)

        def earned(row: GameRow, if_unscored: float) -> float:
            return if_unscored if row.ending in UNSCORED else points(row.winner, self.side)

        least = paired_difference(earned(b, 0) - earned(a, 1) for a, b in self._pairs())
        most = paired_difference(earned(b, 1) - earned(a, 0) for a, b in self._pairs())
        return Difference(new.value - old.value, least.low, most.high)

    def _pairs(self) -> Iterator[tuple[GameRow, GameRow]]:
        return zip(self.before.tally.rows(), self.after.tally.rows(), strict=True)

    def _labelled(self) -> Iterator[tuple[str, Results]]:
        return zip(self.labels, (self.before, self.after), strict=True)

    @property
    def conclusive(self) -> bool:
        return self.before.conclusive and self.after.conclusive

    @property
    def differs(self) -> bool:
        """Whether there is a verdict, and the interval leaves out zero."""
        return self.conclusive and not self.difference.covers(0)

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
        change = self.difference
        if not self.conclusive:
            if self.before.no_verdict_reason == self.after.no_verdict_reason:
                return f"No verdict: with each pack, {self.after.no_verdict_reason}."
            reasons = [
                f"with {pack}, {each.no_verdict_reason}"
                for pack, each in self._labelled()
                if each.no_verdict_reason
            ]
            return f"No verdict: {'; '.join(reasons)}."
        if self.differs:
            gainer = self.before.names[self.before.sides[change.value < 0]]
            gain = in_points(abs(change.value)).lstrip("+")
            return f"{self.labels[1].capitalize()} favours {gainer} by {gain} points."
        most = in_points(max(-change.low, change.high)).lstrip("+")
        return f"No difference was found, to within {most} points."

    @property
    def cautions(self) -> list[str]:
        shared = [caution for caution in self.before.cautions if caution in self.after.cautions]
        own = [
            f"With {pack}. {caution}"
            for pack, each in self._labelled()
            for caution in each.cautions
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
                f"Changes that were not played: the packs differ in {_listed(unplayed)}, "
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
        return {
            "games": self.before.games,
            "map": self.before.conditions.map,
            "mission": self.before.conditions.mission,
            "side": self.side,
            "difference": asdict(self.difference),
            "differs": self.differs,
            "conclusive": self.conclusive,
            "verdict": self.verdict,
            "changes": self.changes,
            "cautions": self.cautions,
            "before": self.before.to_json(),
            "after": self.after.to_json(),
        }

    def html(self) -> str:
        return self._render("comparison", comparison=self, changes=list(described(self.changes)))

    def __str__(self) -> str:
        before, after = self.before, self.after
        table = [["", f"Score of {before.names[self.side]} (95% interval)", "Turns"]]
        table += [
            [
                f"{label}: {each.setup.pack.name}",
                str(each.side_score(self.side)),
                f"{each.turns:.1f}",
            ]
            for label, each in (("First", before), ("Second", after))
        ]
        table.append(["Difference", str(self.difference), f"{after.turns - before.turns:+z.1f}"])
        title = f"{before.setup.ruleset.title}: {before.heading}, on each pack"
        title += f"\nPlayed with {self.conditions}."
        endings = "\n".join(
            f"Endings with {pack}: {endings_text(each.endings)}." for pack, each in self._labelled()
        )
        cautions = [f"Caution: {caution}" for caution in self.cautions]
        return "\n\n".join([title, text_table(table, "<<>"), endings, self.verdict, *cautions])

    def __repr__(self) -> str:
        return (
            f"<Comparison on {self.before.games:,} pairs of games: {self.side} {self.difference}>"
        )


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MAX_NAMED
    return ", ".join(names[:_MAX_NAMED]) + (f" and {more} more" if more > 0 else "")


def _shared_choice(kind: str, wanted: Any, before: Pack, after: Pack) -> Any:
    """The map or mission for both packs to play, or `FireteamError` if they cannot."""
    if kind not in after.ruleset.content.setup_keys:
        return wanted
    old, new = (list(pack.data[f"{kind}s"]) for pack in (before, after))
    shared = [name for name in new if name in old]
    advice = f"to compare two {kind}s, give them the same id, one in each pack"
    if wanted is None:
        if not shared:
            raise FireteamError(
                f"the packs have no {kind} in common: {before.name} has {_listed(old)}, "
                f"and {after.name} has {_listed(new)}; {advice}"
            )
        return shared[0]
    if isinstance(wanted, str) and (normalized(wanted) in old) != (normalized(wanted) in new):
        lacking = after if normalized(wanted) in old else before
        choice = f"choose from {_listed(shared)} or, " if shared else ""
        raise FireteamError(
            f"both packs must play the same {kind}, but {lacking.name} has no {quoted(wanted)}; "
            f"{choice}{advice}"
        )
    return wanted


def compare(
    game: str,
    before: PackSource,
    after: PackSource,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int = 1000,
    *,
    swap: bool = False,
    details: bool = False,
    **settings: Unpack[RunSettings],
) -> Comparison:
    """Play `games` games on each pack, with the same seeds, map and mission.

    Unless they are named, those are the first of `after`'s that `before` has too. The rest is as
    for `simulate`.
    """
    check_count("games", games)
    pair = pair_of(bots)
    packs = [new_setup(game, source).pack for source in (before, after)]
    settings["map"] = _shared_choice("map", settings.get("map"), *packs)
    settings["mission"] = _shared_choice("mission", settings.get("mission"), *packs)
    matches = [
        replace(match_of(game, pack, pair, settings), swap=swap, details=details) for pack in packs
    ]
    inputs = files_read([before, after], pair)
    with MatchRunner(settings, 2 * games, matches, ("compare", sorted(inputs), games)) as runner:
        comparison = Comparison(*(Results(match, runner.play(match, games)) for match in matches))
    comparison.resumed = runner.resumed
    comparison.inputs = comparison.before.inputs = comparison.after.inputs = inputs
    return comparison
