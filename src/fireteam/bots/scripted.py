"""The bots that answer at once. They leave the game as it was, so they need no copy of it."""

from random import Random

from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import Script, Tactics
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


class _ScriptedBot:
    """Follows one of the scripts of whichever game it is seated at."""

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat = seat
        self._rng = rng
        self._script: Script | None = None

    def choose(self, game: Game) -> Step:
        if self._script is None:
            self._script = self._script_from(game.ruleset.tactics)
        return self._script.choose(game.position, self._seat)

    def _script_from(self, tactics: Tactics) -> Script:
        raise NotImplementedError


class Rookie(_ScriptedBot):
    def _script_from(self, tactics: Tactics) -> Script:
        return tactics.rookie(self._rng)


class Veteran(_ScriptedBot):
    def _script_from(self, tactics: Tactics) -> Script:
        return tactics.veteran(self._rng)
