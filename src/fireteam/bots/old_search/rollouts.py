"""Scoring a plan: play it, let a policy play on for a few turns, and evaluate what comes of it."""

from random import Random
from typing import Final

from fireteam.bots.old_search.config import SearchConfig
from fireteam.bots.old_search.context import SearchContext, roll_at
from fireteam.bots.old_search.plans import Plan
from fireteam.engine.errors import OutOfTime
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DICE, State

# The share of a rollout's remaining weight that the value at each turn's end takes. Early values
# are less noisy than the last one, and they make a quick win worth more than a slow one.
TURN_END_WEIGHT: Final = 0.15
# A roll with more distinct outcomes than this, as of seven dice, is not worth evaluating each.
MAX_OUTCOMES: Final = 100


class _Score:
    """A weighted sum of positions' values. The positions are evaluated in batches."""

    def __init__(self, config: SearchConfig, side: str) -> None:
        self._config: Final = config
        self._side: Final = side
        self._positions: list[State] = []
        self._weights: list[float] = []
        self._total = 0.0

    def add(self, position: State, weight: float) -> None:
        self._positions.append(position)
        self._weights.append(weight)

    def subtract(self, amount: float) -> None:
        self._total = self.total() - amount

    def total(self) -> float:
        for index, value in enumerate(self._config.win_chances(self._positions, self._side)):
            self._total += self._weights[index] * value
        self._positions, self._weights = [], []
        return self._total


def add_rollout(plan: Plan, config: SearchConfig, context: SearchContext) -> bool:
    """Add the score of the plan's next rollout. False, with no score, if time ran out."""
    try:
        plan.scores.append(_rollout(plan, config, context))
    except OutOfTime:
        return False
    return True


def _rollout(plan: Plan, config: SearchConfig, context: SearchContext) -> float:
    seed = context.rollout_seed + 2 * len(plan.scores)
    policy = config.rollout_policy(Random(seed))
    dice = Random(seed + 1)
    position = context.root.copy()
    turn = position.turns()
    last_turn = turn + config.horizon
    next_step = 0
    score = _Score(config, context.side)
    weight = 1.0
    while (waiting := position.waiting()) is not None and position.turns() <= last_turn:
        check_time(context.deadline)
        if position.turns() > turn:
            turn = position.turns()
            score.add(position.copy(), weight * TURN_END_WEIGHT)
            weight *= 1.0 - TURN_END_WEIGHT
        context.nodes += 1
        if waiting == DICE:
            score.subtract(weight * _roll(position, dice.random(), config, context.side))
        elif waiting != context.side:
            position.apply(policy.choose(position, waiting, context.deadline), None)
        elif plan.try_step(next_step, position):
            next_step += 1
        else:
            next_step = len(plan.steps)
            position.apply(policy.choose(position, waiting, context.deadline), None)
    score.add(position, weight)
    return score.total()


def _roll(position: State, quantile: float, config: SearchConfig, side: str) -> float:
    """Roll the dice, and return how far the roll's value is above the mean over all outcomes.

    Subtracting that from a rollout's score keeps its mean, and removes most of its noise.
    """
    outcomes = position.outcomes()
    rolled = roll_at(outcomes, quantile)
    actual = expected = 0.0
    if len(outcomes) <= MAX_OUTCOMES:
        successors = [position.copy() for _ in outcomes]
        for index, successor in enumerate(successors):
            successor.apply(outcomes[index][0], None)
        for index, value in enumerate(config.win_chances(successors, side)):
            roll, chance = outcomes[index]
            expected += chance * value
            if roll is rolled:
                actual = value
    position.apply(rolled, None)
    return actual - expected
