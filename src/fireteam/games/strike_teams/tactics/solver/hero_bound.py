"""Whether the Heroes might still gain so much in their last turn, and where that lets a hero go.

It plays an easier game. Only walls are in the way, nothing obstructs, and all heroes' attacks on
figures are paid from one pool. Whatever they can force in the real game they can do in this one.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES, MASTERMIND
from fireteam.games.strike_teams.rules.damage import Hit, destroys
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.solver.actors import UNAFFORDABLE, Actor, is_respawn_due
from fireteam.games.strike_teams.tactics.solver.budget import GaveUp
from fireteam.games.strike_teams.tactics.solver.context import Context
from fireteam.games.strike_teams.tactics.solver.defeat_costs import (
    HeroDefeatCosts,
    defeat_worth,
    henchman_gain,
    targets_that_count,
)
from fireteam.games.strike_teams.tactics.solver.exposure import Exposure
from fireteam.games.strike_teams.tactics.solver.tours import Goal, Tour, TourFinder

_MOST_GOALS: Final = 62


class HeroBound:
    """`gain` is what they must add to the lead that they would have if the game ended now."""

    def __init__(
        self, context: Context, state: StrikeState, heroes: list[Actor], gain: i64
    ) -> None:
        self._context: Final = context
        self._state: Final = state
        self._heroes: Final = heroes
        self._dial: Final = state.command[HEROES]
        self._goal_squares = vec[i64]()
        self._open_control = vec[i64]()
        # The active hero's tours that might be enough, and the points that each needs besides:
        # for attacks on figures, and on the dial for the other heroes.
        self._tours: Final[list[Tour]] = []
        self._extras = vec[i64]()

        exposed = self._exposed()
        gain -= self._read_control(exposed)
        targets = targets_that_count(state, exposed)
        self._targets: Final = targets
        self._tough: i64 = 0  # a set of targets
        for index, target in enumerate(targets):
            self._tough |= i64(target.is_tough()) << index
        # By hero, in the tours being tried: the AP that she has left, and whom she may hit.
        self._ap_left: Final = vec[i64]([0] * len(heroes))
        self._may_hit: Final = vec[i64]([0] * len(heroes))
        self._defeats: Final = HeroDefeatCosts(context, state, targets)
        self._tours_by_hero: Final[list[list[Tour]]] = []
        for index, hero in enumerate(heroes):
            steps = vec[i64]([target.steps[index] for target in targets])
            finder = TourFinder(context.budget, hero, self._goals(hero), steps, gain)
            self._tours_by_hero.append(finder.tours)
        # From each hero on: the most that their tours could add.
        self._most_swing: Final = vec[i64]([0] * (len(heroes) + 1))
        for index in range(len(heroes) - 1, -1, -1):
            most = max([tour.swing for tour in self._tours_by_hero[index]])
            self._most_swing[index] = self._most_swing[index + 1] + most
        self._all_targets: Final[i64] = (1 << len(targets)) - 1
        self.is_possible: Final = self._find_tours(gain)

    def _exposed(self) -> list[Exposure]:
        """For each of the Mastermind's figures that it might pay to hit."""
        context, state = self._context, self._state
        enemies = state.config.figures_by_side[MASTERMIND]
        henchmen = 0
        for enemy in enemies:
            henchmen += enemy.character.is_group and state.is_on_map(enemy)
        henchmen_count = henchman_gain(state, henchmen) > 0
        exposed: list[Exposure] = []
        for enemy in enemies:
            if state.can_be_attacked(enemy):
                worth = defeat_worth(context.facts, state, enemy)
                holds = state.square_of(enemy) in context.facts.control
                if worth or holds or (henchmen_count and enemy.character.is_group):
                    exposed.append(Exposure(context, state, self._heroes, enemy, worth))
        return exposed

    def _read_control(self, exposed: list[Exposure]) -> i64:
        """Find the control squares that a hero might end on. Returns the gain that is granted."""
        state, facts = self._state, self._context.facts
        for_heroes = facts.control_worth[HEROES]
        granted: i64 = 0
        if facts.may_respawn_on_control and is_respawn_due(state):
            granted += for_heroes * (len(state.config.figures_by_side[HEROES]) - len(self._heroes))
        for square in facts.control:
            holder = state.figure_at(square)
            if holder is None:
                self._open_control = append(self._open_control, square)
            elif any(hero.figure is holder for hero in self._heroes):
                # She may leave, so staying is a goal like any other.
                granted -= for_heroes
                self._open_control = append(self._open_control, square)
        for each in exposed:
            held = state.square_of(each.figure)
            if held not in facts.control:
                continue
            if each.is_pushable:
                granted += facts.control_worth[MASTERMIND]
                self._open_control = append(self._open_control, held)
            else:
                each.worth += for_heroes + facts.control_worth[MASTERMIND]
        return granted

    def _goals(self, hero: Actor) -> list[Goal]:
        context, state = self._context, self._state
        goals: list[Goal] = []
        context.budget.spend(1 + (len(context.facts.destroy_swings) + len(self._open_control)) // 3)
        for square, swing in context.facts.destroy_swings.items():
            if state.has_object(square):
                self._add_object(goals, hero, square, swing)
            elif hero.may_come(square, 1, DESTROY_COST) and square in state.spawns:
                approach = context.approach(square, 1, True)
                goals.append(Goal(self._bit(square), swing, approach, DESTROY_COST, False))
        worth = context.facts.control_worth[HEROES]
        for square in self._open_control:
            if worth and hero.may_come(square, 0, 0):
                approach = context.approach(square, 0, False)
                goals.append(Goal(self._bit(square), worth, approach, 0, True))
        return goals

    def _add_object(self, goals: list[Goal], hero: Actor, square: i64, swing: i64) -> None:
        cost: i64 = UNAFFORDABLE
        reach: i64 = 0
        for each in hero.attacks:
            attack = each.power.attack
            if attack is not None:
                hit = Hit(hero.figure, each.power, square, square, None, attack.strength)
                if destroys(self._state, hit):
                    cost, reach = min(cost, each.power.cost), max(reach, attack.range)
        self._context.budget.spend(len(hero.attacks))
        if reach and hero.may_come(square, reach, cost):
            approach = self._context.approach(square, reach, True)
            goals.append(Goal(self._bit(square), swing, approach, cost, False))

    def _bit(self, square: i64) -> i64:
        place: i64 = 0
        while place < len(self._goal_squares) and self._goal_squares[place] != square:
            place += 1
        if place == _MOST_GOALS:
            raise GaveUp
        if place == len(self._goal_squares):
            self._goal_squares = append(self._goal_squares, square)
        return 1 << place

    def _find_tours(self, gain: i64) -> bool:
        heroes = self._heroes
        if not (heroes and heroes[0].is_active):
            return self._least_extra(0, gain, 0, 0, 0, 0, False) < UNAFFORDABLE
        for tour in self._tours_by_hero[0]:
            least: i64 = UNAFFORDABLE
            for way in range(len(tour.costs)):
                targets = tour.targets[way]
                self._try(0, tour, way)
                extra = self._least_extra(1, gain - tour.swing, tour.goals, targets, 0, 0, way > 0)
                if tour.costs[way] + extra <= heroes[0].points:
                    least = min(least, extra)
            if least < UNAFFORDABLE:
                self._tours.append(tour)
                self._extras = append(self._extras, least)
        return len(self._tours) > 0

    def _least_extra(
        self, index: i64, gain: i64, goals: i64, targets: i64, dial: i64, pool: i64, fights: bool
    ) -> i64:
        """The fewest of the dial's and the active hero's points with which `gain` can be added.

        Each hero from `index` on takes a tour. So far their tours take `goals` and `dial` CP, and
        leave `pool` AP for attacks on `targets`. If the active hero `fights`, her AP can pay too.
        """
        self._context.budget.spend(1)
        if gain <= 0:
            return dial
        if index == len(self._heroes):
            if targets & self._tough and self._defeats.least(gain, targets) < UNAFFORDABLE:
                targets &= ~self._survivors(targets & self._tough)
            cost = self._defeats.least(gain, targets)
            extra = dial + max(i64(0), cost - pool) if cost < UNAFFORDABLE else cost
            return extra if fights or extra <= self._dial else i64(UNAFFORDABLE)
        by_defeats = gain - self._most_swing[index]
        if by_defeats > 0 and self._defeats.least(by_defeats, self._all_targets) >= UNAFFORDABLE:
            return UNAFFORDABLE
        least: i64 = UNAFFORDABLE
        for tour in self._tours_by_hero[index]:
            if tour.goals & goals:
                continue
            for way in range(len(tour.costs)):
                left = self._heroes[index].ap - tour.costs[way]
                taken = dial + max(i64(0), -left)
                if taken <= self._dial and taken < least:
                    self._try(index, tour, way)
                    extra = self._least_extra(
                        index + 1,
                        gain - tour.swing,
                        goals | tour.goals,
                        targets | tour.targets[way],
                        taken,
                        pool + max(i64(0), left) if way else pool,
                        fights,
                    )
                    least = min(least, extra)
        return least

    def _try(self, index: i64, tour: Tour, way: i64) -> None:
        hero = self._heroes[index]
        # An area may hit a figure in the attack that destroys an object.
        is_shared = hero.has_area and self._context.facts.has_objects_at_stake
        shared = tour.goal_costs if is_shared else i64(0)
        self._ap_left[index] = hero.ap - tour.costs[way] + shared
        self._may_hit[index] = tour.targets[way]

    def _survivors(self, targets: i64) -> i64:
        """Those who would survive all that the heroes have left after the tours being tried.

        The pool overrates heroes with weak attacks, which matters most against tough figures.
        """
        dial = self._dial
        for left in self._ap_left:
            dial += min(left, i64(0))
        survivors: i64 = 0
        for place, target in enumerate(self._targets):
            if targets >> place & 1:
                self._context.budget.spend(2)
                points = vec[i64]([-UNAFFORDABLE] * len(self._heroes))
                for index in range(len(points)):
                    if self._may_hit[index] >> place & 1:
                        points[index] = max(self._ap_left[index], i64(0))
                survivors |= i64(dial < 0 or not target.may_fall_to(points, dial)) << place
        return survivors

    def walking_points(self) -> i64:
        """The most that the active hero can spend on walking."""
        least: i64 = UNAFFORDABLE
        for index, tour in enumerate(self._tours):
            least = min(least, tour.goal_costs + self._extras[index])
        return self._heroes[0].points - least

    def spare(self, square: i64, points: i64, saving_used: i64) -> tuple[i64, i64]:
        """What the active hero could waste, and what she could spend on attacking figures.

        She is on that square with those points, and has used powers with that `steps_saved`. Both
        are negative if the gain is out of reach from there.
        """
        saved = self._heroes[0].steps_saved - saving_used
        to_waste: i64 = -1
        to_attack: i64 = -1
        for index, tour in enumerate(self._tours):
            first = tour.first
            steps = i64(0) if first is None else i64(first.steps[square]) + tour.onward_steps
            left = points - max(i64(0), steps - saved) - tour.goal_costs
            if left >= self._extras[index]:
                to_waste = max(to_waste, left - self._extras[index])
                to_attack = max(to_attack, left)
        self._context.budget.spend(len(self._tours) // 8)
        return to_waste, to_attack
