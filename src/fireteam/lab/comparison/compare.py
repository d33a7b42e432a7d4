"""`fireteam.compare`: what a change of pack does, measured on paired games."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple, Unpack

from fireteam.engine.errors import FireteamError, quoted
from fireteam.engine.notation import normalized
from fireteam.files.packs import Pack
from fireteam.games.start_or_load import PackSource, new_setup
from fireteam.lab.comparison.results import Comparison, listed
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, check_count, match_of, pair_of
from fireteam.lab.matches.study_defaults import study_defaults
from fireteam.lab.matches.tallies import Tally
from fireteam.lab.simulation.checks import planned_check
from fireteam.lab.simulation.results import Results
from fireteam.lab.statistics.estimates import Z


class Look(NamedTuple):
    """A share of the games after which to stop, and the standard errors of an interval there."""

    share: float
    z: float


LOOKS = (Look(0.25, 2.9), Look(0.5, 2.6), Look(1.0, 2.03))
"""So wide that all three intervals hold the truth 19 times in 20, wherever a run stops."""
_ONE_LOOK = (Look(1.0, Z),)


def _shared_choice(kind: str, wanted: Any, before: Pack, after: Pack) -> Any:
    """The map or mission for both packs to play, or `FireteamError` if they cannot."""
    if kind not in after.ruleset.content.setup_keys:
        return wanted
    old, new = (list(pack.data[f"{kind}s"]) for pack in (before, after))
    shared = [name for name in new if name in old]
    advice = f"to compare two {kind}s, give them the same id, one in each pack"
    if wanted is None:
        if not shared:
            raise FireteamError(
                f"the packs have no {kind} in common: {before.name} has {listed(old)}, "
                f"and {after.name} has {listed(new)}; {advice}"
            )
        return shared[0]
    if isinstance(wanted, str) and (normalized(wanted) in old) != (normalized(wanted) in new):
        lacking = after if normalized(wanted) in old else before
        choice = f"choose from {listed(shared)} or, " if shared else ""
        raise FireteamError(
            f"both packs must play the same {kind}, but {lacking.name} has no {quoted(wanted)}; "
            f"{choice}{advice}"
        )
    return wanted


def _played(
    runner: MatchRunner, matches: Sequence[tuple[Match, int]], looks: Sequence[Look]
) -> Comparison:
    """`matches` are each pack's and then any check's on each, with the most games to play."""
    tallies = [Tally() for _ in matches]
    for look in looks:
        tallies = [
            runner.play(match, ceil(look.share * games), earlier=earlier)
            for (match, games), earlier in zip(matches, tallies, strict=True)
        ]
        before, after, *checks = (
            Results(match, tally, z=look.z)
            for (match, _), tally in zip(matches, tallies, strict=True)
        )
        if checks:
            before.check, after.check = checks
        if (comparison := Comparison(before, after)).is_settled:
            break
    return comparison


def compare(
    game: str,
    before: PackSource,
    after: PackSource,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int | None = None,
    *,
    swap: bool = False,
    details: bool = False,
    check_with: BotSource | None = None,
    check_games: int | None = None,
    **settings: Unpack[RunSettings],
) -> Comparison:
    """Play `games` games on each pack, with the same seeds, map and mission.

    Without `games`, it plays until the answer is clear, up to a number that suits the game. Unless
    they are named, the map and mission are the first of `after`'s that `before` has too. The rest
    is as for `simulate`.
    """
    pair = pair_of(bots)
    packs = [new_setup(game, source).pack for source in (before, after)]
    looks = LOOKS if games is None else _ONE_LOOK
    if games is None:
        games = study_defaults(packs[0].ruleset).compared_games
    check_count("games", games)
    if settings.get("draw") is None:
        settings["map"] = _shared_choice("map", settings.get("map"), *packs)
        settings["mission"] = _shared_choice("mission", settings.get("mission"), *packs)
    matches = [
        (replace(match_of(game, pack, pair, settings), swap=swap, details=details), games)
        for pack in packs
    ]
    if check := planned_check(matches[0][0], games, check_with, check_games):
        matches += [(check.match_for(match), check.games) for match, _ in matches]
    inputs = files_read([before, after], [*pair, check.bot if check else None])
    counts = [count for _, count in matches]
    request = ("compare", sorted(inputs), counts, looks)
    with MatchRunner(settings, sum(counts), [match for match, _ in matches], request) as runner:
        comparison = _played(runner, matches, looks)
    comparison.resumed = runner.resumed
    comparison.inputs = comparison.before.inputs = comparison.after.inputs = inputs
    return comparison
