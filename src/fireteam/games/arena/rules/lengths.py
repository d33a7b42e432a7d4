"""A6: the rules measure in whole hundredths of an inch, and people in inches."""

from fireteam.games.arena.rules.geometry.plane import INCH, Path, Point

InchPoint = tuple[float, float]


def hundredths(length: float) -> int:
    return round(length * INCH)


def point_in_hundredths(point: InchPoint) -> Point:
    return hundredths(point[0]), hundredths(point[1])


def outline_in_hundredths(points: list[InchPoint]) -> Path:
    """A polygon's corners, without any that is the same as the next."""
    corners = [point_in_hundredths(point) for point in points]
    count = len(corners)
    return tuple([corners[n] for n in range(count) if corners[n] != corners[(n + 1) % count]])


def bounds(points: list[InchPoint]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return min(xs), min(ys), max(xs), max(ys)


def inches(length: int) -> float:
    return length / INCH


def point_in_inches(x: int, y: int) -> InchPoint:
    return inches(x), inches(y)


def path_in_inches(path: Path) -> list[InchPoint]:
    return [point_in_inches(x, y) for x, y in path]


def line_in_inches(line: tuple[float, float, float, float]) -> tuple[InchPoint, InchPoint]:
    """The two ends of a line of sight, which need not be at whole hundredths."""
    ax, ay, bx, by = [round(value / INCH, 4) for value in line]
    return (ax, ay), (bx, by)


def length_text(length: int) -> str:
    """Hundredths as inches, without trailing zeros."""
    return f"{inches(length):.2f}".rstrip("0").rstrip(".")


def point_text(x: int, y: int) -> str:
    return f"{length_text(x)},{length_text(y)}"
