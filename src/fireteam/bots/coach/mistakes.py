"""Finding the turns and reactions that cost most, and saying why."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from fireteam.bots.coach.advice import advice_at, summaries
from fireteam.bots.coach.analyst import Analyst, is_decided
from fireteam.bots.coach.results import Mistake
from fireteam.engine.game import Game
from fireteam.engine.game_setup import GameSetup
from fireteam.engine.protocols.explanations import Difference, Line, Variation
from fireteam.engine.protocols.tactics import check_time
from fireteam.engine.state import DICE, State
from fireteam.engine.steps import Resign, Step
from fireteam.engine.wording import whole_percent

_MIN_COST = 0.05
# Doing nothing is taught only if it is worth this much more than any plan that acts.
_IDLE_TOLERANCE = 0.05
# Of a turn's budget: for a reaction, and for the reply to each plan.
_REACTION_SHARE = 0.1
_REPLY_SHARE = 0.5
# With dice, a gain must also hold over this many more variations, each on dice of its own.
_SAMPLES = 4
_STANDARD_ERRORS = 2.0


@dataclass
class PlayedDecision:
    """The start of a side's turn or of one reaction, when `at` steps had been played."""

    at: int
    position: State


def decisions_in(setup: GameSetup, steps: list[Step], deadline: float) -> list[PlayedDecision]:
    """Set-up is left out, as it pays off further ahead than the coach looks."""
    game = Game(setup)
    position, decisions, turn = game.position, [], 0
    for at, step in enumerate(steps):
        check_time(deadline)
        if game.waiting != DICE and not isinstance(step, Resign):
            if position.is_reaction():
                decisions.append(PlayedDecision(at, position.copy()))
            elif position.turns() > turn:
                decisions.append(PlayedDecision(at, position.copy()))
                turn = position.turns()
        game.play(step)
    return decisions


def mistake_in(
    analyst: Analyst, decision: PlayedDecision, steps: list[Step], budget: int
) -> Mistake | None:
    """A plan that is clearly better, for a reason that can be told; or `OutOfTime`.

    `steps` is the whole game's. A turn that was never finished is not judged.
    """
    position, explanations = decision.position, analyst.ruleset.explanations
    played, side = Line(position), position.waiting() or ""
    while not is_decided(played):
        check_time(analyst.deadline)
        at = decision.at + len(played.steps)
        if at == len(steps) or isinstance(steps[at], Resign):
            return None
        played.play(steps[at])
    if position.is_reaction():
        budget = max(1, int(budget * _REACTION_SHARE))
    better = analyst.best_line(position, side, budget, _IDLE_TOLERANCE, played.steps)
    check_time(analyst.deadline)
    if better.end.key() == played.end.key():
        return None
    same = next(n for n, step in enumerate(played.steps) if step != better.steps[n])
    if played.positions[same].waiting() != side:
        return None
    reply_budget = int(budget * _REPLY_SHARE)
    worse, best = (
        analyst.variation(line.part(same), side, reply_budget) for line in (played, better)
    )
    chances = _chances_if_clear(analyst, worse, best, reply_budget)
    check_time(analyst.deadline)
    if chances is None:
        return None
    differences = explanations.differences(worse, best)
    is_idle = not any(map(explanations.is_action, _own_steps(best)))
    if not differences or (is_idle and not differences[0].is_material):
        return None
    return _explained(analyst, decision.at + same, worse, best, differences, chances)


def _own_steps(variation: Variation) -> list[Step]:
    pairs = zip(variation.plan.positions, variation.plan.steps, strict=False)
    return [step for position, step in pairs if position.waiting() == variation.side]


def _chances_if_clear(
    analyst: Analyst, played: Variation, better: Variation, budget: int
) -> tuple[int, int] | None:
    """The win chance of each in whole percent, if the second is higher beyond doubt.

    The better plan was chosen for how its end looks, so the gain must last through the reply.
    """
    low, high = (analyst.chances_along(each, budget) for each in (played, better))
    gains = [after - before for before, after in zip(low, high, strict=True)]
    if fmean(gains) < _MIN_COST or min(gains[1:]) <= 0:
        return None
    lows, highs = [fmean(low)], [fmean(high)]
    if analyst.ruleset.has_dice:
        for sample in range(1, _SAMPLES + 1):
            for means, (side, plan, _, _) in (lows, played), (highs, better):
                means.append(
                    fmean(analyst.chances_along(analyst.variation(plan, side, 0, sample), 0))
                )
        gains = [after - before for before, after in zip(lows, highs, strict=True)]
        if fmean(gains) < _STANDARD_ERRORS * stdev(gains) / sqrt(len(gains)):
            return None
    # The correction for luck can overshoot.
    before, after = (whole_percent(min(1.0, max(0.0, fmean(each)))) for each in (lows, highs))
    return (before, after) if after - before >= whole_percent(_MIN_COST) else None


def _explained(
    analyst: Analyst,
    at: int,
    played: Variation,
    better: Variation,
    differences: list[Difference],
    chances: tuple[int, int],
) -> Mistake:
    explanations, side, start = analyst.ruleset.explanations, played.side, played.plan.start
    first, (before, after) = differences[0], chances
    alike = [each for each in differences if each.is_material == first.is_material]
    told = [first, *(each for each in alike if each.allowed not in first.allowed)][:2]
    title = f"{start.names()[side]}, {explanations.moment(start)}"
    title += ", reacting" if start.is_reaction() else ""
    allowed = " ".join(each.allowed for each in told)
    gains = " ".join(
        f"{lead} {each.gain}." for lead, each in zip(("That plan", "It also"), told, strict=False)
    )
    what_was_played, better_plan = summaries(explanations, played, better, f"{allowed} {gains}")
    return Mistake(
        at=at,
        turn=start.turns(),
        side=side,
        played=[str(step) for step in _own_steps(played)],
        better=[advice_at(explanations, better, n) for n in range(len(better.plan.steps))],
        chance_played=before / 100,
        chance_better=after / 100,
        cost=(after - before) / 100,
        text=f"{what_was_played} {allowed} A better plan: {better_plan} {gains}",
        moment=explanations.moment(start),
        title=title,
        what_was_played=what_was_played,
        allowed=allowed,
        better_plan=better_plan,
        gains=gains,
    )
