"""Bringing inputs near to 1, where a network learns best."""

from typing import Final

# Damage and health are divided by these, which are usual sizes.
DAMAGE: Final = 12.0
HEALTH: Final = 20.0


def saturated(value: float) -> float:
    """It is 0 at 0 and 1 at 1, and never reaches 2."""
    return 2.0 * value / (1.0 + value)
