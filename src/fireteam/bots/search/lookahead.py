"""Choosing among plans by playing on from each: the reply, the answer to that, and so on."""

from math import fsum

from fireteam.bots.search.plans import Plan, best_plans, greedy_plan
from fireteam.bots.search.rating import Rater
from fireteam.bots.search.values import final_result
from fireteam.engine.state import State

# The weight of the value after the latest turn, against those after the turns before it.
LATEST_WEIGHT = 0.6
# The share of a search's nodes that goes on finding plans. The rest goes on comparing them.
PLANNING_SHARE = 0.45
# A wide list of candidates costs about this many narrow ones.
WIDE_COST = 2.5
# Plans are compared in at most so many rounds, each of which plays one more turn.
MAX_ROUNDS = 4
# With dice, more turns than this tell more about the rolls than about the plan.
TURNS_WITH_DICE = 2


class Rollout:
    """A plan for `side`, played on by both sides. `value` is the estimate so far.

    Once dice have fallen, it soon starts again from the plan's end. The value is the tries' mean.
    """

    def __init__(self, plan: Plan, side: str) -> None:
        self.plan = plan
        self._side = side
        self._tries: list[float] = []
        self._start_try()

    def _start_try(self) -> None:
        self._position: State = self.plan.position
        self._luck: float = self.plan.luck
        self._turns: int = 0
        self._tries.append(self.plan.value)

    @property
    def value(self) -> float:
        return fsum(self._tries) / len(self._tries)

    def solve(self, rater: Rater, nodes: int) -> bool:
        """Play on to the end, if perfect play can be proved in that many nodes."""
        if self._position.waiting() is not None:
            solution = rater.tactics.solve(self._position, nodes, rater.deadline)
            rater.nodes += solution.nodes
            if solution.end is None:
                return False
            self._position = solution.end
            self._tries = [final_result(rater.tactics, solution.end, self._side).value()]
        return True

    def play_turn(self, rater: Rater, quantile: float) -> None:
        if self._turns >= TURNS_WITH_DICE and self._luck != self.plan.luck:
            self._start_try()
        mover = self._position.waiting()
        turn = greedy_plan(rater, self._position, quantile)
        self._position = turn.position
        self._turns += 1
        self._luck += turn.luck if mover == self._side else -turn.luck
        latest = rater.values([turn.position], self._side)[0] - self._luck
        self._tries[-1] += LATEST_WEIGHT * (latest - self._tries[-1])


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
    rollouts.sort(key=_merit_of, reverse=True)
    dropped: list[Rollout] = []
    for rounds_left in range(MAX_ROUNDS, 0, -1):
        if len(rollouts) < 2 or rater.nodes >= limit or rater.is_out_of_time():
            break
        played = _play_round(rater, rollouts, (limit - rater.nodes) // min(2, rounds_left))
        ranked = sorted(rollouts[:played], key=_merit_of, reverse=True) + rollouts[played:]
        keep = max(2, (played + 1) // 2)
        rollouts, dropped = ranked[:keep], ranked[keep:] + dropped
    return rollouts + dropped


def _play_round(rater: Rater, rollouts: list[Rollout], nodes: int) -> int:
    """Take each a turn further, with the same dice. Returns how many the nodes were enough for."""
    limit = rater.nodes + nodes
    quantile = rater.rng.random()
    solver_nodes = nodes // len(rollouts)
    for played, rollout in enumerate(rollouts):
        if played >= 2 and (rater.nodes >= limit or rater.is_out_of_time()):
            return played
        if not rollout.solve(rater, solver_nodes):
            # Where one plan is too hard to solve, the others nearly always are.
            solver_nodes //= 2
            rollout.play_turn(rater, quantile)
    return len(rollouts)


def _merit_of(rollout: Rollout) -> float:
    return rollout.value - rollout.plan.cost
