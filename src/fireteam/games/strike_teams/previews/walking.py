"""The way that a click means: the cheapest, on foot or with a Run, or a part of it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fireteam.engine.errors import IllegalStep
from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.movement import cheapest_routes, power_destinations
from fireteam.games.strike_teams.rules.payment import ability_cost, budget
from fireteam.games.strike_teams.rules.powers import is_available
from fireteam.games.strike_teams.rules.squares import NOWHERE
from fireteam.games.strike_teams.rules.state import NOBODY, StrikeState
from fireteam.games.strike_teams.rules.steps import Route


def offered_points(state: StrikeState, figure: Figure, cp_first: int) -> int:
    """What a walk may spend unasked: her AP, and only the CP that the player chose to pay first."""
    return state.ap[figure.character.index] + min(cp_first, state.command[figure.side])


def nearest_route(
    state: StrikeState, figure: Figure, is_wanted: Callable[[int], bool], goal: int = NOWHERE
) -> Route | None:
    """The cheapest route to a wanted square, whether or not she can pay for it."""
    # Most are near, and searching a whole map takes far longer.
    for points in (budget(state, figure.character), 2 * state.config.board.size):
        for route in cheapest_routes(state, figure, points, goal):
            if is_wanted(route.square):
                return route
    return None


def movement_action(state: StrikeState, figure: Figure, is_march: bool) -> Ability | None:
    """S35: her Run or her March, if she could make it now."""
    for power in figure.character.powers:
        if power.is_run and power.is_march == is_march and is_available(state, figure, power):
            return power
    return None


def stops_of(state: StrikeState, figure: Figure, power: Ability | None) -> set[int]:
    return set(power_destinations(state, figure, power.move)) if power and power.move else set()


class Way(NamedTuple):
    """Along `route`: a Run to `run_to`, unless that is `NOWHERE`, and then the rest on foot."""

    route: Route
    cost: int
    run_to: int
    walk: Route | None


class Ways:
    """One figure's, with her Run or without one."""

    def __init__(self, state: StrikeState, figure: Figure, run: Ability | None) -> None:
        self.state, self.figure, self.run = state, figure, run
        self._stops = stops_of(state, figure, run)
        self._run_cost = ability_cost(state, figure, run) if run else 0

    def along(self, route: Route) -> Way:
        """She runs to the farthest square of it that she can, if that saves anything."""
        rest: list[Route] = []
        link = route if self._stops else None
        while link and link.square not in self._stops:
            rest.append(link)
            link = link.before
        if link is None or link.cost <= self._run_cost:
            return Way(route, route.cost, NOWHERE, route)
        walk = None
        for each in reversed(rest):
            walk = Route(each.square, walk, each.cost - link.cost)
        return Way(route, self._run_cost + route.cost - link.cost, link.square, walk)

    def affordable(self) -> Iterator[Way]:
        """One to each square that she can get to with her AP and her side's CP."""
        points, run = budget(self.state, self.figure.character), self.run
        saving = max(0, run.move.squares - self._run_cost) if run and run.move else 0
        ways = map(self.along, cheapest_routes(self.state, self.figure, points + saving))
        return (way for way in ways if way.cost <= points)

    def affordable_part(self, route: Route, cp_first: int) -> Way:
        """The longest start of the route that ends on a free square, for the offered points."""
        state, figure = self.state, self.figure
        points = offered_points(state, figure, cp_first)
        part: Route | None = route
        while part:
            if state.side_at(part.square) == NOBODY and (way := self.along(part)).cost <= points:
                return way
            part = part.before
        cause = f"{figure.name} has too few AP to go that way"
        if budget(state, figure.character) > points:
            cause = "too few AP are left; to spend CP, choose a square in the dashed outline"
        raise IllegalStep("S6", cause)


def obvious_ways(state: StrikeState, figure: Figure) -> Ways:
    return Ways(state, figure, movement_action(state, figure, False))
