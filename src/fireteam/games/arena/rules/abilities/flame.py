"""A17, A18: the Pyro attacks any enemies in range, through units, and sets them alight."""

from typing import Final

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import DEALS_DAMAGE, UnitClass
from fireteam.games.arena.rules.events import Ignited
from fireteam.games.arena.rules.lengths import point_in_inches
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import DamageTrigger


class Flame(DamageTrigger):
    def __init__(self, burn: int, rolls_per_target: bool) -> None:
        super().__init__("flame", DEALS_DAMAGE)
        self.burn: Final = burn
        self.rolls_per_target: Final = rolls_per_target

    def modify(self, kind: UnitClass) -> None:
        kind.delayed_damage = self.burn
        kind.can_burn = False
        kind.attack.key = self.key
        for way in kind.attack, kind.steady_attack:
            way.through_units = way.hits_many = True
            way.rolls_per_target = self.rolls_per_target
            way.cause = self.key
        kind.attack.uses.append(self.key)

    def delayed_damage(self, roll: DamageRoll, victim: Unit) -> int:
        """Only the flame itself sets a unit alight, and never one that has a flame."""
        return self.burn if roll.trigger is None and victim.kind.can_burn else 0

    def take_effect(
        self, state: ArenaState, roll: DamageRoll, victim: Unit, events: list[Event] | None
    ) -> None:
        if victim.on_table and self.delayed_damage(roll, victim):
            if self.burn > victim.burning:
                victim.burning, victim.lit_by = self.burn, roll.attacker
            if events is not None:
                events.append(Ignited(victim.id, point_in_inches(victim.x, victim.y)))
