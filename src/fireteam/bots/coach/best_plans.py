"""The plan that the coach recommends, and the rolls and reactions that it assumes."""

from collections.abc import Iterator
from math import inf
from random import Random
from time import monotonic

from fireteam.bots.elite import elite_config
from fireteam.bots.old_search.bot import SearchBot
from fireteam.bots.old_search.context import roll_at
from fireteam.bots.old_search.plans import Plan
from fireteam.engine.errors import IllegalStep
from fireteam.engine.game import Game
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Step

# Adding this again and again, modulo 1, spreads points evenly between 0 and 1.
_GOLDEN_RATIO = 0.618


def deadline_in(seconds: float | None) -> float:
    """As a time of `monotonic`."""
    return inf if seconds is None else monotonic() + seconds


def best_plan(game: Game, seat: str, budget: int | None, deadline: float) -> Plan:
    """Elite's plan for the rest of the turn, as far as it stays legal with typical dice."""
    elite = SearchBot(elite_config, deadline - monotonic())
    elite.start(seat, Random(0), budget)
    position, plan = game.position.copy(), Plan()
    for step in elite.plan(game):
        if position.waiting() != game.waiting:
            break
        unit_count = len(position.standing())
        try:
            position.apply(step, None)
        except IllegalStep:
            break
        plan.add(step, unit_count)
        play_typical_responses(game, position)
    return plan


def play_typical_responses(root: Game, position: State) -> list[Step]:
    """Play the typical rolls and the veteran's reactions that are due in the turn of `root`."""
    responses: list[Step] = []
    quantiles = _typical_quantiles()
    while (waiting := position.waiting()) is not None:
        if waiting == DICE:
            responses.append(roll_at(position.outcomes(), next(quantiles)))
        elif waiting != root.waiting and position.is_reaction():
            responses.append(root.ruleset.tactics.veteran(Random(0)).choose(position, waiting))
        else:
            break
        position.apply(responses[-1], None)
    return responses


def _typical_quantiles() -> Iterator[float]:
    """Two median rolls, and then an even mix of good and bad ones.

    Median rolls alone would never end a chain of criticals if the median face is a critical.
    """
    quantile = 0.5
    yield quantile
    while True:
        yield quantile
        quantile = (quantile + _GOLDEN_RATIO) % 1
