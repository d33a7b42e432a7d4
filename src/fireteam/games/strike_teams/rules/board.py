"""The map: walls, lines and adjacency (S9 to S11). Nothing here depends on a position."""

from typing import Final

from fireteam.games.strike_teams.rules.squares import (
    ROW,
    column_of,
    distance,
    row_of,
    sign,
    square_at,
)

_PAIR: Final = 64 * 64
"""Two squares make one dictionary key."""
_DIAGONAL: Final = 64 + 1
"""The most that the numbers of two touching squares differ by: a quick first test."""
_BLOCKED: Final[list[int]] = []
_MANY_OBJECTS: Final = 300
_NEAR: Final = 8
"""The longest range of a card, before other cards add to it."""
_MOST_LINES: Final = 200_000
_MOST_VIEWS: Final = 5000
"""How many of each are kept before all are forgotten. The largest map has 16 million lines."""


class Material:
    """A kind of object."""

    def __init__(self, ident: str, name: str, strength: int) -> None:
        self.id: Final = ident
        self.name: Final = name
        self.strength: Final = strength


class Board:
    """Shared by every copy of a game.

    Its lists of squares are worked out when first needed, and then kept: never change one.
    """

    def __init__(
        self,
        width: int,
        height: int,
        solid: list[int],
        walls: list[tuple[int, int]],
        objects: dict[int, Material],
        green: list[int],
        white: list[int],
        control: list[int],
        corners_block: bool,
    ) -> None:
        self.width: Final = width
        self.height: Final = height
        self.size: Final = square_at(width - 1, height - 1) + 1
        """The length of a list that has a place for every square."""
        self.solid: Final = set(solid)
        self.walls: Final = sorted({(min(a, b), max(a, b)) for a, b in walls})
        self.objects: Final = objects
        self.green: Final = tuple(green)
        self.white: Final = tuple(white)
        self.control: Final = tuple(control)
        self.strengths: Final = [0] * self.size
        """By square: the material strength of the object printed there, or 0."""
        for square, material in objects.items():
            self.strengths[square] = material.strength
        self._corners_block: Final = corners_block
        self._walls: Final = {a * _PAIR + b for a, b in self.walls}
        self._lines: Final[dict[int, list[int]]] = {}
        self._neighbours: Final[list[list[int] | None]] = [None] * self.size
        self._objects_in_view: Final[dict[int, list[int]]] = {}

    def holds(self, square: int) -> bool:
        return 0 <= square < self.size and column_of(square) < self.width

    def floor(self) -> list[int]:
        """Every square that is not solid, in reading order."""
        return [each for each in range(self.size) if self.holds(each) and each not in self.solid]

    def line(self, origin: int, target: int) -> list[int] | None:
        """S10, S17: the squares passed through between two centres, or None if a wall blocks."""
        key = origin * _PAIR + target
        known = self._lines.get(key)
        if known is None:
            traced = self._trace(origin, target)
            known = _BLOCKED if traced is None else traced
            if len(self._lines) >= _MOST_LINES:
                self._lines.clear()
            self._lines[key] = known
        return None if known is _BLOCKED else known

    def adjacent(self, first: int, second: int) -> bool:
        """S11: at distance 1, along a line that is not blocked."""
        gap = first - second
        if gap > _DIAGONAL or gap < -_DIAGONAL:
            return False
        return distance(first, second) == 1 and self.line(first, second) is not None

    def neighbours(self, square: int) -> list[int]:
        """The adjacent squares, those in the same row or column first."""
        known = self._neighbours[square]
        if known is None:
            near = [each for each in self.within(square, 1) if self.adjacent(square, each)]
            straight = [each for each in near if abs(each - square) in (1, ROW)]
            known = straight + [each for each in near if each not in straight]
            self._neighbours[square] = known
        return known

    def objects_in_view(self, square: int, radius: int) -> list[int]:
        """The nearby squares along an unblocked line that have an object printed on them.

        A map of very many objects gives only the near ones, however large the radius.
        """
        is_crowded = len(self.objects) > _MANY_OBJECTS
        radius = min(radius, _NEAR if is_crowded else ROW)
        key = radius * _PAIR + square
        known = self._objects_in_view.get(key)
        if known is None:
            if is_crowded:
                near = [each for each in self.within(square, radius) if each in self.objects]
            else:
                near = [each for each in self.objects if distance(square, each) <= radius]
            known = [each for each in near if self.line(square, each) is not None]
            if len(self._objects_in_view) >= _MOST_VIEWS:
                self._objects_in_view.clear()
            self._objects_in_view[key] = known
        return known

    def steps_from(self, sources: tuple[int, ...]) -> dict[int, int]:
        """The fewest adjacent steps from any source, nearest first. Only walls are in the way."""
        steps = dict.fromkeys(sources, 0)
        queue = list(sources)
        done = 0
        while done < len(queue):
            square = queue[done]
            done += 1
            for neighbour in self.neighbours(square):
                if neighbour not in steps:
                    steps[neighbour] = steps[square] + 1
                    queue.append(neighbour)
        return steps

    def within(self, square: int, radius: int) -> list[int]:
        """The squares at that distance or less, whatever the walls."""
        column, row = column_of(square), row_of(square)
        return [
            square_at(x, y)
            for y in range(max(0, row - radius), min(self.height, row + radius + 1))
            for x in range(max(0, column - radius), min(self.width, column + radius + 1))
        ]

    def _trace(self, origin: int, target: int) -> list[int] | None:
        across = column_of(target) - column_of(origin)
        down = row_of(target) - row_of(origin)
        sideways, downwards = sign(across), sign(down) * ROW
        entered: list[int] = []
        # Below zero when the line meets the next column's edge before the next row's.
        lead = abs(down) - abs(across)
        square = origin
        while square != target:
            if lead == 0:
                if self._corner_blocks(square, sideways, downwards):
                    return None
                square += sideways + downwards
                lead += 2 * (abs(down) - abs(across))
            else:
                stride = sideways if lead < 0 else downwards
                if self._wall(square, square + stride):
                    return None
                square += stride
                lead += 2 * abs(down) if lead < 0 else -2 * abs(across)
            entered.append(square)
        return entered[:-1]

    def _wall(self, first: int, second: int) -> bool:
        """S10: a solid square has walls on all four edges."""
        if first in self.solid or second in self.solid:
            return True
        return min(first, second) * _PAIR + max(first, second) in self._walls

    def _corner_blocks(self, square: int, sideways: int, downwards: int) -> bool:
        """S10: walls must meet the corner on both sides of the line, or by house rule on either."""
        beyond = square + sideways + downwards
        left = self._wall(square, square + sideways) or self._wall(square + sideways, beyond)
        right = self._wall(square, square + downwards) or self._wall(square + downwards, beyond)
        return (left or right) if self._corners_block else (left and right)
