"""A group advance: every unit that can still move walks towards one spot, one after another."""

from math import dist

from fireteam.games.arena.previews.messages import AdvancePreview, MovePreview
from fireteam.games.arena.previews.moves import move_preview
from fireteam.games.arena.previews.routes import is_free_to_move, shortened, whole_route
from fireteam.games.arena.rules.geometry.plane import Point
from fireteam.games.arena.rules.health_packs import take_health_pack
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.traps import traps_at
from fireteam.games.arena.rules.turn import activate


def advance_preview(state: ArenaState, goal: Point) -> AdvancePreview:
    """The moves are legal in this order, unless a mover falls on the way.

    A4: a unit that has begun to act goes first, as it is finished once another does. Then the
    nearest go, to make room for those behind.
    """
    movers = [unit for unit in state.units if is_free_to_move(state, unit)]
    movers.sort(key=lambda unit: (unit.index != state.active, dist((unit.x, unit.y), goal)))
    trial = state.copy()
    moves: list[MovePreview] = []
    for mover in movers:
        unit = trial.units[mover.index]
        if move := _walk_towards(trial, unit, goal):
            moves.append(move_preview(trial, move))
            activate(trial, unit)
            unit.x, unit.y = move.corners[-1]
            unit.moved = True
            take_health_pack(trial, unit, None)
            sprung = traps_at(trial, unit, unit.x, unit.y)
            trial.traps = tuple(trap for trap in trial.traps if trap not in sprung)
            unit.attacked = not moves[-1]["may_attack"]
    forfeits = [name for move in moves for name in move["forfeits"]]
    return {"kind": "advance", "moves": moves, "forfeits": list(dict.fromkeys(forfeits))}


def _walk_towards(state: ArenaState, unit: Unit, goal: Point) -> Move | None:
    """It stops a little apart from the others, so that each can be seen. None if it is there."""
    radius = float(state.board.radius)
    gap = 1.5 * radius
    whole = whole_route(state, unit, [goal], False, gap)
    if dist(whole.corners[-1], goal) > dist((unit.x, unit.y), goal) - radius / 2:
        return None
    others = [(each.x, each.y) for each in state.units if each.on_table and each is not unit]
    longest = None
    for move in shortened(state, unit, whole):
        longest = longest or move
        if dist(move.corners[-1], longest.corners[-1]) > 2 * gap:
            break
        if all(dist(move.corners[-1], other) >= 2 * radius + 0.9 * gap for other in others):
            return move
    return longest
