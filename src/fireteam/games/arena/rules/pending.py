"""The records on a position's stack: what has begun and is not yet resolved.

The top record is resolved first, and may push others, which are resolved before those below.
All are immutable, so copies share them. Units are given by index.
"""

from typing import Final

from fireteam.games.arena.rules.classes import Ability
from fireteam.games.arena.rules.config import Encounter
from fireteam.games.arena.rules.geometry.plane import Path


class DamageRoll:
    """One roll, which applies in full to each victim. `cause` is its entry in `WORDING`.

    `trigger` is the ability that rolls it, or None for the attack's own roll.
    """

    def __init__(
        self,
        cause: str,
        attacker: int,
        victims: list[int],
        dice: int,
        critical_from: int,
        trigger: Ability | None,
    ) -> None:
        self.cause: Final = cause
        self.attacker: Final = attacker
        self.victims: Final = victims
        self.dice: Final = dice
        self.critical_from: Final = critical_from
        self.trigger: Final = trigger

    def against(self, victims: list[int]) -> "DamageRoll":
        dice, critical = self.dice, self.critical_from
        return DamageRoll(self.cause, self.attacker, victims, dice, critical, self.trigger)


class Pending:
    """`dice` is how many dice it waits for, if any."""

    def __init__(self, dice: int) -> None:
        self.dice: Final = dice


class Moving(Pending):
    """The rest of a move, from point number `point` of the first leg of `route` (A19).

    `route` has that leg's start and then each corner. `resolved` has the bit of each of the
    mover's encounters that cannot happen again in this move.
    """

    def __init__(self, mover: int, route: Path, jump: bool, point: int, resolved: int) -> None:
        super().__init__(0)
        self.mover: Final = mover
        self.route: Final = route
        self.jump: Final = jump
        self.point: Final = point
        self.resolved: Final = resolved


class AwaitingReaction(Pending):
    """A19: the reactor's player must fire or pass."""

    def __init__(self, encounter: Encounter) -> None:
        super().__init__(0)
        self.encounter: Final = encounter
        self.reactor: Final = encounter.enemy
        self.mover: Final = encounter.mover


class AwaitingAim(Pending):
    """A21: the damage rolls follow only if these dice reach `needs`."""

    def __init__(self, attacker: int, dice: int, needs: int, rolls: list[DamageRoll]) -> None:
        super().__init__(dice)
        self.attacker: Final = attacker
        self.needs: Final = needs
        self.rolls: Final = rolls


class AwaitingDamage(Pending):
    """A11, A12: `total` is 0 before the first throw, and then the sum that criticals add to."""

    def __init__(self, roll: DamageRoll, dice: int, total: int) -> None:
        super().__init__(dice)
        self.roll: Final = roll
        self.total: Final = total
