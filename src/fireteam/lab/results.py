"""What a simulation found."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.events import Json
from fireteam.engine.game import Game, replay
from fireteam.engine.state import DRAW
from fireteam.files.setups import Setup
from fireteam.lab.cautions import cautions_about
from fireteam.lab.conditions import conditions_of
from fireteam.lab.documents import Document, aligned
from fireteam.lab.endings import (
    CUT_OFF,
    FORCED,
    MOST_UNSCORED,
    STALLED,
    UNSCORED,
    endings_json,
    endings_text,
    unscored_in,
    unscored_text,
    usual_ending,
)
from fireteam.lab.estimates import Estimate, score_of, share_of
from fireteam.lab.matches import Match
from fireteam.lab.rounding import percent
from fireteam.lab.tallies import FINGERPRINTED, Tally

_EVEN = (0.45, 0.55)
_MOST_FALLBACKS = 0.1
"""The largest share of a bot's steps that can be played for it in a run that gives a verdict."""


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
class Variety:
    """How much the first `compared` games differ. An opening runs to the end of the first turn.

    Two games are distinct if any step differs, and `commonest_opening` is a count of games.
    """

    compared: int
    distinct_games: int
    distinct_openings: int
    commonest_opening: int


@dataclass(frozen=True)
class Sample:
    """A game worth watching. `number` counts from 1, as in the rows."""

    title: str
    number: int
    setup: Setup = field(repr=False)
    steps: list[str] = field(repr=False)

    def game(self) -> Game:
        return replay(self.setup, self.steps)

    def file_text(self) -> str:

        return self.setup.game_file(self.steps)


class Results(Document):
    """A match's outcome. `score` is bot A's, and `first_score` that of whoever went first.

    `wins` and `draws` are the referee's, over all games. Scores rest on `scored_wins` and
    `scored_draws`, which leave out stalls, cut-offs and forced resignations.

    `units`, `abilities`, `samples` and `check`, a shorter match between other bots, are there
    only if the simulation gathered `details`.
    """

    def __init__(self, match: Match, tally: Tally, check: Results | None = None) -> None:
        self.match, self.tally, self.check = match, tally, check
        self.setup = match.setup()
        self.sides = self.setup.ruleset.sides
        self.names = self.setup.opening.names()
        self.bots = [bot.name for bot in match.bots]
        self.conditions = conditions_of(match)
        self.games = len(tally)
        self.wins = dict.fromkeys(self.sides, 0)
        self.scored_wins = dict.fromkeys(self.sides, 0)
        self.steps = 0
        self.fallbacks = [0, 0]
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        by_a = by_opener = 0
        for index, row in enumerate(tally.rows()):
            if row.winner != DRAW:
                self.wins[row.winner] += 1
                if row.ending not in UNSCORED:
                    self.scored_wins[row.winner] += 1
                    by_a += row.winner == match.sides(index)[0]
                    by_opener += row.winner == match.opener(index)
            self.steps += row.steps
            self.fallbacks[0] += row.fallbacks_a
            self.fallbacks[1] += row.fallbacks_b
            self.lengths[row.turns] += 1
            self.endings[row.ending or usual_ending(row.winner)] += 1
        self.draws = self.games - sum(self.wins.values())
        self.unscored = unscored_in(self.endings)
        self.scored = self.games - self.unscored
        self.scored_draws = self.scored - sum(self.scored_wins.values())
        self.bot_wins = [by_a, self.scored - self.scored_draws - by_a]
        self.score = self._score(by_a)
        self.first_score = self._score(by_opener)

    def _score(self, wins: int) -> Estimate:
        draws = self.scored_draws
        return score_of(wins, draws, self.scored - draws - wins, self.unscored)

    def side_score(self, side: str) -> Estimate:
        if side not in self.wins:
            raise FireteamError(unknown("side", side, self.wins))
        return self._score(self.scored_wins[side])

    @property
    def fallback_shares(self) -> list[float]:
        """The share of bot A's steps that were played for it, and that of bot B's."""
        counts = self.tally.findings.counts
        return [
            failed / max(counts[f"steps {place}"], failed, 1)
            for place, failed in enumerate(self.fallbacks)
        ]

    @property
    def objection(self) -> str | None:
        """Why these games support no verdict, as a clause; None if they support one."""
        if self.unscored > MOST_UNSCORED * self.games:
            return unscored_text(self.endings)
        for bot, share in zip(self.bots, self.fallback_shares, strict=True):
            if share > _MOST_FALLBACKS:
                return f"{percent(share)} of the steps of {bot} were random fallbacks"
        return None

    @property
    def conclusive(self) -> bool:
        """Whether enough games were played out, by the bots themselves, to give a verdict."""
        return self.objection is None

    @property
    def variety(self) -> Variety:
        findings = self.tally.findings
        return Variety(
            min(self.games, FINGERPRINTED),
            len(findings.fingerprints),
            len(findings.openings),
            max(findings.openings.values(), default=0),
        )

    @property
    def turns(self) -> float:
        """The mean length of a game, counting each side's turns."""
        return sum(turns * count for turns, count in self.lengths.items()) / self.games

    @property
    def verdict(self) -> str:
        """The balance in a few words or, between different bots, which of them is ahead."""
        if not self.conclusive:
            return f"No verdict: {self.objection}"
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
        low, high = _EVEN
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
        return cautions_about(self)

    @property
    def units(self) -> dict[str, UnitRecord]:
        counts, games = self.tally.findings.counts, self.games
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
        counts, games = self.tally.findings.counts, self.games
        abilities = self.setup.opening.abilities() if self.match.details else {}
        return {
            key: AbilityRecord(
                name, counts[f"used {key}"] / games, share_of(counts[f"seen {key}"], games)
            )
            for key, name in abilities.items()
        }

    @property
    def samples(self) -> list[Sample]:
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
        found = self.tally.findings.samples
        samples: dict[int, Sample] = {}
        for kind, title in titles.items():
            if kind in found:
                _, index, steps = found[kind]
                samples.setdefault(index, Sample(title, index + 1, self.match.setup(index), steps))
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
                "first": self.match.opener(index),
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
            "faults": self.tally.findings.faults,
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
        from fireteam.lab.reports.balance import balance_page

        return balance_page(self, replay_link)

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
            aligned(table, "<><"),
            "\n".join(facts),
            f"{self.verdict}.",
        ]
        return "\n\n".join([*lines, *(f"Caution: {caution}" for caution in self.cautions)])

    def __repr__(self) -> str:
        return f"<Results of {self.heading} in {self.setup.ruleset.id}: {self.score}>"


def points(winner: str, side: str) -> float:
    return 0.5 if winner == DRAW else float(winner == side)
