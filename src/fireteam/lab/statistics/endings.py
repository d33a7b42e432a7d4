"""The ways in which a game can end, and which endings say nothing about balance."""

from collections import Counter

from fireteam.engine.state import DRAW
from fireteam.lab.statistics.estimates import percent

WON, DRAWN, RESIGNED = "won", "drawn", "resigned"
STALLED, CUT_OFF, FORCED = "stalled", "cut off", "forced resignation"

ENDINGS = {
    WON: "won by the rules",
    DRAWN: "drawn by the rules",
    RESIGNED: "resigned by a bot's own choice",
    STALLED: "stalled with nobody being hurt",
    CUT_OFF: "cut off at the step limit",
    FORCED: "resigned for want of a legal step",
}
"""Every ending, with the words that follow a count of games."""

UNSCORED = (STALLED, CUT_OFF, FORCED)
"""The endings of games that were not played out, which no score counts."""

MAX_UNSCORED = 0.1
"""The largest share of unscored games at which a run still gives a verdict."""
MAX_STALLS = 0.5
"""Up to this share of the games, a verdict counts stalls as the draws that they are by A5.

Past it, the sides hardly fight, and a score of a half would pass for balance.
"""
MANY_STALLS = 0.1
"""Past this share of the games, a verdict says how many stalled."""


def usual_ending(winner: str) -> str:
    return DRAWN if winner == DRAW else WON


def unscored_in(endings: Counter[str]) -> int:
    return sum(endings[ending] for ending in UNSCORED)


def stalls_as_draws(endings: Counter[str]) -> int:
    """The stalls that a verdict counts as draws: all of them, or none if most games stalled."""
    return endings[STALLED] if endings[STALLED] <= MAX_STALLS * endings.total() else 0


def endings_json(endings: Counter[str]) -> dict[str, int]:
    return {ending: endings[ending] for ending in ENDINGS}


def endings_text(endings: Counter[str]) -> str:
    """Such as `7 won by the rules, 3 drawn by the rules`."""
    return ", ".join(f"{endings[key]:,} {words}" for key, words in ENDINGS.items() if endings[key])


def unscored_text(endings: Counter[str]) -> str:
    """Such as `40.0% of the games stalled`."""
    verbs = {STALLED: "stalled", CUT_OFF: "were cut off", FORCED: "ended in a forced resignation"}
    causes = " or ".join(verb for ending, verb in verbs.items() if endings[ending])
    return f"{percent(unscored_in(endings) / endings.total())} of the games {causes}"
