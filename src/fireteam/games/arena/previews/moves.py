"""Previews of moves: the route, its cost, what happens on the way, and the attacks at its end."""

from itertools import pairwise
from math import ceil

from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.paths.obstacles import SearchBudget
from fireteam.games.arena.previews.attacks import odds_of, possible_attacks, step_refusal
from fireteam.games.arena.previews.messages import MovePreview, PathEncounter, refusal_of
from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.geometry.plane import Path, Point, path_length
from fireteam.games.arena.rules.interruptions import (
    Interruption,
    encounter_roll,
    encounter_sight,
    interruptions_along,
)
from fireteam.games.arena.rules.lengths import (
    inches,
    line_in_inches,
    path_in_inches,
    point_in_inches,
)
from fireteam.games.arena.rules.movement import can_use, path_refusal
from fireteam.games.arena.rules.placement import can_stand, standing_refusal
from fireteam.games.arena.rules.state import ArenaState, Unit, with_unit_at
from fireteam.games.arena.rules.steps import Move

_LONGEST_ROUTE = 8
"""In move distances. Without a limit, the search for a walled-in point would cover the map."""


def _move_through(state: ArenaState, unit: Unit, points: list[Point], jump: bool) -> Move:
    """The shortest way through the points. Where there is none, a straight leg shows why."""
    path: list[Point] = []
    limit, budget = _LONGEST_ROUTE * float(unit.kind.move_type(jump).distance), SearchBudget()
    for number, (start, end) in enumerate(pairwise([(unit.x, unit.y), *points])):
        if start == end and path:
            continue
        found = route(*with_unit_at(state, unit, *start), *end, jump, limit, budget=budget)
        if not found:
            return Move(unit.id, (*path, *points[number:]), jump)
        path += found
    return Move(unit.id, tuple(path), jump)


def route_preview(state: ArenaState, unit: Unit, points: list[Point], jump: bool) -> MovePreview:
    """A walk if one reaches, as it is free; otherwise a Rocket Jump if that does."""
    move = _move_through(state, unit, points, jump)
    if (
        not jump
        and can_use(unit, unit.kind.jump)
        and path_refusal(state, unit, move.corners, False)
    ):
        by_jump = _move_through(state, unit, points, True)
        move = move if path_refusal(state, unit, by_jump.corners, True) else by_jump
    preview = move_preview(state, move)
    if preview["refusal"] and preview["refusal"]["rule"] in ("A9", "A10"):
        # If the unit cannot stand at the end, say that rather than what is wrong on the way.
        if not can_stand(state, unit, *points[-1]):
            preview["refusal"] = refusal_of(
                standing_refusal(state, unit, *points[-1], "A10", "A10")
            )
        if path := _furthest(state, unit, move):
            step = str(Move(unit.id, path, move.jump))
            preview["furthest"] = {"at": point_in_inches(*path[-1]), "step": step}
    return preview


def _furthest(state: ArenaState, unit: Unit, move: Move) -> Path | None:
    """The path, cut short at the last of its points where the move could legally end."""
    corners: Path = ((unit.x, unit.y), *move.corners)
    stops: list[Path] = []
    left = float(unit.kind.move_type(move.jump).distance)
    for number, (start, end) in enumerate(pairwise(corners)):
        if left <= 0 or not state.board.is_on_table(*end):
            break
        leg = Leg(start, end)
        last = min(leg.last, ceil(leg.last * left / max(leg.length, 1)))
        stops += [(*move.corners[:number], leg.point(point)) for point in range(1, last + 1)]
        left -= leg.length
    legal = (path for path in reversed(stops) if not path_refusal(state, unit, path, move.jump))
    return next(legal, None)


def move_preview(state: ArenaState, move: Move) -> MovePreview:
    unit = state.unit(move.unit)
    way, refusal = unit.kind.move_type(move.jump), step_refusal(state, move)
    is_measurable = all(state.board.is_on_table(x, y) for x, y in move.corners)
    preview: MovePreview = {
        "kind": "move",
        "unit": unit.id,
        "step": str(move),
        "refusal": refusal_of(refusal),
        "path": path_in_inches(((unit.x, unit.y), *move.corners)),
        "length": inches(ceil(path_length(unit.x, unit.y, move.corners))) if is_measurable else 0,
        "allowance": inches(way.distance),
        "cost": way.cost if move.jump else None,
        "furthest": None,
        "hazards": [],
        "may_attack": False,
        "exchange": {"shots": [], "threats": []},
    }
    if refusal is None:
        after, moved = with_unit_at(state, unit, *move.corners[-1])
        moved.health -= way.cost
        stops = interruptions_along(state, unit, move.corners, move.jump)
        uses_attack = any(stop.encounter.ability.uses_attack for stop in stops)
        preview["hazards"] = [_path_encounter(after, stop) for stop in stops]
        preview["may_attack"] = not (unit.attacked or uses_attack)
        preview["exchange"] = possible_attacks(after, moved)
    return preview


def _path_encounter(state: ArenaState, stop: Interruption) -> PathEncounter:
    line = encounter_sight(state, stop.encounter, stop.x, stop.y).line()
    return {
        "at": point_in_inches(stop.x, stop.y),
        "line": line_in_inches(line),
        "odds": odds_of(state, encounter_roll(state, stop.encounter))[0],
    }
