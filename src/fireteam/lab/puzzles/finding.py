"""Looking for puzzles in games: those that the user gives, or those that bots play."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from random import Random

from fireteam.bots.workers.protocol import Progress
from fireteam.engine import limits
from fireteam.engine.errors import FireteamError, escaped
from fireteam.engine.events import Json
from fireteam.engine.game import Game
from fireteam.games.start_or_load import PackSource, load
from fireteam.lab.matches.game_loop import play_to_end
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.settings import RunSettings, check_count, match_of, pair_of
from fireteam.lab.puzzles.jobs import results_in_order
from fireteam.lab.puzzles.puzzle import Puzzle, puzzle_at

DEFAULT_BOTS = "level-4"
DEFAULT_GAMES = 100
MOST_PUZZLES = 10_000

GameSource = Game | str | PathLike[str]


@dataclass(frozen=True)
class BotGames:
    """Games for built-in bots to play. The fields are as in `fireteam.simulate`."""

    game: str
    games: int = DEFAULT_GAMES
    bots: str = DEFAULT_BOTS
    pack: PackSource | None = None
    map: str | Json | None = None
    mission: str | None = None
    options: Json | None = None
    seed: int = 0

    def match(self) -> Match:
        check_count("games", self.games)
        settings = RunSettings(
            map=self.map, mission=self.mission, options=self.options, seed=self.seed
        )
        match = match_of(self.game, self.pack, pair_of(self.bots), settings)
        if match.has_user_bot:
            raise FireteamError(
                "only built-in bots play here; save your own bot's games with "
                "`fireteam simulate --save DIR`, and look for puzzles in those files"
            )
        return match


def find_puzzles(
    games: BotGames | GameSource | Iterable[GameSource],
    *,
    count: int = MOST_PUZZLES,
    workers: int | None = None,
    progress: Progress | None = None,
) -> list[Puzzle]:
    """The first `count` puzzles in these games or game files, not yet graded."""
    return list(each_found(games, count, workers, progress))


def each_found(
    games: BotGames | GameSource | Iterable[GameSource],
    count: int,
    workers: int | None,
    progress: Progress | None,
) -> Generator[Puzzle, None, None]:
    """In the order of the games, numbered from 1, and with no position twice."""
    check_count("count", count, 1, MOST_PUZZLES)
    if isinstance(games, BotGames):
        match = games.match()
        jobs = ((match, index) for index in range(games.games))
        results = results_in_order(_in_bot_game, jobs, games.games, workers, progress)
    else:
        sources = [games] if isinstance(games, Game | str | PathLike) else list(games)
        for source in sources:
            # A bad file is refused before any long work.
            _game_from(source)
        results = results_in_order(_in_given_game, sources, len(sources), workers, progress)
    keys: set[int] = set()
    with closing(results):
        for found in results:
            for key, puzzle in found:
                if key not in keys:
                    keys.add(key)
                    yield replace(puzzle, id=f"{puzzle.ruleset.id}-{len(keys)}")
                if len(keys) == count:
                    return


def _game_from(source: GameSource) -> Game:
    return source if isinstance(source, Game) else load(source)


def _in_given_game(source: GameSource) -> Sequence[tuple[int, Puzzle]]:
    name = "" if isinstance(source, Game) else escaped(Path(source).name)
    return _in_game(_game_from(source), name)


def _in_bot_game(job: tuple[Match, int]) -> Sequence[tuple[int, Puzzle]]:
    match, index = job
    game, seed = Game(match.setup(index)), f"{match.seed}/{index}"
    seats = zip(game.ruleset.sides, match.bots, strict=True)
    bots = {side: bot.seated(side, Random(f"{seed}/{side}")) for side, bot in seats}
    play_to_end(game, bots, seed, None, limits.STEPS)
    return _in_game(game, "")


def _in_game(played: Game, name: str) -> Sequence[tuple[int, Puzzle]]:
    """At most one for each turn, with its position's key."""
    game, puzzles = Game(played.setup), played.ruleset.puzzles
    position, found, last_turn = game.position, [], -1
    for number, step in enumerate([*played.steps, None]):
        is_deciding = position.waiting() in game.ruleset.sides and not position.is_reaction()
        if is_deciding and position.turns() != last_turn and (finding := puzzles.find(position)):
            source = f"{name}, after step {number}" if name else ""
            found.append((game.key(), puzzle_at(game, finding, source)))
            last_turn = position.turns()
        if step is not None:
            game.play(step)
    return found
