"""Walking distances on an empty map, worked out when first needed and shared by every game."""

from typing import Final

from fireteam.games.strike_teams.rules.abilities import AttackValues
from fireteam.games.strike_teams.rules.board import Board
from fireteam.games.strike_teams.rules.movement import step_cost
from fireteam.games.strike_teams.rules.squares import ROW

FAR: Final = 250
"""The distance of anywhere that cannot be reached."""
THREAT_WALK: Final = 6
"""An enemy who must walk this far before attacking is no threat."""
_MOST_TABLES: Final = 4000
_LONGEST_RANGE: Final = 14
"""Bots plan no attack from farther away, though cards that add range can allow one."""


class Distances:
    """Each table gives, by square, the AP that it takes to walk somewhere."""

    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self._tables: Final[dict[int, bytes]] = {}
        self._reaches: Final[dict[int, list[int]]] = {}
        self._paths: Final[dict[int, list[tuple[int, float]]]] = {}

    def to_stand_on(self, square: int) -> bytes:
        known = self._tables.get(square)
        return self._tabulate(square, [square], FAR) if known is None else known

    def to_stand_beside(self, square: int) -> bytes:
        key = ROW * ROW + square
        known = self._tables.get(key)
        return (
            self._tabulate(key, list(self.board.neighbours(square)), FAR)
            if known is None
            else known
        )

    def to_attack(self, square: int, attack: AttackValues) -> bytes:
        """The walk to a square from which the attack reaches that one."""
        key = 2 * attack.range * ROW * ROW + square
        known = self._tables.get(key)
        if known is None:
            return self._tabulate(key, self._reach(square, attack), THREAT_WALK)
        return known

    def threat_from(self, origin: int, attack: AttackValues) -> bytes:
        """By target square: the walk from `origin` that brings it in reach."""
        key = (2 * attack.range + 1) * ROW * ROW + origin
        known = self._tables.get(key)
        if known is not None:
            return known
        walks = self._walks([origin], THREAT_WALK)
        threats = [FAR] * self.board.size
        for standpoint in self.board.within(origin, THREAT_WALK):
            walk = walks[standpoint]
            if walk < FAR:
                for target in self._reach(standpoint, attack):
                    if walk < threats[target]:
                        threats[target] = walk
        return self._keep(key, threats)

    def _reach(self, square: int, attack: AttackValues) -> list[int]:
        key = attack.range * ROW * ROW + square
        known = self._reaches.get(key)
        if known is None:
            near = self.board.within(square, min(attack.range, _LONGEST_RANGE))
            known = [each for each in near if self.board.in_reach(attack, square, each)]
            if len(self._reaches) >= _MOST_TABLES:
                self._reaches.clear()
            self._reaches[key] = known
        return known

    def path(self, origin: int, goal: int) -> list[tuple[int, float]]:
        """The squares of the cheapest walks to beside `goal`, each with its share of the walks."""
        key = origin * ROW * ROW + goal
        known = self._paths.get(key)
        if known is None:
            if len(self._paths) >= _MOST_TABLES:
                self._paths.clear()
            known = self._paths[key] = self._trace(origin, self.to_stand_beside(goal))
        return known

    def _trace(self, origin: int, walks: bytes) -> list[tuple[int, float]]:
        path: list[tuple[int, float]] = []
        front = [origin]
        while front:
            path += [(square, 1.0 / len(front)) for square in front]
            ahead: set[int] = {
                beyond
                for square in front
                for beyond in self.board.neighbours(square)
                if walks[beyond] + self._entry(beyond) == walks[square]
            }
            front = sorted(ahead)
        return path

    def _entry(self, square: int) -> int:
        return step_cost(self.board.strengths[square] > 0, False)

    def _tabulate(self, key: int, goals: list[int], limit: int) -> bytes:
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
