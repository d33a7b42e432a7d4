"""The one way in which a share is rounded, so that a figure reads the same wherever it is shown."""

from fractions import Fraction

_PER_MILLE = 1000


def rounded(share: float) -> float:
    """To a tenth of a percent, and to 0 or 1 only if it is exactly that.

    A tie goes to the even digit, so that two sides' scores still add up to 100%.
    """
    steps = _per_mille(share)
    return (min(max(steps, 1), _PER_MILLE - 1) if 0 < share < 1 else steps) / _PER_MILLE


def percent(share: float) -> str:
    return f"{rounded(share):.1%}"


def in_points(difference: float) -> str:
    """A difference of shares in percentage points, with its sign."""
    return f"{_per_mille(difference) / 10:+.1f}"


def _per_mille(share: float) -> int:
    # Through decimal text, as the nearest float to a tie such as 0.9625 is a little off it.
    return round(Fraction(f"{share:.12f}") * _PER_MILLE)
