"""Bots that search: with a bot author's evaluator, or at a level with the learned one."""

from math import inf
from random import Random
from typing import NamedTuple, Protocol

from fireteam.bots.evaluation.learned import LearnedEvaluator
from fireteam.bots.evaluation.network import SECOND_UNITS
from fireteam.bots.evaluation.weights_file import built_in_network, parse_weights
from fireteam.bots.levels import VETERAN, skill_of
from fireteam.bots.search.player import Opening, Player
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.state import State
from fireteam.engine.steps import Step

STYLE_SPREAD = 0.3
"""A bot's style counts each thing that its network sees as up to this share more, or less."""
SEARCHED_OPENING = Opening(0.02, 0.0)
USUAL_OPENING = Opening(0.05, 0.5)
WIDE_OPENING = Opening(0.1, 0.75)
"""For measuring a pack, where a few favourite openings are a poor sample. It loses some games."""


class GameEvaluator(Protocol):
    def values(self, games: list[Game], side: str) -> list[float]:
        """How good each unfinished game is for `side`, from 0 to 1. It must not change them."""
        ...


class _SeatedPlayer:
    """A bot whose `Player` is made when it first sees a game."""

    _player: Player | None = None

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat, self._rng, self._given_budget = seat, rng, budget
        self._player = None

    def choose(self, game: Game) -> Step:
        if self._player is None:
            self._player = self._player_for(game)
        return self._player.choose(game.position, self._seat)

    def _player_for(self, game: Game) -> Player:
        raise NotImplementedError


class SearchBot(_SeatedPlayer):
    """The built-in bots' search, with any evaluator.

    `budget` is how many positions it may ask about in a turn, unless `start` is given one.
    """

    def __init__(self, evaluator: GameEvaluator, budget: int = 1000) -> None:
        self.evaluator = evaluator
        self.budget = budget
        self.start("", Random(0), None)

    def _player_for(self, game: Game) -> Player:
        skill = skill_of(game.ruleset, VETERAN, self._given_budget or self.budget)
        evaluator = _AsGames(self.evaluator, game.setup)
        return Player(game.ruleset.tactics, evaluator, skill, self._rng, inf, SEARCHED_OPENING)


class _AsGames(NamedTuple):
    """Shows positions to a bot author's evaluator as games, and checks its answer."""

    evaluator: GameEvaluator
    setup: GameSetup

    def values(self, positions: list[State], side: str) -> list[float]:
        games = [Game(self.setup, position) for position in positions]
        values = [float(value) for value in self.evaluator.values(games, side)]
        if len(values) != len(games):
            raise FireteamError(f"the evaluator gave {len(values)} values for {len(games)} games")
        for value in values:
            if not 0.0 <= value <= 1.0:
                raise FireteamError(f"the evaluator gave {value}, and a value is from 0 to 1")
        return values


class LevelBot(_SeatedPlayer):
    """A level of the ladder, with a style that it draws for each game.

    `weights` is the content and the name of a file to use instead of the built-in one.
    """

    def __init__(
        self,
        level: str,
        weights: tuple[bytes, str] | None = None,
        seconds: float = inf,
        opens_widely: bool = False,
    ) -> None:
        self._level, self._weights, self._seconds = level, weights, seconds
        self._opening = WIDE_OPENING if opens_widely else USUAL_OPENING

    def _player_for(self, game: Game) -> Player:
        ruleset, rng = game.ruleset, self._rng
        weights = self._weights
        if weights is None:
            network = built_in_network(ruleset, game.position)
        else:
            network = parse_weights(ruleset, *weights)
        factors = [1.0 + STYLE_SPREAD * (2.0 * rng.random() - 1.0) for _ in range(SECOND_UNITS)]
        evaluator = LearnedEvaluator(ruleset.tactics, network.with_style(factors))
        skill = skill_of(ruleset, self._level, self._given_budget)
        return Player(ruleset.tactics, evaluator, skill, rng, self._seconds, self._opening)
