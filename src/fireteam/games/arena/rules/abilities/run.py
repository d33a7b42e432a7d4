"""A13: the Scout's run multiplies his move distance, and crosses enemies and terrain."""

from typing import Final

from fireteam.games.arena.rules.classes import Ability, UnitClass


class Run(Ability):
    def __init__(self, factor: int) -> None:
        super().__init__("run")
        self.factor: Final = factor

    def modify(self, kind: UnitClass) -> None:
        kind.walk.gait = self.key
        for way in kind.walk, kind.jump:
            way.distance *= self.factor
            way.crosses_terrain = way.crosses_enemies = True
