"""A21: the Sniper rolls other dice against a target within close range."""

from fireteam.games.arena.rules.classes import ALWAYS, Ability, UnitClass


class CloseRange(Ability):
    def __init__(self, reach: int, dice: int) -> None:
        super().__init__("close", ALWAYS, dice, reach)
        self.is_reported = False

    def modify(self, kind: UnitClass) -> None:
        for way in kind.attack, kind.steady_attack:
            way.near_range, way.near_dice = self.reach, self.dice
