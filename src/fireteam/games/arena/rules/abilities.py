"""A13 to A22: the abilities. The other rules know them only by their timing."""

from typing import Final

from mypy_extensions import i64

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import (
    DEALS_DAMAGE,
    ENEMY_MOVE,
    OWN_ATTACK,
    OWN_MOVE,
    Ability,
    UnitClass,
)
from fireteam.games.arena.rules.events import Fired, Ignited, Splashed, Swung
from fireteam.games.arena.rules.lengths import inches, point_in_inches
from fireteam.games.arena.rules.measuring import is_within, sight_through_units
from fireteam.games.arena.rules.pending import DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.triggers import AreaTrigger, DamageTrigger, MoveTrigger


class Run(Ability):
    """A13: the Scout's run multiplies his move distance, and crosses enemies and terrain."""

    def __init__(self, factor: int) -> None:
        super().__init__("run")
        self.factor: Final = factor

    def modify(self, kind: UnitClass) -> None:
        kind.walk.gait = self.key
        for way in kind.walk, kind.jump:
            way.distance *= self.factor
            way.crosses_terrain = way.crosses_enemies = True


class Bat(MoveTrigger):
    """A14: the Scout's bat hits each enemy that he passes, with a roll for each."""

    def __init__(self, reach: int, dice: int, replaces_shotgun: bool) -> None:
        super().__init__("bat", OWN_MOVE, dice, reach)
        self.through_units = True
        self.uses_attack = replaces_shotgun

    def event(self, owner: Unit, enemy: Unit) -> Event:
        return Swung(owner.id, enemy.id)


class Jump(Ability):
    """A15: the Soldier's Rocket Jump costs health, and crosses terrain."""

    def __init__(self, cost: int) -> None:
        super().__init__("jump")
        self.cost: Final = cost

    def modify(self, kind: UnitClass) -> None:
        kind.jump.is_available = kind.jump.crosses_terrain = True
        kind.jump.cost = self.cost


class Splash(AreaTrigger):
    """A16: the Soldier's rocket also damages enemies near its target."""

    def __init__(self, reach: int, dice: int, stopped_by_terrain: bool) -> None:
        super().__init__("splash", OWN_ATTACK, dice, reach)
        self.stopped_by_terrain: Final = stopped_by_terrain

    def covers(self, state: ArenaState, target: Unit, x: i64, y: i64) -> bool:
        return is_within(state, target.x, target.y, x, y, self.reach) and (
            not self.stopped_by_terrain
            or sight_through_units(state, target.x, target.y, x, y).is_clear()
        )

    def critical_from(self, owner: Unit, steady: bool) -> int:
        return owner.kind.attack_type(steady).critical_from

    def announce(self, state: ArenaState, roll: DamageRoll, events: list[Event]) -> None:
        victims = [state.units[index].id for index in roll.victims]
        events.append(Splashed(state.units[roll.attacker].id, victims, inches(self.reach)))


class Flame(DamageTrigger):
    """A17, A18: the Pyro attacks any enemies in range, through units, and sets them alight."""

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


class ReactionFire(MoveTrigger):
    """A19: the Heavy may fire at an enemy that moves through his range."""

    def __init__(self, dice: int) -> None:
        super().__init__("reaction", ENEMY_MOVE, dice)

    def reach_for(self, kind: UnitClass) -> i64:
        return kind.attack.range

    def rewards_standing_still(self, kind: UnitClass) -> bool:
        return kind.steady_attack.critical_from != kind.attack.critical_from

    def critical_from(self, owner: Unit, steady: bool) -> int:
        """A20: it is steady if he did not move in his side's latest turn."""
        return owner.kind.attack_type(owner.stood_still).critical_from

    def event(self, owner: Unit, enemy: Unit) -> Event:
        return Fired(owner.id, enemy.id)


class Steady(Ability):
    """A20: the Heavy has more criticals if he gives up his move."""

    def __init__(self, critical_from: int) -> None:
        super().__init__("steady")
        self.critical_from: Final = critical_from

    def modify(self, kind: UnitClass) -> None:
        kind.steady_attack.is_available = True
        kind.steady_attack.critical_from = self.critical_from
        kind.steady_attack.uses.append(self.key)


class Aim(Ability):
    """A21: the Sniper rolls to hit."""

    def __init__(self, dice: int, needs: int) -> None:
        super().__init__("aim")
        self.aim_dice: Final = dice
        self.needs: Final = needs

    def modify(self, kind: UnitClass) -> None:
        for way in kind.attack, kind.steady_attack:
            way.aim_dice, way.aim_needs = self.aim_dice, self.needs
        kind.attack.uses.append(self.key)


class CloseRange(Ability):
    """A21: the Sniper rolls other dice against a target within close range."""

    def __init__(self, reach: int, dice: int) -> None:
        super().__init__("close", dice=dice, reach=reach)
        self.is_reported = False

    def modify(self, kind: UnitClass) -> None:
        for way in kind.attack, kind.steady_attack:
            way.near_range, way.near_dice = self.reach, self.dice


class ScopeIn(Ability):
    """A22: the Sniper aims with more dice if he gives up his move. A class lists it after `Aim`."""

    def __init__(self, dice: int) -> None:
        super().__init__("scope")
        self.aim_dice: Final = dice

    def modify(self, kind: UnitClass) -> None:
        way = kind.steady_attack
        way.is_available, way.aim_dice, way.key = True, self.aim_dice, self.key
        way.uses.insert(0, self.key)
