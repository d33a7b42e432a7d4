"""What `bot_process.py` calls in its worker, which keeps each bot with a copy of its game."""

from random import Random

from fireteam.bots.protocol import Bot
from fireteam.bots.spec import BotSpec
from fireteam.bots.workers.bot_faults import ask_bot, start_bot
from fireteam.bots.workers.cached_setup import CachedSetup
from fireteam.engine.game import Game, replay
from fireteam.engine.game_setup import GameSetup

_seated: dict[int, tuple[Bot, Game]] = {}


def load(spec: BotSpec, cached: CachedSetup[GameSetup] | None) -> None:
    """Do the slow work that no bot's deadline should count, of which unpickling is a part."""
    if spec.user_code is not None:
        spec.user_code.load()
    elif cached is not None:
        spec.seated(cached.setup.ruleset.sides[0], Random(0))
        _ = cached.setup.ruleset.tactics


def start(
    key: int,
    spec: BotSpec,
    seat: str,
    seed: int | str,
    deadline: float,
    cached: CachedSetup[GameSetup],
    steps: list[str],
) -> None:
    _seated[key] = start_bot(spec, seat, seed, deadline), replay(cached.setup, steps)


def choose(key: int, new_steps: list[str]) -> str:
    bot, game = _seated[key]
    for step in new_steps:
        game.play(step)
    return ask_bot(bot, game)


def release(key: int) -> None:
    _seated.pop(key, None)
