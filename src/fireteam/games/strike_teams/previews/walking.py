"""Routes for a click that is too far: part of the way to a square, or into range of a target."""

from collections.abc import Callable

from fireteam.engine.errors import IllegalStep
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.movement import cheapest_routes
from fireteam.games.strike_teams.rules.payment import budget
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


def affordable_part(state: StrikeState, figure: Figure, route: Route, cp_first: int) -> Route:
    """The longest start of the route that ends on a free square, for the offered points."""
    points = offered_points(state, figure, cp_first)
    part: Route | None = route
    while part and (part.cost > points or state.side_at(part.square) != NOBODY):
        part = part.before
    if part:
        return part
    cause = f"{figure.name} has too few AP to go that way"
    if budget(state, figure.character) > points:
        cause = "too few AP are left; to spend CP, choose a square in the dashed outline"
    raise IllegalStep("S6", cause)
