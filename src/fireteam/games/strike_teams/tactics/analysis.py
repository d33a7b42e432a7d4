"""What a script works out first: how much time is left, and which hero goes to which sites."""

from math import inf
from typing import Final

from fireteam.games.strike_teams.rules.config import (
    HEROES,
    MASTERMIND,
    MOST_POINTS,
    Character,
    Figure,
)
from fireteam.games.strike_teams.rules.payment import budget
from fireteam.games.strike_teams.rules.squares import NOWHERE, distance
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.tactics.distances import FAR
from fireteam.games.strike_teams.tactics.objective_values import (
    TABLE_LENGTH,
    TABLE_START,
    ObjectiveSite,
    Tour,
    objective_values,
)
from fireteam.games.strike_teams.tactics.weights import Weights

# Planning a tour takes time that doubles with each site.
MOST_SITES_EACH: Final = 5
# A map may have thousands of sites or control squares. Bots consider only this many, the nearest.
MOST_PLACES: Final = 48


class HeroPlan:
    """The sites given to one hero. She has `points` to spend, and expects `to_come` more."""

    def __init__(self, hero: Figure, origin: int, points: int, to_come: float) -> None:
        self.hero: Final = hero
        self.origin: Final = origin
        self.points: Final = points
        self.to_come: Final = to_come
        self.sites = 0
        self.count = 0
        self.worth = 0.0


def tour_worth(tour: Tour, square: int, points: float) -> float:
    """What the tour is worth to a hero on that square, by interpolating in its table."""
    place = min(TABLE_LENGTH - 1.001, TABLE_START + points - tour.walks[square])
    if place <= 0.0:
        return 0.0
    index = int(place)
    low = tour.worth[index]
    return low + (place - index) * (tour.worth[index + 1] - low)


def best_worth(tours: list[Tour], square: int, points: float) -> float:
    best = 0.0
    for tour in tours:
        best = max(best, tour_worth(tour, square, points))
    return best


def by_distance(squares: list[int], origins: list[int]) -> list[int]:
    """The squares' places in their list, nearest to any origin first, whatever the walls."""
    count = len(squares)
    order = [
        min([distance(origin, square) for origin in origins]) * count + index
        for index, square in enumerate(squares)
    ]
    return [key % count for key in sorted(order)]


class Analysis:
    """Made afresh for each decision. `seed` is the script's seed."""

    def __init__(
        self, state: StrikeState, weights: Weights, seed: int, deadline: float = inf
    ) -> None:
        config = state.config
        self.state: Final = state
        self.weights: Final = weights
        self.deadline: Final = deadline
        self.seed: Final = seed + 7919 * state.turns_begun
        self.objectives: Final = objective_values(config)[state.stage]
        self.distances: Final = self.objectives.distances
        # Whole rounds after this one: in the stage, and in the game.
        self.stage_rounds: Final = config.stages[state.stage].rounds - state.round
        self.rounds = self.stage_rounds
        for index in range(state.stage + 1, len(config.stages)):
            self.rounds += config.stages[index].rounds
        # Whether the Mastermind has no turn left in this stage.
        self.unopposed: Final = self.stage_rounds == 0 and state.turn == HEROES
        self.sites: Final = self._standing_sites()
        self.plans: Final = [self._plan(hero) for hero in config.figures_by_side[HEROES]]
        self._share_sites()

    def noise(self, first: int, second: int) -> float:
        """From 0 to 1, and the same whenever this script asks in this turn."""
        mixed = (self.seed + first * 40503 + second * 977) * 48271 & 0xFFFFFFF
        mixed = (mixed ^ mixed >> 13) * 69621 & 0xFFFFFFF
        return ((mixed ^ mixed >> 15) & 1023) / 1024.0

    def activations(self, character: Character) -> int:
        """How many more she will begin in this game."""
        return self.rounds + (0 if self.state.activated & character.bit else 1)

    def is_last_turn(self, side: int) -> bool:
        """Whether the other side will never attack this one again."""
        return side == HEROES and self.rounds == 0 and self.state.turn == HEROES

    def plan_of(self, figure: Figure) -> HeroPlan | None:
        for plan in self.plans:
            if plan.hero is figure:
                return plan
        return None

    def tours(self, sites: int) -> list[Tour]:
        return self.objectives.tours(sites, self.unopposed)

    def next_site(self, sites: int, square: int, points: float) -> ObjectiveSite | None:
        """Where the best tour starts, or the nearest site if no tour is worth anything."""
        best: ObjectiveSite | None = None
        most = -1.0
        for tour in self.tours(sites):
            worth = tour_worth(tour, square, points) - 0.001 * tour.walks[square]
            if worth > most:
                best, most = tour.first, worth
        return best

    def _standing_sites(self) -> list[ObjectiveSite]:
        sites = self.objectives.sites
        if len(sites) <= MOST_PLACES:
            return [site for site in sites if self._stands(site)]
        state, green = self.state, self.state.config.board.green[0]
        squares: list[int] = [
            state.square_of(hero) for hero in state.config.figures_by_side[HEROES]
        ]
        origins = [green if square == NOWHERE else square for square in squares]
        standing: list[ObjectiveSite] = []
        for index in by_distance([site.square for site in sites], origins):
            if len(standing) == MOST_PLACES:
                break
            if self._stands(sites[index]):
                standing.append(sites[index])
        return standing

    def _stands(self, site: ObjectiveSite) -> bool:
        if site.is_object:
            return self.state.has_object(site.square)
        return site.square in self.state.spawns

    def _plan(self, hero: Figure) -> HeroPlan:
        state, character = self.state, hero.character
        origin: int = state.square_of(hero)
        due = not state.activated & character.bit
        incomes = self.stage_rounds + int(due)
        if origin == NOWHERE:
            origin = state.config.board.green[0]
            incomes -= 1
        power_steps = 0.0
        for power in character.powers:
            if power.move is not None:
                power_steps = max(power_steps, int(power.move.squares - power.cost) / 2)
        to_come = incomes * (min(MOST_POINTS, character.income) + power_steps)
        to_come += self.stage_rounds / len(state.config.figures_by_side[HEROES])
        to_come -= self.weights.ap_lost_per_turn * (
            self.stage_rounds + int(state.turn == MASTERMIND)
        )
        if incomes <= 0 and state.active is not character:
            to_come = -float(FAR)
        return HeroPlan(hero, origin, budget(state, character), to_come)

    def _worth(self, plan: HeroPlan, sites: int) -> float:
        return best_worth(self.tours(sites), plan.origin, plan.points + plan.to_come)

    def _share_sites(self) -> None:
        """Nearest first, each site goes to the hero whose plan it improves most."""
        order = [(self._nearest(site), index) for index, site in enumerate(self.sites)]
        order.sort()
        for _, index in order[: MOST_SITES_EACH * len(self.plans)]:
            self._give(self.sites[index])

    def _nearest(self, site: ObjectiveSite) -> int:
        walks = self.distances.to_stand_beside(site.square)
        nearest = FAR
        for plan in self.plans:
            nearest = min(nearest, walks[plan.origin])
        return nearest

    def _give(self, site: ObjectiveSite) -> None:
        walks = self.distances.to_stand_beside(site.square)
        taker: HeroPlan | None = None
        most = -1.0
        for plan in self.plans:
            walk = walks[plan.origin]
            if plan.count == MOST_SITES_EACH or walk == FAR or not site.destroyers & plan.hero.bit:
                continue
            if self.noise(site.square, plan.hero.index) < self.weights.skip_site:
                continue
            gain = self._worth(plan, plan.sites | site.bit) - plan.worth - 0.003 * walk
            if gain > most:
                taker, most = plan, gain
        if taker is not None:
            taker.sites |= site.bit
            taker.count += 1
            taker.worth = self._worth(taker, taker.sites)
