"""A match's totals and scores, counted from its tally."""

from collections import Counter
from dataclasses import dataclass

from fireteam.engine.errors import FireteamError, unknown
from fireteam.engine.state import DRAW
from fireteam.lab.matches.conditions import conditions_of
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import COMPARED_GAMES, Tally
from fireteam.lab.statistics.endings import (
    MAX_UNSCORED,
    UNSCORED,
    unscored_in,
    unscored_text,
    usual_ending,
)
from fireteam.lab.statistics.estimates import Estimate, percent, score_of

_MAX_FALLBACKS = 0.1
"""The largest share of a bot's steps that can be played for it in a run that gives a verdict."""


@dataclass(frozen=True)
class Variety:
    """How much the first `compared` games differ. An opening runs to the end of the first turn.

    Two games are distinct if any step differs, and `commonest_opening` is a count of games.
    """

    compared: int
    distinct_games: int
    distinct_openings: int
    commonest_opening: int


class MatchSummary:
    """`score` is bot A's, and `first_score` that of whoever went first.

    `wins` and `draws` are the referee's, over all games. Scores rest on `scored_wins` and
    `scored_draws`, which leave out stalls, cut-offs and forced resignations.
    """

    def __init__(self, match: Match, tally: Tally) -> None:
        self.match, self.tally = match, tally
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
        self.score = self._score(by_a)
        self.first_score = self._score(by_starter)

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
        counts = self.tally.totals.counts
        return [
            failed / max(counts[f"steps {place}"], failed, 1)
            for place, failed in enumerate(self.fallbacks)
        ]

    @property
    def no_verdict_reason(self) -> str | None:
        """Why these games support no verdict, as a clause; None if they support one."""
        if self.unscored > MAX_UNSCORED * self.games:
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
