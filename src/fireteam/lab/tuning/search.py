"""`fireteam.tune`: the search, and its confirmation."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from fireteam.bots.ladder import Entrant
from fireteam.bots.workers.host import check_bot
from fireteam.games.starting import PackSource
from fireteam.kernel.errors import BadFile, FireteamError, unknown
from fireteam.kernel.notation import folded
from fireteam.kernel.packs import DEFAULT_PACK, Pack
from fireteam.lab.estimates import Z, score_of
from fireteam.lab.matches import Match
from fireteam.lab.results import Results
from fireteam.lab.running import Runner
from fireteam.lab.settings import BotSource, Settings, check_count, match_of, pair_of
from fireteam.lab.simulation import another_bot
from fireteam.lab.tuning.knobs import Knob, Ranges, changed, knobs_of
from fireteam.lab.tuning.model import Model, Point, change_of, nearest_point
from fireteam.lab.tuning.outcome import Trial, Tuning

# A promising point is played again, since the best of many noisy trials is usually a lucky one.
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 6
_CONFIRMING = 3


@dataclass
class _Search:
    pack: Pack
    knobs: list[Knob]
    bots: tuple[Entrant, Entrant]
    settings: Settings
    runner: Runner
    games: int
    side: str
    target: float
    tolerance: float
    trials: dict[Point, Trial] = field(default_factory=dict)

    def best(self, most_trials: int) -> Point:
        """The least change that is safely on target, or else the point that came closest."""
        model = Model(self.knobs, self.target - self.tolerance, self.target + self.tolerance)
        closed: set[Point] = set()
        found = None
        point: Point | None = nearest_point(self.knobs)
        while point is not None and len(self.trials) < most_trials:
            closed.add(point)
            try:
                match = self.match(point)
            except BadFile:
                if not self.trials:
                    raise
            else:
                found = point if self._is_on_target(point, match) else found
            scores = {at: (trial.score.value, trial.games) for at, trial in self.trials.items()}
            beat = None if found is None else self.trials[found].change
            point = model.next_point(scores, closed, beat)
        doubts = {at: self._miss(each) + _standard_error(each) for at, each in self.trials.items()}
        return found or min(doubts, key=doubts.__getitem__)

    def match(self, point: Point) -> Match:
        pack = changed(self.pack, self._values(point))
        return match_of(pack.ruleset.id, pack, self.bots, self.settings)

    def _values(self, point: Point) -> dict[str, int | float]:
        return {knob.key: value for knob, value in zip(self.knobs, point, strict=True)}

    def _miss(self, trial: Trial) -> float:
        return abs(trial.score.value - self.target)

    def _is_on_target(self, point: Point, match: Match) -> bool:
        wins = draws = 0
        for number in range(1, _MOST_ROUNDS + 1):
            if number > 1:
                self.runner.total += self.games
            seeded = replace(match, seed=f"{match.seed}/search/{number}")
            results = Results(seeded, self.runner.play(seeded, self.games))
            wins, draws = wins + results.wins[self.side], draws + results.draws
            games = number * self.games
            score = score_of(wins, draws, games - wins - draws)
            trial = Trial(self._values(point), change_of(self.knobs, point), games, score)
            self.trials[point] = trial
            miss, error = self._miss(trial), _standard_error(trial)
            if miss > self.tolerance + (error if number < _FEWEST_ROUNDS else 0):
                return False
            # Inside by a standard error if there is room, so that fresh seeds are likely to agree.
            if number >= _FEWEST_ROUNDS and miss <= max(self.tolerance - error, self.tolerance / 2):
                return True
        return False


def _standard_error(trial: Trial) -> float:
    return (trial.score.high - trial.score.low) / (2 * Z)


def tune(
    game: str,
    vary: Ranges,
    *,
    pack: PackSource = DEFAULT_PACK,
    side: str | None = None,
    target: float = 0.5,
    tolerance: float = 0.05,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int = 300,
    trials: int = 20,
    check_with: BotSource | None = None,
    **settings: Unpack[Settings],
) -> Tuning:
    """Find the least change that brings `side`'s score to within `tolerance` of `target`.

    `vary` gives dotted keys their ranges, as in `{"cards.hurl-shield.cost": (2, 5)}`. At most
    `trials` sets of values play `games` games each, and promising ones more. The choice is then
    measured on fresh seeds, and with `check_with` playing both sides.
    """
    check_count("games", games)
    check_count("trials", trials, 1, 200)
    for name, share in (("target", target), ("tolerance", tolerance)):
        if not (isinstance(share, int | float) and 0 < share < 1):
            raise FireteamError(f"the {name} is a share between 0 and 1, not {share!r}")
    pair = pair_of(bots)
    other = another_bot(pair[0], check_with)
    check_bot(other)
    original = match_of(game, pack, pair, settings).setup().pack
    sides = original.ruleset.sides
    if (side := folded(side or sides[0])) not in sides:
        raise FireteamError(unknown("side", side, sides))
    knobs = knobs_of(original, vary)
    for rule in settings.get("options") or ():
        if any(knob.key == f"options.{rule}" for knob in knobs):
            raise FireteamError(f"{rule} is both fixed as a house rule and varied; drop one")
    with Runner(settings, (trials + _CONFIRMING + 1) * games) as runner:
        search = _Search(original, knobs, pair, settings, runner, games, side, target, tolerance)
        point = search.best(trials)
        runner.total = runner.done + (_CONFIRMING + 1) * games
        match = search.match(point)
        fresh = replace(match, seed=f"{match.seed}/fresh")
        tally = runner.play(fresh, _CONFIRMING * games)
        second = replace(match, bots=(other, other), seed=f"{match.seed}/check")
        confirmation = Results(fresh, tally, Results(second, runner.play(second, games)))
    tried, chosen = list(search.trials.values()), search.trials[point]
    tuning = Tuning(pack, original, knobs, side, target, tolerance, tried, chosen, confirmation)
    tuning.resumed = runner.resumed
    return tuning
