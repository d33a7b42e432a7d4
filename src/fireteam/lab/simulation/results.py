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
from fireteam.lab.statistics.endings import (
    CUT_OFF,
    FORCED,
    STALLED,
    UNSCORED,
    endings_json,
    endings_text,
)
from fireteam.lab.statistics.estimates import Estimate, share_of

_EVEN_SCORES = (0.45, 0.55)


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

    `units`, `abilities`, `samples` and `check`, a shorter match between other bots, are there
    only if the simulation gathered `details`.
    """

    def __init__(self, match: Match, tally: Tally, check: Results | None = None) -> None:
        super().__init__(match, tally)
        self.check = check

    @property
    def verdict(self) -> str:
        """The balance in a few words or, between different bots, which of them is ahead."""
        if not self.conclusive:
            return f"No verdict: {self.no_verdict_reason}"
        return self._balance() if self.match.is_mirror else self._stronger_bot()

    def _stronger_bot(self) -> str:
        a, b = (
            f"{bot} ({letter if self.match.swap else self.names[side]})"
            for letter, bot, side in zip("AB", self.bots, self.sides, strict=True)
        )
        if self.score.covers(0.5):
            return f"Neither {a} nor {b} is clearly ahead"
        return f"{a} is ahead of {b}" if self.score.value > 0.5 else f"{b} is ahead of {a}"

    def _balance(self) -> str:
        first = self.side_score(self.sides[0])
        low, high = _EVEN_SCORES
        if low <= first.low and first.high <= high:
            return "The sides are evenly matched"
        if first.covers(0.5):
            return "Neither side is clearly ahead"
        leader = self.names[self.sides[first.value < 0.5]]
        slight = low <= first.value <= high
        return f"A slight edge for {leader}" if slight else f"The balance favours {leader}"

    @property
    def cautions(self) -> list[str]:
        """Reasons not to trust these figures."""
        return list(warnings_about(self, self.check))

    @property
    def units(self) -> dict[str, UnitRecord]:
        counts, games = self.tally.totals.counts, self.games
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
            "score": self.score.value,
            "interval": [self.score.low, self.score.high],
            "sides": {side: asdict(self.side_score(side)) for side in self.sides},
            "first": asdict(self.first_score),
            "turns": self.turns,
            "variety": asdict(self.variety),
            "fallbacks": sum(self.fallbacks),
            "fallbacks_by_bot": self.fallbacks,
            "faults": self.tally.totals.faults,
            "cautions": self.cautions,
        }
        if not self.match.details:
            return summary
        return summary | {
            "units": {unit: asdict(record) for unit, record in self.units.items()},
            "abilities": {key: asdict(record) for key, record in self.abilities.items()},
            "check": self.check and self.check.to_json(),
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
        if (check := self.check) is not None:
            side = self.sides[0]
            facts.append(
                f"Second opinion by {check.bots[0]}: {self.names[side]} {check.side_score(side)}; "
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
