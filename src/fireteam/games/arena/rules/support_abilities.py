"""A28 to A32: the abilities of the Demoman, the Medic, the Engineer and the Spy."""

from typing import Final

from fireteam.games.arena.rules.classes import (
    ENEMY_STOPS,
    Ability,
    BuildType,
    HealType,
    TrapType,
    UnitClass,
)
from fireteam.games.arena.rules.triggers import Trigger


class Lob(Ability):
    """A28: the Demoman may attack an enemy that he cannot see, for other dice."""

    def __init__(self, dice: int) -> None:
        super().__init__("lob", dice=dice)

    def modify(self, kind: UnitClass) -> None:
        for way in kind.attack, kind.steady_attack:
            way.unseen_dice = self.dice


class Traps(Trigger):
    """A29: the Demoman lays traps, each of which rolls against an enemy that stops on it."""

    def __init__(self, reach: int, radius: int, dice: int, most: int) -> None:
        super().__init__("traps", ENEMY_STOPS, dice, reach)
        self.uses_attack = True
        self.radius: Final = radius
        self.most: Final = most

    def modify(self, kind: UnitClass) -> None:
        kind.traps = TrapType(self, self.radius, self.most)


class Healing(Ability):
    """A30: the Medic restores an ally's health."""

    def __init__(self, reach: int, health: int) -> None:
        super().__init__("heal", reach=reach)
        self.uses_attack = True
        self.health: Final = health

    def modify(self, kind: UnitClass) -> None:
        kind.heal = HealType(self.reach, self.health)


class Building(Ability):
    """A31: the Engineer builds a sentry."""

    def __init__(self, unit: str, reach: int) -> None:
        super().__init__("build", reach=reach)
        self.uses_attack = True
        self.unit: Final = unit

    def modify(self, kind: UnitClass) -> None:
        kind.build = BuildType(self.unit, self.reach)


class Cloak(Ability):
    """A32: the cloaked Spy is a target only from nearby, and draws no reaction."""

    def __init__(self, reach: int) -> None:
        super().__init__("cloak", reach=reach)

    def modify(self, kind: UnitClass) -> None:
        kind.can_cloak, kind.cloak_range = True, self.reach


class Backstab(Ability):
    """A32: the cloaked Spy rolls other dice against a target within reach."""

    def __init__(self, reach: int, dice: int) -> None:
        super().__init__("backstab", dice=dice, reach=reach)

    def modify(self, kind: UnitClass) -> None:
        for way in kind.attack, kind.steady_attack:
            way.cloaked_range, way.cloaked_dice = self.reach, self.dice
