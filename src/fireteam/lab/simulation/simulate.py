"""`fireteam.simulate`: bots play many games."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from typing import Unpack

from fireteam.bots.spec import BotSpec, bot_named, bot_spec
from fireteam.files.packs import DEFAULT_PACK
from fireteam.games.start_or_load import PackSource
from fireteam.lab.input_files import files_read
from fireteam.lab.matches.game_folder import GameFolder
from fireteam.lab.matches.runner import MatchRunner
from fireteam.lab.matches.settings import BotSource, RunSettings, check_count, match_of, pair_of
from fireteam.lab.simulation.results import Results

_CHECK_GAMES = 200


def simulate(
    game: str,
    bots: BotSource | Sequence[BotSource] = ("veteran", "veteran"),
    games: int = 1000,
    *,
    pack: PackSource = DEFAULT_PACK,
    swap: bool = False,
    details: bool = False,
    check_with: BotSource | None = None,
    save: str | PathLike[str] | None = None,
    force: bool = False,
    **settings: Unpack[RunSettings],
) -> Results:
    """Play `games` games. Bot A has the first side; with `swap`, in every other game.

    `details` gathers what a report shows of units, cards and the map, and adds a short match
    in which `check_with` plays itself. `save` names a folder for the game files, which without
    `force` may neither replace an input nor stand among an earlier run's. The `RunSettings`
    include `map`, `options`, `seed` and `workers`.
    """
    check_count("games", games)
    plain = match_of(game, pack, pair_of(bots), settings)
    match = replace(plain, swap=swap, details=details, keeps_steps=save is not None)
    other = second_opinion_bot(match.bots[0], check_with) if details or check_with else None
    inputs = files_read([pack], [*match.bots, other])
    folder = None if save is None else GameFolder(save, games)
    if folder is not None and not force:
        folder.check(inputs)
    matches, checked = [match], 0
    if other is not None:
        matches.append(replace(plain, bots=(other, other), seed=f"{plain.seed}/check"))
        checked = min(games, _CHECK_GAMES)
    request = ("simulate", sorted(inputs), games, folder and folder.path)
    with MatchRunner(settings, games + checked, matches, request) as runner:
        tally = runner.play(match, games, folder)
        check = Results(matches[1], runner.play(matches[1], checked)) if checked else None
    results = Results(match, tally, check)
    results.resumed, results.inputs = runner.resumed, inputs
    return results


def second_opinion_bot(bot: BotSpec, wanted: BotSource | None) -> BotSpec:
    """The bot to ask for a second opinion: the one wanted, or a quick one of another strength."""
    if wanted is not None:
        return bot_spec(wanted)
    return bot_named("rookie" if bot.kind == "veteran" else "veteran")
