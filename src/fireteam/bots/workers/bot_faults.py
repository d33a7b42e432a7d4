"""Running a bot that may fail: starting it, asking it for a step, and checking its answer."""

import random
import sys
from random import Random

from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec
from fireteam.bots.user_bots import describe_error
from fireteam.engine.errors import FireteamError, IllegalStep, quoted
from fireteam.engine.game import Game
from fireteam.engine.steps import Resign, Step

STEP_SECONDS = 5.0
"""The seconds that a bot has for a step, unless told otherwise."""
_MAX_CRASHES = 2


class BotFault(FireteamError):
    """A bot raised an exception or gave no legal step."""


class CrashCount:
    """How often one bot has stalled or taken its process down, in one game."""

    def __init__(self) -> None:
        self._count = 0

    def record(self, error: Exception) -> None:
        """Count why the bot gave no step, unless it is a `BotFault`, which costs no process."""
        self._count += not isinstance(error, BotFault)

    def check(self) -> None:
        """Raise `BotFault` if the bot is not to be asked again."""
        if self._count >= _MAX_CRASHES:
            raise BotFault("it stalled or exited twice, and sits out this game")


def start_bot(spec: BotSpec, seat: str, seed: int | str, deadline: float) -> Bot:
    """Call it only in a worker: it runs a user's code, and seeds the global generators."""
    # A bot that draws on the global generators repeats its games too.
    random.seed(f"{seed}/global")
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(Random(seed).getrandbits(32))
    try:
        return spec.seated(seat, Random(seed), 0.7 * deadline)
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        raise BotFault(f"it could not start: {describe_error(error)}") from None


def ask_bot(bot: Bot, game: Game) -> str:
    """The text of the step that the bot chooses on its own copy of the game."""
    try:
        chosen: object = bot.choose(game.copy())
        if isinstance(chosen, Step | str):
            return str(chosen)
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        raise BotFault(f"it raised {describe_error(error)}") from None
    raise BotFault(f"it returned {type(chosen).__name__}, not a step or its text")


def checked_step(game: Game, seat: str, text: str) -> Step:
    """The step, if it is legal and the seat's to play."""
    try:
        step = game.parse(text)
        if isinstance(step, Resign):
            allowed = step.side == seat
        else:
            game.copy().play(step)
            allowed = seat in (game.waiting, game.position.owner(step))
    except IllegalStep as refusal:
        raise BotFault(f"it played {quoted(text)}, which is illegal: {refusal}") from None
    if not allowed:
        raise BotFault(f"it played {quoted(text)}, which is not for {seat} to play")
    return step
