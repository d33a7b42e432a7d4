"""Unfinished business: the records on a position's stack. All are immutable, so copies share them.

Units are named by their index.
"""

from typing import Final

from fireteam.games.arena.rules.geometry.plane import Path


class Volley:
    """One damage roll, which applies in full to each victim.

    `cause` is "shot", "flame", "splash", "bat" or "reaction".
    """

    def __init__(
        self, cause: str, attacker: int, victims: tuple[int, ...], dice: int, critical_from: int
    ) -> None:
        self.cause: Final = cause
        self.attacker: Final = attacker
        self.victims: Final = victims
        self.dice: Final = dice
        self.critical_from: Final = critical_from


class Pending:
    """The top record says who decides."""


class Moving(Pending):
    """The rest of a move, from point number `point` of leg number `leg`.

    `route` has the start and then each corner. `asked` and `batted` have a bit for each enemy
    that has had its chance to react, or its hit from the bat.
    """

    def __init__(
        self, mover: int, route: Path, jump: bool, leg: int, point: int, asked: int, batted: int
    ) -> None:
        self.mover: Final = mover
        self.route: Final = route
        self.jump: Final = jump
        self.leg: Final = leg
        self.point: Final = point
        self.asked: Final = asked
        self.batted: Final = batted


class AwaitingReaction(Pending):
    """A19: the gunner's player must fire or pass."""

    def __init__(self, gunner: int, mover: int) -> None:
        self.gunner: Final = gunner
        self.mover: Final = mover


class AwaitingAim(Pending):
    """A21: the volleys follow only if these dice reach `needs`."""

    def __init__(self, attacker: int, dice: int, needs: int, volleys: list[Volley]) -> None:
        self.attacker: Final = attacker
        self.dice: Final = dice
        self.needs: Final = needs
        self.volleys: Final = volleys


class AwaitingDamage(Pending):
    """A11, A12: `dice` more to add to `total`, which is 0 until criticals have added them."""

    def __init__(self, volley: Volley, dice: int, total: int) -> None:
        self.volley: Final = volley
        self.dice: Final = dice
        self.total: Final = total
