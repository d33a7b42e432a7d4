"""Lists and numbers in sentences. Numbers round as the browser rounds them: halves go up."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from math import floor


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """As in "a, b and c". There is at least one."""
    *most, last = words
    return f"{', '.join(most)} {joiner} {last}" if most else last


def whole_percent(chance: float) -> int:
    return floor(100 * chance + 0.5)


def percent(chance: float) -> str:
    """As in "35%". It is never rounded to a certainty that it is not."""
    whole = whole_percent(chance)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def tenths(number: float) -> str:
    """With one decimal, as in "12.3"."""
    return str(Decimal(number).quantize(Decimal("0.1"), ROUND_HALF_UP))
