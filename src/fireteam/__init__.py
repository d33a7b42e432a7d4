"""Fireteam: a referee, table and design workshop for Strike Teams and Arena."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fireteam.games.starting import load, loads, new_game
    from fireteam.kernel.errors import BadFile, FireteamError, IllegalStep
    from fireteam.kernel.game import Game
    from fireteam.kernel.steps import Step

__version__ = "0.1.0"
__all__ = ["BadFile", "FireteamError", "Game", "IllegalStep", "Step", "load", "loads", "new_game"]

# Imported when first used, so that `fireteam --help` does not wait for pydantic or NumPy.
_HOMES = {
    "BadFile": "kernel.errors",
    "FireteamError": "kernel.errors",
    "IllegalStep": "kernel.errors",
    "Game": "kernel.game",
    "Step": "kernel.steps",
    "load": "games.starting",
    "loads": "games.starting",
    "new_game": "games.starting",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'fireteam' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"fireteam.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
