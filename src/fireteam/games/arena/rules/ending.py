"""The end of a game: when its mode says so, or when a side resigns."""

from fireteam.engine.errors import NOTATION, IllegalStep, unknown
from fireteam.engine.events import Event, Resigned
from fireteam.games.arena.rules.config import SIDES, side_id
from fireteam.games.arena.rules.state import ArenaState


def check_end(state: ArenaState, events: list[Event] | None) -> None:
    result = state.result = state.mode.result(state)
    if result is not None and events is not None:
        events.append(state.mode.final_event(state, result))


def resign(state: ArenaState, side: str, events: list[Event] | None) -> None:
    if side not in SIDES:
        raise IllegalStep(NOTATION, unknown("side", side, SIDES))
    state.resigned = SIDES.index(side)
    state.result = side_id(1 - state.resigned)
    if events is not None:
        events.append(resignation(state))


def resignation(state: ArenaState) -> Resigned:
    """Play stops at a resignation, so the score is still what it was then."""
    return Resigned(side_id(state.resigned), state.mode.score_text(state))
