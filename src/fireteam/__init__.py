"""Fireteam: a referee, table and design workshop for Strike Teams and Arena."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

if TYPE_CHECKING:
    from fireteam.bots.coach.hints import hint as hint
    from fireteam.bots.coach.reviews import review as review
    from fireteam.bots.protocol import Bot as Bot
    from fireteam.bots.spec import bot_named as bot_named
    from fireteam.engine.errors import BadFile as BadFile
    from fireteam.engine.errors import FireteamError as FireteamError
    from fireteam.engine.errors import IllegalStep as IllegalStep
    from fireteam.engine.game import Game as Game
    from fireteam.engine.odds import DamageOdds as DamageOdds
    from fireteam.engine.steps import Step as Step
    from fireteam.games.starting import load as load
    from fireteam.games.starting import loads as loads
    from fireteam.games.starting import new_game as new_game
    from fireteam.lab.comparison import compare as compare
    from fireteam.lab.runner import Cancelled as Cancelled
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
        "BadFile": "engine.errors",
        "FireteamError": "engine.errors",
        "IllegalStep": "engine.errors",
        "Game": "engine.game",
        "DamageOdds": "engine.odds",
        "Step": "engine.steps",
        "compare": "lab.comparison",
        "Cancelled": "lab.runner",
        "simulate": "lab.simulation",
        "tournament": "lab.tournaments",
        "tune": "lab.tuning.search",
        "bot_named": "bots.spec",
    }
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'fireteam' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"fireteam.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
