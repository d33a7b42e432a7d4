"""A15: the Soldier's Rocket Jump costs health, and crosses terrain."""

from typing import Final

from fireteam.games.arena.rules.classes import Ability, UnitClass


class Jump(Ability):
    def __init__(self, cost: int) -> None:
        super().__init__("jump")
        self.cost: Final = cost

    def modify(self, kind: UnitClass) -> None:
        kind.jump.is_available = kind.jump.crosses_terrain = True
        kind.jump.cost = self.cost
