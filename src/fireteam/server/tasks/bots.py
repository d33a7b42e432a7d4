"""Starting a bot, and asking it for its step."""

from typing import NamedTuple

from cachetools import LRUCache

from fireteam.bots.levels import LEVELS
from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec
from fireteam.bots.workers.bot_faults import STEP_SECONDS, ask_bot, start_bot
from fireteam.server.tasks.game_cache import GameVersion, NotLoaded, load, snapshot_of

_bots_by_seed: LRUCache[int, Bot] = LRUCache(256)


class SeatedBot(NamedTuple):
    """One bot in one seat of one game. The same seed finds the same instance, with its memory."""

    spec: BotSpec
    seat: str
    seed: int


def start(version: GameVersion, bot: SeatedBot) -> None:
    """Do the slow work before `choose`: reading the game, a user's file and a bot's weights."""
    load(version)
    if bot.seed not in _bots_by_seed:
        if bot.spec.user_code is not None:
            bot.spec.user_code.load()
        elif bot.spec.kind in LEVELS:
            # Imported late: it needs NumPy, which is slow to load.
            from fireteam.bots.evaluation.weights_file import built_in_network

            game = snapshot_of(version).game
            built_in_network(game.ruleset, game.position)
        _bots_by_seed[bot.seed] = start_bot(bot.spec, bot.seat, bot.seed, STEP_SECONDS)


def choose(version: GameVersion, bot: SeatedBot) -> str:
    if bot.seed not in _bots_by_seed:
        raise NotLoaded
    return ask_bot(_bots_by_seed[bot.seed], snapshot_of(version).game)
