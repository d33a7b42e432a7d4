"""Previews of moves: the route, its cost, what happens on the way, and the attacks at its end."""

from math import ceil, dist

from fireteam.games.arena.previews.attacks import (
    attack_finished_by,
    could_attack_now,
    odds_of,
    possible_attacks,
    step_refusal,
)
from fireteam.games.arena.previews.messages import MovePreview, PathEncounter, refusal_of
from fireteam.games.arena.previews.risks import best_attack, risk_to
from fireteam.games.arena.previews.routes import best_move
from fireteam.games.arena.previews.unused import move_finished_by
from fireteam.games.arena.rules.geometry.plane import Point, path_length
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
from fireteam.games.arena.rules.state import ArenaState, Unit, with_unit_at
from fireteam.games.arena.rules.steps import Move


def route_preview(
    state: ArenaState, unit: Unit, points: list[Point], jump: bool, target: Unit | None = None
) -> MovePreview:
    """The move that pointing at these spots, in this order, stands for."""
    move = (
        best_move(state, unit, points, jump) if unit.on_table else Move(unit.id, (*points,), jump)
    )
    preview = move_preview(state, move, target)
    preview["falls_short"] = dist(move.corners[-1], points[-1]) > float(state.board.radius)
    return preview


def move_preview(state: ArenaState, move: Move, target: Unit | None = None) -> MovePreview:
    """`target` is the enemy that it is meant to attack afterwards."""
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
        "falls_short": False,
        "forfeits": attack_finished_by(state, unit),
        "lost_move": move_finished_by(state, unit),
        "hazards": [],
        "may_attack": False,
        "attack": None,
        "exchange": {"shots": [], "threats": []},
        "risk": None,
        "is_reckless": False,
    }
    if refusal is None:
        after, moved = with_unit_at(state, unit, *move.corners[-1])
        moved.health -= way.cost
        stops = interruptions_along(state, unit, move.corners, move.jump)
        uses_attack = any(stop.encounter.ability.uses_attack for stop in stops)
        preview["hazards"] = [_path_encounter(after, stop) for stop in stops]
        preview["may_attack"] = not (unit.attacked or uses_attack)
        preview["exchange"] = possible_attacks(after, moved)
        blows = [each["odds"] for each in preview["hazards"]]
        if preview["may_attack"]:
            shots = preview["exchange"]["shots"]
            meant = [shot for shot in shots if target and shot["odds"]["victim"] == target.id]
            preview["attack"] = best_attack(after, meant or shots, blows)
        drawn = [odds for odds in blows if odds["victim"] == unit.id]
        preview["risk"] = risk_to(after, moved, drawn, preview["attack"])
        keeps_a_target = uses_attack or preview["exchange"]["shots"]
        if could_attack_now(state, unit) and not keeps_a_target:
            preview["forfeits"].append(unit.id)
    return preview


def _path_encounter(state: ArenaState, stop: Interruption) -> PathEncounter:
    line = encounter_sight(state, stop.encounter, stop.x, stop.y).line()
    return {
        "at": point_in_inches(stop.x, stop.y),
        "line": line_in_inches(line),
        "odds": odds_of(state, encounter_roll(state, stop.encounter))[0],
    }
