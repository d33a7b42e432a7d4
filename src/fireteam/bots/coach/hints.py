"""What to play now, and why."""

from contextlib import suppress
from statistics import fmean
from time import monotonic

from fireteam.bots.coach.advice import advice_at, joined
from fireteam.bots.coach.analyst import Analyst, deadline_in, elite_budget, is_decided
from fireteam.bots.coach.results import Advice, Hint
from fireteam.engine.errors import FireteamError, OutOfTime, unknown
from fireteam.engine.game import Game
from fireteam.engine.notation import normalized
from fireteam.engine.protocols.explanations import Variation
from fireteam.engine.state import DICE

MAX_SECONDS = 60
"""For a hint with no limit of its own, as a node can be slow in a very large pack."""
# Of elite's budget for a turn, and then of a hint's own budget and time.
_BUDGET_SHARE = 0.3
_REPLY_SHARE = 0.25
_SEARCH_TIME_SHARE = 0.75
# Doing nothing is advised only if it is worth this much more than any plan that acts.
_IDLE_TOLERANCE = 0.015
_DOUBT_WITH_DICE = 0.001


def hint(
    game: Game, seat: str | None = None, *, budget: int | None = None, seconds: float | None = None
) -> Hint:
    """The best step for whoever must decide, or for one hero, with the plan that it starts.

    `budget` is in nodes, so a position always gets the same hint unless `seconds` runs out first.
    """
    side = game.waiting
    if side is None:
        raise FireteamError("the game is over, so there is nothing to hint at; review it instead")
    if side == DICE:
        raise FireteamError("dice are due; roll them, and then ask for a hint")
    seat = side if seat is None else normalized(seat)
    if seat not in game.seats():
        raise FireteamError(unknown("seat", seat, game.seats()))
    if seat != side and seat not in game.position.deciders():
        raise FireteamError(f"{seat} has nothing to decide now; the game is waiting for {side}")
    if budget is None and seconds is None:
        seconds = MAX_SECONDS
    budget = budget or int(elite_budget(game.ruleset) * _BUDGET_SHARE)
    analyst, explanations = Analyst(game.ruleset, deadline_in(seconds)), game.ruleset.explanations
    analyst.search_deadline = deadline_in(seconds and seconds * _SEARCH_TIME_SHARE)
    plan = analyst.best_line(game.position.copy(), seat, budget, _IDLE_TOLERANCE)
    reply_budget = int(budget * _REPLY_SHARE)
    variation = analyst.variation(plan, side, reply_budget)
    line: list[Advice] = []
    for index, position in enumerate(plan.positions[:-1]):
        if position.waiting() != side or (line and monotonic() >= analyst.deadline):
            break
        line.append(advice_at(explanations, variation, index))
    chance = _chance_of(analyst, variation, reply_budget)
    has_more = is_decided(plan) and any(map(explanations.is_action, plan.steps[len(line) :]))
    rest = joined(explanations.summary(plan.part(len(line)), side, False)) if has_more else ""
    first, name = line[0], explanations.side_name(side)
    return Hint(side, first.step, first.reason, line, chance, first.action, rest, name)


def _chance_of(analyst: Analyst, variation: Variation, budget: int) -> float:
    """The plan's, or that of the position as it stands if there was no time for a whole plan."""
    with suppress(OutOfTime):
        if is_decided(variation.plan):
            # The correction for luck can overshoot, and one set of rolls proves nothing.
            doubt = _DOUBT_WITH_DICE if analyst.ruleset.has_dice else 0.0
            return min(1 - doubt, max(doubt, fmean(analyst.chances_along(variation, budget))))
    return analyst.chances.of(variation.plan.start, variation.side)
