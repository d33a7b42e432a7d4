"""Ways to bring a count near the range from -1 to 1."""

from mypy_extensions import i64


def within(value: i64, limit: i64) -> float:
    """The value as a share of the limit, from -1 to 1."""
    return float(max(min(value, limit), -limit)) / float(limit)


def nearness(walk: i64) -> float:
    """1 for no walk, a half for 3 AP, and towards 0 for a long one."""
    return 3.0 / (3.0 + float(walk))


def squashed(value: float) -> float:
    """From -1 to 1, and a half for 2."""
    return value / (2.0 + abs(value))
