"""`fireteam.compare`: what a change of pack does, measured on paired games."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, Unpack

from fireteam.games.starting import PackSource
from fireteam.kernel.events import Json
from fireteam.lab.documents import Document, aligned
from fireteam.lab.estimates import paired_difference
from fireteam.lab.results import Results, points
from fireteam.lab.running import Runner
from fireteam.lab.settings import BotSource, Settings, check_count, match_of, pair_of


class Comparison(Document):
    """Game n of `before` and of `after` had one seed. `difference` is in the first side's score."""

    def __init__(self, before: Results, after: Results) -> None:
        self.before, self.after = before, after
        self.side = before.sides[0]
        self.difference = paired_difference(row["difference"] for row in self.rows())

    @property
    def differs(self) -> bool:
        """Whether the interval leaves out zero."""
        return not self.difference.covers(0)

    @property
    def changes(self) -> dict[str, tuple[Any, Any]]:
        """Each value that the packs differ in, before and after; None where one lacks it."""
        old, new = (
            results.setup.pack.values.model_dump(mode="json", by_alias=True)
            for results in (self.before, self.after)
        )
        return dict(_differences(old, new))

    @property
    def verdict(self) -> str:
        change = self.difference
        if self.differs:
            gainer = self.before.names[self.before.sides[change.value < 0]]
            return f"The second pack favours {gainer} by {100 * abs(change.value):.1f} points."
        most = 100 * max(-change.low, change.high)
        return f"No difference was found, to within {most:.1f} points."

    @property
    def cautions(self) -> list[str]:
        return list(dict.fromkeys([*self.before.cautions, *self.after.cautions]))

    def rows(self) -> Iterator[Json]:
        pairs = zip(self.before.tally.rows(), self.after.tally.rows(), strict=True)
        for number, (old, new) in enumerate(pairs, 1):
            yield {
                "game": number,
                "winner_before": old.winner,
                "winner_after": new.winner,
                "difference": points(new.winner, self.side) - points(old.winner, self.side),
                "turns_before": old.turns,
                "turns_after": new.turns,
            }

    def to_json(self) -> Json:
        return {
            "games": self.before.games,
            "side": self.side,
            "difference": asdict(self.difference),
            "differs": self.differs,
            "changes": self.changes,
            "before": self.before.to_json(),
            "after": self.after.to_json(),
        }

    def html(self) -> str:
        from fireteam.lab.reports.pages import page

        return page("comparison", comparison=self)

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
        table.append(["Difference", str(self.difference), f"{after.turns - before.turns:+.1f}"])
        title = f"{before.setup.ruleset.title}: {before.heading}, on each pack"
        cautions = [f"Caution: {caution}" for caution in self.cautions]
        return "\n\n".join([title, aligned(table, "<<>"), self.verdict, *cautions])

    def __repr__(self) -> str:
        return (
            f"<Comparison on {self.before.games:,} pairs of games: {self.side} {self.difference}>"
        )


def _differences(old: Any, new: Any, key: str = "") -> Iterator[tuple[str, tuple[Any, Any]]]:
    """A whole card or map that only one pack has is one difference."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from _differences(old.get(name), new.get(name), f"{key}.{name}" if key else name)
    elif old != new:
        yield key, (old, new)


def compare(
    game: str,
    before: PackSource,
    after: PackSource,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int = 1000,
    *,
    swap: bool = False,
    details: bool = False,
    **settings: Unpack[Settings],
) -> Comparison:
    """Play `games` games on each pack, with the same seeds. The rest is as for `simulate`."""
    check_count("games", games)
    pair = pair_of(bots)
    matches = [
        replace(match_of(game, pack, pair, settings), swap=swap, details=details)
        for pack in (before, after)
    ]
    with Runner(settings, 2 * games) as runner:
        comparison = Comparison(*(Results(match, runner.play(match, games)) for match in matches))
    comparison.resumed = runner.resumed
    return comparison
