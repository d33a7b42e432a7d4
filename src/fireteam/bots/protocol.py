"""What a bot is. Never compiled, so that anyone's class can be one."""

from typing import Protocol

from fireteam.engine.game import Game
from fireteam.engine.steps import Step


class Bot(Protocol):
    """Any object with `choose`. If it has `start(seat, rng, budget)`, that is called first.

    `seat` is a side or one hero, `rng` is a `random.Random` of the bot's own, and `budget` is the
    number after the colon in a name such as `elite:20000`, or None.
    """

    def choose(self, game: Game) -> Step | str:
        """The bot's step. `game` is its own copy."""
        ...
