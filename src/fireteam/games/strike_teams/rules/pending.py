"""What has begun and not finished. A position holds a stack of these; the top one decides next."""

from typing import Final

from mypy_extensions import i64

from fireteam.games.strike_teams.rules.abilities import Ability, Effect
from fireteam.games.strike_teams.rules.config import MASTERMIND, Figure


class Pending:
    def __init__(self, side: i64) -> None:
        self.side: Final = side


class PendingHit(Pending):
    """S18: one effect's hit on one figure, who may react before it lands.

    It holds no numbers. They are worked out from the position when it is on top of the stack.
    """

    def __init__(
        self, attacker: Figure, ability: Ability, effect: Effect, defender: Figure
    ) -> None:
        super().__init__(defender.side)
        self.attacker: Final = attacker
        self.ability: Final = ability
        self.effect: Final = effect
        self.defender: Final = defender


class PendingReinforcements(Pending):
    """S23, by house rule: the Mastermind may respawn henchmen before the next hero activates."""

    def __init__(self) -> None:
        super().__init__(MASTERMIND)
