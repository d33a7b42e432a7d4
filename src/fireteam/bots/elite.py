"""The `elite` bot: search with the logistic evaluator, and with a game's scripts for the rest."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from math import inf
from typing import Final

from fireteam.bots.evaluation.logistic import LogisticEvaluator
from fireteam.bots.old_search.config import CandidateSource, SearchConfig
from fireteam.bots.old_search.context import SearchContext, roll_at
from fireteam.bots.old_search.plans import EMPTY_PLAN, Plan
from fireteam.engine.errors import OutOfTime
from fireteam.engine.protocols.tactics import Script, Tactics, check_time
from fireteam.engine.ruleset import Ruleset
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Step

# This share of variations begins with a step taken at random: one that no script may think of.
RANDOM_STEP_SHARE: Final = 0.35
# For that choice, these kinds of step count as the same kind.
COUNTS_AS: Final = {"use": "attack", "jump": "move"}


@cache
def elite_config(ruleset: Ruleset) -> SearchConfig:
    tactics = ruleset.tactics
    return SearchConfig(
        evaluator=LogisticEvaluator(ruleset),
        candidates=ScriptedCandidates(tactics),
        rollout_policy=tactics.veteran,
        horizon=tactics.horizon(),
        budget=tactics.budget(),
    )


class ScriptedCandidates(CandidateSource):
    """Plans that the veteran makes, and that explorers do: veterans with random weights."""

    def __init__(self, tactics: Tactics) -> None:
        self._tactics: Final = tactics

    def steps(self, context: SearchContext) -> Iterator[Step]:
        yield self._tactics.veteran(context.rng).choose(context.root, context.seat)
        yield from context.legal_steps(context.root)

    def default_plan(self, context: SearchContext, start: Plan) -> Plan:
        return self._complete(context, start, self._tactics.veteran(context.rng))

    def random_plan(self, context: SearchContext) -> Plan:
        return self._complete(context, EMPTY_PLAN, self._tactics.explorer(context.rng))

    def variation(self, context: SearchContext, start: Plan) -> Plan:
        rng = context.rng
        if rng.random() < RANDOM_STEP_SHARE:
            return self._complete(context, start, self._tactics.veteran(rng), random_step=True)
        return self._complete(context, start, self._tactics.explorer(rng))

    def _complete(
        self, context: SearchContext, start: Plan, script: Script, random_step: bool = False
    ) -> Plan:
        """`start`, then one step at random if that is asked for, and then the script's steps."""
        plan = Plan()
        position = context.root.copy()
        opponent = self._tactics.veteran(context.rng)
        is_following_start = True
        with suppress(OutOfTime):
            while _play_to_next_decision(context, position, opponent):
                deadline = context.deadline if plan.steps else inf
                check_time(deadline)
                unit_count = len(position.standing())
                index = len(plan.steps)
                is_following_start = is_following_start and start.try_step(index, position)
                if is_following_start:
                    step = start.steps[index]
                else:
                    if random_step:
                        step, random_step = _random_step(context, position), False
                    else:
                        step = script.choose(position, context.seat, deadline)
                    position.apply(step, None)
                plan.add(step, unit_count)
                context.nodes += 1
        return plan


def _play_to_next_decision(context: SearchContext, position: State, opponent: Script) -> bool:
    """Play dice and the opponent's reactions until the seat must decide. False if its turn ends."""
    while position.turns() == context.root.turns() and (waiting := position.waiting()) is not None:
        if waiting == context.side:
            return context.seat == waiting or context.seat in position.deciders()
        if waiting == DICE:
            position.apply(roll_at(position.outcomes(), context.rng.random()), None)
        else:
            position.apply(opponent.choose(position, waiting), None)
        context.nodes += 1
    return False


def _random_step(context: SearchContext, position: State) -> Step:
    """Each kind of step is as likely as another, or moves would crowd out the rest."""
    kinds: dict[str, list[Step]] = {}
    for step in context.legal_steps(position):
        kinds.setdefault(COUNTS_AS.get(step.kind, step.kind), []).append(step)
    steps = context.rng.choice(list(kinds.values()))
    return steps[context.rng.randrange(len(steps))]
