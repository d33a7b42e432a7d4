"""A simulation's verdict, in a few words."""

from fireteam.lab.simulation.summary import MatchSummary
from fireteam.lab.statistics.agreement import (
    CONFIRMED,
    DEPENDS_ON_SKILL,
    UNCONFIRMED,
    Answer,
    checked_answer,
    clear_direction,
)
from fireteam.lab.statistics.endings import MANY_STALLS
from fireteam.lab.statistics.estimates import Estimate, differ, percent

_EVEN_LOW, _EVEN_HIGH = 0.45, 0.55
_NOTABLE_GAP = 0.05


def answer_with_check(
    main: Estimate, check: Estimate | None, neutral: float, *, is_usable: bool, is_same_bot: bool
) -> Answer:
    """`checked_answer`, unless the check's games give no verdict or the same bot played them."""
    if check is not None and not is_usable:
        return Answer(0, UNCONFIRMED)
    answer = checked_answer(main, check, neutral)
    is_chance = is_same_bot and answer.agreement == DEPENDS_ON_SKILL
    return Answer(0, UNCONFIRMED) if is_chance else answer


def are_far_apart(results: MatchSummary, check: MatchSummary) -> bool:
    """Whether different bots gave scores that are 5 points apart or more, and beyond chance."""
    here, there = (each.rules_score(results.sides[0]) for each in (results, check))
    is_gap = abs(here.value - there.value) >= _NOTABLE_GAP and differ(here, there)
    return is_gap and check.match.bots != results.match.bots


def balance_answer(results: MatchSummary, check: MatchSummary | None) -> Answer:
    """Whether the first side is ahead or behind."""
    if _is_even(results, check):
        return Answer(0, CONFIRMED if check else None)
    side = results.sides[0]
    return answer_with_check(
        results.rules_score(side),
        check.rules_score(side) if check else None,
        0.5,
        is_usable=check is None or check.conclusive,
        is_same_bot=check is not None and check.match.bots == results.match.bots,
    )


def _is_even(results: MatchSummary, check: MatchSummary | None) -> bool:
    """It must hold whoever had won the stalled games, which are no sign of balance."""
    side = results.sides[0]
    score = results.side_score(side)
    is_borne_out = check is None or (check.conclusive and _is_slight(check.side_score(side)))
    return score.low >= _EVEN_LOW and score.high <= _EVEN_HIGH and is_borne_out


def _is_slight(score: Estimate) -> bool:
    return _EVEN_LOW <= score.value <= _EVEN_HIGH


def balance_verdict(results: MatchSummary, check: MatchSummary | None) -> str:
    answer, side = balance_answer(results, check), results.sides[0]
    if check is not None and answer.agreement != CONFIRMED:
        start = (
            "The balance depends on skill"
            if answer.agreement == DEPENDS_ON_SKILL
            else "Not confirmed"
        )
        checked = (
            f"{percent(check.rules_score(side).value)} with {check.bots[0]}"
            if check.conclusive
            else f"with {check.bots[0]}, {check.no_verdict_reason}"
        )
        found = f"{percent(results.rules_score(side).value)} with {results.bots[0]}"
        return f"{start}: the score of {results.names[side]} is {found}, but {checked}"
    if _is_even(results, check):
        return "The sides are evenly matched"
    verdict = "Neither side is clearly ahead"
    if answer.direction:
        leader = results.names[results.sides[answer.direction < 0]]
        if check is not None and are_far_apart(results, check):
            verdict = f"The balance favours {leader}, by an amount that depends on skill"
        elif _is_slight(results.side_score(side)):
            verdict = f"A slight edge for {leader}"
        else:
            verdict = f"The balance favours {leader}"
    if results.stalled_share > MANY_STALLS:
        return f"{verdict}, and {percent(results.stalled_share)} of the games stalled"
    return verdict


def verdict_on_bots(results: MatchSummary) -> str:
    """Which of two different bots is ahead."""
    a, b = (
        f"{bot} ({letter if results.match.swap else results.names[side]})"
        for letter, bot, side in zip("AB", results.bots, results.sides, strict=True)
    )
    direction = clear_direction(results.bot_rules_score, 0.5)
    if not direction:
        return f"Neither {a} nor {b} is clearly ahead"
    return f"{a} is ahead of {b}" if direction > 0 else f"{b} is ahead of {a}"
