"""Putting a position's values between 0 and 1, for an observation."""


def flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def share(part: int, whole: int) -> float:
    """Clipped at both ends; 0 of nothing."""
    if part <= 0 or whole <= 0:
        return 0.0
    return 1.0 if part >= whole else float(part) / float(whole)
