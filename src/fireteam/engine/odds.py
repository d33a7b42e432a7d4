"""A damage roll's exact distribution, for people to use from Python."""

from dataclasses import dataclass
from fractions import Fraction

from fireteam.engine import dice as exact
from fireteam.engine import limits
from fireteam.engine.errors import FireteamError


@dataclass(frozen=True)
class DamageOdds:
    """The sum of `dice` dice, where each face from `critical_from` up adds one more die.

    With `chain`, the added dice can add more. A `critical_from` of 7 means no criticals.
    """

    dice: int
    critical_from: int = 6
    chain: bool = False

    def __post_init__(self) -> None:
        if self.dice not in range(1, limits.DICE + 1):
            raise FireteamError(f"dice is a whole number from 1 to {limits.DICE}")
        if self.critical_from not in range(2, exact.NO_CRITICALS + 1):
            raise FireteamError("critical_from is a face from 2 to 6, or 7 for no criticals")

    @property
    def mean(self) -> Fraction:
        return exact.mean(self.dice, self.critical_from, self.chain)

    def at_least(self, total: int) -> Fraction:
        return exact.at_least(self.dice, self.critical_from, self.chain, total)

    def totals(self, highest: int | None = None) -> dict[int, Fraction]:
        """The chance of each total up to `highest`; by default, the most without `chain`."""
        most = 12 * self.dice if highest is None else highest
        return exact.totals(self.dice, self.critical_from, self.chain, most)
