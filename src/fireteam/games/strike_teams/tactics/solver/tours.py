"""What one hero might do in her activation, if only walls were in her way."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.strike_teams.tactics.solver.actors import UNAFFORDABLE, Actor
from fireteam.games.strike_teams.tactics.solver.budget import Budget
from fireteam.games.strike_teams.tactics.solver.setup_facts import Approach


class Goal:
    """A white point or an object to destroy, or a control square, where a tour must end.

    `bit` stands for its square. `cost` is paid once she is there.
    """

    def __init__(self, bit: i64, swing: i64, approach: Approach, cost: i64, is_last: bool) -> None:
        self.bit: Final = bit
        self.swing: Final = swing
        self.approach: Final = approach
        self.cost: Final = cost
        self.is_last: Final = is_last


class Tour:
    """Goals to reach in one order.

    `steps` are from her square, and `onward_steps` from the first goal. `goal_costs` are paid at
    the goals.
    """

    def __init__(self) -> None:
        self.goals: i64 = 0
        self.swing: i64 = 0
        self.first: Approach | None = None
        self.last: Approach | None = None
        self.steps: i64 = 0
        self.onward_steps: i64 = 0
        self.goal_costs: i64 = 0
        # Ways to make it: the least that each costs before attacks on figures, and who those may
        # hit. The first makes no such attack.
        self.costs = vec[i64]()
        self.targets = vec[i64]()


class TourFinder:
    """Lists a hero's affordable tours. None goes on once it has added `gain` to the lead.

    `target_steps` has, for each target, the fewest steps after which she could hit it.
    """

    def __init__(
        self, budget: Budget, hero: Actor, goals: list[Goal], target_steps: vec[i64], gain: i64
    ) -> None:
        self._budget: Final = budget
        self._hero: Final = hero
        self._goals: Final = goals
        self._target_steps: Final = target_steps
        self._gain: Final = gain
        self.tours: Final[list[Tour]] = []
        self._add(Tour(), False)

    def _add(self, tour: Tour, is_ended: bool) -> None:
        self._budget.spend(2 + len(self._goals) // 4)
        self.tours.append(tour)
        tour.costs = append(tour.costs, self._hero.walk_cost(tour.steps) + tour.goal_costs)
        tour.targets = append(tour.targets, 0)
        if tour.swing >= self._gain:
            return
        self._add_fights(tour)
        if is_ended:
            return
        for goal in self._goals:
            if not tour.goals & goal.bit:
                self._extend(tour, goal)

    def _extend(self, tour: Tour, goal: Goal) -> None:
        hero, last = self._hero, tour.last
        leg = i64(0) if last is None else goal.approach.steps_from(last)
        steps = max(tour.steps + leg, i64(goal.approach.steps[hero.square]))
        if hero.walk_cost(steps) + tour.goal_costs + goal.cost > hero.points:
            return
        longer = Tour()
        longer.goals, longer.swing = tour.goals | goal.bit, tour.swing + goal.swing
        longer.first, longer.last = tour.first or goal.approach, goal.approach
        longer.steps, longer.onward_steps = steps, tour.onward_steps + leg
        longer.goal_costs = tour.goal_costs + goal.cost
        self._add(longer, goal.is_last)

    def _add_fights(self, tour: Tour) -> None:
        """However she goes, she walks at least as far as to the farthest figure that she hits."""
        hero, target_steps = self._hero, self._target_steps
        # An area may hit a figure in the attack that destroys an object.
        points = hero.points - (i64(0) if hero.has_area else hero.cheapest_attack)
        steps = tour.steps
        while steps < UNAFFORDABLE and (cost := hero.walk_cost(steps) + tour.goal_costs) <= points:
            targets: i64 = 0
            farther: i64 = UNAFFORDABLE
            for index in range(len(target_steps)):
                away = target_steps[index]
                if away <= steps:
                    targets |= 1 << index
                else:
                    farther = min(farther, away)
            if targets:
                tour.costs, tour.targets = append(tour.costs, cost), append(tour.targets, targets)
            steps = farther
