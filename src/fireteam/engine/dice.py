"""Exact odds for six-sided dice, where each face from `critical_from` up adds one more die.

With `chain`, added dice can add more. Fractions are exact; the cached floats are for bots.
"""

from fractions import Fraction
from functools import lru_cache

from fireteam.engine.steps import Roll

NO_CRITICALS = 7
_FACES = range(1, 7)
_CACHED = 1 << 14


def _weights(dice: int, critical_from: int, chain: bool, highest: int) -> list[int]:
    """The chance of each total up to `highest`, times 6 ** total.

    No more dice are thrown than their total, so each is a whole number.
    """
    ways = [1] + [0] * highest
    for _ in range(dice):
        thrown = [0] * (highest + 1)
        added = thrown if chain else _with_plain_die(ways)
        for total in range(1, highest + 1):
            thrown[total] = sum(
                6 ** (face - 1) * (added if face >= critical_from else ways)[total - face]
                for face in _FACES
                if face <= total
            )
        ways = thrown
    return ways


def _with_plain_die(ways: list[int]) -> list[int]:
    return [
        sum(6 ** (face - 1) * ways[total - face] for face in _FACES if face <= total)
        for total in range(len(ways))
    ]


def totals(dice: int, critical_from: int, chain: bool, highest: int) -> dict[int, Fraction]:
    """The chance of each possible total up to `highest`."""
    weights = _weights(dice, critical_from, chain, highest)
    return {total: Fraction(weight, 6**total) for total, weight in enumerate(weights) if weight}


def at_least(dice: int, critical_from: int, chain: bool, needed: int) -> Fraction:
    """The chance of `needed` or more."""
    if needed <= 0:
        return Fraction(1)
    return 1 - sum(totals(dice, critical_from, chain, needed - 1).values(), Fraction(0))


def mean(dice: int, critical_from: int, chain: bool) -> Fraction:
    critical = Fraction(NO_CRITICALS - critical_from, 6)
    return dice * Fraction(7, 2) * (1 / (1 - critical) if chain else 1 + critical)


@lru_cache(_CACHED)
def chance_of(dice: int, critical_from: int, chain: bool, needed: int) -> float:
    return float(at_least(dice, critical_from, chain, needed))


@lru_cache(_CACHED)
def average(dice: int, critical_from: int, chain: bool) -> float:
    return float(mean(dice, critical_from, chain))


@lru_cache(_CACHED)
def average_up_to(dice: int, critical_from: int, chain: bool, cap: int) -> float:
    """The mean when any total above `cap` counts as `cap`."""
    below = totals(dice, critical_from, chain, cap)
    return float(cap - sum((cap - total) * chance for total, chance in below.items()))


@lru_cache(_CACHED)
def distinct_rolls(dice: int, critical_from: int) -> tuple[tuple[Roll, float], ...]:
    """One throw for each sum and number of criticals, with its chance, by rising sum."""
    groups: dict[tuple[int, int], tuple[tuple[int, ...], int]] = {(0, 0): ((), 1)}
    for _ in range(dice):
        before, groups = groups, {}
        for (total, criticals), (faces, ways) in before.items():
            for face in _FACES:
                key = total + face, criticals + (face >= critical_from)
                example, others = groups.get(key, ((*faces, face), 0))
                groups[key] = example, others + ways
    return tuple((Roll(faces), ways / 6**dice) for _, (faces, ways) in sorted(groups.items()))


@lru_cache(_CACHED)
def rolls_against(dice: int, needed: int) -> tuple[tuple[Roll, float], ...]:
    """A throw that falls short of `needed` and one that reaches it, if each is possible."""
    reaches = at_least(dice, NO_CRITICALS, False, needed)
    both = (Roll((1,) * dice), 1 - reaches), (Roll((6,) * dice), reaches)
    return tuple((roll, float(chance)) for roll, chance in both if chance)
