"""Advancing, and the routes of movement powers (S12 to S14, S35)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules.abilities import MoveValues
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.events import Moved
from fireteam.games.strike_teams.rules.markers import end_move
from fireteam.games.strike_teams.rules.payment import pay
from fireteam.games.strike_teams.rules.squares import NOWHERE, direction, distance, square_name
from fireteam.games.strike_teams.rules.state import NOBODY, StrikeState
from fireteam.games.strike_teams.rules.steps import Move, Route
from fireteam.games.strike_teams.rules.turn import check_can_act, start_acting

_SQUARE_BITS: Final = 4095


def step_cost(enters_object: bool, leaves_enemy: bool) -> i64:
    """S12, S13: one AP, and at most one more however many penalties apply."""
    return 1 + i64(enters_object or leaves_enemy)


def is_beside_enemy(state: StrikeState, side: i64, square: i64) -> bool:
    return any(state.side_at(near) == 1 - side for near in state.config.board.neighbours(square))


def cheapest_routes(
    state: StrikeState, figure: Figure, points: i64, goal: i64 = NOWHERE
) -> list[Route]:
    """The cheapest advance to each other square where she can stop, cheapest first.

    The search ends early if it comes to `goal`.
    """
    board, origin = state.config.board, state.square_of(figure)
    cheapest = vec[i64]([points + 1] * board.size)
    cheapest[origin] = 0
    found: list[Route] = []
    # A step costs 1 or 2, so lists of the routes at three costs stand in for a priority queue.
    here = [Route(origin, None)]
    one_more: list[Route] = []
    while here or one_more:
        two_more: list[Route] = []
        for route in here:
            if cheapest[route.square] < route.cost:
                continue
            if state.side_at(route.square) == NOBODY:
                found.append(route)
            if route.square == goal:
                return found
            if route.cost == points:
                continue
            leaves_enemy = is_beside_enemy(state, figure.side, route.square)
            for square in board.neighbours(route.square):
                step = step_cost(state.has_object(square), leaves_enemy)
                cost = route.cost + step
                if cost < cheapest[square] and state.side_at(square) != 1 - figure.side:
                    cheapest[square] = cost
                    longer = Route(square, route if route.cost else None, cost)
                    (one_more if step == 1 else two_more).append(longer)
        here, one_more = one_more, two_more
    return found


def routes_across_allies(state: StrikeState, figure: Figure, points: i64) -> list[Route]:
    """S12: each advance that crosses only allies, and stops on the first free square after them.

    Adjacent squares are left out, since one step reaches them as cheaply. A pause costs nothing,
    so any advance can be played as a run of these routes and single steps.
    """
    board, origin = state.config.board, state.square_of(figure)
    found: list[Route] = []
    crossing = [Route(origin, None)]
    for route in crossing:
        leaves_enemy = is_beside_enemy(state, figure.side, route.square)
        for square in board.neighbours(route.square):
            side = state.side_at(square)
            is_ally = side == figure.side and square != origin
            if route.cost == 0 and not is_ally:
                continue
            if side == 1 - figure.side or (route.cost and board.adjacent(origin, square)):
                continue
            cost = route.cost + step_cost(state.has_object(square), leaves_enemy)
            kept = crossing if is_ally else found
            if cost <= points and not _has_route(kept, square, cost):
                kept.append(Route(square, route if route.cost else None, cost))
    return found


def _has_route(routes: list[Route], square: i64, most: i64) -> bool:
    return any(route.square == square and route.cost <= most for route in routes)


def _check_step(state: StrikeState, figure: Figure, origin: i64, square: i64) -> None:
    board = state.config.board
    if not board.adjacent(origin, square):
        board.check_on_map(square, "S12")
        start, end = square_name(origin), square_name(square)
        if square in board.solid:
            raise IllegalStep("S10", f"{end} is solid", [end])
        if distance(origin, square) == 1:
            raise IllegalStep("S11", f"a wall stands between {start} and {end}", [start, end])
        cause = f"{end} is not adjacent to {start}; name each square entered"
        raise IllegalStep("S12", cause, [start, end])
    other = state.figure_at(square)
    if other is not None and other.side != figure.side:
        raise _occupied_error("S12", other, square, "an enemy's square cannot be entered")


def _occupied_error(rule: str, other: Figure, square: i64, why: str) -> IllegalStep:
    name = square_name(square)
    return IllegalStep(rule, f"{other.name} stands on {name}, and {why}", [name])


def _check_free(state: StrikeState, figure: Figure, square: i64, rule: str) -> None:
    other = state.figure_at(square)
    if other is not None and other is not figure:
        raise _occupied_error(rule, other, square, "a move cannot stop on another figure")


def last_step_cost(state: StrikeState, figure: Figure, route: Route) -> i64:
    """The cost of entering the route's last square, or `IllegalStep` if she cannot."""
    before = route.before
    origin = state.square_of(figure) if before is None else before.square
    _check_step(state, figure, origin, route.square)
    leaves_enemy = is_beside_enemy(state, figure.side, origin)
    return step_cost(state.has_object(route.square), leaves_enemy)


def route_cost(state: StrikeState, figure: Figure, route: Route) -> i64:
    """The cost of every step, or `IllegalStep` for the first that is not legal."""
    before = route.before
    earlier = i64(0) if before is None else route_cost(state, figure, before)
    return earlier + last_step_cost(state, figure, route)


def advance(state: StrikeState, figure: Figure, step: Move, events: list[Event] | None) -> None:
    check_can_act(state, figure)
    route = step.route
    cost = route_cost(state, figure, route)
    _check_free(state, figure, route.square, "S12")
    cp = pay(state, figure.character, cost, step.cp)
    start_acting(state, figure)
    if events is not None:
        events.append(Moved(figure.id, path_names(state, figure, route), cost - cp, cp))
    end_move(state, figure, route.square, events)


def path_names(state: StrikeState, figure: Figure, route: Route) -> list[str]:
    """The figure's square, and then those of the route."""
    return [square_name(state.square_of(figure)), *route.names()]


def _power_search(state: StrikeState, figure: Figure, move: MoveValues) -> vec[i64]:
    """S14: her square, and then each that a movement power can enter, nearest first.

    From its lowest bit, an entry holds its square (12 bits), how far that is (4), and the index
    of the entry before it.
    """
    board, origin = state.config.board, state.square_of(figure)
    seen = vec[u8]([0] * (i64(0) if move.straight else board.size))  # straight lines never meet
    entries = append(vec[i64](capacity=8 * move.squares + 1), origin)
    place: i64 = 0
    while place < len(entries):
        last, length = entries[place] & _SQUARE_BITS, (entries[place] >> 12 & 15) + 1
        if length > move.squares:
            break
        if move.avoids_penalties and is_beside_enemy(state, figure.side, last):
            place += 1
            continue
        for square in board.neighbours(last):
            if move.avoids_penalties and state.has_object(square):
                continue
            if move.straight:
                if (square - last) * length != square - origin:
                    continue
            elif seen[square] == 0 and square != origin:
                seen[square] = 1
            else:
                continue
            if state.side_at(square) != 1 - figure.side or move.through_enemies:
                entries = append(entries, square | length << 12 | place << 16)
        place += 1
    return entries


def power_destinations(state: StrikeState, figure: Figure, move: MoveValues) -> vec[i64]:
    """S14: each other square where a movement power can stop, nearest first."""
    entries = _power_search(state, figure, move)
    found = vec[i64](capacity=len(entries))
    for entry in entries:
        if state.side_at(entry & _SQUARE_BITS) == NOBODY:
            found = append(found, entry & _SQUARE_BITS)
    return found


def _route_of(entries: vec[i64], entry: i64) -> Route:
    before = entry >> 16
    return Route(entry & _SQUARE_BITS, _route_of(entries, entries[before]) if before else None)


def power_routes(state: StrikeState, figure: Figure, move: MoveValues) -> list[Route]:
    """A shortest route to each of `power_destinations`."""
    entries = _power_search(state, figure, move)
    return [
        _route_of(entries, each) for each in entries if state.side_at(each & _SQUARE_BITS) == NOBODY
    ]


def power_route_to(state: StrikeState, figure: Figure, move: MoveValues, destination: i64) -> Route:
    """The movement power's route, or `IllegalStep` with what is in the way."""
    entries = _power_search(state, figure, move)
    for entry in entries:
        if entry & _SQUARE_BITS == destination and state.side_at(destination) == NOBODY:
            return _route_of(entries, entry)
    rule = "S35" if move.avoids_penalties else "S14"
    state.config.board.check_on_map(destination, rule)
    origin = state.square_of(figure)
    name, length = square_name(destination), distance(origin, destination)
    offset = direction(origin, destination)
    if length == 0:
        cause = f"{figure.name} is already on {name}"
    elif move.straight and origin + offset * length != destination:
        cause = f"{name} is not in a straight line from {square_name(origin)}"
    elif length > move.squares:
        cause = f"{name} is {length} squares away, and the power moves at most {move.squares}"
    else:
        _check_free(state, figure, destination, rule)
        cause = f"every way to {name} within {move.squares} squares is blocked"
        if move.straight:
            cause = _obstacle(state, figure, move, offset, length)
        elif move.avoids_penalties:
            cause = _penalty(state, figure, move, destination)
    raise IllegalStep(rule, cause, [name])


def _penalty(state: StrikeState, figure: Figure, move: MoveValues, destination: i64) -> str:
    name = square_name(destination)
    if is_beside_enemy(state, figure.side, state.square_of(figure)):
        return f"{figure.name} is adjacent to an enemy, and can neither Run nor March from there"
    if state.has_object(destination):
        return f"there is an object on {name}, and neither a Run nor a March can enter it"
    return f"every way to {name} within {move.squares} squares is blocked or has a penalty"


def _obstacle(
    state: StrikeState, figure: Figure, move: MoveValues, offset: i64, length: i64
) -> str:
    for steps in range(1, length):
        square = state.square_of(figure) + offset * steps
        other = state.figure_at(square)
        if other is not None and other.side != figure.side and not move.through_enemies:
            return f"{other.name} is in the way on {square_name(square)}"
    return "a wall is in the way"
