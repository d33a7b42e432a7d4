"""Exact chances as whole shares of `CERTAIN`, which add many times faster than fractions."""

from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Final

from fireteam.engine.dice import totals
from fireteam.engine.protocols.puzzles import TooHard

CERTAIN: Final[int] = 6**400


class Budget:
    """How many positions one or more searches may look at."""

    def __init__(self, limit: int) -> None:
        self.limit: Final = limit
        self.spent = 0

    def spend(self, positions: int) -> None:
        self.spent += positions
        if self.spent > self.limit:
            raise TooHard(f"exact odds would take more than the limit of {self.limit:,} positions")


@lru_cache(4096)
def weighted_totals(
    dice: int, critical_from: int, chain: bool, cap: int
) -> tuple[list[tuple[int, int]], int]:
    """Each total of a damage roll with its weight, and their sum. `cap` stands for any higher."""
    chances = totals(dice, critical_from, chain, cap - 1)
    chances[cap] = 1 - sum(chances.values(), Fraction(0))
    whole = lcm(*[chance.denominator for chance in chances.values()])
    return [(total, int(chance * whole)) for total, chance in chances.items() if chance], whole


def divided(weighted_sum: int, whole: int) -> int:
    mean, remainder = divmod(weighted_sum, whole)
    if remainder:
        raise TooHard("this turn can roll too many dice for exact odds")
    return mean


def mixed(chance: Fraction, if_so: int, otherwise: int) -> int:
    share, whole = chance.numerator, chance.denominator
    return divided(share * if_so + (whole - share) * otherwise, whole)
