"""Answers to the board's questions."""

from fireteam.engine.errors import IllegalStep
from fireteam.engine.notation import words_of
from fireteam.engine.steps import Step
from fireteam.games.arena.content.models import hundredths
from fireteam.games.arena.paths.areas.reach import reachable
from fireteam.games.arena.previews.attacks import attack_preview, exchange
from fireteam.games.arena.previews.destinations import destinations
from fireteam.games.arena.previews.messages import (
    Area,
    DeploymentPreview,
    DeploymentQuery,
    Destination,
    DestinationsPreview,
    PlainPreview,
    Preview,
    Query,
    RouteQuery,
    StepQuery,
    UnitPreview,
    refusal_of,
)
from fireteam.games.arena.previews.moves import move_preview, route_preview
from fireteam.games.arena.rules.events import Spot
from fireteam.games.arena.rules.geometry.plane import Point
from fireteam.games.arena.rules.movement import can_jump, may_move, mover_refusal
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Attack, Move, Place, in_inches, parse
from fireteam.games.arena.rules.targets import attacker_refusal, may_attack, targets_from
from fireteam.games.arena.tactics.deployment import ready_deployment

_LABELS = {"end": "End turn", "fire": "Fire", "pass": "Hold fire"}


def preview(state: ArenaState, query: Query) -> Preview:
    if isinstance(query, StepQuery):
        return _step_preview(state, parse(words_of(query.step)))
    if isinstance(query, DeploymentQuery):
        places = [Place(name, *_point(at)) for name, at in query.places.items()]
        return _deployment(state, places, completed=True)
    unit = state.unit(query.unit)
    if isinstance(query, RouteQuery):
        return route_preview(state, unit, [_point(at) for at in query.points], query.jump)
    return _unit_preview(state, unit) if query.kind == "unit" else _destinations(state, unit)


def _point(at: Spot) -> Point:
    return hundredths(at[0]), hundredths(at[1])


def _step_preview(state: ArenaState, step: Step) -> Preview:
    if isinstance(step, Move):
        return move_preview(state, step)
    if isinstance(step, Attack):
        return attack_preview(state, step)
    if isinstance(step, Place):
        return _deployment(state, [step], completed=False)
    return _plain(state, str(step))


def _plain(state: ArenaState, step: str) -> PlainPreview:
    armed = [unit for unit in state.units if step == "end" and may_attack(state, unit)]
    unused = [unit.id for unit in armed if targets_from(state, unit, unit.x, unit.y)]
    return {"kind": "plain", "step": step, "label": _LABELS.get(step, "Roll"), "unused": unused}


def _deployment(state: ArenaState, places: list[Place], completed: bool) -> DeploymentPreview:
    trial, refusal = state.copy(), None
    try:
        for place in places:
            trial.apply(place, None)
    except IllegalStep as error:
        refusal = error
    if completed and not refusal and trial.is_deploying() and trial.turn == state.turn:
        places = [*places, *ready_deployment(trial)]
    return {
        "kind": "deployment",
        "places": {place.unit: in_inches(place.x, place.y) for place in places},
        "steps": [str(place) for place in places],
        "refusal": refusal_of(refusal),
    }


def _unit_preview(state: ArenaState, unit: Unit) -> UnitPreview:
    """A unit of the waiting side shows where it could go in its next turn."""
    goes = unit.on_table and (unit.side != state.turn or may_move(state, unit))
    return {
        "kind": "unit",
        "unit": unit.id,
        "move_refusal": refusal_of(mover_refusal(state, unit, False)),
        "jump_refusal": refusal_of(mover_refusal(state, unit, True)),
        "attack_refusal": refusal_of(attacker_refusal(state, unit, False)),
        "jump_cost": unit.kind.jump_cost if unit.kind.jumps else None,
        "reach": _area(state, unit, False) if goes else [],
        "jump_reach": _area(state, unit, True) if goes and can_jump(unit) else [],
        "exchange": exchange(state, unit),
    }


def _area(state: ArenaState, unit: Unit, jump: bool) -> Area:
    return [ring for polygon in reachable(state, unit, jump) for ring in polygon]


def _destinations(state: ArenaState, unit: Unit) -> DestinationsPreview:
    is_free = may_move(state, unit) and not (state.stack or state.result or state.is_deploying())
    found = destinations(state, unit) if is_free else []
    listed: list[Destination] = [{"purpose": why, "step": str(step)} for why, step in found]
    return {"kind": "destinations", "destinations": listed}
