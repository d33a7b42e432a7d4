"""What one set of values gave, and the limits that it must keep beside its score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, inf

from fireteam.engine.errors import FireteamError
from fireteam.lab.simulation.results import Results
from fireteam.lab.statistics.endings import stalls_as_draws, unscored_in
from fireteam.lab.statistics.estimates import Estimate, Z, percent, score_of, share_of
from fireteam.lab.tuning.parameters import Number

_SHORTEST, _LONGEST = 0.5, 1.5
# So many standard errors that a pack all but never breaks the limit that its own draws set.
_DRAWS_Z = 3.0


@dataclass(frozen=True)
class Trial:
    """`change` sums the shares of each range moved. `conclusive` is as in `Results`.

    `draws` is the share of games that nobody won, stalls included, and `turns` their mean length.
    """

    values: dict[str, Number]
    change: float
    score: Estimate
    endings: Counter[str]
    conclusive: bool
    draws: float
    turns: float

    @property
    def games(self) -> int:
        return self.endings.total()

    @property
    def unscored(self) -> int:
        return unscored_in(self.endings)

    @property
    def unknown_share(self) -> float:
        """The share of games that are neither scored nor counted as draws."""
        return (self.unscored - stalls_as_draws(self.endings)) / self.games

    @property
    def standard_error(self) -> float:
        """From chance alone, without the part of the interval that allows for unscored games."""
        return (self.score.high - self.score.low - self.unscored / self.games) / (2 * Z)

    def miss(self, target: float) -> float:
        """The further of the score without stalls and with them as draws: they never help."""
        stalls = stalls_as_draws(self.endings) / self.games
        with_stalls = self.score.value + stalls * (0.5 - self.score.value)
        return max(worst_miss(self.score, self.unknown_share, target), abs(with_stalls - target))


def trial_of(
    values: dict[str, Number], change: float, rounds: Sequence[Results], side: str
) -> Trial:
    endings = sum((each.endings for each in rounds), Counter[str]())
    games, wins = endings.total(), sum(each.scored_wins[side] for each in rounds)
    draws, unscored = sum(each.scored_draws for each in rounds), unscored_in(endings)
    return Trial(
        values,
        change,
        score_of(wins, draws, games - unscored - wins - draws, unscored),
        endings,
        all(each.conclusive for each in rounds),
        sum(each.draws for each in rounds) / games,
        sum(each.turns * each.games for each in rounds) / games,
    )


def worst_miss(score: Estimate, unscored_share: float, target: float) -> float:
    """How far the score is from the target if that share of the games all go the worse way."""
    if_lost = score.value * (1 - unscored_share)
    return max(abs(if_lost - target), abs(if_lost + unscored_share - target))


@dataclass(frozen=True)
class Limits:
    """The largest share of draws, and the bounds on a game's mean turns. None is no limit."""

    max_draws: float | None = None
    min_turns: float | None = None
    max_turns: float | None = None

    def __post_init__(self) -> None:
        draws = self.max_draws
        if not (draws is None or (isinstance(draws, int | float) and 0 <= draws <= 1)):
            raise FireteamError(f"the limit on draws is a share from 0 to 1, not {draws!r}")
        for turns in (self.min_turns, self.max_turns):
            if not (turns is None or (isinstance(turns, int | float) and 0 <= turns < inf)):
                raise FireteamError(f"a limit on turns is a number from 0 up, not {turns!r}")
        least, most = self.turns
        if least > most:
            raise FireteamError(
                f"the fewest turns, {least:g}, must not be above the most, {most:g}"
            )

    @property
    def turns(self) -> tuple[float, float]:
        return self.min_turns or 0, inf if self.max_turns is None else self.max_turns

    def with_defaults(self, first: Trial, usual_draws: float) -> Limits:
        """Limits that were not given are set from the first trial, if its games give a verdict.

        A default length gives way to a given limit at the other end.
        """
        draws, least, most = usual_draws, None, None
        if first.conclusive:
            own = share_of(round(first.draws * first.games), first.games, _DRAWS_Z).high
            draws = max(draws, ceil(100 * own) / 100)
            least, most = floor(_SHORTEST * first.turns), ceil(_LONGEST * first.turns)
            if self.max_turns is not None:
                least = min(least, floor(_SHORTEST * self.max_turns))
            if self.min_turns is not None:
                most = max(most, ceil(_LONGEST * self.min_turns))
        return Limits(
            draws if self.max_draws is None else self.max_draws,
            least if self.min_turns is None else self.min_turns,
            most if self.max_turns is None else self.max_turns,
        )

    def breach(self, trial: Trial, leeway: float = 0.0) -> str | None:
        """The first limit that the trial breaks, as a clause. Draws get `leeway` more."""
        if self.max_draws is not None and trial.draws > self.max_draws + leeway:
            limit = f"{100 * self.max_draws:g}%"
            return f"{percent(trial.draws)} of the games were drawn, and the limit is {limit}"
        least, most = self.turns
        if least <= trial.turns <= most:
            return None
        limit = f"the least is {least:g}" if trial.turns < least else f"the most is {most:g}"
        return f"a game lasted {trial.turns:.1f} turns, and {limit}"

    def __str__(self) -> str:
        parts = [] if self.max_draws is None else [f"at most {100 * self.max_draws:g}% draws"]
        least, most = self.turns
        if most < inf:
            parts.append(f"{least:g} to {most:g} turns a game")
        elif least:
            parts.append(f"at least {least:g} turns a game")
        return ", and ".join(parts)
