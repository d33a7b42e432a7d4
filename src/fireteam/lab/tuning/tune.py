"""`fireteam.tune`: searching for values, and confirming them on fresh seeds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from fireteam.bots.spec import BotSpec
from fireteam.engine.errors import BadFile, FireteamError, unknown
from fireteam.engine.notation import normalized
from fireteam.files.packs import Pack
from fireteam.games.start_or_load import PackSource
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.conditions import Conditions, conditions_of
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, check_count, match_of, pair_of
from fireteam.lab.matches.study_defaults import study_defaults
from fireteam.lab.simulation.checks import planned_check
from fireteam.lab.simulation.results import Results
from fireteam.lab.statistics.endings import MAX_UNSCORED
from fireteam.lab.tuning.parameters import (
    Parameter,
    Ranges,
    as_defaults,
    parameters_of,
    with_tables,
    with_values,
)
from fireteam.lab.tuning.results import Tuning
from fireteam.lab.tuning.surrogate import (
    Constraint,
    Point,
    SurrogateModel,
    change_of,
    length_constraint,
    nearest_point,
    share_constraint,
)
from fireteam.lab.tuning.trials import Limits, Trial, trial_of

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
    limits: Limits
    """Those that were given, until the first trial has set the others."""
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
            change_to_beat = None if found is None else self.trials[found].change
            point = model.next_point(scores, tried_points, change_to_beat, self._constraints())
        return found or min(self.trials, key=self._distance_from_target)

    def _constraints(self) -> list[Constraint | None]:
        tried = self.trials.items()
        unknown = {at: (each.unknown_share, each.games) for at, each in tried}
        draws = {at: (each.draws, each.games) for at, each in tried}
        lengths = {at: (each.turns, each.games) for at, each in tried}
        return [
            share_constraint(unknown, MAX_UNSCORED),
            share_constraint(draws, self.limits.max_draws or 0.0),
            length_constraint(lengths, *self.limits.turns),
        ]

    def _distance_from_target(self, point: Point) -> tuple[bool, bool, float]:
        trial = self.trials[point]
        if not trial.conclusive:
            # Its score means nothing, so it is no reason to change the pack.
            return True, True, trial.change
        is_outside_limits = self.limits.breach(trial) is not None
        return False, is_outside_limits, trial.miss(self.target) + trial.standard_error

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
            if not self.trials:
                usual_draws = study_defaults(self.pack.ruleset).max_draws
                self.limits = self.limits.with_defaults(trial, usual_draws)
            self.trials[point] = trial
            if not trial.conclusive:
                return False
            miss, error = trial.miss(self.target), trial.standard_error
            leeway = error if number < _MIN_ROUNDS else 0
            if miss > self.tolerance + leeway or self.limits.breach(trial, leeway):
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
    pack: PackSource | None = None,
    side: str | None = None,
    target: float = 0.5,
    tolerance: float = 0.05,
    max_draws: float | None = None,
    min_turns: float | None = None,
    max_turns: float | None = None,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int = 300,
    trials: int = 20,
    check_with: BotSource | None = None,
    check_games: int | None = None,
    **settings: Unpack[RunSettings],
) -> Tuning:
    """Find the least change that brings `side`'s score to within `tolerance` of `target`.

    `vary` gives dotted keys their ranges, as in `{"cards.hurl-shield.cost": (2, 5)}`. At most
    `trials` sets of values play `games` games each, and promising ones more. The choice is then
    measured on fresh seeds, and checked as in `simulate`, by default on `games` more.

    The share of draws and a game's mean turns must stay within their limits. By default, draws may
    be as common as is usual in the game or as they were before, and a game from half to one and a
    half times as long.
    """
    check_count("games", games)
    check_count("trials", trials, 1, 200)
    for name, share in (("target", target), ("tolerance", tolerance)):
        if not (isinstance(share, int | float) and 0 < share < 1):
            raise FireteamError(f"the {name} is a share between 0 and 1, not {share!r}")
    pair = pair_of(bots)
    limits = Limits(max_draws, min_turns, max_turns)
    plain = match_of(game, pack, pair, settings)
    check = planned_check(plain, games, check_with, games if check_games is None else check_games)
    original = plain.setup().pack
    sides = original.ruleset.sides
    if (side := normalized(side or sides[0])) not in sides:
        raise FireteamError(unknown("side", side, sides))
    parameters = parameters_of(original, vary)
    played = conditions_of(plain)
    _check_played(parameters, played, settings)
    start = with_tables(original, as_defaults(original, played))
    inputs = files_read([pack], [*pair, check.bot if check else None])
    matches = [plain] if check is None else [plain, check.match_for(plain)]
    last_games = _CONFIRMATION_ROUNDS * games + (0 if check is None else check.games)
    aims = side, target, tolerance, limits
    request = ("tune", sorted(inputs), dict(vary), aims, games, trials, last_games)
    with MatchRunner(settings, trials * games + last_games, matches, request) as runner:
        search = _TuningSearch(start, parameters, pair, settings, runner, games, *aims)
        point = search.best(trials)
        runner.total = runner.done + last_games
        match = search.match(point)
        fresh = replace(match, seed=f"{match.seed}/fresh")
        confirmation = Results(fresh, runner.play(fresh, _CONFIRMATION_ROUNDS * games))
        if check is not None:
            checked = check.match_for(match)
            confirmation.check = Results(checked, runner.play(checked, check.games))
    tried, chosen = list(search.trials.values()), search.trials[point]
    tuning = Tuning(
        original.ruleset.default_pack if pack is None else pack,
        original,
        parameters,
        side,
        target,
        tolerance,
        search.limits,
        tried,
        chosen,
        confirmation,
    )
    tuning.resumed = runner.resumed
    tuning.inputs = confirmation.inputs = inputs
    return tuning
