"""Walking distances on an empty map, worked out when first needed and shared by every game."""

from typing import Final

from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.movement import step_cost
from fireteam.games.strike_teams.rules.scenario import AttackEffect
from fireteam.games.strike_teams.rules.sight import in_reach
from fireteam.games.strike_teams.rules.squares import ROW

FAR: Final = 250
"""The distance of anywhere that cannot be reached."""
STRIKING_WALK: Final = 6
"""An enemy who must walk this far before attacking is no threat."""
_MOST_TABLES: Final = 4000
_LONGEST_SHOT: Final = 14
"""Bots plan no longer shot, though several cards that add range can allow one."""


class Atlas:
    """Each table gives, by square, the AP that it takes to walk somewhere."""

    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self._tables: Final[dict[int, bytes]] = {}
        self._reaches: Final[dict[int, list[int]]] = {}
        self._lanes: Final[dict[int, list[tuple[int, float]]]] = {}

    def to_stand_on(self, square: int) -> bytes:
        known = self._tables.get(square)
        return self._chart(square, [square], FAR) if known is None else known

    def to_stand_beside(self, square: int) -> bytes:
        key = ROW * ROW + square
        known = self._tables.get(key)
        return self._chart(key, self.board.neighbours(square), FAR) if known is None else known

    def to_strike(self, square: int, attack: AttackEffect) -> bytes:
        """To have that square in the attack's reach."""
        key = 2 * attack.range * ROW * ROW + square
        known = self._tables.get(key)
        if known is None:
            return self._chart(key, self._reach(square, attack), STRIKING_WALK)
        return known

    def menace(self, origin: int, attack: AttackEffect) -> bytes:
        """The other way round: by target square, the walk from `origin` that brings it in reach."""
        key = (2 * attack.range + 1) * ROW * ROW + origin
        known = self._tables.get(key)
        if known is not None:
            return known
        walks = self._walks([origin], STRIKING_WALK)
        menace = [FAR] * self.board.size
        for stance in self.board.within(origin, STRIKING_WALK):
            walk = walks[stance]
            if walk < FAR:
                for target in self._reach(stance, attack):
                    if walk < menace[target]:
                        menace[target] = walk
        return self._keep(key, menace)

    def _reach(self, square: int, attack: AttackEffect) -> list[int]:
        key = attack.range * ROW * ROW + square
        known = self._reaches.get(key)
        if known is None:
            near = self.board.within(square, min(attack.range, _LONGEST_SHOT))
            known = [each for each in near if in_reach(self.board, attack, square, each)]
            if len(self._reaches) >= _MOST_TABLES:
                self._reaches.clear()
            self._reaches[key] = known
        return known

    def lane(self, origin: int, goal: int) -> list[tuple[int, float]]:
        """The squares of the cheapest walks to beside `goal`, each with its share of the width."""
        key = origin * ROW * ROW + goal
        known = self._lanes.get(key)
        if known is None:
            if len(self._lanes) >= _MOST_TABLES:
                self._lanes.clear()
            known = self._lanes[key] = self._trace(origin, self.to_stand_beside(goal))
        return known

    def _trace(self, origin: int, walks: bytes) -> list[tuple[int, float]]:
        lane: list[tuple[int, float]] = []
        front = [origin]
        while front:
            lane += [(square, 1.0 / len(front)) for square in front]
            ahead = {
                beyond
                for square in front
                for beyond in self.board.neighbours(square)
                if walks[beyond] + self._entry(beyond) == walks[square]
            }
            front = sorted(ahead)
        return lane

    def _entry(self, square: int) -> int:
        return step_cost(self.board.strengths[square] > 0, False)

    def _chart(self, key: int, goals: list[int], limit: int) -> bytes:
        return self._keep(key, self._walks(goals, limit))

    def _walks(self, goals: list[int], limit: int) -> list[int]:
        walks = [FAR] * self.board.size
        queue = goals.copy()
        for goal in goals:
            walks[goal] = 0
        for square in queue:
            cost = walks[square] + self._entry(square)
            if cost < limit:
                for before in self.board.neighbours(square):
                    if cost < walks[before]:
                        walks[before] = cost
                        queue.append(before)
        return walks

    def _keep(self, key: int, walks: list[int]) -> bytes:
        if len(self._tables) >= _MOST_TABLES:
            self._tables.clear()
        table = self._tables[key] = bytes(walks)
        return table
