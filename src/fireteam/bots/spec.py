"""From a name such as `veteran`, `elite:20000` or `mine.py:Mine` to a bot in its seat."""

import re
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path
from random import Random
from typing import Any

from fireteam.bots import user_bots
from fireteam.bots.levels import LEVELS, NAME_OF_LEVEL, NAMED_LEVELS, SEARCHING_LEVELS
from fireteam.bots.protocol import Bot
from fireteam.bots.random_bot import RandomBot
from fireteam.engine.errors import FireteamError, quoted, unknown
from fireteam.engine.notation import normalized
from fireteam.engine.optional_packages import require_extra
from fireteam.files.toml_reading import read_bytes

LADDER = {
    "random": "Picks any legal step.",
    **{NAME_OF_LEVEL.get(level, level): text for level, text in LEVELS.items()},
}
"""The bots to offer a player, weakest first."""

MAX_BUDGET = 1_000_000_000
_KINDS = (*LADDER, *NAME_OF_LEVEL, "mcts")
_SEARCH_BOTS = ("elite", *SEARCHING_LEVELS, "mcts")
_INSTANT_BOTS = tuple(kind for kind in _KINDS if kind not in _SEARCH_BOTS)
_BOT_FILE_NAME = re.compile(
    r"(?P<path>.+\.py)(?::(?P<name>[^:]*)(?::(?P<budget>.*))?)?", re.IGNORECASE
)


@dataclass(frozen=True)
class BotSpec:
    """A bot as plain data, from which any process can make one for each game.

    `user_code` is only ever run in a worker.
    """

    name: str
    kind: str
    budget: int | None = None
    user_code: user_bots.UserBot | None = field(default=None, repr=False)
    weights: tuple[bytes, str] | None = field(default=None, repr=False)
    """The content and the name of a file of weights, for a level that has its own."""

    @property
    def is_instant(self) -> bool:
        return self.kind in _INSTANT_BOTS

    def seated(
        self, seat: str, rng: Random, seconds: float | None = None, *, opens_widely: bool = False
    ) -> Bot:
        """A new bot that has been started. A level cuts its search short after `seconds`.

        If it `opens_widely`, a level chooses among more openings, at some cost in strength.
        """
        bot: Bot
        if self.user_code is not None:
            loaded = self.user_code.load()
            bot = loaded() if isinstance(loaded, type) else loaded
        elif self.kind == "random":
            bot = RandomBot()
        elif self.kind == "mcts":
            from fireteam.bots.mcts import MctsBot

            bot = MctsBot()
        else:
            # Imported late: it needs NumPy, which is slow to load.
            from fireteam.bots.search_bots import LevelBot

            level = NAMED_LEVELS.get(self.kind, self.kind)
            bot = LevelBot(level, self.weights, inf if seconds is None else seconds, opens_widely)
        if (start := getattr(bot, "start", None)) is not None:
            start(seat, rng, self.budget)
        return bot

    def __str__(self) -> str:
        return self.name


def bot_named(name: str, *, files: bool = True) -> BotSpec:
    """The bot with this name, or `FireteamError`. No user's code is run.

    Pass `files=False` for any name that comes from a request: it then opens nothing.
    """
    if match := _BOT_FILE_NAME.fullmatch(name.strip()):
        if not files:
            raise FireteamError("a bot's file can be named only on the command line")
        return _from_file(match)
    name, at, file = (part.strip() for part in name.partition("@"))
    if at:
        if not files:
            raise FireteamError("a file of weights can be named only on the command line")
        return _with_weights(bot_named(name), file)
    kind, colon, number = (part.strip() for part in normalized(name).partition(":"))
    if kind not in _KINDS:
        advice = "; your own is named as path/to/file.py:ClassName" if files else ""
        message = unknown("bot", kind, _KINDS)
        raise FireteamError(message if message.endswith("?") else message + advice)
    if colon and kind in _INSTANT_BOTS:
        raise FireteamError(f"{kind} does not search, so it takes no budget; write just {kind}")
    if kind == "mcts":
        require_extra("rl", "pyspiel")
    budget = _budget(number) if colon else None
    return BotSpec(kind if budget is None else f"{kind}:{budget}", kind, budget)


def bot_spec(bot: Any) -> BotSpec:
    """A bot given from Python: its name, its class, or an object that each game gets a copy of."""
    if isinstance(bot, BotSpec):
        return bot
    if isinstance(bot, str):
        return bot_named(bot)
    name = (bot if isinstance(bot, type) else type(bot)).__name__
    if not callable(getattr(bot, "choose", None)):
        raise FireteamError(f"a bot is a name or has a choose(game) method, which {name} lacks")
    return BotSpec(name, "own", user_code=user_bots.pickled(bot, name))


def _from_file(match: re.Match[str]) -> BotSpec:
    written, name = match["path"], (match["name"] or "").strip()
    if not name.isidentifier():
        raise FireteamError(f"name the bot's class after its file, as in {written}:MyBot")
    path = Path(written).expanduser()
    source = read_bytes(path)
    budget = None if match["budget"] is None else _budget(match["budget"].strip())
    return BotSpec(match[0], "own", budget, user_bots.BotFile(str(path.resolve()), name, source))


def _with_weights(level: BotSpec, file: str) -> BotSpec:
    if NAMED_LEVELS.get(level.kind, level.kind) not in LEVELS:
        raise FireteamError(f"{level} uses no weights; name a level, as in veteran@{file}")
    if not file:
        raise FireteamError(f"name a file of weights after the @, as in {level}@mine.npz")
    content = read_bytes(Path(file).expanduser())
    return replace(level, name=f"{level}@{file}", weights=(content, file))


def _budget(number: str) -> int:
    digits = number.replace("_", "")
    if not re.fullmatch("[0-9]{1,10}", digits) or not 1 <= int(digits) <= MAX_BUDGET:
        raise FireteamError(
            f"a bot's budget is a whole number from 1 to {MAX_BUDGET:,}, not {quoted(number)}"
        )
    return int(digits)
