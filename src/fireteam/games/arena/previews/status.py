"""The score and the objectives that stay in view during a game."""

from fireteam.engine.protocols.previews import GameStatus, ObjectiveStatus
from fireteam.games.arena.previews.point import point_view
from fireteam.games.arena.rules.config import SIDES
from fireteam.games.arena.rules.events import round_of
from fireteam.games.arena.rules.modes.control_point import leader_on_time
from fireteam.games.arena.rules.state import ArenaState

# With more turns left than this, a lead on a tie-break changes with every move and means nothing.
TIE_BREAK_TURNS = 10


def game_status(state: ArenaState) -> GameStatus:
    """The score is each side's captures or, without a point, its units that are not defeated."""
    has_point = state.board.point is not None
    score = [
        state.mode.captures(state, side)
        if has_point
        else sum(unit.health > 0 for unit in state.fielded(side))
        for side in (0, 1)
    ]
    before_play = "Draft" if state.is_drafting() else "Deployment"
    return {
        "turn": None if state.result is not None else SIDES[state.turn],
        "round": before_play if state.is_deploying() else f"Round {round_of(state.turns())}",
        "stage": 0,
        "objectives": _point_objectives(state) if has_point else _objectives(state),
        "score": dict(zip(SIDES, score, strict=True)),
        "score_name": "Captures" if has_point else "Units standing",
        "last_stage": [],
    }


def _point_objectives(state: ArenaState) -> list[ObjectiveStatus]:
    """A24 to A26. The turns left include this one. The side ahead would win on time."""
    mode = state.mode
    goal = f"Point, first to {mode.captures_to_win}:"
    objectives: list[ObjectiveStatus] = [{"text": goal, "progress": point_view(state)["text"]}]
    if not state.is_deploying() and state.result is None:
        left = mode.turn_limit - state.turns_begun + 1
        leader, reason = leader_on_time(state)
        is_level = reason != "captures" and left > TIE_BREAK_TURNS
        standing = "captures level" if is_level else f"{SIDES[leader].upper()} is ahead"
        time = f"{left} turns left:" if left > 1 else "Last turn:"
        objectives.append({"text": time, "progress": standing})
    return objectives


def _objectives(state: ArenaState) -> list[ObjectiveStatus]:
    """A5: a draw is mentioned once half of its quiet turns have passed."""
    fallen = [sum(unit.health == 0 for unit in state.fielded(side)) for side in (0, 1)]
    counts = [f"{count} {name.upper()}" for name, count in zip(SIDES, fallen, strict=True) if count]
    progress = f"{', '.join(counts) or 'none'} down"
    sizes = [len(state.fielded(side)) for side in (0, 1)]
    progress_for = {SIDES[1 - n]: f"{fallen[n]} of {sizes[n]} down" for n in (0, 1)}
    objectives: list[ObjectiveStatus] = [
        {"text": "Defeat every enemy:", "progress": progress, "progress_for": progress_for}
    ]
    quiet, limit = state.quiet_turns, state.mode.quiet_limit
    if 0 < limit <= 2 * quiet and not state.harm_done:
        objectives.append({"text": "Quiet turns to a draw:", "progress": f"{quiet} of {limit}"})
    return objectives
