"""Choosing among candidate plans.

Each generation asks for new plans, and ranks them by sequential halving: the better half goes on
to more rollouts. The next generation asks for variations of the best few.
"""

from typing import Final

from fireteam.bots.old_search.config import SearchConfig
from fireteam.bots.old_search.context import SearchContext
from fireteam.bots.old_search.plans import EMPTY_PLAN, Plan
from fireteam.bots.old_search.rollouts import add_rollout

# A generation spends this share of its nodes on new plans and their first rollout.
NEW_PLANS_SHARE: Final = 0.6
# So many plans go on to the next generation.
SURVIVORS: Final = 3
# A generation stops asking for plans after this many duplicates in a row.
MAX_DUPLICATES: Final = 30
# More rollouts than this seldom change the order of two plans.
MAX_ROLLOUTS: Final = 48
# No more reactions than this are compared, though a large pack may allow thousands.
MAX_REACTIONS: Final = 200
# What a plan must gain on the best so far to replace it, so that ties change nothing.
MARGIN: Final = 1e-6


class Planner:
    """One search. It stops at `budget` nodes or at the context's deadline."""

    def __init__(self, config: SearchConfig, context: SearchContext, budget: int) -> None:
        self._config: Final = config
        self._context: Final = context
        self._budget: Final = budget
        self._seen: Final[set[str]] = set()
        self._best = EMPTY_PLAN

    def best_reaction(self) -> Plan:
        """The best single step."""
        context = self._context
        plans: list[Plan] = []
        for step in self._config.candidates.steps(context):
            plan = Plan()
            plan.add(step, len(context.root.standing()))
            self._add(plan, plans)
            if context.is_out_of_time() or len(plans) == MAX_REACTIONS:
                break
        return self._sequential_halving(plans, self._budget)[0]

    def best_plan(self, previous: Plan) -> Plan:
        """The best plan for the rest of the turn. `previous` is what is left of an earlier one."""
        context = self._context
        plans: list[Plan] = []
        self._add(self._config.candidates.default_plan(context, previous), plans)
        generations = self._generations()
        for generation in range(generations):
            limit = self._budget * (generation + 1) // generations
            for_new_plans = int((limit - context.nodes) * NEW_PLANS_SHARE)
            self._add_candidates(plans, generation > 0, context.nodes + for_new_plans)
            plans = self._sequential_halving(plans, limit)[:SURVIVORS]
            self._best = plans[0]
        return plans[0]

    def _generations(self) -> int:
        """The more plans the budget pays for, judging by the first, the more generations."""
        plans = self._budget // max(1, self._context.nodes)
        return 1 if plans < 16 else 2 if plans < 100 else 3 if plans < 400 else 4

    def _has_reached(self, limit: int) -> bool:
        return self._context.nodes >= limit or self._context.is_out_of_time()

    def _add(self, plan: Plan, plans: list[Plan]) -> bool:
        """Give the plan its first rollout and add it to `plans`. False if it is a duplicate.

        If there is no time for the rollout, the plan is added only if it is the first.
        """
        text = ";".join([str(step) for step in plan.steps])
        if text in self._seen:
            return False
        self._seen.add(text)
        if not plans:
            self._best = plan
        if add_rollout(plan, self._config, self._context) or not plans:
            plans.append(plan)
        return True

    def _add_candidates(self, plans: list[Plan], only_variations: bool, limit: int) -> None:
        candidates, context = self._config.candidates, self._context
        parents = plans.copy()
        duplicates = 0
        while duplicates < MAX_DUPLICATES and not self._has_reached(limit):
            if only_variations or duplicates > 2:
                plan = candidates.variation(context, self._start_of_one(parents))
            else:
                plan = candidates.random_plan(context)
            duplicates = 0 if self._add(plan, plans) else duplicates + 1

    def _start_of_one(self, ranked: list[Plan]) -> Plan:
        """The first few steps of one of these plans, more often of a better one."""
        rng = self._context.rng
        parent = ranked[min(rng.randrange(len(ranked)), rng.randrange(len(ranked)))]
        return parent.part(0, rng.randrange(len(parent.steps)))

    def _sequential_halving(self, plans: list[Plan], limit: int) -> list[Plan]:
        """All the plans, best first, after halving their number until the nodes reach `limit`."""
        context = self._context
        rollouts = 1
        remaining = self._ranked(plans, rollouts)
        dropped: list[Plan] = []
        while len(remaining) > 1 and not self._has_reached(limit):
            keep = max(2, (len(remaining) + 1) // 2)
            dropped = remaining[keep:] + dropped
            remaining = remaining[:keep]
            round_limit = context.nodes + (limit - context.nodes) // (keep - 1).bit_length()
            while rollouts < MAX_ROLLOUTS:
                rollouts += 1
                for plan in remaining:
                    if len(plan.scores) < rollouts:
                        add_rollout(plan, self._config, context)
                if self._has_reached(round_limit):
                    break
            remaining = self._ranked(remaining, rollouts)
            if keep == 2:
                break
        return remaining + dropped

    def _ranked(self, plans: list[Plan], rollouts: int) -> list[Plan]:
        """Best first, on the rollouts that they have all had."""
        if len(plans) == 1:
            return plans
        shared = min(rollouts, min([len(plan.scores) for plan in plans]))
        scores = [plan.mean_score(shared) + MARGIN * (plan is self._best) for plan in plans]
        order = sorted([(-score, index) for index, score in enumerate(scores)])
        return [plans[index] for _, index in order]
