"""Bots that play from inside a worker, and what is played for them when they fail."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec, bot_named
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.bots.workers.playing import ask_bot, checked_step, start_bot
from fireteam.bots.workers.process import Worker, WorkerLost
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game, replay
from fireteam.engine.setup import GameSetup
from fireteam.engine.steps import Step

DEADLINE = 5.0
"""The seconds that a bot has for a step, unless told otherwise."""

LOADING = 120.0
"""The seconds that a worker has to start, prepare a map and run a bot's file."""

STRIKES = 2
"""After stalling or exiting so many times in a game, a bot sits out the rest of it."""

_SEATED = 256
_keys = count()


@dataclass(frozen=True)
class Decision:
    """A legal step. If `fault` says what went wrong, it is a fallback and not the bot's own."""

    step: Step
    fault: str | None = None


@dataclass(eq=False)
class Player:
    """One bot in one seat of one game. Keep it for the whole game, as the bot has a memory.

    Once it has stalled or taken its process down twice, the `fallback` plays the rest.
    """

    spec: BotSpec
    seat: str
    seed: int | str
    deadline: float = DEADLINE
    fallback: str = "veteran"
    key: int = field(default_factory=_keys.__next__, init=False)
    strikes: int = field(default=0, init=False)
    _stand_in: Bot | None = field(default=None, init=False, repr=False)

    def fall_back(self, game: Game, fault: str) -> Decision:
        if self._stand_in is None:
            rng = Random(f"{self.seed}/fallback")
            self._stand_in = bot_named(self.fallback).seated(self.seat, rng)
        return Decision(game.copy().play(self._stand_in.choose(game)), fault)


class Host:
    """A worker that keeps bots, each with its own mirror of its game."""

    def __init__(self) -> None:
        self.worker = Worker()
        self._pid: int | None = None
        # The steps that each mirror has been sent, the longest unused first.
        self._mirrors: dict[int, list[Step]] = {}

    def check(self, spec: BotSpec) -> None:
        """Raise `FireteamError` if the bot's file cannot be loaded."""
        try:
            self.worker.call(LOADING, _load, spec, None)
        except WorkerLost as error:
            raise FireteamError(f"{spec} cannot be loaded: {error}") from None

    def decide(self, player: Player, game: Game) -> Decision:
        """The player's step, or a fallback. The game is left as it was."""
        if player.strikes >= STRIKES:
            return player.fall_back(game, "it stalled or exited twice, and sits out this game")
        try:
            return Decision(checked_step(game, player.seat, self._ask(player, game)))
        except WorkerLost as error:
            player.strikes += 1
            return player.fall_back(game, str(error))
        except FireteamError as error:
            return player.fall_back(game, str(error))
        except RuntimeError as error:
            # The bot has broken something of ours in its process, so it gets a new one.
            self.worker.kill()
            player.strikes += 1
            return player.fall_back(game, str(error).splitlines()[-1])

    def release(self, key: int) -> None:
        """Free the memory of the player with this key."""
        if self._mirrors.pop(key, None) is not None and self.worker.pid == self._pid:
            try:
                self.worker.call(DEADLINE, _unseat, key)
            except WorkerLost:
                self._mirrors.clear()

    def _ask(self, player: Player, game: Game) -> str:
        if len(self._mirrors) > _SEATED:
            self.release(next(iter(self._mirrors)))
        if self.worker.pid != self._pid:
            self._mirrors.clear()
        steps = game.steps
        known = self._mirrors.pop(player.key, None)
        if known is None or steps[: len(known)] != known:
            self._seat(player, game)
            known = steps
        self._mirrors[player.key] = steps
        news = [str(step) for step in steps[len(known) :]]
        return self.worker.call(player.deadline, _choose, player.key, news)

    def _seat(self, player: Player, game: Game) -> None:
        cached_setup, steps = CachedSetup(game.setup), [str(step) for step in game.steps]
        self.worker.call(LOADING, _load, player.spec, cached_setup)
        self._pid = self.worker.pid
        seating = (player.key, player.spec, player.seat, player.seed, player.deadline)
        # A bot may well load its weights as it starts.
        self.worker.call(4 * player.deadline, _sit, *seating, cached_setup, steps)


def check_bot(spec: BotSpec) -> None:
    """Load a user's bot once, in a worker, so that a fault in its file is told at the start."""
    if spec.own is not None:
        host = Host()
        try:
            host.check(spec)
        finally:
            host.worker.close()


# The rest runs in the worker.

_seated: dict[int, tuple[Bot, Game]] = {}


def _load(spec: BotSpec, cached_setup: CachedSetup[GameSetup] | None) -> None:
    """Do the slow work that no deadline should count; unpickling the parcel is part of it."""
    if spec.own is not None:
        spec.own.loaded()
    elif cached_setup is not None:
        spec.seated(cached_setup.setup.ruleset.sides[0], Random(0))
        _ = cached_setup.setup.ruleset.tactics


def _sit(
    key: int,
    spec: BotSpec,
    seat: str,
    seed: int | str,
    deadline: float,
    cached_setup: CachedSetup[GameSetup],
    steps: list[str],
) -> None:
    _seated[key] = start_bot(spec, seat, seed, deadline), replay(cached_setup.setup, steps)


def _choose(key: int, news: list[str]) -> str:
    bot, mirror = _seated[key]
    for step in news:
        mirror.play(step)
    return ask_bot(bot, mirror)


def _unseat(key: int) -> None:
    _seated.pop(key, None)
