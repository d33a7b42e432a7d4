"""Captives, cases, the escort and turrets: where each is, and what it is about to do."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from fireteam.games.strike_teams.previews.messages import Marker, MarkerKind
from fireteam.games.strike_teams.rules.abilities import NO_TARGET
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.config import MASTERMIND, Objective
from fireteam.games.strike_teams.rules.damage import Hit, damage
from fireteam.games.strike_teams.rules.effect_base import AbilityUse, hits_of
from fireteam.games.strike_teams.rules.events import count
from fireteam.games.strike_teams.rules.marker_objectives import (
    CAPTIVE,
    CASE,
    ESCORT,
    EscortObjective,
    figures_at,
    markers_of,
)
from fireteam.games.strike_teams.rules.objectives import stage_objectives
from fireteam.games.strike_teams.rules.squares import NOWHERE, centre, square_name
from fireteam.games.strike_teams.rules.state import StrikeState, Turret

_KINDS: dict[str, list[MarkerKind]] = {
    CAPTIVE: ["captive"],
    CASE: ["case", "exit"],
    ESCORT: ["escort", "checkpoint"],
}


def marker_kinds(objective: Objective) -> list[MarkerKind]:
    return _KINDS.get(objective.marker_kind(), [])


def escort_route(board: Board, objective: Objective) -> list[str]:
    """A shortest way round the walls, only to be drawn: the escort itself takes no steps."""
    route = list(objective.squares[:1]) if objective.marker_kind() == ESCORT else []
    for _, goal in pairwise(objective.squares if route else ()):
        steps = board.steps_from((goal,))
        while steps.get(route[-1], 0) > 1:
            near = board.neighbours(route[-1])
            route.append(min((steps[at], dist(centre(at), centre(goal)), at) for at in near)[2])
        route.append(goal)
    return [square_name(square) for square in route]


def _marker(kind: MarkerKind, square: int, note: str = "", label: str = "") -> Marker:
    name = square_name(square)
    return {
        "kind": kind,
        "square": name,
        "figure": None,
        "label": label,
        "target": None,
        "note": note,
    }


def turret_hit(state: StrikeState, turret: Turret) -> Hit | None:
    """The attack that it would make if its owner activated now."""
    use = AbilityUse(turret.owner, turret.ability, turret.square, NO_TARGET)
    return next(iter(hits_of(state, use)), None)


def turret_marker(state: StrikeState, turret: Turret) -> Marker:
    values, hit = turret.ability.turret, turret_hit(state, turret)
    assert values is not None
    aim = "No enemy is in its range."
    if hit and hit.target:
        aim = f"It would now deal {count(damage(hit), 'wound')} to {hit.target.name}."
    what = f"{turret.ability.name} of {turret.owner.name}"
    note = f"{what}: strength {values.strength}, range {values.range}. {aim}"
    target = square_name(hit.square) if hit else None
    return {**_marker("turret", turret.square, note), "figure": turret.owner.id, "target": target}


def _escort_markers(state: StrikeState, objective: EscortObjective) -> Iterator[Marker]:
    reached, why = objective.reached(state), objective.why_waiting(state)
    for place, square in enumerate(objective.squares):
        if place < reached:
            yield _marker("reached", square)
        elif place > reached:
            yield _marker("checkpoint", square, label=str(place))
        elif why:
            yield _marker("escort", square, f"It would stay if the round ended now: {why}.")
        else:
            escort = _marker("escort", square, "It would go on if the round ended now.")
            yield {**escort, "target": square_name(objective.squares[place + 1])}


def markers_in(state: StrikeState) -> Iterator[Marker]:
    for objective in stage_objectives(state):
        if objective.exit != NOWHERE:
            yield _marker("exit", objective.exit)
        if isinstance(objective, EscortObjective):
            yield from _escort_markers(state, objective)
            continue
        for each in markers_of(state, objective):
            if carrier := each.carrier:
                case = _marker("case", state.square_of(carrier), f"{carrier.name} carries it.")
                yield {**case, "figure": carrier.id}
            elif objective.marker_kind() == CASE:
                yield _marker("case", each.square)
            else:
                guards = figures_at(state, MASTERMIND, each.square)
                note = f"{guards[0].name} guards him." if guards else "Nobody guards him."
                yield _marker("captive", each.square, note)
    for turret in state.turrets:
        yield turret_marker(state, turret)
