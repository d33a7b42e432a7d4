"""A match's totals and scores, counted from its tally."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.state import DRAW
from fireteam.lab.matches.conditions import conditions_of
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import COMPARED_GAMES, Tally
from fireteam.lab.statistics.endings import (
    MAX_UNSCORED,
    STALLED,
    UNSCORED,
    stalls_as_draws,
    unscored_in,
    unscored_text,
    usual_ending,
)
from fireteam.lab.statistics.estimates import Estimate, Z, percent, score_of

_MAX_FALLBACKS = 0.1
"""The largest share of a bot's steps that can be played for it in a run that gives a verdict."""
_DISTINCT_SHARE = 0.9


@dataclass(frozen=True)
class Variety:
    """How much the first `compared` games differ. An opening runs to the end of the first turn.

    Two games are distinct if any step differs, and `commonest_opening` is a count of games.
    """

    compared: int
    distinct_games: int
    distinct_openings: int
    commonest_opening: int

    @property
    def has_repeats(self) -> bool:
        return 0 < self.distinct_games < _DISTINCT_SHARE * self.compared

    def independent_games(self, games: int) -> int:
        """How many samples a run of that many games is worth: one for each line of play.

        Later games are new lines as often as the compared ones surely appeared only once (after
        Good and Turing).
        """
        if not self.has_repeats:
            return games
        seen_once = max(0, 2 * self.distinct_games - self.compared)
        return self.distinct_games + (games - self.compared) * seen_once // self.compared


class MatchSummary:
    """`score` is bot A's, and `first_score` that of whoever went first.

    `wins` and `draws` are the referee's, over all games. Scores rest on `scored_wins` and
    `scored_draws`, which leave out stalls, cut-offs and forced resignations. Intervals reach `z`
    standard errors each way, and count each game as `weight` of an independent one.
    """

    def __init__(self, match: Match, tally: Tally, z: float = Z) -> None:
        self.match, self.tally, self.z = match, tally, z
        self.setup = match.setup()
        self.sides = self.setup.ruleset.sides
        self.names = self.setup.opening.names()
        self.bots = [bot.name for bot in match.bots]
        self.conditions = conditions_of(match)
        self.games = len(tally)
        self.weight = self.variety.independent_games(self.games) / self.games
        self.wins = dict.fromkeys(self.sides, 0)
        self.scored_wins = dict.fromkeys(self.sides, 0)
        self.steps = 0
        self.fallbacks = [0, 0]
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        by_a = by_starter = 0
        for index, row in enumerate(tally.rows()):
            if row.winner != DRAW:
                self.wins[row.winner] += 1
                if row.ending not in UNSCORED:
                    self.scored_wins[row.winner] += 1
                    by_a += row.winner == match.sides(index)[0]
                    by_starter += row.winner == match.starting_side(index)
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
        self.drawn_stalls = stalls_as_draws(self.endings)
        self.score = self._score(by_a)
        self.bot_rules_score = self._score(by_a, self.drawn_stalls)
        self.first_score = self._score(by_starter)

    def _score(self, wins: int, stalls: int = 0) -> Estimate:
        """With that many of the unscored games counted as draws."""
        losses = self.scored - self.scored_draws - wins
        z = self.z / sqrt(self.weight)
        return score_of(wins, self.scored_draws + stalls, losses, self.unscored - stalls, z)

    def side_score(self, side: str) -> Estimate:
        return self._score(self._wins_of(side))

    def rules_score(self, side: str) -> Estimate:
        """The side's score with stalls as draws (A5), unless most games stalled."""
        return self._score(self._wins_of(side), self.drawn_stalls)

    def _wins_of(self, side: str) -> int:
        if side not in self.wins:
            raise FireteamError(unknown("side", side, self.wins))
        return self.scored_wins[side]

    @property
    def players(self) -> str:
        """The bot that played both sides, or else the two bots."""
        return " against ".join(dict.fromkeys(self.bots))

    @property
    def stalled_share(self) -> float:
        return self.endings[STALLED] / self.games

    @property
    def fallback_shares(self) -> list[float]:
        """The share of bot A's steps that were played for it, and that of bot B's."""
        counts = self.tally.totals.counts
        return [
            failed / max(counts[f"steps {place}"], failed, 1)
            for place, failed in enumerate(self.fallbacks)
        ]

    @property
    def no_verdict_reason(self) -> str | None:
        """Why these games support no verdict, as a clause; None if they support one."""
        if self.unscored - self.drawn_stalls > MAX_UNSCORED * self.games:
            return unscored_text(self.endings)
        for bot, share in zip(self.bots, self.fallback_shares, strict=True):
            if share > _MAX_FALLBACKS:
                return f"{percent(share)} of the steps of {bot} were random fallbacks"
        return None

    @property
    def conclusive(self) -> bool:
        """Whether enough games were played out, by the bots themselves, to give a verdict."""
        return self.no_verdict_reason is None

    @property
    def variety(self) -> Variety:
        totals = self.tally.totals
        return Variety(
            min(self.games, COMPARED_GAMES),
            len(totals.fingerprints),
            len(totals.openings),
            max(totals.openings.values(), default=0),
        )

    @property
    def turns(self) -> float:
        """The mean length of a game, counting each side's turns."""
        return sum(turns * count for turns, count in self.lengths.items()) / self.games
