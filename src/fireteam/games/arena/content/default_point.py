"""A23: where the point goes on a map that does not say."""

from collections.abc import Callable
from math import sqrt

from fireteam.games.arena.rules.board import Board
from fireteam.games.arena.rules.geometry.plane import Point, distance

_GRID = 24
"""Steps from the middle to each edge of the table."""
_FAIRNESS = 4
"""An inch more for one side than for the other is as bad as this many inches off the middle."""


def default_point(
    board: Board, is_allowed: Callable[[int, int], bool] = lambda x, y: True
) -> Point:
    """Where a base can stand, near the middle, and as equally far from both spawn areas as can be.

    On a map without spawn areas, or without room for a base, only the middle counts.
    """
    boxes = [spawn.pieces[0].box for spawn in board.spawns]
    homes = [((box.left + box.right) // 2, (box.top + box.bottom) // 2) for box in boxes]
    red, blu = homes or [(board.width // 2, board.height // 2)] * 2
    middle = (red[0] + blu[0]) // 2, (red[1] + blu[1]) // 2

    def badness(place: Point) -> float:
        unfairness = abs(distance(*place, *red) - distance(*place, *blu))
        return _FAIRNESS * unfairness + distance(*place, *middle)

    step = int(max(board.width, board.height)) // (2 * _GRID)
    offsets = range(-_GRID * step, _GRID * step + 1, step)
    places = [(middle[0] + dx, middle[1] + dy) for dy in offsets for dx in offsets]
    # The grid misses most of the line on which every place is equally far from both.
    dx, dy = float(blu[0] - red[0]), float(blu[1] - red[1])
    if length := sqrt(dx * dx + dy * dy):
        places += [
            (middle[0] - round(n * dy / length), middle[1] + round(n * dx / length))
            for n in offsets
        ]
    places = sorted((place for place in places if board.is_on_table(*place)), key=badness)
    return next(
        (place for place in places if not board.is_on_terrain(*place) and is_allowed(*place)),
        middle,
    )
