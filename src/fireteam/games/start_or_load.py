"""Starting a game of any ruleset: afresh, or from a game file."""

from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.ruleset import Ruleset
from fireteam.files.game_files import GameFile, parse_game_file
from fireteam.files.packs import Pack, built_in_packs, load_pack
from fireteam.files.setups import Setup, set_up
from fireteam.files.toml_reading import read_bytes
from fireteam.games import RULESETS, ruleset_named

PackSource = str | PathLike[str] | Pack


def new_setup(game: str, pack: PackSource | None = None, **keys: Any) -> Setup:
    """A set-up that many games can start from. The arguments are those of `new_game`."""
    ruleset = ruleset_named(game)
    pack = ruleset.default_pack if pack is None else pack
    if isinstance(pack, Pack):
        if pack.ruleset != ruleset:
            raise FireteamError(f"the pack {pack.name!r} is for {pack.ruleset.id}, not {game}")
        return set_up(pack, keys)
    if pack in built_in_packs(ruleset) and all(value is None for value in keys.values()):
        return _usual_setup(ruleset, str(pack))
    return set_up(load_pack(ruleset, pack if isinstance(pack, str) else Path(pack)), keys)


@cache
def _usual_setup(ruleset: Ruleset, pack: str) -> Setup:
    return set_up(load_pack(ruleset, pack))


def new_game(game: str, pack: PackSource | None = None, **keys: Any) -> Game:
    """Start `"strike-teams"` or `"arena"` with its default pack, a built-in one, or a file.

    Other arguments are a game file's keys, such as `map`, `mission`, `options` and `position`.
    """
    return Game(new_setup(game, pack, **keys))


def read_game_file(path: str | PathLike[str]) -> GameFile:
    file = Path(path)
    raw = read_bytes(file, limits.GAME_FILE_BYTES)
    return parse_game_file(raw, str(file), RULESETS, file.parent)


def load(path: str | PathLike[str]) -> Game:
    """The game in a file, after its last step."""
    return read_game_file(path).game()


def loads(text: str | bytes, name: str = "game file") -> Game:
    """The game in a file's text. It can name a built-in pack, but never a path."""
    return parse_game_file(text, name, RULESETS, None).game()
