"""Bots' choices, and the coach's hints and reviews."""

from collections import OrderedDict
from typing import NamedTuple

from fireteam.bots.coach.results import Review
from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec
from fireteam.bots.workers.host import DEADLINE
from fireteam.bots.workers.playing import ask_bot, start_bot
from fireteam.bots.workers.process import Progress
from fireteam.server.messages.replies import Hint
from fireteam.server.tasks.games import GameVersion, NotLoaded, load, moment_of

HINT_SECONDS = 3.0
REVIEW_SECONDS = 60.0
_KEPT = 256


class SeatedBot(NamedTuple):
    """One bot in one seat of one game. It keeps its memory for as long as it keeps its seed."""

    spec: BotSpec
    seat: str
    seed: int


_bots: OrderedDict[int, Bot] = OrderedDict()


def start(version: GameVersion, bot: SeatedBot) -> None:
    """Do the slow work before `choose`: reading the game, a user's file and a bot's weights."""
    load(version)
    if bot.seed not in _bots:
        if bot.spec.own is None:
            _ = moment_of(version).game.ruleset.tactics
        else:
            bot.spec.own.loaded()
        _bots[bot.seed] = start_bot(bot.spec, bot.seat, bot.seed, DEADLINE)
    if len(_bots) > _KEPT:
        _bots.popitem(last=False)


def choose(version: GameVersion, bot: SeatedBot) -> str:
    if bot.seed not in _bots:
        raise NotLoaded
    _bots.move_to_end(bot.seed)
    return ask_bot(_bots[bot.seed], moment_of(version).game)


def hint(version: GameVersion, seat: str) -> Hint:
    from fireteam.bots.coach import hints

    found = hints.hint(moment_of(version).game.copy(), seat, seconds=HINT_SECONDS)
    return Hint(
        seq=version.latest.seq,
        step=found.step,
        reason=found.reason,
        line=found.line,
        chance=found.chance,
    )


def review(version: GameVersion, progress: Progress) -> Review:
    from fireteam.bots.coach import reviews

    game = moment_of(version).game.copy()
    return reviews.review(game, seconds=REVIEW_SECONDS, progress=progress)
