"""Choosing among plans by playing on from each: the reply, the answer to that, and so on."""

from typing import Final

from fireteam.bots.search.plans import Plan, best_plans, greedy_plan
from fireteam.bots.search.rating import Rater
from fireteam.bots.search.values import final_result
from fireteam.engine.state import State

# The weight of the value after the latest turn, against those after the turns before it.
LATEST_WEIGHT: Final = 0.6
# The share of a search's nodes that goes on finding plans. The rest goes on comparing them.
PLANNING_SHARE: Final = 0.45
# A wide list of candidates costs about this many narrow ones.
WIDE_COST: Final = 2.5
# Turns further ahead than this tell more about the dice and the replies than about the plan.
MAX_TURNS_AHEAD: Final = 4


class Rollout:
    """A plan for `side`, played on by both sides. `value` is the estimate so far."""

    def __init__(self, plan: Plan, side: str) -> None:
        self.plan: Final = plan
        self.side: Final = side
        self.position = plan.position
        self.value = plan.value
        self._luck = plan.luck

    def play_turn(self, rater: Rater, width: int, quantile: float, solver_nodes: int) -> None:
        """Play the next turn with a beam of that width, or to the end if the game can be solved."""
        mover = self.position.waiting()
        if mover is None:
            return
        solution = rater.tactics.solve(self.position, solver_nodes, rater.deadline)
        rater.nodes += solution.nodes
        if solution.end is not None:
            self.position = solution.end
            self.value = final_result(rater.tactics, solution.end, self.side).value()
            return
        if width == 1:
            turn = greedy_plan(rater, self.position, quantile)
        else:
            turn = best_plans(rater, self.position, mover, width, False)[0]
        self.position = turn.position
        self._luck += turn.luck if mover == self.side else -turn.luck
        latest = rater.values([self.position], self.side)[0] - self._luck
        self.value += LATEST_WEIGHT * (latest - self.value)


def ranked_plans(rater: Rater, position: State, seat: str, budget: int) -> list[Rollout]:
    """The seat's best plans for the rest of the turn, best first, in about `budget` nodes."""
    side = position.waiting() or ""
    start = rater.nodes
    plans = best_plans(rater, position, seat, 1, False)
    turn_cost = rater.nodes - start
    width = int(PLANNING_SHARE * budget / turn_cost)
    if position.is_reaction():
        plans = best_plans(rater, position, seat, max(2, width), True)
    elif width > 1:
        is_wide = width >= 4 * WIDE_COST
        width = int(width / WIDE_COST) if is_wide else width
        wider = best_plans(rater, position, seat, width, is_wide)
        greedy_end = plans[0].position.key()
        plans += [plan for plan in wider if plan.position.key() != greedy_end]
    return _sequential_halving(rater, [Rollout(plan, side) for plan in plans], start + budget)


def _sequential_halving(rater: Rater, rollouts: list[Rollout], limit: int) -> list[Rollout]:
    """Play another turn of each, and drop the worse half, until `rater.nodes` reaches the limit."""
    rollouts.sort(key=_value_of, reverse=True)
    dropped: list[Rollout] = []
    for turns_left in range(MAX_TURNS_AHEAD, 0, -1):
        if len(rollouts) < 2 or rater.nodes >= limit or rater.is_out_of_time():
            break
        nodes = (limit - rater.nodes) // min(2, turns_left)
        round_limit = rater.nodes + nodes
        quantile = rater.rng.random()
        played = 0
        while played < len(rollouts) and (played < 2 or rater.nodes < round_limit):
            rollouts[played].play_turn(rater, 1, quantile, nodes // len(rollouts))
            played += 1
        ranked = sorted(rollouts[:played], key=_value_of, reverse=True) + rollouts[played:]
        keep = max(2, (played + 1) // 2)
        rollouts, dropped = ranked[:keep], ranked[keep:] + dropped
    return rollouts + dropped


def _value_of(rollout: Rollout) -> float:
    return rollout.value - rollout.plan.cost
