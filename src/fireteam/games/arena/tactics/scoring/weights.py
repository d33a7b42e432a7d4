"""The numbers that make one script differ from another. Values are in points of damage, roughly."""

from __future__ import annotations

import math
from random import Random
from typing import Final

from mypy_extensions import i64

LISTED: Final = 0
"""The `density` of a script that scores only the moves that `choices()` lists."""


class Weights:
    """The veteran's, found by self-play. `seed` settles all of its noise."""

    def __init__(self, seed: i64) -> None:
        self.seed = seed
        # The cost of damage that it risks, against the value of the same damage dealt.
        self.caution = 0.75
        # How much less an enemy is feared for each ally that it could shoot instead.
        self.distraction = 0.5
        # How much its caution falls for each ally that can still join the attack.
        self.support = 0.15
        # How much an enemy that must move to shoot is feared, against one that need not.
        self.moving_threat = 0.9
        # The share of a unit's value that only its removal takes.
        self.removal_share = 0.5
        # The value of a point of health, and of a unit apart from its weapons.
        self.health_value = 0.3
        self.unit_value = 4.0
        # The value of coming an inch nearer the enemy, until the walk is `standoff` inches.
        self.advance_value = 0.15
        self.standoff = 8.0
        # The cost of standing where one attack would hit two.
        self.crowding_cost = 0.7
        # The cost of each inch from the centre of its team.
        self.straying_cost = 0.06
        # Its caution is divided by its ratio of strength to the enemy's, raised to this power.
        self.lead_exponent = 0.3
        # Quiet turns after which it has no caution left. It varies, or between two veterans the
        # same side would always advance first.
        self.patience = 11.0 + 3.0 * self.noise(0, 0, 0)
        # The most that noise adds to a destination's value, to a target's value as a share, and
        # to a unit's priority; and how far it scales a unit's caution, as a logarithm.
        self.destination_noise = 0.1
        self.target_noise = 0.05
        self.order_noise = 0.5
        self.caution_noise = 0.0
        # Whether it considers jumping, attacking steady, and moving after an attack.
        self.uses_all_options = True
        # How many times the usual number of destinations it scores.
        self.density = 1

    def __reduce__(self) -> tuple[object, ...]:
        return Weights, (self.seed,), self.__getstate__()

    def noise(self, a: i64, b: i64, c: i64) -> float:
        """From 0 to 1, and always the same for this seed and these three numbers."""
        mixed = (self.seed + a * 40_503 + b * 69_069 + c * 1_664_525) % 1_000_003
        return float((mixed * mixed + 7 * mixed) % 1_000_033 % 1009) / 1009.0


def veteran_weights(rng: Random) -> Weights:
    return Weights(rng.randrange(1_000_003))


def rookie_weights(rng: Random) -> Weights:
    """It walks at the enemy, and picks its targets almost at random."""
    weights = veteran_weights(rng)
    weights.caution = 0.0
    weights.crowding_cost = 0.0
    weights.straying_cost = 0.0
    weights.removal_share = 0.1
    weights.standoff = 3.0
    weights.advance_value = 0.4
    weights.destination_noise = 1.5
    weights.target_noise = 1.5
    weights.order_noise = 50.0
    weights.uses_all_options = False
    return weights


def explorer_weights(rng: Random) -> Weights:
    """From nearly the veteran's to those of a script that charges, or hides, with every unit."""
    weights = veteran_weights(rng)
    spread = rng.random()
    weights.caution *= math.exp(rng.uniform(-2.0, 1.6) * spread)
    weights.advance_value *= math.exp(rng.uniform(-2.0, 1.5) * spread)
    weights.standoff *= 1.0 + rng.uniform(-1.0, 1.0) * spread
    weights.distraction *= 1.0 + rng.uniform(-1.0, 1.0) * spread
    weights.removal_share += rng.uniform(-0.4, 0.4) * spread
    weights.destination_noise += 1.5 * rng.random() * spread
    weights.target_noise += 1.2 * rng.random() * spread
    weights.order_noise += 150.0 * rng.random() * spread
    weights.caution_noise += 1.5 * rng.random() * spread
    return weights
