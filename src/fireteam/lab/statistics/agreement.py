"""Whether a check by another bot bears out what a study's own games show."""

from dataclasses import dataclass

from fireteam.lab.statistics.estimates import Estimate, differ

CONFIRMED, UNCONFIRMED, DEPENDS_ON_SKILL = "confirmed", "unconfirmed", "depends on skill"


@dataclass(frozen=True)
class Answer:
    """Whether a figure is above its neutral value (`direction` is 1) or below it (-1).

    `direction` is 0 if neither was found. `agreement` is None if there was no check.
    """

    direction: int
    agreement: str | None


def clear_direction(estimate: Estimate, neutral: float) -> int:
    """1 if the whole interval is above `neutral`, -1 if it is below, and otherwise 0."""
    return (estimate.low > neutral) - (estimate.high < neutral)


def checked_answer(main: Estimate, check: Estimate | None, neutral: float) -> Answer:
    """A direction needs one interval to leave out `neutral`, and the other to lean the same way.

    Where there is nothing to find, each interval misleads one time in 20 and the other then leans
    its way half the time, so a false finding is no likelier than without a check.
    """
    found = clear_direction(main, neutral)
    if check is None:
        return Answer(found, None)
    checked = clear_direction(check, neutral)
    if found and found == checked:
        return Answer(found, CONFIRMED)
    if differ(main, check):
        return Answer(0, DEPENDS_ON_SKILL)
    if not (found or checked):
        return Answer(0, CONFIRMED)
    if (main.value - neutral) * (check.value - neutral) > 0:
        return Answer(found or checked, CONFIRMED)
    return Answer(0, UNCONFIRMED)
