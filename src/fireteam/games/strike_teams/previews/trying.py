"""Playing a step on a copy, as if nobody answered it."""

from fireteam.engine.events import Event
from fireteam.engine.steps import PASS, Pass, Step
from fireteam.games.strike_teams.rules.state import StrikeState
from fireteam.games.strike_teams.rules.steps import React


def is_interruption(state: StrikeState) -> bool:
    """S23: whether the Mastermind is being asked to respawn, as she is before every step."""
    is_asked = state.result is None and bool(state.pending) and state.pending_hit() is None
    return is_asked and state.config.respawn_at_any_time


def after_step(state: StrikeState, step: Step, events: list[Event] | None = None) -> StrikeState:
    """An answer to a hit leaves the other hits waiting. It raises `IllegalStep`."""
    after = state.copy()
    after.apply(step, events)
    while (after.pending_hit() and not isinstance(step, React | Pass)) or is_interruption(after):
        after.apply(PASS, events)
    return after
