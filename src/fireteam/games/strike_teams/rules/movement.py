"""Advancing and movement powers (S12 to S14)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.rules import events as told
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.payment import pay
from fireteam.games.strike_teams.rules.scenario import Figure, MoveEffect
from fireteam.games.strike_teams.rules.squares import (
    NOWHERE,
    ROW,
    column_of,
    distance,
    row_of,
    sign,
    square_at,
    square_name,
)
from fireteam.games.strike_teams.rules.steps import Move, Path
from fireteam.games.strike_teams.rules.turn import check_can_act, start_acting

if TYPE_CHECKING:
    from fireteam.games.strike_teams.rules.state import StrikeState


class Route(Path):
    """A cheapest path to its square, with its cost."""

    def __init__(self, square: int, before: Path | None, cost: int) -> None:
        self.cost: Final = cost
        super().__init__(square, before)


DEAREST_STEP: Final = 2
# By square and cost. Listing choices would otherwise spend most of its time making these again.
_SINGLE_STEPS: Final = [
    [Route(square, None, cost) for cost in range(DEAREST_STEP + 1)] for square in range(ROW * ROW)
]


def step_cost(enters_object: bool, leaves_enemy: bool) -> int:
    """S12, S13: one AP, and at most one more however many penalties apply."""
    return DEAREST_STEP if enters_object or leaves_enemy else 1


def is_beside_enemy(state: StrikeState, side: int, square: int) -> bool:
    board = state.scenario.board
    for enemy in state.scenario.forces[1 - side]:
        there = state.at[enemy.index]
        if there != NOWHERE and board.adjacent(square, there):
            return True
    return False


def routes(state: StrikeState, figure: Figure, points: int) -> list[Route]:
    """The cheapest advance to each other square where she can stop, cheapest first."""
    board = state.scenario.board
    cheapest = [points + 1] * board.size
    for enemy in state.scenario.forces[1 - figure.side]:
        if state.at[enemy.index] != NOWHERE:
            cheapest[state.at[enemy.index]] = 0
    cheapest[state.at[figure.index]] = 0
    found: list[Route] = []
    # A step costs 1 or 2, so three lists stand in for a priority queue.
    here = [Route(state.at[figure.index], None, 0)]
    near: list[Route] = []
    for cost in range(points + 1):
        far: list[Route] = []
        for route in here:
            if cheapest[route.square] < cost:
                continue
            if state.figure_at(route.square) is None:
                found.append(route)
            if cost < points:
                _extend(state, figure.side, route, cheapest, near, far)
        here, near = near, far
    return found


def strides(state: StrikeState, figure: Figure, points: int) -> list[Route]:
    """Each shortest advance: one step to a free square, or on across allies until there is one.

    Nothing happens where a move pauses, so any advance can be played as a run of these.
    """
    origin = state.at[figure.index]
    found: list[Route] = []
    crossing = [_SINGLE_STEPS[origin][0]]
    done = 0
    while done < len(crossing):
        route = crossing[done]
        done += 1
        leaves_enemy = is_beside_enemy(state, figure.side, route.square)
        for square in state.scenario.board.neighbours(route.square):
            cost = route.cost + step_cost(state.object_strength(square) > 0, leaves_enemy)
            other = state.figure_at(square)
            if cost > points or (other is not None and other.side != figure.side):
                continue
            kept = found if other is None or other is figure else crossing
            if route.cost == 0:
                kept.append(_SINGLE_STEPS[square][cost])
            elif not _is_beaten(kept, square, cost):
                kept.append(Route(square, route, cost))
    return found


def _is_beaten(known: list[Route], square: int, cost: int) -> bool:
    for route in known:  # noqa: SIM110 - a generator is slow when compiled
        if route.square == square and route.cost <= cost:
            return True
    return False


def _extend(
    state: StrikeState,
    side: int,
    route: Route,
    cheapest: list[int],
    near: list[Route],
    far: list[Route],
) -> None:
    leaves_enemy = is_beside_enemy(state, side, route.square)
    before = route if route.cost else None
    for square in state.scenario.board.neighbours(route.square):
        if cheapest[square] > route.cost + 1:
            step = step_cost(state.object_strength(square) > 0, leaves_enemy)
            if route.cost + step < cheapest[square]:
                cheapest[square] = route.cost + step
                (near if step == 1 else far).append(Route(square, before, route.cost + step))


def check_on_map(board: Board, square: int, rule: str) -> None:
    if not board.holds(square):
        last = square_name(board.size - 1)
        raise IllegalStep(rule, f"{square_name(square)} is off the map, which ends at {last}")


def _check_step(state: StrikeState, figure: Figure, origin: int, square: int) -> None:
    board = state.scenario.board
    check_on_map(board, square, "S12")
    if not board.adjacent(origin, square):
        start, end = square_name(origin), square_name(square)
        if square in board.solid:
            raise IllegalStep("S10", f"{end} is solid", [end])
        if distance(origin, square) == 1:
            raise IllegalStep("S11", f"a wall stands between {start} and {end}", [start, end])
        cause = f"{end} is not adjacent to {start}; name each square entered"
        raise IllegalStep("S12", cause, [start, end])
    other = state.figure_at(square)
    if other is not None and other.side != figure.side:
        raise _taken("S12", other, square, "an enemy's square cannot be entered")


def _taken(rule: str, other: Figure, square: int, why: str) -> IllegalStep:
    name = square_name(square)
    return IllegalStep(rule, f"{other.name} stands on {name}, and {why}", [name])


def _check_free(state: StrikeState, figure: Figure, square: int, rule: str) -> None:
    other = state.figure_at(square)
    if other is not None and other is not figure:
        raise _taken(rule, other, square, "a move cannot stop on another figure")


def step_costs(state: StrikeState, figure: Figure, squares: list[int]) -> list[int]:
    """The cost of each step of an advance, or `IllegalStep` if the way is not legal."""
    costs = []
    origin = state.at[figure.index]
    for square in squares:
        _check_step(state, figure, origin, square)
        leaves_enemy = is_beside_enemy(state, figure.side, origin)
        costs.append(step_cost(state.object_strength(square) > 0, leaves_enemy))
        origin = square
    _check_free(state, figure, origin, "S12")
    return costs


def advance(state: StrikeState, figure: Figure, step: Move, events: list[Event] | None) -> None:
    check_can_act(state, figure)
    squares = step.path.squares()
    costs = step_costs(state, figure, squares)
    cost = sum(costs)
    cp = pay(state, figure.character, cost, step.cp)
    start_acting(state, figure)
    if events is not None:
        path = path_names(state.at[figure.index], squares)
        events.append(told.Moved(figure.id, path, cost - cp, cp))
    state.at[figure.index] = step.path.square


def path_names(origin: int, squares: list[int]) -> list[str]:
    return [square_name(square) for square in [origin, *squares]]


def flights(state: StrikeState, figure: Figure, effect: MoveEffect) -> list[Path]:
    """S14: a shortest path to each other square where a movement power can stop."""
    board = state.scenario.board
    origin = state.at[figure.index]
    found: list[Path] = []
    seen = {origin}
    frontier: list[Path | None] = [None]
    for flown in range(1, effect.squares + 1):
        beyond: list[Path | None] = []
        for path in frontier:
            last = origin if path is None else path.square
            for square in board.neighbours(last):
                if effect.straight and (square - last) * flown != square - origin:
                    continue
                if square in seen:
                    continue
                seen.add(square)
                other = state.figure_at(square)
                if other is None or other.side == figure.side or effect.through_enemies:
                    longer = Path(square, path)
                    beyond.append(longer)
                    if other is None:
                        found.append(longer)
        frontier = beyond
    return found


def flight_to(state: StrikeState, figure: Figure, effect: MoveEffect, destination: int) -> Path:
    """The movement power's path, or `IllegalStep` with what is in the way."""
    for path in flights(state, figure, effect):
        if path.square == destination:
            return path
    check_on_map(state.scenario.board, destination, "S14")
    origin = state.at[figure.index]
    name, length = square_name(destination), distance(origin, destination)
    stride = heading(origin, destination)
    if length == 0:
        cause = f"{figure.name} is already on {name}"
    elif effect.straight and origin + stride * length != destination:
        cause = f"{name} is not in a straight line from {square_name(origin)}"
    elif length > effect.squares:
        cause = f"{name} is {length} squares away, and the power moves at most {effect.squares}"
    else:
        _check_free(state, figure, destination, "S14")
        cause = f"every way to {name} within {effect.squares} squares is blocked"
        if effect.straight:
            cause = _obstacle(state, figure, effect, stride, length)
    raise IllegalStep("S14", cause, [name])


def _obstacle(
    state: StrikeState, figure: Figure, effect: MoveEffect, stride: int, length: int
) -> str:
    for flown in range(1, length):
        square = state.at[figure.index] + stride * flown
        other = state.figure_at(square)
        if other is not None and other.side != figure.side and not effect.through_enemies:
            return f"{other.name} is in the way on {square_name(square)}"
    return "a wall is in the way"


def heading(origin: int, target: int) -> int:
    """What to add to a square to go one step in the nearest of the eight directions."""
    across = column_of(target) - column_of(origin)
    down = row_of(target) - row_of(origin)
    sideways = sign(across) if 2 * abs(across) >= abs(down) else 0
    downwards = sign(down) if 2 * abs(down) >= abs(across) else 0
    return square_at(sideways, downwards)
