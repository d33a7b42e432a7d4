"""Fireteam: a referee, table and design workshop for Strike Teams and Arena."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from fireteam.bots.coach.hints import hint as hint
    from fireteam.bots.coach.reviews import review as review
    from fireteam.bots.ladder import bot_named as bot_named
    from fireteam.bots.protocol import Bot as Bot
    from fireteam.games.starting import load as load
    from fireteam.games.starting import loads as loads
    from fireteam.games.starting import new_game as new_game
    from fireteam.kernel.errors import BadFile as BadFile
    from fireteam.kernel.errors import FireteamError as FireteamError
    from fireteam.kernel.errors import IllegalStep as IllegalStep
    from fireteam.kernel.game import Game as Game
    from fireteam.kernel.odds import DamageOdds as DamageOdds
    from fireteam.kernel.steps import Step as Step
    from fireteam.lab.comparison import compare as compare
    from fireteam.lab.running import Cancelled as Cancelled
    from fireteam.lab.simulation import simulate as simulate
    from fireteam.lab.tournaments import tournament as tournament
    from fireteam.lab.tuning.search import tune as tune
else:
    # Imported when first used, so that `fireteam --help` does not wait for pydantic or NumPy.
    _HOMES = {
        "Bot": "bots.protocol",
        "hint": "bots.coach.hints",
        "review": "bots.coach.reviews",
        "load": "games.starting",
        "loads": "games.starting",
        "new_game": "games.starting",
        "BadFile": "kernel.errors",
        "FireteamError": "kernel.errors",
        "IllegalStep": "kernel.errors",
        "Game": "kernel.game",
        "DamageOdds": "kernel.odds",
        "Step": "kernel.steps",
        "compare": "lab.comparison",
        "Cancelled": "lab.running",
        "simulate": "lab.simulation",
        "tournament": "lab.tournaments",
        "tune": "lab.tuning.search",
        "bot_named": "bots.ladder",
    }
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'fireteam' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"fireteam.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
