"""Previews of moves: the route, its cost, what happens on the way, and the attacks at its end."""

from math import ceil, dist

from fireteam.games.arena.previews.attacks import (
    attack_finished_by,
    could_attack_now,
    odds_of,
    possible_attacks,
    step_refusal,
)
from fireteam.games.arena.previews.messages import (
    MovePreview,
    PathEncounter,
    Shot,
    SprungTrap,
    refusal_of,
)
from fireteam.games.arena.previews.point import point_change
from fireteam.games.arena.previews.risks import Arrival, best_attack, risk_to
from fireteam.games.arena.previews.routes import best_move
from fireteam.games.arena.previews.unused import move_finished_by
from fireteam.games.arena.rules.geometry.plane import Point, path_length
from fireteam.games.arena.rules.healing import heal_targets
from fireteam.games.arena.rules.health_packs import health_pack_at, health_regained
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
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Trap, Unit, with_unit_at
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import is_backstab
from fireteam.games.arena.rules.traps import trap_roll, traps_at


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
        "traps": [],
        "health_gain": 0,
        "point": None,
        "could_heal": [],
        "stays_cloaked": False,
        "may_attack": False,
        "attack": None,
        "exchange": {"shots": [], "threats": []},
        "risk": None,
        "is_reckless": False,
    }
    if refusal is None:
        _add_outcome(preview, state, move, target)
    return preview


def _add_outcome(preview: MovePreview, state: ArenaState, move: Move, target: Unit | None) -> None:
    """What a legal move meets on its way, and leads to."""
    unit, (x, y) = state.unit(move.unit), move.corners[-1]
    after, moved = with_unit_at(state, unit, x, y)
    moved.health -= unit.kind.move_type(move.jump).cost
    stops = interruptions_along(state, unit, move.corners, move.jump)
    uses_attack = any(stop.encounter.ability.uses_attack for stop in stops)
    restored = 0 if health_pack_at(state, x, y) == NOBODY else state.config.health_pack
    preview["hazards"] = [_path_encounter(after, stop) for stop in stops]
    preview["health_gain"] = health_regained(moved, restored)
    preview["traps"] = [_sprung(after, trap, moved) for trap in traps_at(after, moved, x, y)]
    preview["point"] = point_change(state, unit, x, y)
    preview["may_attack"] = not (unit.attacked or uses_attack)
    preview["exchange"] = possible_attacks(after, moved)
    blows = [each["odds"] for each in preview["hazards"]]
    if preview["may_attack"]:
        shots = _likely_shots(after, moved, preview["exchange"]["shots"], target)
        preview["attack"] = best_attack(after, shots, blows)
        preview["could_heal"] = [ally.id for ally in heal_targets(after, moved, x, y)]
        preview["stays_cloaked"] = unit.kind.can_cloak and not shots
    drawn = [odds for odds in blows if odds["victim"] == unit.id]
    arrival = Arrival(drawn, restored, [trap["odds"] for trap in preview["traps"]])
    preview["risk"] = risk_to(after, moved, arrival, preview["attack"])
    keeps_a_target = uses_attack or preview["exchange"]["shots"] or preview["could_heal"]
    if could_attack_now(state, unit) and not keeps_a_target:
        preview["forfeits"].append(unit.id)


def _likely_shots(
    state: ArenaState, unit: Unit, shots: list[Shot], target: Unit | None
) -> list[Shot]:
    """The one that is meant, or else all. A32: a cloak is given up unasked only for a backstab."""
    if meant := [shot for shot in shots if target and shot["odds"]["victim"] == target.id]:
        return meant
    if not unit.cloaked:
        return shots
    victims = [state.unit(shot["odds"]["victim"]) for shot in shots]
    return [
        shot
        for shot, victim in zip(shots, victims, strict=True)
        if is_backstab(state, unit, unit.x, unit.y, victim.x, victim.y)
    ]


def _sprung(state: ArenaState, trap: Trap, victim: Unit) -> SprungTrap:
    return {
        "at": point_in_inches(trap.area.x, trap.area.y),
        "radius": inches(trap.area.radius),
        "odds": odds_of(state, trap_roll(state, trap, victim))[0],
    }


def _path_encounter(state: ArenaState, stop: Interruption) -> PathEncounter:
    line = encounter_sight(state, stop.encounter, stop.x, stop.y).line()
    return {
        "at": point_in_inches(stop.x, stop.y),
        "line": line_in_inches(line),
        "odds": odds_of(state, encounter_roll(state, stop.encounter))[0],
    }
