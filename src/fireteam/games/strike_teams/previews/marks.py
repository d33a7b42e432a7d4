"""The squares that an action can be pointed at, and why there are none."""

from collections.abc import Iterator

from fireteam.engine.errors import IllegalStep
from fireteam.engine.events import Event
from fireteam.games.strike_teams.previews.messages import MarkedSquare, MarkKind
from fireteam.games.strike_teams.previews.pointing import obvious_uses
from fireteam.games.strike_teams.previews.risks import best_defense
from fireteam.games.strike_teams.previews.walking import (
    Ways,
    movement_action,
    obvious_ways,
    offered_points,
)
from fireteam.games.strike_teams.previews.warnings import goals_of
from fireteam.games.strike_teams.rules.board import MapObject
from fireteam.games.strike_teams.rules.captives import freeable
from fireteam.games.strike_teams.rules.config import Figure
from fireteam.games.strike_teams.rules.damage import damage, is_lethal
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of, try_other_effects
from fireteam.games.strike_teams.rules.events import Healed
from fireteam.games.strike_teams.rules.marker_objectives import FREE_COST
from fireteam.games.strike_teams.rules.movement import path_names, power_routes
from fireteam.games.strike_teams.rules.payment import budget, check_payment
from fireteam.games.strike_teams.rules.respawn_options import respawn_cost, respawn_squares
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST, destroyable
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import Route


def _mark(square: int, kind: MarkKind, label: str = "") -> MarkedSquare:
    return {"square": square_name(square), "kind": kind, "label": label, "path": []}


def route_mark(state: StrikeState, figure: Figure, route: Route, kind: MarkKind) -> MarkedSquare:
    return {**_mark(route.square, kind), "path": path_names(state, figure, route)}


def move_marks(ways: Ways, cp_first: int) -> list[MarkedSquare]:
    state, figure = ways.state, ways.figure
    offered = offered_points(state, figure, cp_first)
    return [
        route_mark(state, figure, way.route, "ground" if way.cost <= offered else "dial")
        for way in ways.affordable()
    ]


def obvious_moves(state: StrikeState, figure: Figure, cp_first: int) -> list[MarkedSquare]:
    """Where a click would take her. Beyond what her AP pay for, a March comes before CP."""
    marks = {mark["square"]: mark for mark in move_marks(obvious_ways(state, figure), cp_first)}
    march = movement_action(state, figure, True)
    for route in power_routes(state, figure, march.move) if march and march.move else ():
        name = square_name(route.square)
        if name not in marks or marks[name]["kind"] == "dial":
            marks[name] = route_mark(state, figure, route, "march")
    return list(marks.values())


def target_mark(state: StrikeState, use: AbilityUse) -> MarkedSquare:
    """The use's target, with the wounds that it would be dealt or healed."""
    target = use.target
    if use.ability.attack:
        hit = hits_of(state, use)[0]
        defense = best_defense(state, hit)
        if is_lethal(state, hit):
            return _mark(hit.square, "lethal" if is_lethal(state, hit, defense) else "may-fall")
        doubt = "?" if damage(hit, defense) < damage(hit) else ""
        return _mark(hit.square, "target", f"−{damage(hit)}{doubt}" if hit.target else "")
    if isinstance(target, MapObject):
        return _mark(target.square, "target")
    assert isinstance(target, Figure)
    events: list[Event] = []
    try_other_effects(state, use, events)
    label = "".join(f"+{event.healed}" for event in events if isinstance(event, Healed))
    square = use.origin if target is use.user else state.square_of(target)
    return _mark(square, "friend" if target.side == use.user.side else "target", label)


def point_marks(state: StrikeState, figure: Figure) -> list[MarkedSquare]:
    return [_mark(at, "lethal") for at in destroyable(state, figure, state.square_of(figure))]


def captive_marks(state: StrikeState, figure: Figure) -> list[MarkedSquare]:
    return [_mark(at, "friend", "Free") for at in freeable(state, figure, state.square_of(figure))]


def respawn_marks(state: StrikeState, figure: Figure) -> list[MarkedSquare]:
    squares = respawn_squares(state, figure)
    if not squares:
        raise IllegalStep("S23", "no standing white point is free")
    check_payment(state, figure.character, respawn_cost(figure), None)
    return [{**_mark(square, "respawn"), "path": [square_name(square)]} for square in squares]


def obvious_targets(state: StrikeState, figure: Figure) -> Iterator[MarkedSquare]:
    """What a click would attack, free or destroy, with no action chosen."""
    uses = obvious_uses(state, figure)
    for use in uses.values():
        mark = target_mark(state, use)
        if mark["kind"] == "lethal" or isinstance(use.target, Figure):
            yield mark
    if budget(state, figure.character) >= FREE_COST:
        yield from captive_marks(state, figure)
    if budget(state, figure.character) >= DESTROY_COST:
        points = goals_of(state, figure) & set(destroyable(state, figure, state.square_of(figure)))
        for square in sorted(points):
            other = state.figure_at(square)
            if other is None or other.side == figure.side:
                yield _mark(square, "lethal")
            elif square not in uses:
                # A skull would seem to be meant for the enemy who stands on it.
                yield _mark(square, "target")
