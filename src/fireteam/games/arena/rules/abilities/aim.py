"""A21, A22: the Sniper rolls to hit, with more dice if he gives up his move to Scope In."""

from typing import Final

from fireteam.games.arena.rules.classes import Ability, UnitClass


class Aim(Ability):
    def __init__(self, aim_dice: int, needs: int) -> None:
        super().__init__("aim")
        self.aim_dice: Final = aim_dice
        self.needs: Final = needs

    def modify(self, kind: UnitClass) -> None:
        for way in kind.attack, kind.steady_attack:
            way.aim_dice, way.aim_needs = self.aim_dice, self.needs
        kind.attack.uses.append(self.key)


class ScopeIn(Ability):
    """It comes after the `Aim` whose dice it replaces."""

    def __init__(self, aim_dice: int) -> None:
        super().__init__("scope")
        self.aim_dice: Final = aim_dice

    def modify(self, kind: UnitClass) -> None:
        way = kind.steady_attack
        way.is_available, way.aim_dice, way.key = True, self.aim_dice, self.key
        way.uses.insert(0, self.key)
