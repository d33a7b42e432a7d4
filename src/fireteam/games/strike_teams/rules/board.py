"""The map: walls, lines of sight, adjacency and reach (S9 to S11, S16). Play never changes it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fireteam.engine.errors import IllegalStep
from fireteam.games.strike_teams.rules.abilities import AttackValues, Target
from fireteam.games.strike_teams.rules.squares import (
    ROW,
    column_of,
    distance,
    row_of,
    sign,
    square_at,
    square_name,
)

_PAIR: Final = 64 * 64
"""Multiply one square by this and add another, to make a dictionary key of the two."""
_BLOCKED: Final[list[int]] = []
_MANY_OBJECTS: Final = 300
_LONGEST_PRINTED_RANGE: Final = 8
_MOST_LINES: Final = 200_000
_MOST_REACHES: Final = 5000
"""How many of each are cached before the cache is emptied. A map can have 16 million lines."""


class Material:
    """A kind of object."""

    def __init__(self, ident: str, name: str, strength: int) -> None:
        self.id: Final = ident
        self.name: Final = name
        self.strength: Final = strength


class MapObject(Target):
    """An object that is printed on the map. A step names it by its square."""

    def __init__(self, square: i64, material: Material) -> None:
        super().__init__(square_name(square))
        self.square: Final = square
        self.material: Final = material


class _Reaches:
    """For attacks of one range, by square: the objects in reach, once `is_known` is 1."""

    def __init__(self, size: i64) -> None:
        self.is_known: Final = vec[u8]([0] * size)
        self.objects: Final = vec[vec[i64]]([vec[i64]()] * size)


class Board:
    """Shared by every copy of a game.

    Its lists of squares are worked out when first needed, and then kept: never change one.
    """

    def __init__(
        self,
        width: i64,
        height: i64,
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
        self.objects: Final = {at: MapObject(at, material) for at, material in objects.items()}
        self.green: Final = tuple(green)
        self.white: Final = tuple(white)
        self.control: Final = tuple(control)
        self.strengths: Final = vec[i64]([0] * self.size)
        """By square: the material strength of the object printed there, or 0."""
        for square, material in objects.items():
            self.strengths[square] = material.strength
        self._corners_block: Final = corners_block
        self._walls: Final = {a * _PAIR + b for a, b in self.walls}
        self._lines: Final[dict[int, list[int]]] = {}
        self._neighbours: Final = vec[vec[i64]]([vec[i64]()] * self.size)
        self._reaches: Final = vec[_Reaches | None]([None] * (ROW + 1))  # by range
        self._reach_count = 0
        self.object_at: Final = vec[MapObject | None](
            [self.objects.get(at) for at in range(self.size)]
        )

    def holds(self, square: i64) -> bool:
        return 0 <= square < self.size and column_of(square) < self.width

    def check_on_map(self, square: i64, rule: str) -> None:
        if not self.holds(square):
            last = square_name(self.size - 1)
            raise IllegalStep(rule, f"{square_name(square)} is off the map, which ends at {last}")

    def floor(self) -> list[int]:
        """Every square that is not solid, in reading order."""
        return [each for each in range(self.size) if self.holds(each) and each not in self.solid]

    def line(self, origin: i64, target: i64) -> list[int] | None:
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

    def adjacent(self, first: i64, second: i64) -> bool:
        """S11. The first square is on the map."""
        return distance(first, second) == 1 and second in self.neighbours(first)

    def neighbours(self, square: i64) -> vec[i64]:
        """S11: the squares at distance 1 along an unblocked line, the diagonal ones last."""
        known = self._neighbours[square]
        return known if len(known) else self._find_neighbours(square)

    def _find_neighbours(self, square: int) -> vec[i64]:
        near = [at for at in self.within(square, 1) if at != square]
        near = [at for at in near if self._trace(square, at) is not None]
        straight = [at for at in near if abs(at - square) in (1, ROW)]
        self._neighbours[square] = vec[i64](straight + [at for at in near if at not in straight])
        return self._neighbours[square]

    def objects_in_reach(self, attack: AttackValues, origin: i64) -> vec[i64]:
        """S16: the squares in reach that have an object printed on them, even if it is rubble.

        A map of very many objects gives only the near ones, however long the range.
        """
        reaches = self._reaches[min(attack.range, ROW)]
        if reaches is not None and reaches.is_known[origin]:
            return reaches.objects[origin]
        return self._find_objects(attack, origin)

    def lists_every_object(self, attack: AttackValues) -> bool:
        """Whether `objects_in_reach` leaves out nothing that the attack reaches."""
        return len(self.objects) <= _MANY_OBJECTS or attack.range <= _LONGEST_PRINTED_RANGE

    def _find_objects(self, attack: AttackValues, origin: int) -> vec[i64]:
        radius = min(attack.range, _LONGEST_PRINTED_RANGE)
        is_crowded = len(self.objects) > _MANY_OBJECTS
        near = self.within(origin, radius) if is_crowded else list(self.objects)
        found = vec[i64](
            [at for at in near if at in self.objects and self.in_reach(attack, origin, at)]
        )
        self._reach_count += 1
        if self._reach_count % _MOST_REACHES == 0:
            for each in range(len(self._reaches)):
                self._reaches[each] = None
        farthest = min(attack.range, ROW)
        reaches = self._reaches[farthest] or _Reaches(self.size)
        self._reaches[farthest] = reaches
        reaches.is_known[origin] = 1
        reaches.objects[origin] = found
        return found

    def in_reach(self, attack: AttackValues, origin: i64, square: i64) -> bool:
        """S16: in range, along an unblocked line."""
        return attack.in_range(distance(origin, square)) and self.line(origin, square) is not None

    def in_sight(self, origin: i64, square: i64, farthest: i64) -> bool:
        """S30, S32: near enough, along an unblocked line."""
        return distance(origin, square) <= farthest and self.line(origin, square) is not None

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

    def _trace(self, origin: i64, target: i64) -> list[int] | None:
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
                offset = sideways if lead < 0 else downwards
                if self._wall(square, square + offset):
                    return None
                square += offset
                lead += 2 * abs(down) if lead < 0 else -2 * abs(across)
            entered.append(square)
        return entered[:-1]

    def _wall(self, first: i64, second: i64) -> bool:
        """S10: a solid square has walls on all four edges."""
        if first in self.solid or second in self.solid:
            return True
        return min(first, second) * _PAIR + max(first, second) in self._walls

    def _corner_blocks(self, square: i64, sideways: i64, downwards: i64) -> bool:
        """S10: walls must meet the corner on both sides of the line, or by house rule on either."""
        beyond = square + sideways + downwards
        left = self._wall(square, square + sideways) or self._wall(square + sideways, beyond)
        right = self._wall(square, square + downwards) or self._wall(square + downwards, beyond)
        return (left or right) if self._corners_block else (left and right)
