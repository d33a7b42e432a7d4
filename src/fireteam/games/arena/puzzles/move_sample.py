"""The moves that the search tries: a few for each distinct set of shots that a unit can reach."""

from itertools import permutations
from math import isqrt
from typing import Final

from fireteam.games.arena.paths.finder import route
from fireteam.games.arena.puzzles.effects import Goal
from fireteam.games.arena.rules.classes import MoveType
from fireteam.games.arena.rules.geometry.plane import Path, Point, distance, path_length, squared
from fireteam.games.arena.rules.interruptions import happens_at
from fireteam.games.arena.rules.movement import is_leg_clear, is_worthwhile, path_refusal
from fireteam.games.arena.rules.placement import can_stand
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Move
from fireteam.games.arena.rules.targets import attack_dice, targets_from

# The grid of destinations has this many lines on each side of its centre.
_LINES: Final = 5
_DETOURS_TRIED: Final = 4
_MOST_BATTED: Final = 3
# A run passes this many hundredths inside the bat's reach.
_SPARE: Final = 5


def with_only(state: ArenaState, units: list[Unit]) -> ArenaState:
    """A copy with all other units taken off the table, so that they block nothing."""
    other = state.copy()
    for unit in state.units:
        other.units[unit.index].on_table = unit in units
    return other


class MoveSample:
    """Moves that are legal at `start`. Only an ally on its end can make one illegal later."""

    def __init__(self, start: ArenaState) -> None:
        self._start: Final = start
        self._without_allies: Final = with_only(start, start.team(1 - start.turn))
        self._direct: Final[dict[int, list[Move]]] = {}

    def moves(self, unit: Unit, goal: Goal) -> list[Move]:
        """For one of the start's units that may move."""
        ways = [way for way in unit.kind.moves if is_worthwhile(unit, way)]
        if unit.index not in self._direct:
            listed = [step for step in self._start.choices() if isinstance(step, Move)]
            self._direct[unit.index] = [move for move in listed if move.unit == unit.id] + [
                move for way in ways for move in self._onward(unit, way, (), _LINES)
            ]
        runs = [move for way in ways for move in self._runs(unit, way, goal)]
        return self._direct[unit.index] + runs

    def _runs(self, unit: Unit, way: MoveType, goal: Goal) -> list[Move]:
        """A14: past some of the goal's enemies, in each order."""
        if not unit.kind.passing_dice:
            return []
        reach = unit.kind.passing_reach + 2 * self._start.board.radius - _SPARE
        moves = []
        for count in range(1, min(len(goal), _MOST_BATTED) + 1):
            for order in permutations(goal, count):
                corners = _corners_past(unit, [self._start.units[each] for each in order], reach)
                if path_length(unit.x, unit.y, corners) <= float(way.distance):
                    moves += self._legal(unit, way, [corners] if corners else [])
                    moves += self._onward(unit, way, corners, 2)
        return moves

    def _onward(self, unit: Unit, way: MoveType, corners: Path, lines: int) -> list[Move]:
        """Through these corners, and on to a few points of each kind that it can still reach."""
        state, (x, y) = self._start, corners[-1] if corners else (unit.x, unit.y)
        kinds: dict[tuple[int, ...], list[Point]] = {}
        left = float(way.distance) - path_length(unit.x, unit.y, corners)
        for end in _grid(x, y, int(left), lines):
            if can_stand(state, unit, end[0], end[1]):
                kinds.setdefault(self._kind_of(unit, way, end[0], end[1]), []).append(end)
        paths: list[Path] = []
        for ends in kinds.values():
            straight = [end for end in ends if is_leg_clear(state, unit, x, y, *end, way.jump)]
            paths += [(*corners, end) for end in _spread(straight)]
            if not straight and not corners:
                found = [route(state, unit, *e, way.jump, left) for e in ends[:_DETOURS_TRIED]]
                paths += [path for path in found if path is not None]
        return self._legal(unit, way, paths)

    def _kind_of(self, unit: Unit, way: MoveType, x: int, y: int) -> tuple[int, ...]:
        """Equal for points with the same targets, the same dice, and the same enemies to react."""
        state, kind = self._without_allies, []
        for target in targets_from(state, unit, x, y):
            kind += [target.index, attack_dice(state, unit, x, y, target.x, target.y)]
        for encounter in state.config.encounters[unit.index]:
            if encounter.is_reaction and state.units[encounter.enemy].on_table:
                kind.append(-happens_at(state, encounter, x, y, way.jump))
        return tuple(kind)

    def _legal(self, unit: Unit, way: MoveType, paths: list[Path]) -> list[Move]:
        return [
            Move(unit.id, path, way.jump, unit.index)
            for path in paths
            if path_refusal(self._start, unit, path, way.jump) is None
        ]


def _grid(x: int, y: int, radius: int, lines: int) -> list[Point]:
    """Points in a disc and on its rim, the nearest to its centre first."""
    places = [radius * line // lines for line in range(-lines, lines + 1)]
    offsets = {(dx, dy) for dx in places for dy in places if squared(dx, dy) <= radius * radius}
    for along in places:
        across = isqrt(radius * radius - along * along)
        offsets |= {(along, across), (along, -across), (across, along), (-across, along)}
    by_distance = sorted([(squared(dx, dy), dx, dy) for dx, dy in offsets])
    return [(x + dx, y + dy) for square, dx, dy in by_distance if square]


def _spread(points: list[Point]) -> list[Point]:
    """The first, and the furthest in four directions."""
    if not points:
        return []
    by_y = sorted([(y, x) for x, y in points])
    (top, top_x), (bottom, bottom_x) = by_y[0], by_y[-1]
    extremes = [points[0], min(points), max(points), (top_x, top), (bottom_x, bottom)]
    return list(dict.fromkeys(extremes))


def _corners_past(unit: Unit, enemies: list[Unit], reach: int) -> Path:
    """Straight towards each enemy in turn, until their centres are `reach` apart."""
    x, y = unit.x, unit.y
    corners = []
    for enemy in enemies:
        away = distance(x, y, enemy.x, enemy.y)
        if away > reach:
            x = enemy.x + int(float(x - enemy.x) * reach / away)
            y = enemy.y + int(float(y - enemy.y) * reach / away)
            corners.append((x, y))
    return tuple(corners)
