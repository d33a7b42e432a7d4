"""`fireteam.tune`: searching for values, and confirming them on fresh seeds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from fireteam.bots.spec import BotSpec
from fireteam.bots.workers.bot_process import check_bot
from fireteam.engine.errors import BadFile, FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.files.packs import DEFAULT_PACK, Pack
from fireteam.games.start_or_load import PackSource
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.conditions import Conditions, conditions_of
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, check_count, match_of, pair_of
from fireteam.lab.simulation.results import Results
from fireteam.lab.simulation.simulate import second_opinion_bot
from fireteam.lab.tuning.parameters import (
    Parameter,
    Ranges,
    as_defaults,
    parameters_of,
    with_tables,
    with_values,
)
from fireteam.lab.tuning.results import Trial, Tuning, trial_of
from fireteam.lab.tuning.surrogate import Point, SurrogateModel, change_of, nearest_point

# A promising point is played again, since the best of many noisy trials is usually a lucky one.
_MIN_ROUNDS, _MAX_ROUNDS = 3, 6
_CONFIRMATION_ROUNDS = 3


@dataclass
class _TuningSearch:
    pack: Pack
    parameters: list[Parameter]
    bots: tuple[BotSpec, BotSpec]
    settings: RunSettings
    runner: MatchRunner
    games: int
    side: str
    target: float
    tolerance: float
    trials: dict[Point, Trial] = field(default_factory=dict)

    def best(self, max_trials: int) -> Point:
        """The least change that is safely on target, or else the point that came closest."""
        model = SurrogateModel(
            self.parameters, self.target - self.tolerance, self.target + self.tolerance
        )
        tried_points: set[Point] = set()
        found = None
        point: Point | None = nearest_point(self.parameters)
        while point is not None and len(self.trials) < max_trials:
            tried_points.add(point)
            try:
                match = self.match(point)
            except BadFile:
                if not self.trials:
                    raise
            else:
                found = point if self._is_on_target(point, match) else found
            tried = self.trials.items()
            scores = {at: (each.score.value, each.games - each.unscored) for at, each in tried}
            unscored = {at: (each.unscored / each.games, each.games) for at, each in tried}
            change_to_beat = None if found is None else self.trials[found].change
            point = model.next_point(scores, tried_points, change_to_beat, unscored)
        return found or min(self.trials, key=self._distance_from_target)

    def _distance_from_target(self, point: Point) -> tuple[bool, float]:
        trial = self.trials[point]
        if not trial.conclusive:
            # Its score means nothing, so it is no reason to change the pack.
            return True, trial.change
        return False, trial.miss(self.target) + trial.standard_error

    def match(self, point: Point) -> Match:
        pack = with_values(self.pack, self._values(point))
        return match_of(pack.ruleset.id, pack, self.bots, self.settings)

    def _values(self, point: Point) -> dict[str, int | float]:
        return {
            parameter.key: value for parameter, value in zip(self.parameters, point, strict=True)
        }

    def _is_on_target(self, point: Point, match: Match) -> bool:
        rounds = []
        for number in range(1, _MAX_ROUNDS + 1):
            if number > 1:
                self.runner.total += self.games
            seeded = replace(match, seed=f"{match.seed}/search/{number}")
            rounds.append(Results(seeded, self.runner.play(seeded, self.games)))
            trial = trial_of(
                self._values(point), change_of(self.parameters, point), rounds, self.side
            )
            self.trials[point] = trial
            if not trial.conclusive:
                return False
            miss, error = trial.miss(self.target), trial.standard_error
            if miss > self.tolerance + (error if number < _MIN_ROUNDS else 0):
                return False
            # Inside by a standard error if there is room, so that fresh seeds are likely to agree.
            if number >= _MIN_ROUNDS and miss <= max(self.tolerance - error, self.tolerance / 2):
                return True
        return False


def _check_played(parameters: list[Parameter], played: Conditions, settings: RunSettings) -> None:
    """Refuse to vary a value that cannot affect the games."""
    fixed = [normalized(f"options.{rule}") for rule in settings.get("options") or ()]
    for parameter in parameters:
        if parameter.key in fixed:
            rule = parameter.key.removeprefix("options.")
            raise FireteamError(f"{rule} is both fixed as a house rule and varied; drop one")
        if played.is_unplayed(parameter.key):
            raise FireteamError(
                f"{parameter.key} has no effect on games with {played.place}; "
                "choose the map or mission that it belongs to"
            )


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
    **settings: Unpack[RunSettings],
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
    other = second_opinion_bot(pair[0], check_with)
    check_bot(other)
    plain = match_of(game, pack, pair, settings)
    original = plain.setup().pack
    sides = original.ruleset.sides
    if (side := normalized(side or sides[0])) not in sides:
        raise FireteamError(unknown("side", side, sides))
    parameters = parameters_of(original, vary)
    played = conditions_of(plain)
    _check_played(parameters, played, settings)
    start = with_tables(original, as_defaults(original, played))
    inputs = files_read([pack], [*pair, other])
    matches = [plain, replace(plain, bots=(other, other))]
    request = ("tune", sorted(inputs), dict(vary), side, target, tolerance, games, trials)
    with MatchRunner(
        settings, (trials + _CONFIRMATION_ROUNDS + 1) * games, matches, request
    ) as runner:
        search = _TuningSearch(
            start, parameters, pair, settings, runner, games, side, target, tolerance
        )
        point = search.best(trials)
        runner.total = runner.done + (_CONFIRMATION_ROUNDS + 1) * games
        match = search.match(point)
        fresh = replace(match, seed=f"{match.seed}/fresh")
        tally = runner.play(fresh, _CONFIRMATION_ROUNDS * games)
        second = replace(match, bots=(other, other), seed=f"{match.seed}/check")
        confirmation = Results(fresh, tally, Results(second, runner.play(second, games)))
    tried, chosen = list(search.trials.values()), search.trials[point]
    tuning = Tuning(
        pack, original, parameters, side, target, tolerance, tried, chosen, confirmation
    )
    tuning.resumed = runner.resumed
    tuning.inputs = confirmation.inputs = inputs
    return tuning
