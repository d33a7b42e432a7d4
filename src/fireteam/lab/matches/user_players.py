"""Users' bots in a match. Each plays from a worker process of its own, under a deadline."""

from fireteam.bots.user_bots import UserBot
from fireteam.bots.workers.bot_process import BotPlayer, BotProcess
from fireteam.engine.game import Game
from fireteam.engine.steps import Step
from fireteam.lab.matches.match import Match
from fireteam.lab.matches.tallies import Totals

# Bots A and B have a process each, so that one's crash costs the other nothing.
_processes = (BotProcess(), BotProcess())
_loaded: dict[BotProcess, tuple[str, UserBot]] = {}


def load_user_bots(match: Match) -> None:
    """Have the processes ready for the match, or raise `FireteamError` for a faulty file."""
    for process, bot in zip(_processes, match.bots, strict=True):
        if bot.user_code is not None:
            # A process keeps the modules that it has imported, so another bot needs a new one,
            # and so does the same bot in a later run on a cluster.
            if _loaded.get(process) != (match.run, bot.user_code):
                process.worker.kill()
                _loaded[process] = match.run, bot.user_code
            process.check(bot)


class UserPlayer:
    """`match.bots[place]` for one game. Its fallback is `random`, so that failing never pays."""

    def __init__(self, match: Match, place: int, side: str, seed: str, totals: Totals) -> None:
        self._place, self._totals = place, totals
        self._player = BotPlayer(match.bots[place], side, seed, match.deadline, fallback="random")
        self.fallbacks = 0

    def choose(self, game: Game) -> Step:
        chosen = _processes[self._place].decide(self._player, game)
        self._totals.counts[f"steps {self._place}"] += 1
        if chosen.fault is not None:
            self.fallbacks += 1
            self._totals.note_fault(f"{self._player.spec}: {chosen.fault}")
        return chosen.step

    def release(self) -> None:
        _processes[self._place].release(self._player)
