"""Unfinished business. A position holds a stack of these records; the top one says who decides."""

from typing import Final

from fireteam.games.strike_teams.rules.scenario import MASTERMIND, Defense, Figure, Power


class Hit:
    """An attack on its way to `target`, or to the object in `square` if that is None.

    Its obstruction (S17) is 1 for each of `screens`, the figures in the way, plus `cover`.
    """

    def __init__(
        self,
        attacker: Figure,
        power: Power,
        origin: int,
        square: int,
        target: Figure | None,
        strength: int,
        ignores: Defense,
        screens: int,
        cover: int,
    ) -> None:
        self.attacker: Final = attacker
        self.power: Final = power
        self.origin: Final = origin
        self.square: Final = square
        self.target: Final = target
        self.strength: Final = strength
        self.ignores: Final = ignores
        self.screens: Final = screens
        self.cover: Final = cover


class Awaiting:
    def __init__(self, side: int) -> None:
        self.side: Final = side


class AwaitingDefense(Awaiting):
    """S18: the defender may answer the hit."""

    def __init__(self, hit: Hit, defender: Figure) -> None:
        super().__init__(defender.side)
        self.hit: Final = hit
        self.defender: Final = defender


class AwaitingReinforcements(Awaiting):
    """S23, by house rule: the Mastermind may respawn henchmen before the next hero activates."""

    def __init__(self) -> None:
        super().__init__(MASTERMIND)
