"""Each ability's table in a class, and the records that the rules get from it."""

from typing import Annotated

from pydantic import Field

from fireteam.engine import limits
from fireteam.files.validation import Id, Model, Numeric
from fireteam.games.arena.content.options import Options
from fireteam.games.arena.content.value_types import Damage, Dice, Health, Length
from fireteam.games.arena.rules import abilities, support_abilities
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


class LobTable(AbilityTable):
    """A28: may attack an enemy in range that it cannot see."""

    dice: Dice = 2
    """Damage dice against an enemy that is out of sight."""

    def records(self, options: Options) -> list[Ability]:
        return [support_abilities.Lob(self.dice)]


class TrapsTable(AbilityTable):
    """A29: in place of its attack, may lay a trap for an enemy that ends a move near it."""

    reach: Length = 4
    """The widest gap from its base to the centre of a new trap, in inches."""
    radius: Length = 1
    """A trap goes off if an enemy's base stops this near to its centre, in inches."""
    dice: Dice = 3
    """Damage dice of a trap."""
    most: Annotated[int, Field(ge=1, le=4), Numeric] = 2
    """How many traps it may have at once. Laying another removes the oldest."""

    def records(self, options: Options) -> list[Ability]:
        reach, radius = hundredths(self.reach), hundredths(self.radius)
        return [support_abilities.Traps(reach, radius, self.dice, self.most)]


class HealTable(AbilityTable):
    """A30: in place of its attack, may heal an ally that it sees."""

    range: Length = 4
    """The widest gap to the ally, in inches."""
    health: Health = 7
    """The most health that it restores at once."""

    def records(self, options: Options) -> list[Ability]:
        return [support_abilities.Healing(hundredths(self.range), self.health)]


class BuildTable(AbilityTable):
    """A31: in place of its attack, may build a unit that cannot move, one at a time."""

    unit: Id = "sentry"
    """The id of the class that it builds, whose move is 0."""
    reach: Length = 1
    """The widest gap to the new unit's base, in inches."""

    def records(self, options: Options) -> list[Ability]:
        return [support_abilities.Building(self.unit, hundredths(self.reach))]


class CloakTable(AbilityTable):
    """A32: until it attacks, draws no reaction and can be attacked only from nearby."""

    range: Length = 2
    """The widest gap across which it can be attacked while cloaked, in inches."""

    def records(self, options: Options) -> list[Ability]:
        return [support_abilities.Cloak(hundredths(self.range))]


class BackstabTable(AbilityTable):
    """A32: while cloaked, rolls other dice against a target that is near. It needs a cloak."""

    reach: Length = 0.5
    """The widest gap for a backstab, in inches."""
    dice: Dice = 5
    """Damage dice of a backstab."""

    def records(self, options: Options) -> list[Ability]:
        return [support_abilities.Backstab(hundredths(self.reach), self.dice)]
