"""`fireteam.simulate`: bots play many games."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import Unpack

from fireteam.games.start_or_load import PackSource
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.game_folder import GameFolder
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, check_count, match_of, pair_of
from fireteam.lab.simulation.checks import planned_check
from fireteam.lab.simulation.results import Results


def simulate(
    game: str,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int = 1000,
    *,
    pack: PackSource | None = None,
    swap: bool = False,
    details: bool = False,
    check_with: BotSource | None = None,
    check_games: int | None = None,
    save: str | PathLike[str] | None = None,
    force: bool = False,
    **settings: Unpack[RunSettings],
) -> Results:
    """Play `games` games. Bot A has the first side; with `swap`, in every other game.

    A verdict on balance is checked in a shorter match of `check_games`, or not at all if that is 0.
    `check_with` plays both sides of it, and is by default a stronger bot.

    `details` gathers what a report shows of units, cards and the map. `save` names a folder for the
    game files, which without `force` may neither replace an input nor stand among an earlier run's.
    The `RunSettings` include `map`, `options`, `seed` and `workers`.
    """
    check_count("games", games)
    plain = match_of(game, pack, pair_of(bots), settings)
    match = replace(plain, swap=swap, details=details, keeps_steps=save is not None)
    is_checked = match.is_mirror or details or (check_with, check_games) != (None, None)
    check = planned_check(match, games, check_with, check_games) if is_checked else None
    inputs = files_read([pack], [*match.bots, check.bot if check else None])
    folder = None if save is None else GameFolder(save, games)
    if folder is not None and not force:
        folder.check(inputs)
    matches = [match] if check is None else [match, check.match_for(match)]
    checked = 0 if check is None else check.games
    request = ("simulate", sorted(inputs), games, checked, folder and folder.path)
    with MatchRunner(settings, games + checked, matches, request) as runner:
        results = Results(match, runner.play(match, games, folder))
        if checked:
            results.check = Results(matches[1], runner.play(matches[1], checked))
    results.resumed, results.inputs = runner.resumed, inputs
    return results
