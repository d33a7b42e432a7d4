"""The AP that it takes to walk somewhere on the map as printed, with no figure in the way."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from fireteam.games.strike_teams.rules.abilities import Ability
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.movement import step_cost
from fireteam.games.strike_teams.rules.squares import distance

FAR: Final = 250
"""The walk to anywhere that cannot be reached."""
LONGEST_RANGE: Final = 12
"""A longer range is estimated as this one."""
LONGEST_WALK_TO_ATTACK: Final = 12
# Cover counts as this many AP at most, one for each wound that it stops.
_MOST_COVER: Final = 3
# Kinds of table. Those from 1 to `LONGEST_RANGE` are for attacks of that range.
_ONTO: Final = 0
_BESIDE: Final = LONGEST_RANGE + 1
_NEAR: Final = LONGEST_RANGE + 2
_FROM: Final = LONGEST_RANGE + 3
_MOST_BYTES: Final = 8_000_000


def walk_with_run(walk: i64, run: Ability) -> i64:
    """S35: the AP for that walk if she runs as much of it as pays."""
    move = run.move
    return walk if move is None else min(walk, run.cost + max(walk - move.squares, i64(0)))


class Walks:
    """Tables by square, each made when first needed. Never change one."""

    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self._size: Final[i64] = board.size
        self._tables: Final = vec[vec[u8]]([vec[u8]()] * ((_FROM + 1) * board.size))
        self._bytes: i64 = 0

    def onto(self, square: i64) -> vec[u8]:
        return self._table(_ONTO, square)

    def beside(self, square: i64) -> vec[u8]:
        return self._table(_BESIDE, square)

    def near(self, square: i64, reach: i64) -> vec[u8]:
        """Onto the square or, with a `reach` of 1, onto it or beside it."""
        return self._table(i64(_NEAR) if reach else i64(_ONTO), square)

    def starting_from(self, square: i64) -> vec[u8]:
        return self._table(_FROM, square)

    def to_attack(self, square: i64, reach: i64) -> vec[u8]:
        """To where an attack of that range hits the square; `FAR` if the walk is a long one."""
        return self._table(reach, square)

    def onto_any(self, goals: vec[i64]) -> vec[u8]:
        """A table that is not kept."""
        walks = vec[u8]([FAR] * self._size)
        for goal in goals:
            walks[goal] = 0
        return self._spread(walks, goals[:], FAR - 1, False)

    def entry_cost(self, square: i64) -> i64:
        return step_cost(self.board.strengths[square] > 0, False)

    def _table(self, kind: i64, square: i64) -> vec[u8]:
        known = self._tables[kind * self._size + square]
        return known if len(known) else self._make(kind, square)

    def _make(self, kind: i64, square: i64) -> vec[u8]:
        if kind == _ONTO:
            walks = self.onto_any(vec[i64]([square]))
        elif kind == _BESIDE:
            walks = self.onto_any(self.board.neighbours(square))
        elif kind == _NEAR:
            walks = self.onto_any(append(self.board.neighbours(square)[:], square))
        elif kind == _FROM:
            walks = vec[u8]([FAR] * self._size)
            walks[square] = 0
            walks = self._spread(walks, vec[i64]([square]), FAR - 1, True)
        else:
            walks = self._attack_table(square, kind)
        self._bytes += self._size
        if self._bytes > _MOST_BYTES:
            self._bytes = 0
            for index in range(len(self._tables)):
                self._tables[index] = vec[u8]()
        self._tables[kind * self._size + square] = walks
        return walks

    def _attack_table(self, target: i64, reach: i64) -> vec[u8]:
        board = self.board
        walks = vec[u8]([FAR] * self._size)
        origins = vec[i64]()
        for origin in board.within(target, reach):
            line = board.line(origin, target)
            if line is not None and distance(origin, target) > i64(reach > 1):
                cover: i64 = 0
                for crossed in line:
                    if board.adjacent(crossed, target):
                        cover += board.strengths[crossed]
                walks[origin] = u8(min(cover, i64(_MOST_COVER)))
                origins = append(origins, origin)
        return self._spread(walks, origins, LONGEST_WALK_TO_ATTACK, False)

    def _spread(self, walks: vec[u8], queue: vec[i64], longest: i64, is_outward: bool) -> vec[u8]:
        """Fill in the table from the squares of the queue: away from them, or else towards them."""
        done: i64 = 0
        while done < len(queue):
            square = queue[done]
            done += 1
            for near in self.board.neighbours(square):
                cost = i64(walks[square]) + self.entry_cost(near if is_outward else square)
                if cost <= longest and cost < i64(walks[near]):
                    walks[near] = u8(cost)
                    queue = append(queue, near)
        return walks
