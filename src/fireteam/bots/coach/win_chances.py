"""The win chance of a position, and of a plan, by the measures of the `elite` bot."""

from collections import Counter
from math import inf
from random import Random
from time import monotonic

from fireteam.bots.elite import elite_config
from fireteam.bots.old_search.context import SearchContext, roll_at
from fireteam.bots.old_search.plans import Plan
from fireteam.bots.old_search.rollouts import add_rollout
from fireteam.engine.game import Game
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State

MIN_ROLLOUTS, _MAX_ROLLOUTS = 4, 32
_QUANTILES = 48
# Enough for aim, damage and splash with their criticals. Chained criticals have no last roll.
_ROLLS_AHEAD = 5


def win_chance(
    ruleset: Ruleset,
    position: State,
    deadline: float = inf,
    quantiles: int = _QUANTILES,
    rolls: int = _ROLLS_AHEAD,
) -> float:
    """The first side's chance. While dice are due, its mean over evenly spaced `quantiles` of them.

    After that many `rolls`, the evaluator's own estimate stands for any that are still due.
    Each outcome may resume a long move, so it raises `OutOfTime` between them at the `deadline`.
    """
    if position.waiting() != DICE or rolls == 0:
        return elite_config(ruleset).win_chances([position], ruleset.sides[0])[0]
    outcomes = position.outcomes()
    counts = Counter(roll_at(outcomes, (n + 0.5) / quantiles) for n in range(quantiles))
    total = 0.0
    for roll, count in counts.items():
        check_time(deadline)
        after = position.copy()
        after.apply(roll, None)
        total += count * win_chance(ruleset, after, deadline, count, rolls - 1)
    return total / quantiles


def roll_out_all(
    game: Game, plans: list[Plan], budget: int | None, soft_deadline: float, deadline: float
) -> int:
    """Give the plans the same rollouts, on dice that the search never saw and cannot have fitted.

    They stop at the `soft_deadline` if there have been `MIN_ROLLOUTS`, and at the `deadline` in any
    case. Returns how many every plan has had.
    """
    config = elite_config(game.ruleset)
    context = SearchContext(game.position, game.waiting or "", Random(1), deadline)
    for done in range(_MAX_ROLLOUTS):
        is_spent = context.nodes > (budget or inf) or monotonic() > soft_deadline
        if done >= MIN_ROLLOUTS and is_spent:
            return done
        if not all(add_rollout(plan, config, context) for plan in plans):
            return done
    return _MAX_ROLLOUTS


def plan_chance(plan: Plan, rollouts: int) -> float:
    """Its side's chance. The mean is clamped, since a score's correction for luck can overshoot."""
    return min(1.0, max(0.0, plan.mean_score(rollouts)))
