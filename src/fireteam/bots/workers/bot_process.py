"""Asking a bot in a worker process for its step, and what is played for it when it fails."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec, bot_named
from fireteam.bots.workers import hosted_bots
from fireteam.bots.workers.blocking_worker import BlockingWorker
from fireteam.bots.workers.bot_faults import STEP_SECONDS, CrashCount, checked_step
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.bots.workers.protocol import LOADING_SECONDS, WorkerLost
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.steps import Step

_keys = count()


@dataclass(frozen=True)
class BotStep:
    """A legal step. If `fault` says what went wrong, it is a fallback and not the bot's own."""

    step: Step
    fault: str | None = None


@dataclass(eq=False)
class BotPlayer:
    """One bot in one seat of one game. Keep it for the whole game, as the bot has a memory.

    The built-in bot named by `fallback` plays whenever this one fails.
    """

    spec: BotSpec
    seat: str
    seed: int | str
    deadline: float = STEP_SECONDS
    fallback: str = "veteran"
    key: int = field(default_factory=_keys.__next__, init=False)
    crashes: CrashCount = field(default_factory=CrashCount, init=False)
    _fallback_bot: Bot | None = field(default=None, init=False, repr=False)

    def fall_back(self, game: Game, fault: str) -> BotStep:
        if self._fallback_bot is None:
            rng = Random(f"{self.seed}/fallback")
            self._fallback_bot = bot_named(self.fallback).seated(self.seat, rng)
        return BotStep(game.copy().play(self._fallback_bot.choose(game)), fault)


class BotProcess:
    """A worker process that keeps bots between their steps."""

    def __init__(self) -> None:
        self.worker = BlockingWorker()
        self._pid: int | None = None
        # By player, the steps of its game that the process with that id has been sent.
        self._steps_sent: dict[int, list[Step]] = {}

    def check(self, spec: BotSpec) -> None:
        """Raise `FireteamError` if the bot's file cannot be loaded."""
        try:
            self.worker.call(LOADING_SECONDS, hosted_bots.load, spec, None)
        except WorkerLost as error:
            raise FireteamError(f"{spec} cannot be loaded: {error}") from None

    def decide(self, player: BotPlayer, game: Game) -> BotStep:
        """The player's step, or a fallback. The game is left as it was."""
        try:
            player.crashes.check()
            return BotStep(checked_step(game, player.seat, self._ask(player, game)))
        except FireteamError as error:
            player.crashes.record(error)
            return player.fall_back(game, str(error))
        except RuntimeError as error:
            # The bot has broken something of ours in its process, so it gets a new one.
            self.worker.kill()
            player.crashes.record(error)
            return player.fall_back(game, str(error).splitlines()[-1])

    def release(self, player: BotPlayer) -> None:
        """Free the player's memory, once its game is over."""
        if self._steps_sent.pop(player.key, None) is not None and self.worker.pid == self._pid:
            try:
                self.worker.call(STEP_SECONDS, hosted_bots.release, player.key)
            except WorkerLost:
                self._steps_sent.clear()

    def _ask(self, player: BotPlayer, game: Game) -> str:
        if self.worker.pid != self._pid:
            self._steps_sent.clear()
        steps = game.steps
        sent = self._steps_sent.pop(player.key, None)
        if sent is None or steps[: len(sent)] != sent:
            self._start(player, game)
            sent = steps
        self._steps_sent[player.key] = steps
        new_steps = [str(step) for step in steps[len(sent) :]]
        return self.worker.call(player.deadline, hosted_bots.choose, player.key, new_steps)

    def _start(self, player: BotPlayer, game: Game) -> None:
        cached, steps = CachedSetup(game.setup), [str(step) for step in game.steps]
        self.worker.call(LOADING_SECONDS, hosted_bots.load, player.spec, cached)
        self._pid = self.worker.pid
        seating = (player.key, player.spec, player.seat, player.seed, player.deadline)
        # It gets longer than for a step, since a bot may well load its weights as it starts.
        self.worker.call(4 * player.deadline, hosted_bots.start, *seating, cached, steps)


def check_bot(spec: BotSpec) -> None:
    """Load a user's bot once, in a worker, so that a fault in its file is reported at the start."""
    if spec.user_code is not None:
        host = BotProcess()
        try:
            host.check(spec)
        finally:
            host.worker.close()
