"""A20: the Heavy has more criticals if he gives up his move."""

from typing import Final

from fireteam.games.arena.rules.classes import Ability, UnitClass


class Steady(Ability):
    def __init__(self, critical_from: int) -> None:
        super().__init__("steady")
        self.critical_from: Final = critical_from

    def modify(self, kind: UnitClass) -> None:
        kind.steady_attack.is_available = True
        kind.steady_attack.critical_from = self.critical_from
        kind.steady_attack.uses.append(self.key)
