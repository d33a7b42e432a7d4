"""The `random` bot."""

from random import Random

from fireteam.engine.game import Game
from fireteam.engine.steps import Resign, Step


class RandomBot:
    """Picks uniformly from `game.choices()`."""

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat = seat
        self._rng = rng

    def choose(self, game: Game) -> Step:
        choices = game.choices(self._seat)
        # Bases set down in a cramped spawn area can leave no other legal step.
        if not choices and game.waiting == self._seat:
            return Resign(self._seat)
        return choices[int(self._rng.random() * len(choices))]
