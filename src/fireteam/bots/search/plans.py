"""Plans for the rest of a turn, found by beam search."""

from typing import Final

from fireteam.bots.search.rating import RatedCandidate, Rater, best_of
from fireteam.engine.protocols.tactics import Candidate
from fireteam.engine.state import State

# Of two plans that are worth about the same, this makes the shorter one better.
DECISION_COST: Final = 0.001


class Plan:
    """Candidates that one side plays in turn: those of `before`, and then `last`.

    Where dice fall, it goes on from one outcome. `luck` is what those outcomes were worth above
    their means, and `value` is that of `position` without it, so that no plan counts on good dice.
    `cost` is what its length counts against it.
    """

    def __init__(
        self,
        before: "Plan | None",
        last: Candidate | None,
        position: State,
        value: float,
        luck: float,
    ) -> None:
        self.before: Final = before
        self.last: Final = last
        self.position: Final = position
        self.value: Final = value
        self.luck: Final = luck
        self.cost: Final[float] = 0.0 if before is None else before.cost + DECISION_COST

    def then(self, rated: RatedCandidate, quantile: float) -> "Plan":
        """This plan and one more candidate, with dice as good as `quantile`, from 0 to 1."""
        index = rated.outcome_at(quantile)
        luck = self.luck + rated.outcome_value(index) - rated.value
        position = rated.candidate.outcomes[index]
        return Plan(self, rated.candidate, position, rated.value - self.luck, luck)

    def decisions(self) -> list[tuple[State, Candidate]]:
        """Each candidate, in order, with the position in which it is played."""
        decisions: list[tuple[State, Candidate]] = []
        plan = self
        while plan.before is not None and plan.last is not None:
            decisions.append((plan.before.position, plan.last))
            plan = plan.before
        decisions.reverse()
        return decisions


def empty_plan(position: State) -> Plan:
    return Plan(None, None, position, 0.0, 0.0)


def greedy_plan(rater: Rater, position: State, quantile: float) -> Plan:
    """The waiting side's best-rated candidate, again and again, until its turn is over."""
    plan = empty_plan(position)
    side = position.waiting() or ""
    while True:
        plan = plan.then(best_of(rater.rate(plan.position, side, False)), quantile)
        if _is_complete(plan, position) or rater.is_out_of_time():
            return plan


def best_plans(rater: Rater, position: State, seat: str, width: int, is_wide: bool) -> list[Plan]:
    """Plans that begin with a candidate of the seat's, best first. They differ in where they end.

    After each decision, only the best `width` plans go on. When time is up, they stop short.
    """
    side = position.waiting() or ""
    beam = [empty_plan(position)]
    complete: list[Plan] = []
    while beam:
        quantile = rater.rng.random()
        longer: list[Plan] = []
        for plan in beam:
            rated = rater.rate(plan.position, seat, is_wide)
            rated.sort(key=_value_of_candidate, reverse=True)
            longer += [plan.then(each, quantile) for each in rated[:width]]
            if rater.is_out_of_time():
                return _best_distinct(complete + longer, width)
        seat = side
        beam = []
        for plan in _best_distinct(longer, width):
            (complete if _is_complete(plan, position) else beam).append(plan)
    return _best_distinct(complete, len(complete))


def _is_complete(plan: Plan, start: State) -> bool:
    end = plan.position
    return end.waiting() != start.waiting() or end.turns() != start.turns()


def _best_distinct(plans: list[Plan], count: int) -> list[Plan]:
    plans.sort(key=_merit_of, reverse=True)
    kept: dict[int, Plan] = {}
    for plan in plans:
        if len(kept) == count:
            break
        kept.setdefault(plan.position.key(), plan)
    return list(kept.values())


def _value_of_candidate(rated: RatedCandidate) -> float:
    return rated.value


def _merit_of(plan: Plan) -> float:
    return plan.value - plan.cost
