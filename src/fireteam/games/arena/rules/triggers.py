"""Abilities that take effect at a moment in play: a base class for each kind of moment.

A trigger may push records on the stack. They are resolved before whatever triggered it goes on.
"""

from mypy_extensions import i64, mypyc_attr

from fireteam.engine.events import Event
from fireteam.games.arena.rules.classes import CRITICAL, Ability
from fireteam.games.arena.rules.pending import AwaitingDamage, DamageRoll
from fireteam.games.arena.rules.state import ArenaState, Unit


@mypyc_attr(allow_interpreted_subclasses=True)
class Trigger(Ability):
    def critical_from(self, owner: Unit, steady: bool) -> int:
        """A12: the lowest face that adds a die to its roll. `steady` describes `owner`'s attack."""
        return CRITICAL

    def roll(self, owner: Unit, victims: list[int], steady: bool = False) -> DamageRoll:
        critical = self.critical_from(owner, steady)
        return DamageRoll(self.key, owner.index, victims, self.dice, critical, self)

    def announce(self, state: ArenaState, roll: DamageRoll, events: list[Event]) -> None:
        """Add any event that should come just before its roll's damage."""


@mypyc_attr(allow_interpreted_subclasses=True)
class MoveTrigger(Trigger):
    """OWN_MOVE or ENEMY_MOVE: a move brings `owner` and an enemy within reach and in sight.

    It then rolls against that enemy. In an enemy's move it is a reaction, which is optional (A19).
    """

    def event(self, owner: Unit, enemy: Unit) -> Event:
        """What the log says as its roll against the enemy falls due."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class AreaTrigger(Trigger):
    """OWN_ATTACK: after the attack's own damage, one roll serves every other enemy it covers."""

    def covers(self, state: ArenaState, target: Unit, x: i64, y: i64) -> bool:
        """Whether an attack on the target also reaches an enemy at (x, y)."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class DamageTrigger(Trigger):
    """DEALS_DAMAGE or TAKES_DAMAGE: a roll's damage has landed on one victim, or removed it."""

    def take_effect(
        self, state: ArenaState, roll: DamageRoll, victim: Unit, events: list[Event] | None
    ) -> None:
        raise NotImplementedError

    def delayed_damage(self, roll: DamageRoll, victim: Unit) -> int:
        """For odds: the damage that it makes the victim take when the victim's turn starts."""
        return 0


def await_damage(state: ArenaState, roll: DamageRoll) -> None:
    state.stack.append(AwaitingDamage(roll, roll.dice, 0))
