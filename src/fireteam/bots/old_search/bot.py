"""A bot that searches: when it does so, on what budget, and how long it keeps a plan."""

import math
from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Final

from mypy_extensions import mypyc_attr

from fireteam.bots.old_search.config import SearchConfig
from fireteam.bots.old_search.context import SearchContext
from fireteam.bots.old_search.planner import Planner
from fireteam.bots.old_search.plans import EMPTY_PLAN, Plan
from fireteam.engine.errors import FireteamError
from fireteam.engine.game import Game
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.steps import End, Step

# A search takes this share of what is left of the turn's budget.
SEARCH_SHARE: Final = 0.6
# A reaction takes this share of a whole turn's budget, and no search gets less.
REACTION_SHARE: Final = 0.06


@mypyc_attr(serializable=True)
class SearchBot:
    """Plans the rest of a turn, and follows the plan until it is out of date.

    `config_for` gives the search for whichever game it is seated at. Its budget is in nodes a turn,
    so a seed repeats a game. `seconds` also limits each decision, at the cost of that repeatability
    when the limit is reached.
    """

    def __init__(
        self, config_for: Callable[[Ruleset], SearchConfig], seconds: float | None = None
    ) -> None:
        self._config_for = config_for
        self._seconds = seconds
        self._seat = ""
        self._rng = Random(0)
        self._budget: int | None = None
        self._rest_of_plan = EMPTY_PLAN
        # The game's steps up to and including the last one chosen, and that step's turn.
        self._history: list[Step] = []
        self._turn = -1
        self._nodes_this_turn = 0

    def start(self, seat: str, rng: Random, budget: int | None) -> None:
        self._seat = seat
        self._rng = rng
        self._budget = budget
        self._turn = -1

    def choose(self, game: Game) -> Step:
        position = game.position
        history = game.steps
        if position.turns() != self._turn or history[: len(self._history)] != self._history:
            self._rest_of_plan = EMPTY_PLAN
            self._nodes_this_turn = 0
        plan = self._rest_of_plan
        # Each activation gets a search of its own, which starts from the rest of the last plan.
        if not plan.try_step(0, position.copy()) or isinstance(self._history[-1], End):
            plan = self._search(game, plan, SEARCH_SHARE, self._nodes_this_turn)
        self._rest_of_plan = plan.part(1, len(plan.steps))
        self._history = [*history, plan.steps[0]]
        self._turn = position.turns()
        return plan.steps[0]

    def plan(self, game: Game) -> list[Step]:
        """Its best steps for the rest of the turn, without dice and the other side's reactions.

        Later steps may become illegal if those differ from what it foresaw.
        """
        return self._search(game, EMPTY_PLAN, 1.0, 0).steps

    def _search(self, game: Game, previous: Plan, share: float, nodes_spent: int) -> Plan:
        position = game.position
        deciders = position.deciders()
        if not deciders:
            raise FireteamError("there is nothing to decide: the game is over, or dice are due")
        seat = self._seat if self._seat in deciders else position.waiting() or ""
        deadline = math.inf if self._seconds is None else monotonic() + self._seconds
        config = self._config_for(game.ruleset)
        context = SearchContext(position, seat, self._rng, deadline)
        if position.turns() == 0:
            # Set-up pays off too far ahead for rollouts to tell good from bad.
            plan = Plan()
            plan.add(next(config.candidates.steps(context)), 0)
            return plan
        budget = config.budget if self._budget is None else self._budget
        least = int(budget * REACTION_SHARE)
        if position.is_reaction():
            return Planner(config, context, least).best_reaction()
        nodes = max(least, int((budget - nodes_spent) * share))
        plan = Planner(config, context, nodes).best_plan(previous)
        self._nodes_this_turn += context.nodes
        return plan
