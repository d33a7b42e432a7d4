"""Each ability's table in a class, and the records that the rules get from it."""

from typing import Annotated

from pydantic import Field

from fireteam.engine import limits
from fireteam.files.validation import Model, Numeric
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.value_types import Damage, Dice, Length
from fireteam.games.arena.rules import abilities
from fireteam.games.arena.rules.classes import Ability
from fireteam.games.arena.rules.lengths import hundredths


class AbilityTable(Model):
    def records(self, options: Options) -> list[Ability]:
        raise NotImplementedError


class RunTable(AbilityTable):
    """A13: moves further, through enemies and over terrain."""

    factor: Annotated[int, Field(ge=1, le=4), Numeric] = 2
    """How many times its move distance it may go."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.Run(self.factor)]


class BatTable(AbilityTable):
    """A14: hits each enemy that it moves through or past."""

    reach: Length = 0.5
    """The widest gap between bases that the bat crosses, in inches."""
    dice: Dice = 1
    """Damage dice against each enemy."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.Bat(hundredths(self.reach), self.dice, options.bat_replaces_shotgun)]


class JumpTable(AbilityTable):
    """A15: may hurt itself to move over terrain."""

    cost: Damage = 2
    """The health that a jump costs."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.Jump(self.cost)]


class SplashTable(AbilityTable):
    """A16: its attack also damages enemies near the target."""

    range: Length = 2
    """The widest gap from the target's base, in inches."""
    dice: Dice = 1
    """Damage dice, rolled once for everyone splashed."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.Splash(hundredths(self.range), self.dice, options.terrain_stops_splash)]


class FlameTable(AbilityTable):
    """A17, A18: attacks any enemies in range, through units, and never burns."""

    burn: Damage = 2
    """Damage to each burning enemy when its turn starts; 0 sets nobody alight."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.Flame(self.burn, options.flame_rolls_per_target)]


class ReactionTable(AbilityTable):
    """A19: may fire once in each enemy turn at an enemy that moves through its range."""

    dice: Dice = 1
    """Damage dice of the reaction."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.ReactionFire(self.dice)]


class SteadyTable(AbilityTable):
    """A20: has more criticals if it does not move."""

    critical_from: Annotated[int, Field(ge=2, le=5), Numeric] = 5
    """The lowest face that is a critical."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.Steady(self.critical_from)]


class AimTable(AbilityTable):
    """A21, A22: must roll to hit before it rolls damage."""

    dice: Dice = 2
    """Dice that it aims with."""
    needs: Annotated[int, Field(ge=1, le=6 * limits.DICE), Numeric] = 6
    """The lowest sum that hits."""
    scoped_dice: Annotated[int, Field(ge=0, le=limits.DICE), Numeric] = 3
    """Dice that it aims with if it gives up its move; 0 if it cannot Scope In."""

    def records(self, options: Options) -> list[Ability]:
        scope = [abilities.ScopeIn(self.scoped_dice)] if self.scoped_dice else []
        return [abilities.Aim(self.dice, self.needs), *scope]


class CloseTable(AbilityTable):
    """A21: rolls other dice against a target that is near."""

    range: Length = 5
    """The widest gap that counts as close, in inches."""
    dice: Dice = 1
    """Damage dice against a close target."""

    def records(self, options: Options) -> list[Ability]:
        return [abilities.CloseRange(hundredths(self.range), self.dice)]
