"""The Heroes' points less the Mastermind's."""

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.config import HEROES
from fireteam.games.strike_teams.rules.scoring import score_now
from fireteam.games.strike_teams.rules.state import StrikeState


def lead_of(state: StrikeState) -> i64:
    """If the game ended now."""
    heroes, mastermind = score_now(state)
    return heroes - mastermind


def has_lead(state: StrikeState, lead: i64) -> bool:
    """Whether the Heroes end with at least that lead by doing no more.

    In their last turn they keep what they have, unless a hit that may push is still to land.
    """
    return state.turn == HEROES and state.pending_hit() is None and lead_of(state) >= lead
