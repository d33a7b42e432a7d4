"""Previews of moves: the route, its price, what happens on the way, and the fire at its end."""

from itertools import pairwise
from math import ceil

from fireteam.games.arena.paths.course import Effort
from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.previews.attacks import exchange, odds_of, step_refusal
from fireteam.games.arena.previews.messages import Hazard, MovePreview, refusal_of
from fireteam.games.arena.rules.events import segment
from fireteam.games.arena.rules.geometry.legs import Leg
from fireteam.games.arena.rules.geometry.plane import Path, Point, path_length
from fireteam.games.arena.rules.interruptions import Interruption, along, passing_sight
from fireteam.games.arena.rules.movement import can_jump, path_refusal
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move, in_inches, inches, spots
from fireteam.games.arena.rules.targets import bat_volley, reaction_volley
from fireteam.games.arena.rules.turn import can_stand, standing_refusal

_FURTHEST_SOUGHT = 8
"""In moves. Without a bound, a point that is walled in would be sought all over the map."""


def with_unit_at(state: ArenaState, unit: Unit, at: Point) -> tuple[ArenaState, Unit]:
    """A copy of the position with the unit put there, and the copy's unit."""
    twin = state.copy()
    ghost = twin.units[unit.index]
    ghost.x, ghost.y = at
    return twin, ghost


def _routed(state: ArenaState, unit: Unit, points: list[Point], jump: bool) -> Move:
    """The shortest way through the points. Where there is none, a straight leg shows why."""
    path: list[Point] = []
    limit, effort = _FURTHEST_SOUGHT * float(unit.kind.stride), Effort()
    for number, (start, end) in enumerate(pairwise([(unit.x, unit.y), *points])):
        if start == end and path:
            continue
        found = route(*with_unit_at(state, unit, start), *end, jump, limit, effort=effort)
        if not found:
            return Move(unit.id, (*path, *points[number:]), jump)
        path += found
    return Move(unit.id, tuple(path), jump)


def route_preview(state: ArenaState, unit: Unit, points: list[Point], jump: bool) -> MovePreview:
    """A walk if one reaches, as it is free; otherwise a Rocket Jump if that does."""
    move = _routed(state, unit, points, jump)
    if not jump and can_jump(unit) and path_refusal(state, unit, move.path, False):
        leap = _routed(state, unit, points, True)
        move = move if path_refusal(state, unit, leap.path, True) else leap
    preview = move_preview(state, move)
    if preview["refusal"] and preview["refusal"]["rule"] in ("A9", "A10"):
        # That nobody can stand there says more than the length of a path that does not exist.
        if not can_stand(state, unit, *points[-1]):
            preview["refusal"] = refusal_of(
                standing_refusal(state, unit, *points[-1], "A10", "A10")
            )
        if path := _furthest(state, unit, move):
            step = str(Move(unit.id, path, move.jump))
            preview["furthest"] = {"at": in_inches(*path[-1]), "step": step}
    return preview


def _furthest(state: ArenaState, unit: Unit, move: Move) -> Path | None:
    """The path, cut short at the last of its points where the move could legally end."""
    corners: Path = ((unit.x, unit.y), *move.path)
    stops: list[Path] = []
    left = float(unit.kind.stride)
    for number, (start, end) in enumerate(pairwise(corners)):
        if left <= 0 or not state.board.has_room_for(*end):
            break
        leg = Leg(start, end)
        last = min(leg.last, ceil(leg.last * left / max(leg.length, 1)))
        stops += [(*move.path[:number], leg.point(point)) for point in range(1, last + 1)]
        left -= leg.length
    legal = (path for path in reversed(stops) if not path_refusal(state, unit, path, move.jump))
    return next(legal, None)


def move_preview(state: ArenaState, move: Move) -> MovePreview:
    unit = state.unit(move.unit)
    refusal = step_refusal(state, move)
    is_measurable = all(state.board.has_room_for(x, y) for x, y in move.path)
    preview: MovePreview = {
        "kind": "move",
        "unit": unit.id,
        "step": str(move),
        "refusal": refusal_of(refusal),
        "path": spots(((unit.x, unit.y), *move.path)),
        "length": inches(ceil(path_length(unit.x, unit.y, move.path))) if is_measurable else 0,
        "allowance": inches(unit.kind.stride),
        "cost": unit.kind.jump_cost if move.jump else None,
        "furthest": None,
        "hazards": [],
        "may_attack": False,
        "exchange": {"shots": [], "threats": []},
    }
    if refusal is None:
        after, ghost = with_unit_at(state, unit, move.path[-1])
        ghost.health -= preview["cost"] or 0
        hazards = [_hazard(after, ghost, stop) for stop in along(state, unit, move.path, move.jump)]
        has_swung = any(hazard["odds"]["cause"] == "bat" for hazard in hazards)
        preview["hazards"] = hazards
        preview["may_attack"] = not (
            unit.attacked or (has_swung and state.options.bat_replaces_shotgun)
        )
        preview["exchange"] = exchange(after, ghost)
    return preview


def _hazard(state: ArenaState, mover: Unit, stop: Interruption) -> Hazard:
    enemy = state.units[stop.enemy]
    volley = reaction_volley(enemy, mover) if stop.is_reaction else bat_volley(mover, enemy)
    line = passing_sight(state, mover, stop.x, stop.y, enemy, stop.is_reaction).line()
    return {
        "at": in_inches(stop.x, stop.y),
        "line": segment(line),
        "odds": odds_of(state, volley)[0],
    }
