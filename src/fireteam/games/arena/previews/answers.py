"""Sends each of the board's queries to the preview that answers it."""

import re

from fireteam.engine.errors import IllegalStep
from fireteam.engine.notation import words_of
from fireteam.engine.steps import Step
from fireteam.games.arena.paths.areas.reach import reachable
from fireteam.games.arena.previews.advance import advance_preview
from fireteam.games.arena.previews.attacks import attack_preview, possible_attacks
from fireteam.games.arena.previews.deployment import proposed_deployment
from fireteam.games.arena.previews.destinations import approach, destinations, with_caution
from fireteam.games.arena.previews.messages import (
    Area,
    DeploymentPreview,
    Destination,
    DestinationsPreview,
    Preview,
    UnitPreview,
    refusal_of,
)
from fireteam.games.arena.previews.moves import move_preview, route_preview
from fireteam.games.arena.previews.questions import (
    AdvanceQuery,
    ApproachQuery,
    DeploymentQuery,
    Query,
    RouteQuery,
    SpotQuery,
    StepQuery,
    ZonesQuery,
)
from fireteam.games.arena.previews.risks import risk_to
from fireteam.games.arena.previews.support import support_offers, support_preview
from fireteam.games.arena.previews.support_ground import nearest_building, nearest_trap
from fireteam.games.arena.previews.unused import move_finished_by, plain_preview
from fireteam.games.arena.previews.zones import threat_preview, zones_preview
from fireteam.games.arena.rules.lengths import point_in_hundredths
from fireteam.games.arena.rules.movement import can_use, may_move, mover_refusal
from fireteam.games.arena.rules.notation import parse
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, Build, Heal, LayTrap, Move, Place
from fireteam.games.arena.rules.targets import attacker_refusal


def preview(state: ArenaState, query: Query) -> Preview:
    if isinstance(query, StepQuery):
        return _step_preview(state, parse(words_of(query.step)))
    if isinstance(query, DeploymentQuery):
        places = [Place(name, *point_in_hundredths(at)) for name, at in query.places.items()]
        return _deployment(state, places, fill_in=True)
    if isinstance(query, AdvanceQuery):
        return advance_preview(state, point_in_hundredths(query.point))
    if isinstance(query, ZonesQuery):
        return zones_preview(state)
    unit = state.unit(query.unit)
    if isinstance(query, RouteQuery):
        points = list(map(point_in_hundredths, query.points))
        return with_caution(state, route_preview(state, unit, points, query.jump))
    if isinstance(query, SpotQuery):
        nearest = nearest_trap if query.ability == "traps" else nearest_building
        return support_preview(state, nearest(state, unit, point_in_hundredths(query.point)))
    if isinstance(query, ApproachQuery):
        return with_caution(state, approach(state, unit, state.unit(query.target)))
    if query.kind == "threat":
        return threat_preview(state, unit)
    return _unit_preview(state, unit) if query.kind == "unit" else _destinations(state, unit)


def _step_preview(state: ArenaState, step: Step) -> Preview:
    if isinstance(step, Move):
        return with_caution(state, move_preview(state, step))
    if isinstance(step, Attack):
        return attack_preview(state, step, move_finished_by(state, state.unit(step.unit)))
    if isinstance(step, Heal | LayTrap | Build):
        return support_preview(state, step)
    if isinstance(step, Place):
        return _deployment(state, [step], fill_in=False)
    return plain_preview(state, str(step))


def _deployment(state: ArenaState, places: list[Place], fill_in: bool) -> DeploymentPreview:
    """With `fill_in`, places are suggested for the rest of the side's units."""
    trial, refusal = state.copy(), None
    try:
        for place in places:
            trial.apply(place, None)
    except IllegalStep as error:
        # The board marks the spot, so the message need not give its coordinates.
        message = re.sub(r"^at \S+ ", "there ", error.message)
        refusal = IllegalStep(error.rule, message, list(error.highlight))
    if fill_in and not refusal and trial.is_deploying() and trial.turn == state.turn:
        places = [*places, *proposed_deployment(trial)]
    return {
        "kind": "deployment",
        "places": {place.unit: place.destination for place in places},
        "steps": [str(place) for place in places],
        "refusal": refusal_of(refusal),
    }


def _unit_preview(state: ArenaState, unit: Unit) -> UnitPreview:
    """A unit of the waiting side shows where it could go in its next turn."""
    jump = unit.kind.jump
    is_waiting = unit.on_table and unit.side != state.turn and not unit.kind.is_built
    shows_reach = is_waiting or may_move(state, unit)
    return {
        "kind": "unit",
        "unit": unit.id,
        "move_refusal": refusal_of(mover_refusal(state, unit, False)),
        "jump_refusal": refusal_of(mover_refusal(state, unit, True)),
        "attack_refusal": refusal_of(attacker_refusal(state, unit, False)),
        "jump_cost": jump.cost if jump.is_available else None,
        "reach": _area(state, unit, False) if shows_reach else [],
        "jump_reach": _area(state, unit, True) if shows_reach and can_use(unit, jump) else [],
        "exchange": possible_attacks(state, unit),
        "risk": risk_to(state, unit) if unit.on_table and unit.side == state.turn else None,
        "lost_move": move_finished_by(state, unit),
        "supports": support_offers(state, unit),
    }


def _area(state: ArenaState, unit: Unit, jump: bool) -> Area:
    return [ring for polygon in reachable(state, unit, jump) for ring in polygon]


def _destinations(state: ArenaState, unit: Unit) -> DestinationsPreview:
    listed = [Destination(purpose=why, step=str(step)) for why, step in destinations(state, unit)]
    return {"kind": "destinations", "destinations": listed}
