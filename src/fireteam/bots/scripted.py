"""The bots that answer at once. They leave the game as it was, so they need no copy of it."""

from random import Random

from mypy_extensions import mypyc_attr

from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import Script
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


@mypyc_attr(serializable=True)
class ScriptedBot:
    """Follows the `rookie` or `veteran` script of whichever game it is seated at."""

    def __init__(self, is_rookie: bool) -> None:
        self._is_rookie = is_rookie

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat = seat
        self._rng = rng
        self._script: Script | None = None

    def choose(self, game: Game) -> Step:
        if self._script is None:
            tactics, rng = game.ruleset.tactics, self._rng
            self._script = tactics.rookie(rng) if self._is_rookie else tactics.veteran(rng)
        return self._script.choose(game.position, self._seat)
