"""The strongest bot: when it searches, on what budget, and how long it keeps a plan."""

import math
from random import Random
from time import monotonic
from typing import Final

from fireteam.bots.search.evaluation import evaluation_of
from fireteam.bots.search.lines import NO_LINE, Line
from fireteam.bots.search.portfolio import Portfolio
from fireteam.bots.search.trials import Trials
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.steps import End, Step

# Shares of a turn's budget: each search takes part of what is left, and never less than a reaction.
SEARCH_SHARE: Final = 0.6
REACTION_SHARE: Final = 0.06


class Elite:
    """Plans the rest of a turn, and follows the plan until it goes stale.

    Its budget is in nodes a turn, so a seed repeats a game. `seconds` also limits each decision,
    at the cost of that repeatability when the limit is reached.
    """

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds
        self._seat = ""
        self._rng = Random(0)
        self._budget: int | None = None
        self._held = NO_LINE
        # The game's steps up to and including the last one chosen, and that step's turn.
        self._history: list[Step] = []
        self._turn = -1
        self._spent = 0

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat = seat
        self._rng = rng
        self._budget = budget
        self._turn = -1

    def choose(self, game: Game) -> Step:
        position = game.position
        history = game.steps
        if position.turns() != self._turn or history[: len(self._history)] != self._history:
            self._held = NO_LINE
            self._spent = 0
        line = self._held
        # Each activation gets a search of its own, which starts from the line in hand.
        if not line.play(0, position.copy()) or isinstance(self._history[-1], End):
            line = self._search(game, line, SEARCH_SHARE, self._spent)
        self._held = line.part(1, len(line.steps))
        self._history = [*history, line.steps[0]]
        self._turn = position.turns()
        return line.steps[0]

    def plan(self, game: Game) -> list[Step]:
        """Its best line for the rest of the turn, without dice and the other side's answers.

        Later steps may become illegal if those differ from what it foresaw.
        """
        return self._search(game, NO_LINE, 1.0, 0).steps

    def _search(self, game: Game, held: Line, share: float, spent: int) -> Line:
        position = game.position
        deciders = position.deciders()
        if not deciders:
            raise FireteamError("there is nothing to decide: the game is over, or dice are due")
        seat = self._seat if self._seat in deciders else position.waiting() or ""
        deadline = math.inf if self.seconds is None else monotonic() + self.seconds
        trials = Trials(position, seat, evaluation_of(game.ruleset), self._rng, deadline)
        if position.turns() == 0:
            # Set-up pays off too far ahead for trials to tell good from bad.
            line = Line()
            line.add(trials.tactics.veteran(self._rng).choose(position, seat), 0)
            return line
        budget = trials.tactics.budget() if self._budget is None else self._budget
        least = int(budget * REACTION_SHARE)
        if position.is_reaction():
            return Portfolio(trials, least).best_answer()
        line = Portfolio(trials, max(least, int((budget - spent) * share))).best_line(held)
        self._spent += trials.nodes
        return line
