from .bots.coach.hints import hint as hint
from .bots.coach.reviews import review as review
from .bots.protocol import Bot as Bot
from .bots.search_bots import SearchBot as SearchBot
from .bots.spec import bot_named as bot_named
from .engine.errors import BadFile as BadFile
from .engine.errors import FireteamError as FireteamError
from .engine.errors import IllegalStep as IllegalStep
from .engine.game import Game as Game
from .engine.odds import DamageOdds as DamageOdds
from .engine.steps import Step as Step
from .games.start_or_load import load as load
from .games.start_or_load import loads as loads
from .games.start_or_load import new_game as new_game
from .lab.comparison.compare import compare as compare
from .lab.matches.runner import Cancelled as Cancelled
from .lab.simulation.simulate import simulate as simulate
from .lab.tournaments import tournament as tournament
from .lab.training.train import train as train
from .lab.tuning.tune import tune as tune

__version__: str
