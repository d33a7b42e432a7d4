"""The numbers that make one script differ from another. Merit is in points of damage, roughly."""

from __future__ import annotations

import math
from random import Random
from typing import Final

LISTED: Final = 0
"""The `density` of a script that weighs only the moves that `choices()` lists."""


class Tastes:
    """The veteran's, found by self-play. `seed` settles every whim."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        # Harm that it risks, against the same harm done.
        self.caution = 0.75
        # How much less an enemy is feared for each ally that it could shoot instead.
        self.sharing = 0.5
        # How much bolder it is for each ally that can still join the attack.
        self.support = 0.15
        # What an enemy that must move to shoot is feared, against one that need not.
        self.wariness = 0.9
        # The share of a unit's worth that only its removal takes.
        self.finishing = 0.5
        # The worth of a point of health, and of a unit apart from its weapons.
        self.toughness = 0.3
        self.presence = 4.0
        # The merit of coming an inch nearer, and the walk in inches at which it has none.
        self.pace = 0.15
        self.standoff = 8.0
        # The cost of standing where one rocket or flame would hit two.
        self.spacing = 0.7
        # The cost of each inch from the middle of its team.
        self.huddle = 0.06
        # The power of its lead in strength by which its caution falls.
        self.swagger = 0.3
        # Quiet turns after which it has no caution left. It varies, or between two veterans the
        # same side would always break first.
        self.patience = 11.0 + 3.0 * self.whim(0, 0, 0)
        # The most that a whim adds to a stop's merit, to a target's worth as a share, and to a
        # unit's claim to act next; and how far a unit's caution strays, as a logarithm.
        self.stop_whim = 0.1
        self.target_whim = 0.05
        self.order_whim = 0.5
        self.nerve_whim = 0.0
        # Whether it thinks of jumping, of attacking steady, and of moving after an attack.
        self.is_crafty = True
        # How many times the usual number of stops it weighs.
        self.density = 1

    def __reduce__(self) -> tuple[object, ...]:
        return Tastes, (self.seed,), self.__getstate__()

    def whim(self, a: int, b: int, c: int) -> float:
        """From 0 to 1, and always the same for this script and these three numbers."""
        mixed = (self.seed + a * 40_503 + b * 69_069 + c * 1_664_525) % 1_000_003
        return float((mixed * mixed + 7 * mixed) % 1_000_033 % 1009) / 1009.0


def veteran_tastes(rng: Random) -> Tastes:
    return Tastes(rng.randrange(1_000_003))


def rookie_tastes(rng: Random) -> Tastes:
    """It walks at the enemy and shoots whatever catches its eye."""
    tastes = veteran_tastes(rng)
    tastes.caution = 0.0
    tastes.spacing = 0.0
    tastes.huddle = 0.0
    tastes.finishing = 0.1
    tastes.standoff = 3.0
    tastes.pace = 0.4
    tastes.stop_whim = 1.5
    tastes.target_whim = 1.5
    tastes.order_whim = 50.0
    tastes.is_crafty = False
    return tastes


def explorer_tastes(rng: Random) -> Tastes:
    """From a near twin of the veteran to one that charges, or hides, with every unit."""
    tastes = veteran_tastes(rng)
    oddness = rng.random()
    tastes.caution *= math.exp(rng.uniform(-2.0, 1.6) * oddness)
    tastes.pace *= math.exp(rng.uniform(-2.0, 1.5) * oddness)
    tastes.standoff *= 1.0 + rng.uniform(-1.0, 1.0) * oddness
    tastes.sharing *= 1.0 + rng.uniform(-1.0, 1.0) * oddness
    tastes.finishing += rng.uniform(-0.4, 0.4) * oddness
    tastes.stop_whim += 1.5 * rng.random() * oddness
    tastes.target_whim += 1.2 * rng.random() * oddness
    tastes.order_whim += 150.0 * rng.random() * oddness
    tastes.nerve_whim += 1.5 * rng.random() * oddness
    return tastes
