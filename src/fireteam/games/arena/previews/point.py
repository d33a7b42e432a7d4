"""A23 to A26: how the point stands, and what a move or the end of a turn does about it."""

import shapely

from fireteam.games.arena.previews.board_messages import PointView
from fireteam.games.arena.previews.firing_spots import Mover, ground_in_reach
from fireteam.games.arena.previews.messages import PointChange
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.modes.control_point import TIME_UP, units_on_point
from fireteam.games.arena.rules.modes.elimination import survivor
from fireteam.games.arena.rules.movement import may_move
from fireteam.games.arena.rules.state import NOBODY, ArenaState, Unit
from fireteam.games.arena.rules.turn import end_turn


def turns_text(count: int) -> str:
    return f"{count} turn{'' if count == 1 else 's'}"


def point_view(state: ArenaState) -> PointView:
    mode = state.mode
    if not mode.is_point_open(state):
        wait = mode.point_opens - state.turns_begun
        when = f"turn {wait}" if state.is_deploying() else turns_text(wait)
        return {"state": "locked", "side": None, "opens_in": wait, "text": f"opens in {when}"}
    holder, owner = mode.holder(state), mode.owner(state)
    if holder != NOBODY:
        text = f"{SIDES[holder].upper()} {'owns' if mode.keeps_owner else 'holds'} it"
        return {"state": "held", "side": SIDES[holder], "opens_in": 0, "text": text}
    present = [side for side in (0, 1) if units_on_point(state, side)]
    if len(present) == 2:
        text = "contested" if owner == NOBODY else f"{SIDES[owner].upper()}'s, contested"
        return {"state": "contested", "side": None, "opens_in": 0, "text": text}
    text = f"{SIDES[present[0]].upper()} is taking it" if present else "nobody has it"
    is_disputed = owner != NOBODY
    return {
        "state": "contested" if is_disputed else "open",
        "side": None,
        "opens_in": 0,
        "text": text,
    }


def point_change(state: ArenaState, unit: Unit, x: int, y: int) -> PointChange | None:
    """What ending its move there would do."""
    mode, board = state.mode, state.board
    if not board.is_on_point(x, y):
        return "leaves" if board.is_on_point(unit.x, unit.y) else None
    if units_on_point(state, 1 - unit.side):
        return "contests"
    if not mode.is_point_open(state):
        return "waits"
    return "holds" if mode.holder(state) == unit.side else "takes"


def end_of_turn_warning(state: ArenaState) -> str | None:
    """Found by ending the turn on a copy."""
    if state.board.point is None or state.stack or state.is_deploying() or state.result:
        return None
    enemy, after = 1 - state.turn, state.copy()
    name = SIDES[enemy].upper()
    end_turn(after, None)
    if after.result == SIDES[enemy] and survivor(after) is None:
        cause = "wins on time" if after.counters[TIME_UP] else "gains its last capture"
        return f"Ending the turn loses the game: {name} {cause}."
    if after.mode.captures(after, enemy) > state.mode.captures(state, enemy):
        for unit in state.team(state.turn):
            if _could_reach_point(state, unit):
                return f"{name} gains a capture, unless the {unit.kind.name} contests the point."
    return None


def _could_reach_point(state: ArenaState, unit: Unit) -> bool:
    point = state.board.point
    if point is None or not may_move(state, unit):
        return False
    away = ground_in_reach(Mover(state, unit)).distance(shapely.Point(point.x, point.y))
    return bool(away <= float(point.radius + state.board.radius))
