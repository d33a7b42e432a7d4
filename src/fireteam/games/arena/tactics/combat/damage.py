"""What a roll does to a unit of each health, and what several rolls add up to."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireteam.engine.dice import average, totals


class Odds:
    """One damage roll, by the victim's health from 0 to `highest`.

    `left` is the mean health left, a removal counting as none. `progress` is half the chance of
    removal and half the share of health taken, so it is 1 for a sure removal.
    """

    def __init__(self, dice: int, critical_from: int, chain: bool, highest: int) -> None:
        chances = totals(dice, critical_from, chain, highest)
        self.mean: Final[float] = average(dice, critical_from, chain)
        self.removal: Final = vec[float]([1.0] * (highest + 1))
        self.left: Final = vec[float]([0.0] * (highest + 1))
        self.progress: Final = vec[float]([1.0] * (highest + 1))
        survival = 0.0
        for health in range(1, highest + 1):
            survival += float(chances.get(health - 1, 0))
            self.removal[health] = max(1.0 - survival, 0.0)
            self.left[health] = self.left[health - 1] + survival
            self.progress[health] = 0.5 * (2.0 - survival - self.left[health] / health)


@lru_cache(512)
def odds_of(dice: int, critical_from: int, chain: bool, highest: int) -> Odds:
    return Odds(dice, critical_from, chain, highest)


class Vitals:
    """The chance that a unit is `alive`, and its mean `health` if so. `whole` is that rounded."""

    def __init__(self, health: i64) -> None:
        self.alive = 1.0 if health > 0 else 0.0
        self.whole: i64 = max(health, 1)
        self.health = float(self.whole)

    def hit(self, odds: Odds, chance: float, extra: i64) -> None:
        """With that chance, it takes a roll and `extra` damage more."""
        health = max(self.whole - extra, 0)
        survival = 1.0 - chance * odds.removal[health]
        if survival < 1e-4:
            self.alive = 0.0
        else:
            self.alive *= survival
            self.health = (chance * odds.left[health] + (1.0 - chance) * self.health) / survival
            self.whole = i64(self.health + 0.5)
