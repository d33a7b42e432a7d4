"""What a simulation found."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field

from fireteam.engine.events import Json
from fireteam.engine.game import Game, replay
from fireteam.engine.state import DRAW
from fireteam.files.setups import Setup
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import Tally
from fireteam.lab.reports.base_result import BaseResult, text_table
from fireteam.lab.simulation.reliability import warnings_about
from fireteam.lab.simulation.summary import MatchSummary
from fireteam.lab.simulation.verdicts import balance_answer, balance_verdict, verdict_on_bots
from fireteam.lab.statistics.endings import (
    CUT_OFF,
    FORCED,
    STALLED,
    UNSCORED,
    endings_json,
    endings_text,
)
from fireteam.lab.statistics.estimates import Estimate, Z, share_of


@dataclass(frozen=True)
class UnitRecord:
    """A figure's or unit's means over a game, and the share of games in which it never fell."""

    name: str
    side: str
    dealt: float
    taken: float
    defeats: float
    survival: Estimate


@dataclass(frozen=True)
class AbilityRecord:
    """A card's or ability's mean uses in a game, and the share of games that saw it."""

    name: str
    uses: float
    seen: Estimate


@dataclass(frozen=True)
class SampleGame:
    """A game worth watching. `number` counts from 1, as in the rows."""

    title: str
    number: int
    setup: Setup = field(repr=False)
    steps: list[str] = field(repr=False)

    def game(self) -> Game:
        return replay(self.setup, self.steps)

    def file_text(self) -> str:
        return self.setup.game_file(self.steps)


class Results(MatchSummary, BaseResult):
    """A match's summary, with its verdict and the forms in which it is shown.

    `check` is a shorter match, in which another bot played both sides. `units`, `abilities` and
    `samples` are there only if the simulation gathered `details`.
    """

    def __init__(
        self, match: Match, tally: Tally, check: Results | None = None, z: float = Z
    ) -> None:
        super().__init__(match, tally, z)
        self.check = check

    @property
    def verdict(self) -> str:
        """The balance in a few words or, between different bots, which of them is ahead."""
        if not self.conclusive:
            return f"No verdict: {self.no_verdict_reason}"
        return balance_verdict(self, self.check) if self.match.is_mirror else verdict_on_bots(self)

    @property
    def agreement(self) -> str | None:
        """What the check made of the verdict on balance; None if there is not both."""
        is_on_balance = self.conclusive and self.match.is_mirror
        return balance_answer(self, self.check).agreement if is_on_balance else None

    @property
    def cautions(self) -> list[str]:
        """Reasons not to trust these figures."""
        return list(warnings_about(self, self.check))

    @property
    def units(self) -> dict[str, UnitRecord]:
        """Each unit's figures are for the games that it took part in, which a draft decides."""
        counts = self.tally.totals.counts
        roster = self.setup.opening.roster() if self.match.details else {}
        return {
            unit: UnitRecord(
                self.names[unit],
                side,
                counts[f"dealt {unit}"] / games,
                counts[f"taken {unit}"] / games,
                counts[f"fell {unit}"] / games,
                share_of(counts[f"survived {unit}"], games),
            )
            for unit, side in roster.items()
            if (games := counts[f"fielded {unit}"])
        }

    @property
    def abilities(self) -> dict[str, AbilityRecord]:
        counts, games = self.tally.totals.counts, self.games
        abilities = self.setup.opening.abilities() if self.match.details else {}
        return {
            key: AbilityRecord(
                name, counts[f"used {key}"] / games, share_of(counts[f"seen {key}"], games)
            )
            for key, name in abilities.items()
        }

    @property
    def samples(self) -> list[SampleGame]:
        titles = {
            **{side: f"A win for {self.names[side]}" for side in self.sides},
            DRAW: "A draw",
            STALLED: "A stalled game",
            CUT_OFF: "A game that was cut off",
            FORCED: "A forced resignation",
            "shortest": "The shortest game",
            "longest": "The longest game",
            "fallback": "A game with a fallback",
        }
        found = self.tally.totals.samples
        samples: dict[int, SampleGame] = {}
        for kind, title in titles.items():
            if kind in found:
                _, index, steps = found[kind]
                samples.setdefault(
                    index, SampleGame(title, index + 1, self.match.setup(index), steps)
                )
        return list(samples.values())

    def rows(self) -> Iterator[Json]:
        """A dictionary for each game, in order: `pandas.DataFrame(results.rows())` works."""
        first, second = self.sides
        conditions = self.conditions.columns()
        for index, row in enumerate(self.tally.rows()):
            sides = self.match.sides(index)
            bots = dict(zip(sides, self.bots, strict=True))
            damage = {f"{first}_damage": row.dealt_first, f"{second}_damage": row.dealt_second}
            yield {
                "game": index + 1,
                **{f"{side}_bot": bots[side] for side in self.sides},
                "first": self.match.starting_side(index),
                "winner": row.winner,
                "score": points(row.winner, sides[0]),
                "steps": row.steps,
                "turns": row.turns,
                "fallbacks_a": row.fallbacks_a,
                "fallbacks_b": row.fallbacks_b,
                "ending": row.ending,
                **(damage if self.match.details else {}),
                "scored": int(row.ending not in UNSCORED),
                **conditions,
            }

    def to_json(self) -> Json:
        """The same for a seed, however the games were shared out."""
        summary = {
            "game": self.setup.ruleset.id,
            "pack": self.setup.pack.name,
            **self.conditions.to_json(),
            "bots": self.bots,
            "seed": self.match.seed,
            "swap": self.match.swap,
            "games": self.games,
            "steps": self.steps,
            "wins": self.wins,
            "draws": self.draws,
            "endings": endings_json(self.endings),
            "stalled": self.endings[STALLED],
            "scored": {"games": self.scored, "wins": self.scored_wins, "draws": self.scored_draws},
            "conclusive": self.conclusive,
            "verdict": self.verdict,
            "agreement": self.agreement,
            "score": self.score.value,
            "interval": [self.score.low, self.score.high],
            "sides": {side: asdict(self.side_score(side)) for side in self.sides},
            "sides_by_the_rules": {side: asdict(self.rules_score(side)) for side in self.sides},
            "first": asdict(self.first_score),
            "turns": self.turns,
            "variety": asdict(self.variety),
            "fallbacks": sum(self.fallbacks),
            "fallbacks_by_bot": self.fallbacks,
            "faults": self.tally.totals.faults,
            "cautions": self.cautions,
            "check": self.check and self.check.to_json(),
        }
        if not self.match.details:
            return summary
        return summary | {
            "units": {unit: asdict(record) for unit, record in self.units.items()},
            "abilities": {key: asdict(record) for key, record in self.abilities.items()},
        }

    def html(self, replay_link: Callable[[int], str] | None = None) -> str:
        """The report, as one page. `replay_link` gives the address of `samples[n]` in a replay."""
        return self._render("balance", results=self, replay_link=replay_link)

    @property
    def heading(self) -> str:
        games = f"{self.games:,} game{'' if self.games == 1 else 's'}"
        swapped = ", sides swapped" if self.match.swap else ""
        return f"{games} of {self.bots[0]} against {self.bots[1]}{swapped}"

    def __str__(self) -> str:
        table = [["", "Wins", "Score (95% interval)"]]
        table += [
            [self.names[side], f"{wins:,}", str(self.side_score(side))]
            for side, wins in self.scored_wins.items()
        ]
        if self.match.swap or not self.match.is_mirror:
            table += [
                [f"{letter}: {bot}", f"{wins:,}", str(self._score(wins))]
                for letter, bot, wins in zip("AB", self.bots, self.bot_wins, strict=True)
            ]
        if len(self.match.cached_setups) > 1:
            table.append(["Going first", "", str(self.first_score)])
        table.append(["Draws", f"{self.scored_draws:,}", ""])
        if self.unscored:
            table.append(["Not scored", f"{self.unscored:,}", ""])
        facts = [
            f"Endings: {endings_text(self.endings)}.",
            f"A game lasts {self.turns:.1f} turns and {self.steps / self.games:,.0f} steps.",
        ]
        side = self.sides[0]
        if self.drawn_stalls:
            facts.append(f"With stalls as draws: {self.names[side]} {self.rules_score(side)}.")
        if (check := self.check) is not None:
            facts.append(
                f"Checked with {check.bots[0]}: {self.names[side]} {check.rules_score(side)}; "
                f"{endings_text(check.endings)}."
            )
        lines = [
            f"{self.setup.ruleset.title}, pack {self.setup.pack.name}: {self.heading}\n"
            f"Played with {self.conditions}.",
            text_table(table, "<><"),
            "\n".join(facts),
            f"{self.verdict}.",
        ]
        return "\n\n".join([*lines, *(f"Caution: {caution}" for caution in self.cautions)])

    def __repr__(self) -> str:
        return f"<Results of {self.heading} in {self.setup.ruleset.id}: {self.score}>"


def points(winner: str, side: str) -> float:
    """What one game adds to the side's score."""
    return 0.5 if winner == DRAW else float(winner == side)
