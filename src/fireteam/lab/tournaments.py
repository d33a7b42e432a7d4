"""`fireteam.tournament`: every bot plays every other, and gets a rating."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import combinations
from math import sqrt
from typing import Unpack

from fireteam.bots.spec import BotSpec
from fireteam.bots.workers.bot_process import check_bot
from fireteam.engine.errors import FireteamError
from fireteam.engine.events import Json
from fireteam.games.start_or_load import PackSource
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, bot_specs, check_count, match_of
from fireteam.lab.reports.base_result import BaseResult, text_table
from fireteam.lab.simulation.reliability import warnings_about_endings
from fireteam.lab.simulation.results import Results
from fireteam.lab.statistics.agreement import clear_direction
from fireteam.lab.statistics.endings import endings_json, endings_text
from fireteam.lab.statistics.estimates import Estimate, Z, score_of
from fireteam.lab.statistics.ratings import Rating, ratings_from

_MAX_BOTS = 64


@dataclass(frozen=True)
class BotStanding:
    """`wins`, `draws` and `losses` leave out the `unscored` games, as the rating does."""

    bot: str
    rating: Rating
    wins: int
    draws: int
    losses: int
    fallbacks: int
    unscored: int

    @property
    def is_rated(self) -> bool:
        return self.wins + self.draws + self.losses > 0


class Tournament(BaseResult):
    """`standings` has the best bot first, and `matches` each pairing's results."""

    def __init__(self, bots: list[str], matches: list[Results]) -> None:
        self.matches = matches
        self.setup, self.conditions = matches[0].setup, matches[0].conditions
        self.endings: Counter[str] = Counter()
        self._records: dict[tuple[str, str], tuple[int, int, int, int]] = {}
        self._weights: dict[tuple[str, str], float] = {}
        fallbacks: Counter[str] = Counter()
        for match in matches:
            (a, b), (by_a, by_b) = match.bots, match.bot_wins
            self._records[a, b] = by_a, match.scored_draws, by_b, match.unscored
            self._records[b, a] = by_b, match.scored_draws, by_a, match.unscored
            self._weights[a, b] = self._weights[b, a] = match.weight
            self.endings += match.endings
            fallbacks.update(dict(zip(match.bots, match.fallbacks, strict=True)))
        numbered = {
            (bots.index(a), bots.index(b)): [self._weights[a, b] * count for count in record]
            for (a, b), record in self._records.items()
        }
        ratings = ratings_from(
            len(bots),
            {pair: wins + draws / 2 for pair, (wins, draws, _, _) in numbered.items()},
            {pair: unscored for pair, (_, _, _, unscored) in numbered.items()},
        )
        self.standings = []
        for bot, rating in zip(bots, ratings, strict=True):
            own = [record for (a, _), record in self._records.items() if a == bot]
            wins, draws, losses, unscored = map(sum, zip(*own, strict=True))
            standing = BotStanding(bot, rating, wins, draws, losses, fallbacks[bot], unscored)
            self.standings.append(standing)
        self.standings.sort(key=lambda standing: -standing.rating.value)

    def score(self, bot: str, opponent: str) -> Estimate:
        if (bot, opponent) not in self._records:
            raise FireteamError(f"{bot} did not play {opponent} in this tournament")
        return score_of(*self._records[bot, opponent], Z / sqrt(self._weights[bot, opponent]))

    @property
    def conclusive(self) -> bool:
        return self._no_verdict_reason is None

    @property
    def _final(self) -> Results:
        """The match between the top two, on which the verdict rests."""
        top = {standing.bot for standing in self.standings[:2]}
        [final] = [match for match in self.matches if set(match.bots) == top]
        return final

    @property
    def _no_verdict_reason(self) -> str | None:
        final = self._final
        return (
            final.no_verdict_reason
            and f"between {' and '.join(final.bots)}, {final.no_verdict_reason}"
        )

    @property
    def verdict(self) -> str:
        if not self.conclusive:
            return f"No verdict: {self._no_verdict_reason}"
        leader, second = self.standings[:2]
        if round(leader.rating.value) == round(second.rating.value):
            return f"{leader.bot} and {second.bot} share the lead"
        direction = clear_direction(self._final.bot_rules_score, 0.5)
        is_clear = direction == (1 if self._final.bots[0] == leader.bot else -1)
        return f"{leader.bot} leads" if is_clear else f"{leader.bot} leads, but not clearly"

    @property
    def heading(self) -> str:
        return (
            f"{len(self.standings)} bots, {self.matches[0].games:,} games a pairing, sides swapped"
        )

    @property
    def cautions(self) -> list[str]:
        faults = dict.fromkeys(f for match in self.matches for f in match.tally.totals.faults[:1])
        cautions = list(warnings_about_endings(self.endings))
        cautions += [f"Random steps were played for {fault.rstrip('.')}." for fault in faults]
        cautions += [
            f"Few distinct games between {' and '.join(match.bots)}: each line of play counts once."
            for match in self.matches
            if match.variety.has_repeats
        ]
        if any(match.score.value in (0, 1) and match.conclusive for match in self.matches):
            cautions.append("Where one bot won every scored game, the true gap may be far wider.")
        return cautions

    def rows(self) -> Iterator[Json]:
        for standing in self.standings:
            row = asdict(standing)
            rating = {name: round(number, 1) for name, number in row.pop("rating").items()}
            row = {"bot": row.pop("bot"), "rating": rating.pop("value"), **rating, **row}
            yield row | self.conditions.columns()

    def to_json(self) -> Json:
        return {
            **self.conditions.to_json(),
            "endings": endings_json(self.endings),
            "conclusive": self.conclusive,
            "verdict": self.verdict,
            "standings": list(self.rows()),
            "matches": [match.to_json() for match in self.matches],
            "cautions": self.cautions,
        }

    def html(self) -> str:
        return self._render("tournament", tournament=self)

    def __str__(self) -> str:
        table = [["", "Rating (95% interval)", "Won", "Drawn", "Lost", "Not scored", "Fallbacks"]]
        for each in self.standings:
            counts = (each.wins, each.draws, each.losses, each.unscored, each.fallbacks)
            rating = str(each.rating) if each.is_rated else "not measured"
            table.append([each.bot, rating, *(f"{count:,}" for count in counts)])
        pairs = combinations([standing.bot for standing in self.standings], 2)
        scores = [[f"{a} against {b}", str(self.score(a, b))] for a, b in pairs]
        title = f"{self.setup.ruleset.title}, pack {self.setup.pack.name}: {self.heading}"
        parts = [
            f"{title}\nPlayed with {self.conditions}.",
            text_table(table, "<<>>>>>"),
            text_table(scores, "<<"),
            f"Endings: {endings_text(self.endings)}.",
            f"{self.verdict}.",
        ]
        return "\n\n".join([*parts, *(f"Caution: {caution}" for caution in self.cautions)])

    def __repr__(self) -> str:
        ranked = ", ".join(f"{s.bot} {s.rating.value:.0f}" for s in self.standings)
        return f"<Tournament in {self.setup.ruleset.id}: {ranked}>"


def tournament(
    game: str,
    bots: str | Sequence[BotSource] = ("random", "rookie", "veteran"),
    games: int = 200,
    *,
    pack: PackSource | None = None,
    **settings: Unpack[RunSettings],
) -> Tournament:
    """Each pair of bots plays `games` games, with sides swapped. The rest is as for `simulate`."""
    check_count("games", games, least=2)
    specs = _with_distinct_names(bot_specs(bots))
    check_count("the number of bots", len(specs), 2, _MAX_BOTS)
    plain = match_of(game, pack, (specs[0], specs[1]), settings)
    for spec in specs:
        check_bot(spec)
    matches = [
        replace(plain, bots=pair, swap=True, seed=f"{plain.seed}/{pair[0]}/{pair[1]}")
        for pair in combinations(specs, 2)
    ]
    inputs = files_read([pack], specs)
    request = ("tournament", sorted(inputs), games)
    with MatchRunner(settings, games * len(matches), matches, request) as runner:
        played = [Results(match, runner.play(match, games)) for match in matches]
    result = Tournament([spec.name for spec in specs], played)
    result.resumed = runner.resumed
    for document in (result, *played):
        document.inputs = inputs
    return result


def _with_distinct_names(specs: list[BotSpec]) -> list[BotSpec]:
    """Two objects of one class have one name, so later ones are numbered."""
    seen: Counter[str] = Counter()
    named = []
    for spec in specs:
        seen[spec.name] += 1
        count = seen[spec.name]
        named.append(spec if count == 1 else replace(spec, name=f"{spec.name} #{count}"))
    return named
